// The new calibration of a model for other patients, for each outcome type.
import type { GroundTruth } from '../metrics/evaluation'
import type { Recalibration } from '../model/requests'
import { mean } from '../numerics/vectors'
import type { HeldOutPredictions } from '../outcomes/outcome-type'
import { getOutcomeType } from '../outcomes/registry'
import { fitLinearCalibration, withResidualBounds } from '../outcomes/regression/post-processing'
import { fitSlopeCalibration } from '../outcomes/survival/post-processing'
import { applyCalibration, type Calibration } from '../predictors/calibration'
import type { FittedPipeline } from '../predictors/fitted-pipeline'
import { estimateIncidence } from '../survival/kaplan-meier'
import { getSurvivalFollowUp } from '../table/censoring'
import {
  DEFAULT_OUTCOME_TYPE,
  getMeasurements,
  type OutcomeTypeId,
  type RowLabels,
} from '../table/frame'
import { fitUpdate, toLogRisks } from './fit-update'
import { isTimeSupported } from './follow-up'

/** Rows that the model has not seen, with its scores before any calibration. */
export interface UpdateRows extends RowLabels, Pick<GroundTruth, 'truePrevalence'> {
  scores: Float64Array
  /** Row-major, at the baseline's times. Null unless the model gives each row its own curve. */
  curveScores: Float64Array | null
}

const MAX_ITERATIONS = 100
const TOLERANCE = 1e-10

type Updater = (method: Recalibration, parent: Calibration, rows: UpdateRows) => Calibration

const UPDATERS: Record<OutcomeTypeId, Updater> = {
  classification: updateClassRisks,
  survival: updateBaseline,
  regression: updateMeasurements,
}

export function updateCalibration(
  method: Recalibration,
  { outcomeType = DEFAULT_OUTCOME_TYPE, calibration }: FittedPipeline,
  rows: UpdateRows,
): Calibration {
  return UPDATERS[outcomeType](method, calibration, rows)
}

/** Whether higher scores go with the outcome in `rows`, on which `fitted` was recalibrated. */
export function hasPositiveSlope(fitted: FittedPipeline, rows: UpdateRows): boolean {
  const { calibration } = fitted
  if (!(calibration.baseline ?? calibration.residualBounds)) return calibration.slope > 0
  // These fits keep their slope positive, so it is judged against a model with no predictor.
  const { computeLoss, fitNullScores } = getOutcomeType(fitted)
  const nullModel = { slope: 0, intercepts: fitNullScores(rows) }
  return computeLoss(rows, calibration).deviance < computeLoss(rows, nullModel).deviance
}

function updateClassRisks(
  method: Recalibration,
  parent: Calibration,
  rows: UpdateRows,
): Calibration {
  const logRisks = toLogRisks(applyCalibration(parent, rows.scores))
  const { slope, intercepts } = fitUpdate(method, logRisks, rows)
  return {
    slope: slope * parent.slope,
    intercepts: intercepts.map((intercept, k) => intercept + slope * parent.intercepts[k]),
  }
}

function updateMeasurements(
  method: Recalibration,
  { slope }: Calibration,
  rows: UpdateRows,
): Calibration {
  const calibration =
    method === 'intercept'
      ? { slope, intercepts: [mean(getMeasurements(rows)) - slope * mean(rows.scores)] }
      : fitLinearCalibration(rows)
  return withResidualBounds(calibration, rows).calibration
}

/**
 * After any new slope (van Houwelingen, Stat Med, 2000), the baseline at each time is set so that the
 * mean risk equals the observed one: calibration in the large. Breslow's estimator does not achieve
 * that where the slope is wrong. At unsupported times the baseline keeps the shape of the parent's.
 */
function updateBaseline(method: Recalibration, parent: Calibration, rows: UpdateRows): Calibration {
  const { scores, curveScores, outcome } = rows
  const followUp = getSurvivalFollowUp(rows)
  const {
    horizon,
    times,
    logHazards: previous,
  } = parent.baseline as Required<Calibration>['baseline']
  // The score of a curve model describes the primary horizon, so follow-up is cut there.
  const slopeRows: HeldOutPredictions = curveScores
    ? { ...rows, followUp: { ...followUp, events: outcome } }
    : rows
  const { slope } = method === 'intercept' ? parent : fitSlopeCalibration(slopeRows)
  const horizonIndex = times.indexOf(horizon)
  const computeOffsets = (timeIndex: number): Float64Array =>
    new Float64Array(outcome.length).map((_, row) => {
      const start = row * times.length
      const shape = curveScores
        ? curveScores[start + timeIndex] - curveScores[start + horizonIndex]
        : 0
      return slope * scores[2 * row + 1] + shape
    })
  const observedRisks = estimateIncidence(followUp, rows.patients, times).map(({ risk }) => risk)
  const isSupported = times.map((time) => time === horizon || isTimeSupported(followUp, time))
  const [first, last] = [isSupported.indexOf(true), isSupported.lastIndexOf(true)]
  const estimates = times.map((_, index) =>
    index < first || index > last
      ? NaN
      : solveLogHazard(computeOffsets(index), observedRisks[index]),
  )
  const logHazards = times.map((_, index) => {
    const nearest = Math.min(Math.max(index, first), last)
    return estimates[nearest] + (previous[index] - previous[nearest])
  })
  return {
    slope,
    intercepts: [0, logHazards[horizonIndex]],
    baseline: { horizon, times, logHazards },
  }
}

/** The log hazard that gives rows with these `offsets` a mean risk of `risk`, by safeguarded Newton. */
function solveLogHazard(offsets: Float64Array, risk: number): number {
  const target = Math.log(-Math.log1p(-risk))
  let low = target - offsets.reduce((a, b) => Math.max(a, b))
  let high = target - offsets.reduce((a, b) => Math.min(a, b))
  let logHazard = target - mean(offsets)
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    let [excess, derivative] = [0, 0]
    for (const offset of offsets) {
      const hazard = Math.exp(logHazard + offset)
      const survival = Math.exp(-hazard)
      excess += 1 - survival - risk
      derivative += survival && hazard * survival
    }
    if (Math.abs(excess) < TOLERANCE * offsets.length) break
    if (excess > 0) high = logHazard
    else low = logHazard
    const next = logHazard - excess / derivative
    logHazard = next > low && next < high ? next : (low + high) / 2
  }
  return logHazard
}
