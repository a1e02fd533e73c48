// Metrics of the agreement between risks and outcomes.
import { dot } from '../../numerics/vectors'
import { estimateCalibrationError, type CurveEstimates } from '../calibration-error'
import { fitClassCalibration, fitCommonSlope, type CalibrationFit } from '../calibration-fit'
import { createConfusionScorer } from '../confusion'
import { computeFoldSlopes } from '../fold-values'
import type { MetricDefinition, MetricSample, WeightedScorer } from '../metric'
import type { PooledPredictions } from '../repeats'
import { sumByUnit } from '../resamples'

const FIT_DEFAULTS = {
  range: [-Infinity, Infinity],
  needsThreshold: false,
  undefinedReason: { code: 'noFit' },
} as const

/** Approximates the refit in a resample by the rows' influence values. */
function createFitScorer(
  sample: MetricSample,
  { value, influence }: CalibrationFit,
): WeightedScorer {
  const sumInfluence = sample.sum(influence)
  const fullSampleInfluence = sumInfluence(new Float64Array(sample.units.count).fill(1))
  return (unitWeights) => value + (sumInfluence(unitWeights) - fullSampleInfluence)
}

type Coefficients = Record<'slope' | 'intercept', number>

function createCoefficientsScorer(
  sample: MetricSample,
  classIndex: number,
): WeightedScorer<Coefficients> {
  const { slope, intercept } = fitClassCalibration(sample.predictions, classIndex)
  const [scoreSlope, scoreIntercept] = [slope, intercept].map((fit) => createFitScorer(sample, fit))
  return (unitWeights) => ({
    slope: scoreSlope(unitWeights),
    intercept: scoreIntercept(unitWeights),
  })
}

function createCoefficientScorer(
  sample: MetricSample,
  classIndex: number,
  key: keyof Coefficients,
): WeightedScorer {
  const scoreCoefficients = sample.getSharedScorer(createCoefficientsScorer, classIndex)
  return (unitWeights) => scoreCoefficients(unitWeights)[key]
}

export const calibrationSlope: MetricDefinition = {
  ...FIT_DEFAULTS,
  direction: { ideal: 1 },
  createClassScorer: (sample, classIndex) => createCoefficientScorer(sample, classIndex, 'slope'),
  createScorer: (sample) =>
    sample.predictions.risks.length === 2
      ? createCoefficientScorer(sample, 1, 'slope')
      : createFitScorer(sample, fitCommonSlope(sample.predictions)),
  computeFoldValues: ({ folds, classIndex, value, tested, design }) =>
    computeFoldSlopes(folds, classIndex, value, tested, design),
}

export const calibrationIntercept: MetricDefinition = {
  ...FIT_DEFAULTS,
  direction: { ideal: 0 },
  createClassScorer: (sample, classIndex) =>
    createCoefficientScorer(sample, classIndex, 'intercept'),
}

export const observedExpected: MetricDefinition = {
  direction: { ideal: 1 },
  range: [0, Infinity],
  needsThreshold: false,
  createClassScorer(sample, classIndex) {
    const scoreConfusion = sample.getSharedScorer(createConfusionScorer)
    const scoreMeanRisk = createMeanRiskScorer(sample, classIndex)
    return (unitWeights) => {
      const { margins, total } = scoreConfusion(unitWeights)
      const { observed } = margins[classIndex]
      return observed > 0 ? observed / total / scoreMeanRisk(unitWeights) : NaN
    }
  },
  undefinedReason: { code: 'noneExpected' },
}

/** Censored rows count too, except in a case-control sample, where a weight needs a known class. */
function createMeanRiskScorer({ predictions, units }: MetricSample, k: number): WeightedScorer {
  const { prevalenceWeights, weights, risks } = predictions
  const weighting = prevalenceWeights ? predictions : { weights: weights.map(() => 1) }
  const riskTotals = sumByUnit(weighting, units, (entry) => risks[k][entry])
  const sizes = sumByUnit(weighting, units, () => 1)
  return (unitWeights) => dot(riskTotals, unitWeights) / dot(sizes, unitWeights)
}

/** By class. Both summaries of a curve come from one pass over its resamples. */
const curveEstimates = new WeakMap<PooledPredictions[], CurveEstimates[]>()

function defineCurveSummary(key: keyof CurveEstimates): MetricDefinition {
  return {
    direction: 'lower',
    range: [0, 1],
    needsThreshold: false,
    estimateClass(repeats, classIndex, resamples) {
      const byClass = curveEstimates.get(repeats) ?? []
      curveEstimates.set(repeats, byClass)
      byClass[classIndex] ??= estimateCalibrationError(repeats, classIndex, resamples)
      return byClass[classIndex][key]
    },
  }
}

export const ici = defineCurveSummary('ici')
export const e90 = defineCurveSummary('e90')
