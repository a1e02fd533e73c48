// What follows a survival model's fit: the calibration slope, the baseline hazard and the threshold.
import { minimizeByNewton, type Derivatives } from '../../numerics/newton'
import { sum } from '../../numerics/vectors'
import type { Calibration } from '../../predictors/calibration'
import type { PostProcessing } from '../../predictors/outcome-predictor'
import { toHorizonRisks } from '../../predictors/survival-risks'
import {
  computePartialLikelihood,
  estimateLogBaseline,
  forEachEvent,
} from '../../survival/partial-likelihood'
import { createRiskSets, type RiskSets } from '../../survival/risk-sets'
import {
  computeCensoringWeights,
  getSurvivalFollowUp,
  type SurvivalFollowUp,
} from '../../table/censoring'
import { resolveThreshold } from '../classification/post-processing'
import type { FoldLoss, HeldOutPredictions, PostProcessingInput } from '../outcome-type'
import { computePositiveSlope } from '../positive-slope'

/** The limit on the expected decrease in the loss at convergence, per event. */
const TOLERANCE = 1e-9
/** A weak normal prior around a slope of 1, which keeps it finite when scores order every event. */
const SLOPE_PRECISION = 1e-2

/** A path scores one fold at many penalties, and its rows are sorted once. */
const riskSetsByFollowUp = new WeakMap<SurvivalFollowUp, RiskSets>()

function getRiskSets(followUp: SurvivalFollowUp): RiskSets {
  const riskSets = riskSetsByFollowUp.get(followUp) ?? createRiskSets(followUp)
  riskSetsByFollowUp.set(followUp, riskSets)
  return riskSets
}

function toLinearPredictors(scores: Float64Array, slope = 1): Float64Array {
  return new Float64Array(scores.length / 2).map((_, row) => slope * scores[2 * row + 1])
}

export function fitPostProcessing(input: PostProcessingInput): PostProcessing {
  const { labels, decision, heldOut } = input
  const calibration = fitSurvivalCalibration(input)
  const weightedHeldOut = heldOut && {
    ...heldOut,
    weights: computeCensoringWeights(getSurvivalFollowUp(heldOut), heldOut.outcome),
  }
  const threshold = resolveThreshold(decision, labels, weightedHeldOut, (scores) =>
    toHorizonRisks(calibration, scores),
  )
  return { calibration, threshold }
}

function fitSurvivalCalibration(input: PostProcessingInput): Calibration {
  const { labels, modelOutput, heldOut, hasOwnCurves, getTrainingScores } = input
  const followUp = getSurvivalFollowUp(labels)
  if (modelOutput === 'absent')
    return fitBaseline(followUp, new Float64Array(2 * labels.outcome.length), 0)
  if (modelOutput === 'scores' && heldOut)
    return hasOwnCurves ? calibrateCurves(heldOut) : fitSlopeCalibration(heldOut)
  return hasOwnCurves
    ? withConstantBaseline(followUp, 1, 0)
    : fitBaseline(followUp, getTrainingScores(), 1)
}

/** The slope of a Cox model on the scores, and its baseline (van Houwelingen, Stat Med, 2000). */
export function fitSlopeCalibration(heldOut: HeldOutPredictions): Calibration {
  const followUp = getSurvivalFollowUp(heldOut)
  const { slope, standardError } = fitSlope(
    getRiskSets(followUp),
    toLinearPredictors(heldOut.scores),
  )
  return fitBaseline(followUp, heldOut.scores, computePositiveSlope(slope, standardError))
}

/** The scores describe the primary horizon, so follow-up is cut there. Each curve keeps its shape. */
function calibrateCurves(heldOut: HeldOutPredictions): Calibration {
  const followUp = { ...getSurvivalFollowUp(heldOut), events: heldOut.outcome }
  const { slope, intercepts } = fitSlopeCalibration({ ...heldOut, followUp })
  return withConstantBaseline(followUp, slope, intercepts[1])
}

export function fitBaseline(
  followUp: SurvivalFollowUp,
  scores: Float64Array,
  slope: number,
): Calibration {
  const linearPredictors = toLinearPredictors(scores, slope)
  const logHazards = estimateLogBaseline(
    getRiskSets(followUp),
    linearPredictors,
    followUp.curveTimes,
  )
  return createCalibration(followUp, slope, logHazards)
}

function withConstantBaseline(
  followUp: SurvivalFollowUp,
  slope: number,
  logHazard: number,
): Calibration {
  return createCalibration(
    followUp,
    slope,
    followUp.curveTimes.map(() => logHazard),
  )
}

function createCalibration(
  { horizon, curveTimes: times }: SurvivalFollowUp,
  slope: number,
  logHazards: number[],
): Calibration {
  const intercepts = [0, logHazards[times.indexOf(horizon)]]
  return { slope, intercepts, baseline: { horizon, times, logHazards } }
}

function fitSlope(
  riskSets: RiskSets,
  scores: Float64Array,
): { slope: number; standardError: number } {
  const eventScoreSum = sum(scores.filter((_, row) => riskSets.events[row]))
  const { parameters, hessian } = minimizeByNewton(
    {
      evaluate([slope]) {
        const { loss, relativeHazards } = computePartialLikelihood(
          riskSets,
          scores.map((score) => slope * score),
        )
        return { slope, relativeHazards, loss: loss + (SLOPE_PRECISION * (slope - 1) ** 2) / 2 }
      },
      differentiate({ slope, relativeHazards }): Derivatives {
        const moments = [0, 1, 2].map((power) =>
          relativeHazards.map((hazard, row) => hazard * scores[row] ** power),
        )
        let score = eventScoreSum - SLOPE_PRECISION * (slope - 1)
        let information = SLOPE_PRECISION
        forEachEvent(riskSets, moments, (_, [total, first, second]) => {
          score -= first / total
          information += second / total - (first / total) ** 2
        })
        return { negativeGradient: Float64Array.of(score), hessian: [Float64Array.of(information)] }
      },
      tolerance: TOLERANCE * (1 + sum(riskSets.eventCounts)),
    },
    Float64Array.of(0),
  )
  return { slope: parameters[0], standardError: 1 / Math.sqrt(hessian.get(0, 0)) }
}

/** The partial likelihood deviance per event. There is no error rate, so it stands for that too. */
export function computeLoss(heldOut: HeldOutPredictions, calibration?: Calibration): FoldLoss {
  const riskSets = getRiskSets(getSurvivalFollowUp(heldOut))
  const linearPredictors = toLinearPredictors(heldOut.scores, calibration?.slope)
  const totalWeight = sum(riskSets.eventCounts)
  const deviance =
    (2 * computePartialLikelihood(riskSets, linearPredictors).loss) / (totalWeight || 1)
  return { totalWeight, deviance, error: deviance }
}
