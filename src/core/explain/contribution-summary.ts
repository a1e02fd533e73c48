// Each predictor's contributions to one class's risk, over a seeded sample of development rows.
import { Random } from '../numerics/random'
import { addScaled, argSortDescending } from '../numerics/vectors'
import { isTreeMethod } from '../predictors/registry'
import { countTreeNodes } from '../predictors/tree-contributions'
import { computeContributions, type Contributions } from '../scoring/contributions'
import type { Model } from '../model/model'
import { takeRows, type Frame } from '../table/frame'
import { getRecordedCells } from './development'
import { sampleFrame } from './sample'

const MAX_ROWS = 200
const MIN_ROWS = 50
/** Rows × a tree model's nodes: several seconds of work. */
const MAX_NODE_VISITS = 15_000_000
const MAX_PREDICTORS = 20
const BATCH_ROW_COUNT = 10

/** One entry in each array for each sampled row. */
export interface PredictorContributions {
  name: string
  meanMagnitude: number
  values: number[]
  /** The predictor's number or level, or null if it is missing. */
  inputs?: (number | string | null)[]
  /** What version 1 stored in place of `inputs`: each value's tertile. */
  kinds?: ('low' | 'middle' | 'high' | 'other')[]
}

export interface ContributionSummary extends Pick<Contributions, 'method' | 'baseline'> {
  rowCount: number
  predictorCount: number
  /** Sorted by descending `meanMagnitude`. */
  predictors: PredictorContributions[]
}

/** `frame` has the model's predictors, in their order. */
export function summariseContributions(
  model: Model,
  frame: Frame,
  classIndex: number,
  reportProgress: (fraction: number) => void,
): ContributionSummary {
  const sample = sampleFrame(
    frame,
    computeSampleSize(model),
    new Random(model.development.seed, 'contributions'),
  )
  const batches = Array.from(
    { length: Math.ceil(sample.rowCount / BATCH_ROW_COUNT) },
    (_, index) => {
      const start = index * BATCH_ROW_COUNT
      const length = Math.min(BATCH_ROW_COUNT, sample.rowCount - start)
      const rows = Int32Array.from({ length }, (_, row) => start + row)
      reportProgress(start / sample.rowCount)
      return computeContributions(model, takeRows(sample, rows), classIndex)
    },
  )
  const values = batches.flatMap((batch) => batch.values)
  const magnitudes = computeMeanMagnitudes(values)
  return {
    method: batches[0].method,
    baseline: batches[0].baseline,
    rowCount: sample.rowCount,
    predictorCount: magnitudes.length,
    predictors: Array.from(argSortDescending(magnitudes).subarray(0, MAX_PREDICTORS), (index) => {
      const { name, levels } = model.predictors[index]
      const cells = getRecordedCells(model, { frame: sample }, index)
      return {
        name,
        meanMagnitude: magnitudes[index],
        values: values.map((rowValues) => rowValues[index]),
        inputs: Array.from(cells, (cell) => (Number.isNaN(cell) ? null : (levels?.[cell] ?? cell))),
      }
    }),
  }
}

function computeSampleSize({ fitted: { model } }: Model): number {
  if (!model || !isTreeMethod(model.method)) return MAX_ROWS
  const affordable = MAX_NODE_VISITS / countTreeNodes(model.method, model.state)
  return Math.min(MAX_ROWS, Math.max(MIN_ROWS, 10 * Math.floor(affordable / 10)))
}

/** Each predictor's mean absolute contribution. `values` has one array per row. */
export function computeMeanMagnitudes(values: Float64Array[]): Float64Array {
  const magnitudes = new Float64Array(values[0].length)
  for (const rowValues of values) addScaled(magnitudes, 1 / values.length, rowValues.map(Math.abs))
  return magnitudes
}
