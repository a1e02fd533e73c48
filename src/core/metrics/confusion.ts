// Weighted counts of predicted against observed classes, and the metrics of all classes together.
import { mean, sum } from '../numerics/vectors'
import type { MetricSample, WeightedScorer } from './metric'

/** One class against the rest. */
export interface ClassCounts {
  truePositives: number
  falseNegatives: number
  falsePositives: number
  trueNegatives: number
}

/** The rows of one class: observed, predicted, and both. */
export interface ClassMargins {
  observed: number
  predicted: number
  truePositives: number
}

export interface Confusion {
  classes: ClassCounts[]
  margins: ClassMargins[]
  total: number
}

export function createConfusionScorer(sample: MetricSample): WeightedScorer<Confusion> {
  const { outcome, predicted, risks } = sample.predictions
  const counters = risks.map((_, k) => ({
    truePositives: sample.sum((entry) => Number(outcome[entry] === k && predicted[entry] === k)),
    falseNegatives: sample.sum((entry) => Number(outcome[entry] === k && predicted[entry] !== k)),
    falsePositives: sample.sum((entry) => Number(outcome[entry] !== k && predicted[entry] === k)),
  }))
  return (unitWeights) => {
    const classes = counters.map((counter) => ({
      truePositives: counter.truePositives(unitWeights),
      falseNegatives: counter.falseNegatives(unitWeights),
      falsePositives: counter.falsePositives(unitWeights),
      trueNegatives: 0,
    }))
    const margins = classes.map(({ truePositives, falseNegatives, falsePositives }) => ({
      truePositives,
      observed: truePositives + falseNegatives,
      predicted: truePositives + falsePositives,
    }))
    const total = sum(margins.map(({ observed }) => observed))
    classes.forEach((counts, k) => {
      // With two classes, reuse the other's count, so that an empty cell is exactly 0.
      counts.trueNegatives =
        classes.length === 2
          ? classes[1 - k].truePositives
          : total - counts.truePositives - counts.falseNegatives - counts.falsePositives
    })
    return { classes, margins, total }
  }
}

export type MulticlassMetrics = Record<
  'accuracy' | 'errorRate' | 'macroPrecision' | 'macroRecall' | 'macroF1' | 'gMean' | 'mcc',
  number
>

export function computeMulticlassMetrics(
  margins: ClassMargins[],
  total: number,
): MulticlassMetrics {
  const sumOverClasses = (getValue: (margin: ClassMargins) => number): number =>
    sum(margins.map(getValue))
  const correct = sumOverClasses(({ truePositives }) => truePositives)
  const observedClasses = margins.filter(({ observed }) => observed > 0)
  // An average over classes is undefined where only one class was observed.
  const hasSeveralClasses = observedClasses.length > 1
  const usedClasses = hasSeveralClasses
    ? margins.filter(({ observed, predicted }) => observed + predicted > 0)
    : []
  const recalls = hasSeveralClasses
    ? observedClasses.map(({ truePositives, observed }) => truePositives / observed)
    : []
  const varianceProduct =
    sumOverClasses(({ observed }) => observed * (total - observed)) *
    sumOverClasses(({ predicted }) => predicted * (total - predicted))
  const covariance =
    correct * total - sumOverClasses(({ observed, predicted }) => observed * predicted)
  const hasVariance =
    hasSeveralClasses && margins.filter(({ predicted }) => predicted > 0).length > 1
  return {
    accuracy: correct / total,
    errorRate: 1 - correct / total,
    macroPrecision: mean(
      usedClasses.map(({ truePositives, predicted }) => truePositives / predicted),
    ),
    macroRecall: mean(recalls),
    macroF1: mean(usedClasses.map(computeF1)),
    gMean: Math.exp(mean(recalls.map(Math.log))),
    mcc: hasVariance ? Math.max(-1, Math.min(1, covariance / Math.sqrt(varianceProduct))) : NaN,
  }
}

export function computeF1({ truePositives, observed, predicted }: ClassMargins): number {
  return (2 * truePositives) / (observed + predicted)
}
