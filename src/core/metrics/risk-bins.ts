// All repeats' risks of one class, gathered between cuts. Every curve is drawn from such bins.
import { sum } from '../numerics/vectors'
import type { PooledPredictions } from './repeats'

/** The predictions from one cut up to the next, as weighted proportions of all predictions. */
export interface RiskBin {
  from: number
  events: number
  others: number
  /** The proportion of events that their risks predict. */
  expected: number
}

/** `cuts` ascend, and the first is at or below every risk. */
export function binRisks(
  repeats: PooledPredictions[],
  classIndex: number,
  cuts: number[],
): RiskBin[] {
  const [events, others, expected] = [0, 1, 2].map(() => new Float64Array(cuts.length))
  for (const { risks, outcome, weights } of repeats)
    risks[classIndex].forEach((risk, entry) => {
      const bin = findLastAtOrBelow(cuts, risk)
      const weight = weights[entry]
      const side = outcome[entry] === classIndex ? events : others
      side[bin] += weight
      expected[bin] += weight * risk
    })
  const total = sum(events) + sum(others) || 1
  return cuts.map((from, bin) => ({
    from,
    events: events[bin] / total,
    others: others[bin] / total,
    expected: expected[bin] / total,
  }))
}

/** The risks of the rows that have a weight, in ascending order. */
export function sortRisks(repeats: PooledPredictions[], classIndex: number): Float64Array {
  const kept = new Float64Array(sum(repeats.map(({ rows }) => rows.length)))
  let size = 0
  for (const { risks, weights } of repeats)
    for (let entry = 0; entry < weights.length; entry++)
      if (weights[entry] > 0) kept[size++] = risks[classIndex][entry]
  return kept.subarray(0, size).sort()
}

/** Up to `count` distinct risks that divide `sorted` evenly, starting from the lowest. */
export function findQuantileCuts(sorted: Float64Array, count: number): number[] {
  const length = Math.min(count, sorted.length)
  const cuts = Array.from(
    { length },
    (_, index) => sorted[Math.floor((index * sorted.length) / length)],
  )
  return [...new Set(cuts)]
}

export function findLastAtOrBelow(cuts: number[], risk: number): number {
  let low = 0
  for (let high = cuts.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1
    if (cuts[middle] <= risk) low = middle
    else high = middle - 1
  }
  return low
}
