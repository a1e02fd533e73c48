// Sums over the rows at risk at each event time. Under competing events these are the risk sets of
// the subdistribution hazard (Fine and Gray, JASA, 1999): a row stays in them after its competing
// event, weighted by its probability of remaining uncensored.
import { createIndices } from '../numerics/vectors'
import type { SurvivalFollowUp } from '../table/censoring'

export type EventTimes = Pick<SurvivalFollowUp, 'times' | 'events' | 'competing'>

export interface RiskSets {
  /** The distinct times of the event of interest, ascending within each stratum. */
  eventTimes: Float64Array
  /** For each stratum, the index after its last one in `eventTimes`. */
  strataEnds: number[]
  /** The number of events at each of `eventTimes`. */
  eventCounts: Int32Array
  events: Int32Array
  /** For each row, the index of its stratum's last event time up to its own time, or −1. */
  lastIndices: Int32Array
  /** Present under competing events. G is the Kaplan-Meier curve of censoring. */
  competing?: {
    /** For each row, 1/G(T−) after a competing event at T, and otherwise 0. */
    inverseSurvivals: Float64Array
    /** G(t−) at each of `eventTimes`. */
    survivals: Float64Array
  }
}

/**
 * At a tied time, events precede censoring. `strata` are codes from 0, and a row is at risk only
 * within its own. They cannot be combined with competing events.
 */
export function createRiskSets(
  { times, events, competing }: EventTimes,
  strata?: Float64Array,
): RiskSets {
  if (strata && competing) throw new Error('createRiskSets: strata and competing are both set.')
  const rowCount = times.length
  const order = createIndices(rowCount).sort(
    strata ? (a, b) => strata[a] - strata[b] || times[a] - times[b] : (a, b) => times[a] - times[b],
  )
  const getStratum = (index: number): number => strata?.[order[index]] ?? 0
  const strataEnds: number[] = []
  const eventTimes: number[] = []
  const eventCounts: number[] = []
  const survivals: number[] = []
  const lastIndices = new Int32Array(rowCount)
  const inverseSurvivals = new Float64Array(competing ? rowCount : 0)
  let censoringSurvival = 1
  for (let start = 0, end = 0; start < rowCount; start = end) {
    const stratum = getStratum(start)
    while (strataEnds.length < stratum) strataEnds.push(eventTimes.length)
    let eventCount = 0
    let censoredCount = 0
    for (
      ;
      end < rowCount && times[order[end]] === times[order[start]] && getStratum(end) === stratum;
      end++
    ) {
      const row = order[end]
      if (events[row]) eventCount++
      else if (competing?.[row]) inverseSurvivals[row] = 1 / censoringSurvival
      else censoredCount++
    }
    if (eventCount > 0) {
      eventTimes.push(times[order[start]])
      eventCounts.push(eventCount)
      survivals.push(censoringSurvival)
    }
    const lastIndex = eventTimes.length > (strataEnds.at(-1) ?? 0) ? eventTimes.length - 1 : -1
    for (let index = start; index < end; index++) lastIndices[order[index]] = lastIndex
    if (censoredCount > 0) censoringSurvival *= (rowCount - end) / (rowCount - end + censoredCount)
  }
  return {
    eventTimes: Float64Array.from(eventTimes),
    strataEnds: [...strataEnds, eventTimes.length],
    eventCounts: Int32Array.from(eventCounts),
    events,
    lastIndices,
    ...(competing && { competing: { inverseSurvivals, survivals: Float64Array.from(survivals) } }),
  }
}

/** At each event time, the sum of `values` over the rows at risk. */
export function sumOverRiskSets(
  riskSets: RiskSets,
  values: Float64Array,
  sums: Float64Array = new Float64Array(riskSets.eventTimes.length),
): Float64Array {
  const { eventTimes, strataEnds, lastIndices, competing } = riskSets
  const timeCount = eventTimes.length
  sums.fill(0)
  for (let row = 0, count = values.length | 0; row < count; row++)
    if (lastIndices[row] >= 0) sums[lastIndices[row]] += values[row]
  for (let stratum = 0, start = 0; stratum < strataEnds.length; start = strataEnds[stratum++])
    for (let index = (strataEnds[stratum] - 1) | 0, total = 0; index >= start; index--)
      sums[index] = total += sums[index]
  if (!competing) return sums

  const entering = new Float64Array(timeCount + 1)
  for (let row = 0; row < values.length; row++)
    entering[lastIndices[row] + 1] += values[row] * competing.inverseSurvivals[row]
  for (let index = 0, total = 0; index < timeCount; index++) {
    total += entering[index]
    sums[index] += competing.survivals[index] * total
  }
  return sums
}

/** At each event time, the sum of `values` over the rows with their event then. */
export function sumOverEvents(
  riskSets: RiskSets,
  values: Float64Array,
  sums: Float64Array = new Float64Array(riskSets.eventTimes.length),
): Float64Array {
  const { events, lastIndices } = riskSets
  sums.fill(0)
  // Multiplying by the indicator is faster than a branch on it, which cannot be predicted.
  for (let row = 0, count = values.length | 0; row < count; row++)
    if (lastIndices[row] >= 0) sums[lastIndices[row]] += events[row] * values[row]
  return sums
}

/**
 * For each row, the sum of `values` over the event times at which it is at risk, less `tiedValues`
 * at the time of its own event. It is the transpose of the two sums above.
 */
export function sumOverTimesAtRisk(
  riskSets: RiskSets,
  values: Float64Array,
  tiedValues: Float64Array,
  sums: Float64Array = new Float64Array(riskSets.events.length),
): Float64Array {
  const { strataEnds, events, lastIndices, competing } = riskSets
  const cumulative = values.slice()
  for (let stratum = 0, start = 0; stratum < strataEnds.length; start = strataEnds[stratum++])
    for (let index = start, end = strataEnds[stratum] | 0, total = 0; index < end; index++)
      cumulative[index] = total += cumulative[index]
  for (let row = 0, count = sums.length | 0; row < count; row++) {
    const index = lastIndices[row]
    sums[row] = index >= 0 ? cumulative[index] - events[row] * tiedValues[index] : 0
  }
  if (!competing) return sums

  const remaining = new Float64Array(values.length + 1)
  for (let index = values.length - 1; index >= 0; index--)
    remaining[index] = remaining[index + 1] + competing.survivals[index] * values[index]
  for (let row = 0; row < sums.length; row++)
    sums[row] += competing.inverseSurvivals[row] * remaining[lastIndices[row] + 1]
  return sums
}
