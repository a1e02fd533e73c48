// ReliefF's weights (Kononenko 1994): a feature gains where it differs between a row and its nearest
// rows of other classes, and loses where it differs from the nearest of the row's own class.
import { z } from 'zod'
import { UserError } from '../../../base/messages'
import { findNearestWithin, listNeighbours, type Neighbours } from '../../../neighbours/search'
import { fitSpace, embedRows } from '../../../neighbours/space'
import { sum, countByCode } from '../../../numerics/vectors'
import type { TrainingData } from '../../../table/frame'

export const neighboursParameter = z.int().min(1).max(100).default(10)

/** W_j = Σ shares · diff_j(anchors, others). A hit's coefficient is negative. */
interface Pairs {
  anchors: Int32Array
  others: Int32Array
  proportions: Float64Array
}

/** A weight this small is rounding error from gains and losses that cancel. */
const ROUNDING = 1e-13

export function computeReliefWeights(
  training: TrainingData,
  anchors: Int32Array,
  count: number,
): Float64Array {
  const { frame } = training
  const space = fitSpace(frame, 'manhattan', 'range')
  // A patient's other rows would be the nearest hits, and reward whatever identifies patients.
  const neighbours = findNearestWithin(embedRows(space, frame), {
    count,
    queryRows: anchors,
    patients: training.patients,
    byClass: training,
  })
  const pairs = buildPairs(training, anchors, neighbours)
  return Float64Array.from(frame.columns, (values, feature) => {
    const weight = frame.features[feature].levels
      ? sumWeightedMismatches(values, pairs)
      : sumWeightedDifferences(values, pairs) * space.factors[feature]
    return Math.abs(weight) > ROUNDING ? weight : 0
  })
}

function buildPairs(
  { outcome, classCount }: TrainingData,
  anchors: Int32Array,
  neighbours: Neighbours,
): Pairs {
  const sizes = countByCode(outcome, classCount)
  const pairs = { anchors: [] as number[], others: [] as number[], shares: [] as number[] }
  let anchorCount = 0
  anchors.forEach((anchor, position) => {
    const anchorClass = outcome[anchor]
    const lists = Array.from(sizes, (_, k) => listNeighbours(neighbours, position * classCount + k))
    // p_l / (1 − p_k), over the classes that have a row from another patient.
    const missSize = sum(sizes.filter((_, k) => k !== anchorClass && lists[k].length > 0))
    // Without both hits and misses, every feature would only gain or only lose.
    if (lists[anchorClass].length === 0 || missSize === 0) return
    anchorCount++
    lists.forEach((rows, k) => {
      for (const row of rows) {
        pairs.anchors.push(anchor)
        pairs.others.push(row)
        pairs.shares.push((k === anchorClass ? -1 : sizes[k] / missSize) / rows.length)
      }
    })
  })
  if (anchorCount === 0) throw new UserError('methods.relieff.errors.tooFewPatients')
  return {
    anchors: new Int32Array(pairs.anchors),
    others: new Int32Array(pairs.others),
    proportions: new Float64Array(pairs.shares).map((pairWeight) => pairWeight / anchorCount),
  }
}

function sumWeightedDifferences(
  values: Float64Array,
  { anchors, others, proportions: pairWeights }: Pairs,
): number {
  let weight = 0
  for (let pair = 0; pair < pairWeights.length; pair++)
    weight += pairWeights[pair] * Math.abs(values[anchors[pair]] - values[others[pair]])
  return weight
}

function sumWeightedMismatches(
  values: Float64Array,
  { anchors, others, proportions: pairWeights }: Pairs,
): number {
  let weight = 0
  for (let pair = 0; pair < pairWeights.length; pair++)
    weight += pairWeights[pair] * Number(values[anchors[pair]] !== values[others[pair]])
  return weight
}
