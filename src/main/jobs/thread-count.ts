// How many fits run at once. Each holds a copy of its training rows, so memory sets the limit.
import { totalmem } from 'node:os'
import { MEGABYTE } from '#core/import/limits'
import { INNER_FOLDS } from '#core/pipeline/inner-folds'
import { LARGE_CELL_COUNT } from '#core/pipeline/training-rows'
import { hasMissingValues } from '#core/numerics/vectors'
import type { Frame } from '#core/table/frame'
import type { Table } from '#core/table/table'
import { DEFAULT_THREADS } from './default-threads'

/** The default memory budget is three times the table's size plus this. */
const BASE_BUDGET_BYTES = 500 * MEGABYTE
// Overhead beyond the cells, measured with the elastic net on tall tables and selectors on wide
// ones.
const APP_OVERHEAD = { bytes: 170 * MEGABYTE, bytesPerRow: 100, bytesPerColumn: 400 }
const THREAD_OVERHEAD = { bytes: 45 * MEGABYTE, bytesPerRow: 240, bytesPerColumn: 500 }
/** Proportion of rows used for training in 10-fold cross-validation. */
const TRAINING_PROPORTION = 0.9

/** In bytes. */
export interface MemoryFootprint {
  table: number
  /** Usage before any fit starts, including the table. */
  baseline: number
  perThread: number
}

export function estimateFootprint({ cells }: Table, { rowCount, columns }: Frame): MemoryFootprint {
  const estimateOverhead = ({ bytes, bytesPerRow, bytesPerColumn }: typeof APP_OVERHEAD): number =>
    bytes + bytesPerRow * rowCount + bytesPerColumn * columns.length
  const columnBytes = rowCount * Float64Array.BYTES_PER_ELEMENT
  const copiedColumnCount = columns.filter(({ buffer }) => buffer !== cells.buffer).length
  // Imputing a column makes a second copy of it.
  const heldColumnCount = columns.length + columns.filter(hasMissingValues).length
  // A small table's training rows may be cached together with all their inner folds.
  const isSmall = TRAINING_PROPORTION * rowCount * columns.length < LARGE_CELL_COUNT
  const copyCount = TRAINING_PROPORTION * (isSmall ? 1 + INNER_FOLDS : 1)
  return {
    table: cells.byteLength,
    baseline: estimateOverhead(APP_OVERHEAD) + cells.byteLength + copiedColumnCount * columnBytes,
    perThread: estimateOverhead(THREAD_OVERHEAD) + copyCount * heldColumnCount * columnBytes,
  }
}

/** `requestedThreads` is bounded only by half of the computer's memory. */
export function chooseThreadCount(
  { table, baseline, perThread }: MemoryFootprint,
  requestedThreads?: number,
  resources = { memory: totalmem(), threads: DEFAULT_THREADS },
): number {
  const budget = Math.min(
    resources.memory / 2,
    requestedThreads ? Infinity : 3 * table + BASE_BUDGET_BYTES,
  )
  return Math.max(
    1,
    Math.min(requestedThreads ?? resources.threads, Math.floor((budget - baseline) / perThread)),
  )
}
