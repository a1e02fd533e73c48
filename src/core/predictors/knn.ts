// The training rows of a nearest-neighbour model, and how they vote on a new row.
import { z } from 'zod'
import {
  computeInverseDistance,
  findNearest,
  listNeighbours,
  type Neighbours,
} from '../neighbours/search'
import { embedRows, pointsSchema, spaceSchema, type Points } from '../neighbours/space'
import { mean } from '../numerics/vectors'
import { float64s, int32s } from '../base/serialization'
import type { Frame } from '../table/frame'
import type { Predictor } from './predictor'

const state = z.object({
  neighbours: z.int().min(1).max(1000),
  votesByDistance: z.boolean(),
  space: spaceSchema,
  points: pointsSchema,
  outcome: int32s,
  /** With a mean of 1. */
  weights: float64s,
  prevalence: float64s,
})
export type KnnState = z.infer<typeof state>

/** States fitted together share points, so one search per frame, at the largest k, serves all. */
const sharedSearches = new WeakMap<
  Points,
  { count: number; neighbours: WeakMap<Frame, Neighbours> }
>()

export function shareSearch(points: Points, count: number): void {
  sharedSearches.set(points, { count, neighbours: new WeakMap() })
}

export const knnPredictor: Predictor<KnnState> = {
  state,
  holdsPatientRows: () => true,
  score(fitted, frame) {
    const { outcome, weights, prevalence } = fitted
    const nearest = findNeighbours(fitted, frame)
    const votes = new Float64Array(frame.rowCount * prevalence.length)
    for (let row = 0; row < frame.rowCount; row++) {
      const start = row * prevalence.length
      const rows = listNeighbours(nearest, row).subarray(0, fitted.neighbours)
      const voteWeights = fitted.votesByDistance
        ? computeDistanceWeights(nearest, row, rows.length)
        : null
      votes.set(prevalence, start)
      for (let rank = 0; rank < rows.length; rank++)
        votes[start + outcome[rows[rank]]] +=
          weights[rows[rank]] * (voteWeights ? voteWeights[rank] : 1)
    }
    return votes.map(Math.log)
  },
}

function findNeighbours({ space, points, neighbours }: KnnState, frame: Frame): Neighbours {
  const shared = sharedSearches.get(points)
  const nearest =
    shared?.neighbours.get(frame) ??
    findNearest(embedRows(space, frame), points, { count: shared?.count ?? neighbours })
  shared?.neighbours.set(frame, nearest)
  return nearest
}

/** In proportion to 1/distance, with a mean of 1. */
function computeDistanceWeights(
  nearest: Neighbours,
  row: number,
  neighbourCount: number,
): number[] {
  const voteWeights = Array.from({ length: neighbourCount }, (_, rank) =>
    computeInverseDistance(nearest, row, rank),
  )
  const meanWeight = mean(voteWeights)
  return voteWeights.map((weight) => weight / meanWeight)
}
