// A validation table's follow-up in the model's unit of time, and the horizons that it supports.
import { catchUserError, UserError } from '../base/messages'
import { findColumnTimeUnit, getModelTimeUnit } from '../model/time-unit'
import type { ExternalPlan } from '../model/requests'
import { roundToPrecision } from '../numerics/round-numbers'
import {
  checkHorizonSupport,
  computeStatusCodes,
  readFollowUpTimes,
} from '../outcomes/classification/horizon'
import type { StudyColumns } from '../spec/columns'
import type { Horizon } from '../spec/study'
import type { SurvivalFollowUp } from '../table/censoring'
import { DAYS_PER_UNIT, listHorizons, toWholeYears } from '../table/horizons'

/** Each row's time in the model's unit. A factor in the plan's adjustments is still to be applied. */
export function readExternalTimes(
  columns: StudyColumns,
  horizon: Horizon,
  plan: ExternalPlan & { followUp: string },
): Float64Array {
  const { followUp, start, timeUnit } = plan
  const modelUnit = getModelTimeUnit(horizon)
  const { column } = columns.get(followUp, 'followUp')
  if (start) columns.get(start, 'start')
  else if (column.type === 'date')
    throw new UserError('external.errors.needsStartDate', { name: followUp })
  if (timeUnit && !start && !modelUnit)
    throw new UserError('external.errors.noModelUnit', { name: followUp })
  const times = readFollowUpTimes(columns, { followUp, start: start ?? undefined })
  const unit = start ? 'days' : (timeUnit ?? findColumnTimeUnit(column))
  if (!unit || !modelUnit || unit === modelUnit) return times

  // Five years are 60 months and 1,826 days, so a time that equals a horizon must stay equal to it.
  const horizonByYears = new Map(
    listHorizons(horizon).map((time) => [toWholeYears(time, modelUnit), time]),
  )
  const factor = DAYS_PER_UNIT[unit] / DAYS_PER_UNIT[modelUnit]
  return times.map(
    (time) => horizonByYears.get(toWholeYears(time, unit) ?? 0) ?? roundToPrecision(time * factor),
  )
}

/** Whether rows with `followUp` have events by `time`, and enough event-free rows that reach it. */
export function isTimeSupported(followUp: SurvivalFollowUp, time: number): boolean {
  const atTime = { ...followUp, horizon: time }
  const status = computeStatusCodes(atTime, followUp.events)
  return (
    status.includes(1) &&
    status.some((code, row) => code === 0 && followUp.times[row] >= time) &&
    !(catchUserError(() => checkHorizonSupport(atTime, status)) instanceof UserError)
  )
}

/** Keeps the horizons that pass `isKept`. The longest replaces a primary horizon that does not. */
export function selectHorizons(
  followUp: SurvivalFollowUp,
  isKept: (horizon: number) => boolean,
): SurvivalFollowUp {
  const kept = followUp.horizons.filter(isKept)
  if (kept.length === 0) return followUp
  const maxHorizon = Math.max(...kept)
  const horizon = kept.includes(followUp.horizon) ? followUp.horizon : maxHorizon
  return {
    ...followUp,
    horizon,
    horizons: [...new Set([horizon, ...kept])],
    curveTimes: followUp.curveTimes.filter((time) => time <= maxHorizon),
  }
}
