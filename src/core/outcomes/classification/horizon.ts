// Converts an event indicator and a follow-up time into the status at the study's horizon.
import { UserError, createMessage, type Message, type MessageValues } from '../../base/messages'
import { countStrata, isCensored, takeFollowUp, type FollowUp } from '../../table/censoring'
import type { StudyColumns } from '../../spec/columns'
import { NO_OUTCOME } from './outcome-column'
import type { Horizon } from '../../spec/study'
import { DAYS_PER_UNIT, getPrimaryHorizon } from '../../table/horizons'
import { findIndices } from '../../numerics/vectors'

/** With fewer event-free rows at the horizon, each one's weight decides the estimated risk. */
const MIN_EVENT_FREE_ROWS = 10

export interface HorizonStatus {
  /** For each table row: 1 for an event by the horizon, `NO_OUTCOME`, or 0 (possibly censored). */
  codes: Int32Array
  followUp: FollowUp
  notes: Message[]
}

/** `eventCodes` holds 1, 0 or `NO_OUTCOME` for each table row, regardless of time. */
export function applyHorizon(
  columns: StudyColumns,
  horizon: Horizon,
  eventCodes: Int32Array,
  competing?: Int32Array,
): HorizonStatus {
  const followUp = { ...readFollowUp(columns, horizon), competing }
  const notes = checkTimes(columns, horizon, followUp.times, eventCodes)
  return { codes: computeStatusCodes(followUp, eventCodes), followUp, notes }
}

/** Excludes censored rows as version 1 did. Only for recovering the rows of its stored runs. */
export function applyVersion1Horizon(
  columns: StudyColumns,
  horizon: Horizon,
  eventCodes: Int32Array,
): HorizonStatus {
  const followUp = readFollowUp(columns, horizon)
  const codes = computeStatusCodes(followUp, eventCodes).map((code, row, statusCodes) =>
    isCensored(followUp, statusCodes, row) ? NO_OUTCOME : code,
  )
  return { codes, followUp, notes: [] }
}

function readFollowUp(columns: StudyColumns, horizon: Horizon): FollowUp {
  return { horizon: getPrimaryHorizon(horizon), times: readFollowUpTimes(columns, horizon) }
}

export function readFollowUpTimes(
  columns: StudyColumns,
  { followUp, start, unit = 'days' }: Omit<Horizon, 'time'>,
): Float64Array {
  if (start === undefined) {
    if (columns.get(followUp, 'horizon').column.type === 'date')
      throw new UserError('study.errors.needsStartDate', { name: followUp })
    return columns.get(followUp, 'horizon', 'numeric').cells
  }
  const [startDates, endDates] = [start, followUp].map(
    (name) => columns.get(name, 'horizon', 'date').cells,
  )
  return endDates.map((endDate, row) => (endDate - startDates[row]) / DAYS_PER_UNIT[unit])
}

export function computeStatusCodes(
  { horizon, times }: FollowUp,
  eventCodes: Int32Array,
): Int32Array {
  return eventCodes.map((code, row) =>
    code !== NO_OUTCOME && times[row] >= 0
      ? Number(code === 1 && times[row] <= horizon)
      : NO_OUTCOME,
  )
}

/** Returns notes that name the rows with missing and negative `times`. */
function checkTimes(
  columns: StudyColumns,
  { followUp: name, start }: Horizon,
  times: Float64Array,
  eventCodes: Int32Array,
): Message[] {
  const findRows = (predicate: (row: number) => boolean): Int32Array =>
    findIndices(times.length, (row) => eventCodes[row] !== NO_OUTCOME && predicate(row))
  const describeRows = (rows: Int32Array): MessageValues => ({
    name,
    ...(start !== undefined && { start }),
    count: rows.length,
    rows: columns.formatRows(rows),
  })
  // Excluding most rows of one status, as when only events have a time, would bias every risk.
  for (const [code, key] of (['eventFreeTimesMissing', 'eventTimesMissing'] as const).entries()) {
    const total = findRows((row) => eventCodes[row] === code).length
    const invalidRows = findRows((row) => eventCodes[row] === code && !(times[row] >= 0))
    if (invalidRows.length > total / 2)
      throw new UserError(`study.errors.${key}`, { ...describeRows(invalidRows), total })
  }
  const faults = [
    [start ? 'missingDate' : 'missingTime', findRows((row) => Number.isNaN(times[row]))],
    [start ? 'endBeforeStart' : 'negativeTime', findRows((row) => times[row] < 0)],
  ] as const
  return faults
    .filter(([, rows]) => rows.length > 0)
    .map(([key, rows]) => createMessage(`study.notes.${key}`, describeRows(rows)))
}

/** The follow-up of the analysed `rows`, whose status is `outcome`; undefined if none is censored. */
export function selectFollowUp(
  tableFollowUp: FollowUp | undefined,
  rows: Int32Array,
  outcome: Int32Array,
): FollowUp | undefined {
  const followUp = tableFollowUp && takeFollowUp(tableFollowUp, rows)
  return followUp && checkHorizonSupport(followUp, outcome) > 0 ? followUp : undefined
}

/** Returns the censored row count. Throws if too few rows reach the horizon to represent them. */
export function checkHorizonSupport(followUp: FollowUp, outcome: Int32Array): number {
  const [, , censoredCount] = countStrata({ outcome, classCount: 2, followUp })
  const eventFreeCount = outcome.filter(
    (code, row) => code === 0 && followUp.times[row] >= followUp.horizon,
  ).length
  if (eventFreeCount < Math.min(MIN_EVENT_FREE_ROWS, censoredCount))
    throw new UserError('study.errors.horizonBeyondFollowUp', {
      horizon: followUp.horizon,
      count: eventFreeCount,
      minimum: MIN_EVENT_FREE_ROWS,
      maxTime: Number(followUp.times.reduce((a, b) => Math.max(a, b)).toPrecision(6)),
    })
  return censoredCount
}
