// The follow-up of a survival cohort, as a manuscript describes it.
import { sum } from '../numerics/vectors'
import type { SurvivalFollowUp } from '../table/censoring'
import type { TimeUnit } from '../table/horizons'
import {
  computeIncidenceCurve,
  createTimeAxis,
  type IncidenceCurve,
  type TimeAxis,
} from './incidence-curve'
import { countAtRisk, estimateMedianTime } from './kaplan-meier'

export interface HorizonCounts {
  time: number
  /** Events of interest by `time`. */
  eventCount: number
  atRiskCount: number
}

export interface FollowUpSummary {
  unit?: TimeUnit
  /** Competing events at any time. Those of interest are in `curve`. */
  competingCount: number
  /** The sum of all rows' follow-up times. */
  personTime: number
  /** By the reverse Kaplan-Meier method (Schemper and Smith, 1996); null if it is not reached. */
  medianFollowUp: number | null
  /** Ascending. */
  horizons: HorizonCounts[]
  axis: TimeAxis
  curve: IncidenceCurve
}

export function summariseFollowUp(
  followUp: SurvivalFollowUp,
  patients: Int32Array,
): FollowUpSummary {
  const { times, events, competing } = followUp
  const axis = createTimeAxis(followUp)
  const censorings = events.map((event, row) => Number(!event && !competing?.[row]))
  return {
    unit: followUp.unit,
    competingCount: sum(competing ?? []),
    personTime: sum(times),
    medianFollowUp: estimateMedianTime({ times, events: censorings }),
    horizons: axis.horizons.map((time) => ({
      time,
      eventCount: sum(events.filter((_, row) => times[row] <= time)),
      atRiskCount: countAtRisk(times, time),
    })),
    axis,
    curve: computeIncidenceCurve(followUp, patients, axis),
  }
}
