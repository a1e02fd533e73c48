// Incidence curves as results store them: on a grid of round times, never at patients' own times.
import { findRoundStep, roundToPrecision } from '../numerics/round-numbers'
import { computeSortedQuantile, sum } from '../numerics/vectors'
import type { SurvivalFollowUp } from '../table/censoring'
import { DAYS_PER_UNIT, toWholeYears } from '../table/horizons'
import { countAtRisk, estimateIncidence, type IncidencePoint } from './kaplan-meier'
import type { EventTimes } from './risk-sets'

const MAX_TICK_INTERVALS = 7
const GRID_STEPS_PER_TICK = 16
/** Curves end where this proportion is still at risk (Pocock, Clayton and Altman, Lancet, 2002). */
const MIN_AT_RISK_PROPORTION = 0.1
/** Tick intervals for horizons such as 12, 36 and 60 months, or 30 and 90 days. */
const CALENDAR_STEPS = [1, 2, 3, 6, 12, 24, 30, 60, 90, 180, 360]

export interface TimeAxis {
  /** About equally spaced from 0, to at least the last horizon. */
  ticks: number[]
  /** Ascending. */
  horizons: number[]
  /** The same, where times are in days and every horizon is a whole number of years. */
  inYears?: Pick<TimeAxis, 'ticks' | 'horizons'>
}

export interface IncidenceCurve {
  rowCount: number
  /** Events of interest at any time. */
  eventCount: number
  /** From time 0, with a point at each horizon that follow-up reaches. */
  points: IncidencePoint[]
  /** At each tick of the axis. */
  atRiskCounts: number[]
}

export function createTimeAxis(
  followUp: Pick<SurvivalFollowUp, 'times' | 'horizons' | 'unit'>,
): TimeAxis {
  const { times, unit } = followUp
  const horizons = followUp.horizons.toSorted((a, b) => a - b)
  const lastHorizon = horizons[horizons.length - 1]
  const lateTime = computeSortedQuantile(times.toSorted(), 1 - MIN_AT_RISK_PROPORTION)
  const listTicks = (horizon: number, late: number, findStep: typeof findRoundStep): number[] => {
    const step = findStep(Math.max(horizon, late) / MAX_TICK_INTERVALS)
    const count = Math.max(Math.ceil(roundToPrecision(horizon / step)), Math.floor(late / step))
    return listMultiples(step, count)
  }
  const years = horizons.flatMap((time) => (unit === 'days' && toWholeYears(time, unit)) || [])
  if (years.length < horizons.length) {
    const findStep = horizons.every((time) => time % 6 === 0) ? findCalendarStep : findRoundStep
    return { ticks: listTicks(lastHorizon, lateTime, findStep), horizons }
  }
  const tickYears = listTicks(Math.max(...years), lateTime / DAYS_PER_UNIT.years, findRoundStep)
  // A tick at a horizon takes its time: 5 years is then 1,826 days, not 1,826.25.
  const ticks = tickYears.map((year) => horizons[years.indexOf(year)] ?? year * DAYS_PER_UNIT.years)
  return { ticks, horizons, inYears: { ticks: tickYears, horizons: years } }
}

function findCalendarStep(minStep: number): number {
  return CALENDAR_STEPS.find((step) => step >= minStep) ?? findRoundStep(minStep)
}

export function computeIncidenceCurve(
  data: EventTimes,
  patients: Int32Array,
  { ticks, horizons }: TimeAxis,
): IncidenceCurve {
  const stepCount = (ticks.length - 1) * GRID_STEPS_PER_TICK
  const steps = listMultiples(ticks[ticks.length - 1] / stepCount, stepCount)
  const gridTimes = [...new Set([...steps, ...horizons])].sort((a, b) => a - b)
  return {
    rowCount: data.times.length,
    eventCount: sum(data.events),
    points: estimateIncidence(data, patients, gridTimes),
    atRiskCounts: ticks.map((time) => countAtRisk(data.times, time)),
  }
}

/** Undefined where follow-up ends with censoring before `time`. */
export function findIncidence(
  { points }: IncidenceCurve,
  time: number,
): IncidencePoint | undefined {
  return points.find((point) => point.time === time)
}

/** 0, `step` … `count` · `step`. */
function listMultiples(step: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, index) => roundToPrecision(index * step))
}
