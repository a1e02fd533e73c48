// Net benefit (Vickers and Elkin, Medical Decision Making, 2006).
import { clipProbability } from '../calibration-fit'
import type { MetricDefinition, MetricSample, WeightedScorer } from '../metric'

/** The value of treating one patient, in true positives, to someone who acts at `threshold`. */
export function computeTreatmentBenefit(outcome: number, threshold: number): number {
  return outcome === 1 ? 1 : -threshold / (1 - clipProbability(threshold))
}

/** At one `threshold` for all folds. */
export function createNetBenefitScorer(sample: MetricSample, threshold: number): WeightedScorer {
  const { risks, outcome } = sample.predictions
  return sample.mean((entry) =>
    risks[1][entry] >= threshold ? computeTreatmentBenefit(outcome[entry], threshold) : 0,
  )
}

export const netBenefit: MetricDefinition = {
  direction: 'higher',
  range: [-Infinity, Infinity],
  needsThreshold: true,
  isBinaryOnly: true,
  createScorer(sample) {
    const { predicted, outcome, thresholds } = sample.predictions
    return sample.mean(
      (entry) => predicted[entry] * computeTreatmentBenefit(outcome[entry], thresholds[entry]),
    )
  },
}
