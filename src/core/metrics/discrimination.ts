// The AUC and average precision of one class against the rest, with ties, under resampling; and
// the variance of an AUC by DeLong, DeLong and Clarke-Pearson (Biometrics, 1988).
import { mean, standardDeviation } from '../numerics/vectors'
import {
  alignFolds,
  createAccumulator,
  rankAcrossFolds,
  rankWithinFolds,
  type RankedPredictions,
  type Ranking,
} from './fold-ranking'
import type { PooledPredictions } from './repeats'
import type { RepeatUnits } from './resamples'

/** A ranking with its cumulative weights in one resample. */
interface WeightedRanking {
  ranking: Ranking
  truePositives: Float64Array
  falsePositives: Float64Array
}

export function createAveragePrecisionScorer(
  repeat: PooledPredictions,
  classIndex: number,
  units: RepeatUnits,
): (weights: Float64Array) => number {
  const ranking =
    repeat.foldCount > 1
      ? rankAcrossFolds(repeat, classIndex, alignFolds(repeat, classIndex))
      : rankWithinFolds(repeat, classIndex)
  const weigh = createWeigher(ranking, repeat, units)
  return (weights) => computeAveragePrecision(weigh(weights))
}

/** The AUC is the concordant proportion of all pairs that lie within a fold. */
export function createAucScorer(
  repeat: RankedPredictions,
  classIndex: number,
  units: RepeatUnits,
): (weights: Float64Array) => number {
  const weigh = createWeigher(rankWithinFolds(repeat, classIndex), repeat, units)
  return (weights) => computeAuc(weigh(weights))
}

function createWeigher(
  ranking: Ranking,
  repeat: RankedPredictions,
  units: RepeatUnits,
): (weights: Float64Array) => WeightedRanking {
  const [accumulateEvents, accumulateNonEvents] = [ranking.events, ranking.nonEvents].map(
    (entries) => createAccumulator(entries, repeat.weights, units.unitOfEntry),
  )
  return (weights) => ({
    ranking,
    truePositives: accumulateEvents(weights),
    falsePositives: accumulateNonEvents(weights),
  })
}

function computeAuc({ ranking, truePositives, falsePositives }: WeightedRanking): number {
  const { foldStart, foldEnd, tieStart, tieEnd } = ranking
  let discordant = 0
  let pairs = 0
  for (let event = 0; event < tieEnd.length; event++) {
    const weight = truePositives[event + 1] - truePositives[event]
    const offset = falsePositives[foldStart[event]]
    const higher = falsePositives[tieStart[event]] - offset
    discordant += weight * (higher + (falsePositives[tieEnd[event]] - offset))
    pairs += weight * (falsePositives[foldEnd[event]] - offset)
  }
  return 1 - discordant / (2 * pairs)
}

function computeAveragePrecision(weighted: WeightedRanking): number {
  const { truePositives, falsePositives } = weighted
  const { tieEnd, eventTieEnd, nonEvents } = weighted.ranking
  if (falsePositives[nonEvents.length] === 0) return NaN
  let total = 0
  for (let event = 0; event < tieEnd.length; event++) {
    const weight = truePositives[event + 1] - truePositives[event]
    const flagged = truePositives[eventTieEnd[event]]
    // MIN_VALUE makes an undrawn event add 0 rather than 0/0, without a branch in this loop.
    total += (weight * flagged) / (flagged + falsePositives[tieEnd[event]] + Number.MIN_VALUE)
  }
  return total / truePositives[tieEnd.length]
}

/** For each event and each other row, in the repeat's order: its proportion of concordant pairs. */
export type Placements = [events: Float64Array, others: Float64Array]

/** For one fold of two classes without censoring. */
export function computePlacements(repeat: PooledPredictions): Placements {
  const { events, nonEvents, tieStart, tieEnd } = rankWithinFolds(repeat, 1)
  const placements = new Float64Array(repeat.rows.length)
  // An event outranks the non-events from `tieEnd` on, and half outranks those from `tieStart` on.
  const increments = new Float64Array(nonEvents.length + 1)
  events.forEach((entry, event) => {
    placements[entry] = 1 - (tieStart[event] + tieEnd[event]) / (2 * nonEvents.length)
    increments[tieStart[event]] += 0.5
    increments[tieEnd[event]] += 0.5
  })
  let higherCount = 0
  nonEvents.forEach((entry, index) => {
    higherCount += increments[index]
    placements[entry] = higherCount / events.length
  })
  const selectClass = (k: number): Float64Array =>
    placements.filter((_, entry) => repeat.outcome[entry] === k)
  return [selectClass(1), selectClass(0)]
}

/** Of an AUC or, given a second model's placements on the same rows, of their difference. */
export function computeDelongStandardError(
  placements: Placements,
  referencePlacements?: Placements,
): number {
  const [events, others] = placements.map((sidePlacements, side) => {
    const values = referencePlacements
      ? sidePlacements.map((proportion, index) => proportion - referencePlacements[side][index])
      : sidePlacements
    return standardDeviation(values, mean(values)) ** 2 / (values.length - 1)
  })
  return Math.sqrt(events + others)
}
