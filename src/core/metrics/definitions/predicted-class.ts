// Metrics of the class predicted for each row.
import {
  computeF1,
  computeMulticlassMetrics,
  createConfusionScorer,
  type ClassCounts,
  type MulticlassMetrics,
} from '../confusion'
import type { MetricDefinition, MetricSample, WeightedScorer } from '../metric'
import { computeBalancedSize, createLinearScale, createReweightedScale } from '../proportion-scale'

const DEFAULTS = { direction: 'higher', range: [0, 1], needsThreshold: true } as const

/** The proportion `numerator` / (`numerator` + `complement`) of one class against the rest. */
function defineRate(numerator: keyof ClassCounts, complement: keyof ClassCounts): MetricDefinition {
  return {
    ...DEFAULTS,
    isPercentage: true,
    createClassScorer(sample, classIndex) {
      const scoreConfusion = sample.getSharedScorer(createConfusionScorer)
      return (unitWeights) => {
        const counts = scoreConfusion(unitWeights).classes[classIndex]
        return counts[numerator] / (counts[numerator] + counts[complement])
      }
    },
  }
}

function createMulticlassScorer(sample: MetricSample): WeightedScorer<MulticlassMetrics> {
  const scoreConfusion = sample.getSharedScorer(createConfusionScorer)
  return (unitWeights) => {
    const { margins, total } = scoreConfusion(unitWeights)
    return computeMulticlassMetrics(margins, total)
  }
}

function defineMulticlassMetric(key: keyof MulticlassMetrics): MetricDefinition {
  return {
    ...DEFAULTS,
    createScorer(sample) {
      const scoreAll = sample.getSharedScorer(createMulticlassScorer)
      return (unitWeights) => scoreAll(unitWeights)[key]
    },
    toProportionScale: ({ classSizes }) => createLinearScale(computeBalancedSize(classSizes)),
  }
}

export const sensitivity: MetricDefinition = {
  ...defineRate('truePositives', 'falseNegatives'),
  toProportionScale: ({ eventCount }) => createLinearScale(eventCount),
}

export const specificity: MetricDefinition = {
  ...defineRate('trueNegatives', 'falsePositives'),
  toProportionScale: ({ nonEventCount }) => createLinearScale(nonEventCount),
}

export const ppv: MetricDefinition = {
  ...defineRate('truePositives', 'falsePositives'),
  toProportionScale: ({ flaggedCount, eventWeight }) =>
    createReweightedScale(flaggedCount, eventWeight),
  undefinedReason: { code: 'noneFlagged', takesPrecedence: true },
}

export const npv: MetricDefinition = {
  ...defineRate('trueNegatives', 'falseNegatives'),
  toProportionScale: ({ patientCount, flaggedCount, eventWeight }) =>
    createReweightedScale(patientCount - flaggedCount, 1 / eventWeight),
  undefinedReason: { code: 'allFlagged', takesPrecedence: true },
}

export const f1: MetricDefinition = {
  ...DEFAULTS,
  createClassScorer(sample, classIndex) {
    const scoreConfusion = sample.getSharedScorer(createConfusionScorer)
    return (unitWeights) => {
      const margins = scoreConfusion(unitWeights).margins[classIndex]
      return margins.observed > 0 ? computeF1(margins) : NaN
    }
  },
  toProportionScale: ({ eventCount, eventWeight }) =>
    createReweightedScale(eventCount, Math.min(1, eventWeight)),
}

export const accuracy: MetricDefinition = {
  ...defineMulticlassMetric('accuracy'),
  isPercentage: true,
  toProportionScale: ({ patientCount }) => createLinearScale(patientCount),
}

export const errorRate: MetricDefinition = {
  ...accuracy,
  direction: 'lower',
  createScorer: defineMulticlassMetric('errorRate').createScorer,
}

export const macroPrecision: MetricDefinition = {
  ...defineMulticlassMetric('macroPrecision'),
  isPercentage: true,
  undefinedReason: { code: 'neverPredicted' },
}

export const macroRecall: MetricDefinition = {
  ...defineMulticlassMetric('macroRecall'),
  isPercentage: true,
}

export const macroF1: MetricDefinition = defineMulticlassMetric('macroF1')

export const gMean: MetricDefinition = {
  ...defineMulticlassMetric('gMean'),
  toProportionScale: ({ classSizes }) => ({
    patientCount: Math.min(...classSizes),
    to: (value) => value ** classSizes.length,
    from: (proportion) => proportion ** (1 / classSizes.length),
  }),
}

export const mcc: MetricDefinition = {
  ...defineMulticlassMetric('mcc'),
  range: [-1, 1],
  toProportionScale: ({ classSizes }) => createLinearScale(computeBalancedSize(classSizes), -1, 1),
  undefinedReason: { code: 'neverPredicted' },
}
