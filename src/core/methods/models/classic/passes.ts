// Row order per epoch for online and mini-batch learners.
import { z } from 'zod'
import type { Random } from '../../../numerics/random'
import { gather, createIndices, allocateColumns } from '../../../numerics/vectors'
import { normaliseWeights } from '../../../contracts/unit-weights'
import type { TrainingData } from '../../../table/frame'
import { fitScaling, standardiseInto, type Scaling } from '../../../table/standardise'

export const epochsSchema = z.int().min(1).max(10_000).optional()

/** A shuffle costs as much as a pass over a narrow table, so a few permutations are reused. */
const PERMUTATION_COUNT = 3
/** Rows are shuffled within windows, since random access to a long table misses the cache. */
const WINDOW_SIZE = 1024

function shuffleWindows(rowCount: number, random: Random): Int32Array {
  const order = createIndices(rowCount)
  for (let start = 0; start < rowCount; start += WINDOW_SIZE)
    random.shuffle(order.subarray(start, start + WINDOW_SIZE))
  return order
}

export interface EpochPlan extends Pick<TrainingData, 'outcome' | 'classCount'> {
  scaling: Scaling
  /** Standardised, and permuted in the same order as `outcome` and `rowWeights`. */
  rows: Float64Array[]
  rowWeights: Float64Array
  getRowOrder(epoch: number): Int32Array
}

export function planEpochs(training: TrainingData, random: Random): EpochPlan {
  const { frame, outcome, classCount } = training
  const { rowCount } = frame
  // Rows are shuffled once, so that a window is a random sample even of a sorted file.
  const permutation =
    rowCount > WINDOW_SIZE ? random.shuffle(createIndices(rowCount)) : createIndices(rowCount)
  const scaling = fitScaling(frame)
  const rows = allocateColumns(scaling.centres.length, rowCount)
  const rowsInInputOrder = rows.slice()
  permutation.forEach((inputIndex, index) => (rowsInInputOrder[inputIndex] = rows[index]))
  standardiseInto(rowsInInputOrder, frame, scaling)
  const orders: Int32Array[] = []
  return {
    scaling,
    rows,
    outcome: gather(outcome, permutation),
    classCount,
    rowWeights: gather(normaliseWeights(training), permutation),
    getRowOrder: (epoch) =>
      (orders[epoch % PERMUTATION_COUNT] ??= shuffleWindows(rowCount, random)),
  }
}

/** About 30,000 row updates in total: a small table needs more epochs than a large one. */
export function getDefaultEpochCount(rowCount: number): number {
  return Math.min(Math.max(Math.ceil(30_000 / rowCount), 5), 60)
}
