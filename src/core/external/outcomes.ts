// Each row's outcome in a validation table: its class, its status at the horizon, or its measurement.
import { UserError, formatQuotedList, type Message } from '../base/messages'
import { findIndices, gather, sum } from '../numerics/vectors'
import { StudyColumns } from '../spec/columns'
import { applyHorizon, computeStatusCodes } from '../outcomes/classification/horizon'
import { NO_OUTCOME } from '../outcomes/classification/outcome-column'
import {
  estimateEventRisk,
  getSurvivalFollowUp,
  takeFollowUp,
  type FollowUp,
} from '../table/censoring'
import { getPrimaryHorizon, listCurveTimes } from '../table/horizons'
import type { PreparedTable } from '../prepare/prepared-table'
import { listScoredHorizons } from '../model/horizons'
import type { Horizon } from '../spec/study'
import { isTimeSupported, readExternalTimes, selectHorizons } from './follow-up'
import type { Model } from '../model/model'
import type { ColumnAdjustment, Conversion, ExternalPlan } from '../model/requests'
import { adjustValue, findAdjustment } from './predictor-values'
import { roundFactor } from '../checks/unit-factors'
import { getModelTimeUnit } from '../model/time-unit'

/** Between days, weeks, months and years. Weeks are rare, so they come last. */
const TIME_FACTORS = [30.4375, 365.25, 12, 7].flatMap((factor) => [factor, 1 / factor])
/** The ratio of cumulative hazards at the horizon above which the time unit is flagged. */
const MAX_HAZARD_RATIO = 3.5
const MIN_EXPECTED_EVENTS = 10

export interface ExternalOutcomes {
  /** For each table row, its class or `NO_OUTCOME`. A censored row has 0, as has a measurement. */
  codes: Int32Array
  followUp?: FollowUp
  /** Of a continuous outcome, after any conversion and before it. */
  values?: Float64Array
  rawValues?: Float64Array
  notes: Message[]
  /** Present if the model has a horizon. */
  timeToEvent?: TimeToEvent
}

/** The outcome and follow-up columns, before any adjustment or horizon is applied. */
export interface TimeToEvent {
  horizon: Horizon
  eventCodes: Int32Array
  competing?: Int32Array
  rawTimes: Float64Array
  /** Of the table, for messages that name rows. */
  sourceRows?: PreparedTable['preparation']
}

export function readOutcomes(
  model: Model,
  table: PreparedTable,
  plan: ExternalPlan,
): ExternalOutcomes {
  const columns = new StudyColumns(table)
  if (model.development.measurement) return readMeasuredOutcomes(columns, plan)
  const { column, cells } = columns.get(plan.outcome, 'outcome', 'categorical')
  const entries = new Map(plan.classes.map((entry) => [entry.level, entry]))
  const unmapped = column.levels.filter((level) => {
    const classIndex = entries.get(level)?.classIndex
    return classIndex !== null && model.classes[classIndex ?? -1] === undefined
  })
  if (unmapped.length > 0)
    throw new UserError('library.errors.unmappedOutcomes', { levels: formatQuotedList(unmapped) })
  const levelEntries = column.levels.map((level) => entries.get(level))
  const codes = Int32Array.from(cells, (level) => levelEntries[level]?.classIndex ?? NO_OUTCOME)
  const { horizon } = model
  const { followUp } = plan
  if (!horizon) return { codes, notes: [] }
  if (followUp === null)
    throw new UserError('library.errors.needsFollowUp', {
      followUp: horizon.followUp,
      time: getPrimaryHorizon(horizon),
    })

  const competing = plan.classes.some(({ isCompeting }) => isCompeting)
    ? Int32Array.from(cells, (level) => Number(levelEntries[level]?.isCompeting ?? false))
    : undefined
  const timeToEvent = {
    horizon: { time: horizon.time, followUp },
    eventCodes: codes,
    competing,
    rawTimes: readExternalTimes(columns, horizon, { ...plan, followUp }),
    sourceRows: table.preparation,
  }
  const status = computeHorizonStatus(model, timeToEvent, findAdjustment(plan, followUp))
  return { ...status, timeToEvent }
}

function readMeasuredOutcomes(columns: StudyColumns, plan: ExternalPlan): ExternalOutcomes {
  const rawValues = columns.get(plan.outcome, 'outcome', 'numeric').cells
  if (rawValues.every(Number.isNaN))
    throw new UserError('study.errors.noMeasurements', { name: plan.outcome })
  const adjustment = findAdjustment(plan, plan.outcome)
  const values = rawValues.map((value) => adjustValue(value, adjustment))
  const codes = Int32Array.from(values, (value) => (Number.isNaN(value) ? NO_OUTCOME : 0))
  return { codes, values, rawValues, notes: [] }
}

function computeHorizonStatus(
  model: Model,
  { horizon, eventCodes: events, competing, rawTimes, sourceRows }: TimeToEvent,
  adjustment?: ColumnAdjustment,
): ExternalOutcomes {
  const table: PreparedTable = {
    rowCount: rawTimes.length,
    columns: [{ name: horizon.followUp, type: 'numeric', levels: [] }],
    cells: rawTimes.map((time) => adjustValue(time, adjustment)),
    preparation: sourceRows,
  }
  const status = applyHorizon(new StudyColumns(table), horizon, events, competing)
  const horizons = listScoredHorizons(model)
  if (horizons.length === 0) return status
  const curveTimes = model.fitted.calibration.baseline?.times ?? listCurveTimes(horizons)
  const unit = model.horizon ? getModelTimeUnit(model.horizon) : undefined
  return { ...status, followUp: { ...status.followUp, events, horizons, curveTimes, unit } }
}

/** The status of `rows`. For a survival outcome, at the horizons that their follow-up supports. */
export function takeStatus(
  { codes, followUp: tableFollowUp }: Pick<ExternalOutcomes, 'codes' | 'followUp'>,
  rows: Int32Array,
): { outcome: Int32Array; followUp?: FollowUp } {
  const followUp = tableFollowUp && takeFollowUp(tableFollowUp, rows)
  if (!followUp?.events) return { outcome: gather(codes, rows), followUp }
  const complete = getSurvivalFollowUp({ followUp })
  const supported = selectHorizons(complete, (horizon) => isTimeSupported(complete, horizon))
  return { outcome: computeStatusCodes(supported, supported.events), followUp: supported }
}

export interface TimeMismatch {
  kind: 'shortFollowUp' | 'timeUnit'
  canConfirm: boolean
}

/** Follow-up that ends before the horizon, or a risk by then that is far from development's. */
export function findTimeMismatch(
  model: Model,
  outcomes: ExternalOutcomes,
  plan: ExternalPlan,
): TimeMismatch | null {
  const { logRatio, reachesHorizon, expectedEvents } = compareHazards(model, outcomes)
  if (!reachesHorizon) return { kind: 'shortFollowUp', canConfirm: false }
  const isComparable = plan.prevalence === null && expectedEvents >= MIN_EXPECTED_EVENTS
  return isComparable && Math.abs(logRatio) > Math.log(MAX_HAZARD_RATIO)
    ? { kind: 'timeUnit', canConfirm: true }
    : null
}

/** The `TIME_FACTORS` entry whose risk at the horizon is closest to the development risk. */
export function suggestTimeConversion(model: Model, timeToEvent: TimeToEvent): Conversion | null {
  const [best] = TIME_FACTORS.map((factor) => {
    const conversion = { factor: roundFactor(factor), offset: 0 }
    const adjustment = { column: timeToEvent.horizon.followUp, conversion }
    const outcomes = computeHorizonStatus(model, timeToEvent, adjustment)
    const { logRatio, reachesHorizon } = compareHazards(model, outcomes)
    return { conversion, error: reachesHorizon ? Math.abs(logRatio) : Infinity }
  })
    .filter(({ error }) => error < Math.log(2))
    .sort((a, b) => a.error - b.error)
  return best?.conversion ?? null
}

function compareHazards(
  model: Model,
  { codes, followUp }: ExternalOutcomes,
): { logRatio: number; reachesHorizon: boolean; expectedEvents: number } {
  const rows = findIndices(codes.length, (row) => codes[row] >= 0)
  const { outcome, followUp: knownFollowUp } = takeStatus({ codes, followUp }, rows)
  const { censoring, prevalence, classCounts } = model.development
  const horizonIndex = listScoredHorizons(model).indexOf(knownFollowUp?.horizon ?? NaN)
  const expectedRisk =
    prevalence ??
    censoring?.horizonRisks?.[horizonIndex] ??
    censoring?.kaplanMeierRisk ??
    classCounts[1] / sum(classCounts)
  const risk = Math.min(1, estimateEventRisk({ outcome, followUp: knownFollowUp }))
  return {
    logRatio: Math.log(Math.log1p(-risk) / Math.log1p(-expectedRisk)),
    reachesHorizon:
      !knownFollowUp ||
      rows.length === 0 ||
      knownFollowUp.times.some((time) => time >= knownFollowUp.horizon),
    expectedEvents: Math.max(expectedRisk, risk) * rows.length,
  }
}
