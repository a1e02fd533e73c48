// Inverse probability of censoring weights at one horizon (Graf et al., Statistics in Medicine,
// 1999; Vock et al., Journal of Biomedical Informatics, 2016).
import { dot, gather, findIndices, sum, countByCode } from '../numerics/vectors'
import type { TimeUnit } from './horizons'

/**
 * Accompanies an outcome that is 1 for an event by `horizon`. A row with outcome 0 and a time below
 * `horizon` is censored: its status at the horizon is unknown.
 */
export interface FollowUp {
  horizon: number
  /** Each row's time to its event or last contact. */
  times: Float64Array
  /** 1 where a competing event ended follow-up: the row has outcome 0, and is never censored. */
  competing?: Int32Array
  /** These three are present for a survival outcome: see `SurvivalFollowUp`. */
  events?: Int32Array
  horizons?: number[]
  curveTimes?: number[]
  /** Of the times, where a survival study states it. */
  unit?: TimeUnit
}

export interface SurvivalFollowUp extends FollowUp {
  /** 1 where the event of interest ended follow-up, even after `horizon`. */
  events: Int32Array
  /** `horizon` first. */
  horizons: number[]
  /** Ascending, and with every horizon among them. */
  curveTimes: number[]
}

export function getSurvivalFollowUp({ followUp }: { followUp?: FollowUp }): SurvivalFollowUp {
  if (!followUp?.events) throw new Error('getSurvivalFollowUp: followUp.events is undefined.')
  return followUp as SurvivalFollowUp
}

/** The part of `TrainingData` or `GroundTruth` that gives each row's status. */
export interface Labels {
  outcome: Int32Array
  classCount: number
  followUp?: FollowUp
  values?: Float64Array
}

export function takeFollowUp<Source extends FollowUp>(followUp: Source, rows: Int32Array): Source {
  const { times, events, competing } = followUp
  return {
    ...followUp,
    times: gather(times, rows),
    ...(events && { events: gather(events, rows) }),
    ...(competing && { competing: gather(competing, rows) }),
  }
}

export function isCensored(
  { horizon, times, competing }: FollowUp,
  outcome: Int32Array,
  row: number,
): boolean {
  return outcome[row] === 0 && times[row] < horizon && !competing?.[row]
}

export function findUncensoredRows({ outcome, followUp }: Omit<Labels, 'classCount'>): Int32Array {
  return findIndices(outcome.length, (row) => !followUp || !isCensored(followUp, outcome, row))
}

/** Each row's class, or `classCount` for a censored row. */
export function assignStrata({ outcome, classCount, followUp }: Labels): Int32Array {
  if (!followUp) return outcome
  return outcome.map((label, row) => (isCensored(followUp, outcome, row) ? classCount : label))
}

/** The row count of each class, then the count of censored rows. */
export function countStrata(labels: Labels): number[] {
  return Array.from(countByCode(assignStrata(labels), labels.classCount + 1))
}

/** The row count of each class. A censored row is in none. */
export function countClasses(labels: Labels): number[] {
  return countStrata(labels).slice(0, labels.classCount)
}

/** The Kaplan-Meier risk by the horizon, which without `followUp` is the event proportion. */
export function estimateEventRisk({ outcome, followUp }: Omit<Labels, 'classCount'>): number {
  if (!followUp) return sum(outcome) / outcome.length
  return (
    dot(computeCensoringWeights(followUp, outcome), Float64Array.from(outcome)) / outcome.length
  )
}

/**
 * With G the Kaplan-Meier curve of censoring in these rows: 1/G(T−) for an event at T,
 * 1/G(horizon−) for a row that is event-free at the horizon, and 0 for a censored row. Events
 * precede censoring at tied times, so the weighted event proportion is the Kaplan-Meier risk. A
 * competing event is weighted as an event is, which gives the Aalen-Johansen risk.
 */
export function computeCensoringWeights(followUp: FollowUp, outcome: Int32Array): Float64Array {
  const { horizon, times } = followUp
  const earlyRows: number[] = []
  for (let row = 0; row < times.length; row++) if (times[row] < horizon) earlyRows.push(row)
  const getCensoringIndicator = (row: number): number => Number(isCensored(followUp, outcome, row))
  earlyRows.sort(
    (a, b) => times[a] - times[b] || getCensoringIndicator(a) - getCensoringIndicator(b),
  )

  const weights = new Float64Array(times.length)
  let atRiskCount = times.length
  let weight = 1
  for (const row of earlyRows) {
    if (getCensoringIndicator(row)) weight *= atRiskCount / (atRiskCount - 1)
    else weights[row] = weight
    atRiskCount--
  }
  for (let row = 0; row < times.length; row++) if (times[row] >= horizon) weights[row] = weight
  return weights
}

/** Indexed as `outcome` is: the weights from the censoring curve of `rows` alone, and 0 elsewhere. */
export function computeWeightsWithin(
  followUp: FollowUp,
  outcome: Int32Array,
  rows: Int32Array,
): Float64Array {
  const subsetWeights = computeCensoringWeights(takeFollowUp(followUp, rows), gather(outcome, rows))
  const weights = new Float64Array(outcome.length)
  rows.forEach((row, index) => (weights[row] = subsetWeights[index]))
  return weights
}

/** How many patients have a row of each class. A censored row is in none. */
export function countPatientsByClass(labels: Labels & { patients: Int32Array }): number[] {
  const { patients, classCount } = labels
  const members = Array.from({ length: classCount }, () => new Set<number>())
  assignStrata(labels).forEach((stratum, row) => members[stratum]?.add(patients[row]))
  return members.map(({ size }) => size)
}
