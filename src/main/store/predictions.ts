// A candidate's predictions: JSON in which each typed array is its length, and their bytes in parts.
import { reviveArrays } from '#core/base/serialization'
import type { FoldPredictions } from '#core/resampling/split'
import type { Database } from './database'
import { readParts, writeParts, type Part } from './parts'

export function addCandidate(
  database: Database,
  runId: number,
  { name, modelText, folds }: { name: string; modelText: string; folds: FoldPredictions[] },
): void {
  const arrays: ArrayBufferView[] = []
  const layout = JSON.stringify(folds, (_key, value: unknown) => {
    if (!(value instanceof Float64Array || value instanceof Int32Array)) return value
    arrays.push(value)
    return { [value instanceof Float64Array ? '$float64' : '$int32']: value.length }
  })
  database
    .prepare('INSERT INTO run_candidates VALUES (?, ?, ?, ?)')
    .run(runId, name, modelText, layout)
  const addPart = database.prepare('INSERT INTO prediction_parts VALUES (?, ?, ?, ?, ?)')
  writeParts(arrays, (...part) => addPart.run(runId, name, ...part))
}

/** Version 1 has the arrays' values in `layout` itself, and no parts. */
export function readFolds(
  database: Database,
  runId: number,
  { name, layout }: { name: string; layout: string },
): FoldPredictions[] {
  const arrays: ArrayBufferView[] = []
  const allocate = (value: unknown): unknown => {
    const { $float64, $int32 } = Object(value)
    if (typeof ($float64 ?? $int32) !== 'number') return reviveArrays(value)
    arrays.push($float64 === undefined ? new Int32Array($int32) : new Float64Array($float64))
    return arrays.at(-1)
  }
  const folds = JSON.parse(layout).map((fold: object) =>
    Object.fromEntries(Object.entries(fold).map(([key, value]) => [key, allocate(value)])),
  )
  const parts = database.prepare<[number, string], Part>(
    'SELECT checksum, bytes FROM prediction_parts WHERE run_id = ? AND candidate = ? ORDER BY part',
  )
  readParts(parts.iterate(runId, name), arrays)
  return folds
}
