// Concordance of risks with times to an event, over the pairs within each fold, in O(n log n).
// A pair is an event and a row that outlived it, was censored at the same time, or had a competing
// event at any time (Wolbers et al., Biostatistics, 2014). Tied risks count one half.
import { dot, groupIndicesByCode, sum } from '../numerics/vectors'
import { getSurvivalFollowUp } from '../table/censoring'
import type { WeightedScorer } from './metric'
import type { PooledPredictions } from './repeats'
import type { RepeatUnits } from './resamples'

/** A pair weighs the product of its two rows' weights. An event of weight 0 forms no pair. */
export interface PairWeights {
  /** Of an event, paired with a row that is still at risk then, which weighs 1. */
  getEventWeight: (entry: number) => number
  /** Of either row, where an event is paired with an earlier competing event. */
  getCompetingPairWeight: (entry: number) => number
}

/** One row in a pass over a fold. Each event is paired with the other rows that precede it. */
interface SweepStep {
  entry: number
  weight: number
  isEvent: boolean
}

/** By resampling unit, the weight of the pairs that hold one of its rows. */
interface PairTotals {
  concordant: Float64Array
  all: Float64Array
}

/**
 * Exact on the full sample. A resample takes the first-order change from the units' totals, so the
 * pairs are counted once; the variance is that of R's `concordance`, the infinitesimal jackknife.
 */
export function createConcordanceScorer(
  predictions: PooledPredictions,
  units: RepeatUnits,
  pairWeights: PairWeights,
): WeightedScorer {
  const totals = { concordant: new Float64Array(units.count), all: new Float64Array(units.count) }
  const ranks = new Int32Array(predictions.rows.length)
  for (const entries of groupIndicesByCode(predictions.folds, predictions.foldCount)) {
    const rankCount = assignRanks(predictions.risks[1], entries, ranks)
    for (const steps of listSweepSteps(predictions, entries, pairWeights))
      for (const isForEvents of [true, false])
        addPairTotals({ steps, ranks, rankCount }, isForEvents, units, totals)
  }
  const value = sum(totals.concordant) / sum(totals.all)
  // Each pair is in the totals of both its rows, so the ratio changes half as fast as concordance.
  return (unitWeights) =>
    value + 2 * (dot(totals.concordant, unitWeights) / dot(totals.all, unitWeights) - value)
}

/** Writes the rank of each of `entries` to `ranks`, from 1 and equal for ties. Returns the largest. */
function assignRanks(risks: Float64Array, entries: Int32Array, ranks: Int32Array): number {
  let [rank, previousRisk] = [0, NaN]
  for (const entry of entries.toSorted((a, b) => risks[a] - risks[b])) {
    if (risks[entry] !== previousRisk) rank++
    previousRisk = risks[entry]
    ranks[entry] = rank
  }
  return rank
}

/** One pass backwards in time and, if there are competing events, one forwards. */
function listSweepSteps(
  predictions: PooledPredictions,
  entries: Int32Array,
  { getEventWeight, getCompetingPairWeight }: PairWeights,
): SweepStep[][] {
  const { times, events, competing } = getSurvivalFollowUp(predictions)
  const latestFirst = Array.from(entries).sort(
    (a, b) => times[b] - times[a] || events[a] - events[b],
  )
  const backwards: SweepStep[] = []
  // Tied events are no pair, so they become other rows only once time has moved on.
  let tiedEvents: number[] = []
  for (const entry of latestFirst) {
    if (tiedEvents.length > 0 && times[entry] < times[tiedEvents[0]]) {
      for (const tied of tiedEvents) backwards.push({ entry: tied, weight: 1, isEvent: false })
      tiedEvents = []
    }
    if (events[entry]) tiedEvents.push(entry)
    const isEvent = events[entry] === 1
    backwards.push({ entry, weight: isEvent ? getEventWeight(entry) : 1, isEvent })
  }
  if (!competing) return [backwards]
  const forwards = latestFirst
    .filter((entry) => events[entry] || competing[entry])
    .reverse()
    .map((entry) => ({
      entry,
      weight: getCompetingPairWeight(entry),
      isEvent: events[entry] === 1,
    }))
  return [backwards, forwards]
}

/**
 * Adds each pair to the unit of its event or, by the same pass in reverse, to that of its other row.
 * A Fenwick tree holds the weights of the partners seen so far, by rank.
 */
function addPairTotals(
  { steps, ranks, rankCount }: { steps: SweepStep[]; ranks: Int32Array; rankCount: number },
  isForEvents: boolean,
  { unitOfEntry }: RepeatUnits,
  totals: PairTotals,
): void {
  const tree = new Float64Array(rankCount + 1)
  const tiedWeights = new Float64Array(rankCount + 1)
  let partnerWeight = 0
  for (const { entry, weight, isEvent } of isForEvents ? steps : steps.toReversed()) {
    const rank = isForEvents ? ranks[entry] : rankCount + 1 - ranks[entry]
    if (isEvent === isForEvents) {
      let concordantWeight = tiedWeights[rank] / 2
      for (let node = rank - 1; node > 0; node -= node & -node) concordantWeight += tree[node]
      totals.concordant[unitOfEntry[entry]] += weight * concordantWeight
      totals.all[unitOfEntry[entry]] += weight * partnerWeight
    } else {
      for (let node = rank; node <= rankCount; node += node & -node) tree[node] += weight
      tiedWeights[rank] += weight
      partnerWeight += weight
    }
  }
}
