// How likely each row's label is to be wrong, judged by its nearest rows: the first step of RLBoost.
import { Random } from '../numerics/random'
import { createIndices, sum, countByCode } from '../numerics/vectors'
import type { TrainingData } from '../table/frame'
import { sampleRowIndices } from './sample'
import {
  computeInverseDistance,
  findNearestWithin,
  listNeighbours,
  type Neighbours,
} from './search'
import { toPoints } from './space'

/** With more rows, a fixed random sample votes, so that time stays linear in rows. */
const MAX_VOTERS = 10_000
/** Rows of a rare class lie among the others even when their labels are right. */
const RARE_CLASS = { maxSizeRatio: 1 / 3, maxPrior: 0.25 }

export interface VoteSettings {
  neighbours: number
  /** The published form: a patient's other rows vote, and class sizes are ignored. */
  plainVotes: boolean
}

/** Each row's nearest voters. Labels play no part, so one search serves any number of labellings. */
export function findNearestVoters(training: TrainingData, settings: VoteSettings): Neighbours {
  const all = createIndices(training.outcome.length)
  const referenceRows = sampleRowIndices(all, MAX_VOTERS, new Random('voters'))
  return searchVoters(training, { queryRows: all, referenceRows }, settings)
}

export function computeNoisePrior(
  training: TrainingData,
  settings: VoteSettings,
  neighbours = findNearestVoters(training, settings),
): { priors: Float64Array; neighbours: Neighbours } {
  const { outcome, classCount } = training
  const disagreements = computeDisagreement(
    training,
    createIndices(outcome.length),
    neighbours,
    settings,
  )
  if (settings.plainVotes) return { priors: disagreements, neighbours }
  const sizes = countByCode(outcome, classCount)
  const rareBelow = Math.max(...sizes) * RARE_CLASS.maxSizeRatio
  const priors = disagreements.map((proportion, row) =>
    sizes[outcome[row]] < rareBelow ? Math.min(proportion, RARE_CLASS.maxPrior) : proportion,
  )
  return { priors, neighbours }
}

/** For each query row, the proportion of its neighbours' votes, by 1/distance, for another class. */
export function computeNeighbourDisagreement(
  training: TrainingData,
  rows: { queryRows: Int32Array; referenceRows?: Int32Array },
  settings: VoteSettings,
): { disagreements: Float64Array; neighbours: Neighbours } {
  const neighbours = searchVoters(training, rows, settings)
  return {
    disagreements: computeDisagreement(training, rows.queryRows, neighbours, settings),
    neighbours,
  }
}

function searchVoters(
  { frame, patients }: TrainingData,
  rows: { queryRows: Int32Array; referenceRows?: Int32Array },
  { neighbours: count, plainVotes }: VoteSettings,
): Neighbours {
  return findNearestWithin(toPoints(frame, 'euclidean', 'range'), {
    ...rows,
    count,
    patients: plainVotes ? undefined : patients,
  })
}

function computeDisagreement(
  { outcome, classCount }: TrainingData,
  queryRows: Int32Array,
  neighbours: Neighbours,
  { plainVotes }: VoteSettings,
): Float64Array {
  const sizes = countByCode(outcome, classCount)
  const votes = new Float64Array(classCount)
  return Float64Array.from(queryRows, (row, list) => {
    votes.fill(0)
    listNeighbours(neighbours, list).forEach((voter, rank) => {
      votes[outcome[voter]] +=
        computeInverseDistance(neighbours, list, rank) / (plainVotes ? 1 : sizes[outcome[voter]])
    })
    const total = sum(votes)
    return total > 0 ? 1 - votes[outcome[row]] / total : 0
  })
}
