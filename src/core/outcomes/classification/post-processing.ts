// What follows a classifier's fit: calibration, the shift to a stated prevalence, and the threshold.
import { findThreshold, type ThresholdRule } from '../../metrics/threshold'
import { logit } from '../../numerics/log-odds'
import { mean } from '../../numerics/vectors'
import { applyCalibration, type Calibration } from '../../predictors/calibration'
import type { PostProcessing } from '../../predictors/outcome-predictor'
import { estimateEventRisk } from '../../table/censoring'
import type { ThresholdConfig, HeldOutPredictions, PostProcessingInput } from '../outcome-type'
import type { RowLabels } from '../../table/frame'
import {
  createIdentityCalibration,
  fitClassPriors,
  fitPositiveSlopeCalibration,
} from './calibration'

export function fitPostProcessing(input: PostProcessingInput): PostProcessing {
  const { labels, decision, modelOutput, heldOut } = input
  const { outcome, classCount, weights } = labels
  let calibration =
    modelOutput === 'absent'
      ? fitClassPriors(outcome, classCount, weights)
      : createIdentityCalibration(classCount)
  if (modelOutput === 'scores' && heldOut)
    calibration = fitPositiveSlopeCalibration(
      heldOut.scores,
      heldOut.outcome,
      classCount,
      heldOut.weights,
    )
  if (decision.prevalence !== null)
    calibration = adjustInterceptForPrevalence(calibration, outcome, decision.prevalence)
  const threshold =
    classCount === 2
      ? resolveThreshold(decision, labels, heldOut, (scores) =>
          applyCalibration(calibration, scores),
        )
      : null
  return { calibration, threshold }
}

/** Sampling by outcome moves only the intercept of the log-odds (Prentice and Pyke 1979). */
export function adjustInterceptForPrevalence(
  calibration: Calibration,
  outcome: Int32Array,
  prevalence: number,
): Calibration {
  const [other, event] = calibration.intercepts
  return { ...calibration, intercepts: [other, event + logit(prevalence) - logit(mean(outcome))] }
}

export function isDataDrivenRule(
  rule: ThresholdRule,
): rule is Exclude<ThresholdRule, number | 'prevalence'> {
  return rule !== 'prevalence' && typeof rule !== 'number'
}

export function resolveThreshold(
  { threshold: rule, prevalence }: ThresholdConfig,
  rows: RowLabels,
  heldOut: HeldOutPredictions | null,
  toRisks: (scores: Float64Array) => Float64Array,
): number {
  if (typeof rule === 'number') return rule
  if (!isDataDrivenRule(rule) || !heldOut) return prevalence ?? estimateEventRisk(rows)
  const eventRisks = toRisks(heldOut.scores).filter((_, index) => index % 2 === 1)
  return findThreshold(rule, eventRisks, heldOut.outcome, heldOut.weights)
}
