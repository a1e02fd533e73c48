// Rank measures under cross-validation. A fold with many events is tested by a model that was
// trained on few, so risks of different folds rank wrongly even on noise (Parker, Günter and Bedo,
// BMC Bioinformatics, 2007). No measure here depends on a difference in level between folds.
import { logit } from '../numerics/log-odds'
import { gather, findIndices, groupIndicesByCode, computeSortedQuantile } from '../numerics/vectors'
import { clipProbability } from './calibration-fit'
import type { PooledPredictions } from './repeats'

export type RankedPredictions = Pick<
  PooledPredictions,
  'outcome' | 'risks' | 'weights' | 'folds' | 'foldCount'
>

/** Events and non-events of one class, each sorted by fold and then by descending score. */
export interface Ranking {
  events: Int32Array
  nonEvents: Int32Array
  /** For each event, the start and the end of its fold in `nonEvents`. */
  foldStart: Int32Array
  foldEnd: Int32Array
  /** For each event, the start and the end of the non-events that tie with it. */
  tieStart: Int32Array
  tieEnd: Int32Array
  /** For each event, the end of its ties in `events`. */
  eventTieEnd: Int32Array
}

/** The entries of each fold that have a weight, by descending score. */
export function sortWithinFolds(
  { weights, folds, foldCount }: RankedPredictions,
  scores: Float64Array,
): Int32Array[] {
  const entries = findIndices(scores.length, (entry) => weights[entry] > 0)
  return groupIndicesByCode(gather(folds, entries), foldCount).map((positions) =>
    gather(entries, positions).sort((a, b) => scores[b] - scores[a] || a - b),
  )
}

export function rankWithinFolds(repeat: RankedPredictions, classIndex: number): Ranking {
  const scores = repeat.risks[classIndex]
  return buildRanking(sortWithinFolds(repeat, scores), scores, repeat.outcome, classIndex)
}

export function rankAcrossFolds(
  repeat: PooledPredictions,
  classIndex: number,
  scores: Float64Array,
): Ranking {
  const entries = findIndices(
    scores.length,
    (entry) => repeat.weights[entry] > 0 && !Number.isNaN(scores[entry]),
  ).sort((a, b) => scores[b] - scores[a] || a - b)
  return buildRanking([entries], scores, repeat.outcome, classIndex)
}

/**
 * Log-odds relative to the median of the fold's non-events; NaN in a fold without any. Precision
 * depends on the highest ranks, which a single fold is too small to resolve: a mean of the folds'
 * average precisions is biased upwards. So folds are aligned on their non-events, as in the location
 * model for covariate-adjusted ROC curves (Janes, Longton and Pepe, Stata Journal, 2009).
 */
export function alignFolds(repeat: PooledPredictions, classIndex: number): Float64Array {
  const { outcome, weights, folds, foldCount } = repeat
  if (foldCount === 1) return repeat.risks[classIndex]
  const logOdds = repeat.risks[classIndex].map((risk) => logit(clipProbability(risk)))
  const medians = groupIndicesByCode(folds, foldCount).map((entries) => {
    const nonEvents = entries.filter((entry) => outcome[entry] !== classIndex && weights[entry] > 0)
    return computeSortedQuantile(gather(logOdds, nonEvents).sort(), 0.5)
  })
  return logOdds.map((value, entry) => value - medians[folds[entry]])
}

function buildRanking(
  sortedFolds: Int32Array[],
  scores: Float64Array,
  outcome: Int32Array,
  classIndex: number,
): Ranking {
  const size = scores.length
  const [events, nonEvents, foldStart, foldEnd, tieStart, tieEnd, eventTieEnd] = Array.from(
    { length: 7 },
    () => new Int32Array(size),
  )
  let [eventCount, nonEventCount] = [0, 0]
  for (const entries of sortedFolds) {
    const [firstFoldEvent, firstFoldNonEvent] = [eventCount, nonEventCount]
    for (let index = 0; index < entries.length;) {
      const [firstEvent, firstNonEvent] = [eventCount, nonEventCount]
      const score = scores[entries[index]]
      do {
        if (outcome[entries[index]] === classIndex) events[eventCount++] = entries[index]
        else nonEvents[nonEventCount++] = entries[index]
      } while (++index < entries.length && scores[entries[index]] === score)
      for (let event = firstEvent; event < eventCount; event++) {
        tieStart[event] = firstNonEvent
        tieEnd[event] = nonEventCount
        eventTieEnd[event] = eventCount
      }
    }
    foldStart.fill(firstFoldNonEvent, firstFoldEvent, eventCount)
    foldEnd.fill(nonEventCount, firstFoldEvent, eventCount)
  }
  return {
    events: events.slice(0, eventCount),
    nonEvents: nonEvents.slice(0, nonEventCount),
    foldStart: foldStart.slice(0, eventCount),
    foldEnd: foldEnd.slice(0, eventCount),
    tieStart: tieStart.slice(0, eventCount),
    tieEnd: tieEnd.slice(0, eventCount),
    eventTieEnd: eventTieEnd.slice(0, eventCount),
  }
}

/** Returns a function of unit weights: the cumulative weight before each of `entries`, and in all. */
export function createAccumulator(
  entries: Int32Array,
  entryWeights: Float64Array,
  unitOfEntry: Int32Array,
): (unitWeights: Float64Array) => Float64Array {
  const weights = gather(entryWeights, entries)
  const units = gather(unitOfEntry, entries)
  const cumulative = new Float64Array(entries.length + 1)
  return (unitWeights) => accumulate(weights, units, unitWeights, cumulative)
}

function accumulate(
  weights: Float64Array,
  units: Int32Array,
  unitWeights: Float64Array,
  cumulative: Float64Array,
): Float64Array {
  const length = units.length | 0
  let total = 0
  for (let index = 0; index < length; index++) {
    total += weights[index] * unitWeights[units[index]]
    cumulative[index + 1] = total
  }
  return cumulative
}

/** The cumulative weight before each of `entries`, and in all, without resampling. */
export function accumulateWeights(entries: Int32Array, weights: Float64Array): Float64Array {
  return createAccumulator(entries, weights, new Int32Array(weights.length))(Float64Array.of(1))
}
