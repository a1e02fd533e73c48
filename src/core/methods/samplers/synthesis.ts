// Adds synthetic rows after the real ones.
import type { Random } from '../../numerics/random'
import { concatenate, gather, createIndices, allocateColumns } from '../../numerics/vectors'
import type { RebalancedData } from '../../contracts/method'
import type { TrainingData } from '../../table/frame'

/** New rows, each of the class and patient of the real row that is its seed. */
export interface Batch {
  seeds: Int32Array
  /** Writes the new rows' values of one feature, given its real values. */
  fill(target: Float64Array, values: Float64Array, isCategorical: boolean): void
}

export function withSyntheticRows(training: TrainingData, batches: Batch[]): RebalancedData {
  const { frame, outcome, patients, weights } = training
  const parents = concatenate([createIndices(frame.rowCount), ...batches.map(({ seeds }) => seeds)])
  const columns = allocateColumns(parents.length, frame.columns.length)
  frame.columns.forEach((values, feature) => {
    const isCategorical = frame.features[feature].levels !== null
    columns[feature].set(values)
    let end = frame.rowCount
    for (const { seeds, fill } of batches) {
      fill(columns[feature].subarray(end, end + seeds.length), values, isCategorical)
      end += seeds.length
    }
  })
  return {
    training: {
      frame: { rowCount: parents.length, features: frame.features, columns },
      outcome: gather(outcome, parents),
      classCount: training.classCount,
      patients: gather(patients, parents),
      weights: weights && gather(weights, parents),
    },
    origins: createIndices(parents.length).fill(-1, frame.rowCount),
  }
}

/** `count` of the rows at random, none taken again until all have been. */
export function drawEvenly(rows: Int32Array, count: number, random: Random): Int32Array {
  const shuffled = random.shuffle(rows.slice())
  return createIndices(count).map((draw) => shuffled[draw % shuffled.length])
}
