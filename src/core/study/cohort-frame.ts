// A study's predictors on the rows that it analyses, in memory that workers share.
import { countLevels } from '../preprocess/impute/median'
import type { Feature, Frame } from '../table/frame'
import { allocateCells } from '../table/table'

/** Copies only the columns that are not complete columns of the shared table. */
export function buildCohortFrame(frame: Frame, rows: Int32Array): Frame {
  const rowCount = rows.length
  const hasAllRows = rowCount === frame.rowCount
  const isShared = (values: Float64Array): boolean =>
    hasAllRows && values.buffer instanceof SharedArrayBuffer
  const cells = allocateCells(rowCount, frame.columns.filter((values) => !isShared(values)).length)
  let offset = 0
  const columns = frame.columns.map((values) => {
    if (isShared(values)) return values
    const copy = cells.subarray(offset, (offset += rowCount))
    for (let i = 0; i < rowCount; i++) copy[i] = values[rows[i]]
    return copy
  })
  const features = hasAllRows
    ? frame.features
    : frame.features.map((feature, index) => dropEmptyLevels(feature, columns[index]))
  return { rowCount, features, columns }
}

/** Renumbers `codes` in place. A model must not offer a level that it learned nothing about. */
function dropEmptyLevels(feature: Feature, codes: Float64Array): Feature {
  if (!feature.levels) return feature
  const counts = countLevels(codes, feature.levels.length)
  if (!counts.includes(0)) return feature
  const levels: string[] = []
  const newCodes = feature.levels.map((level, code) =>
    counts[code] > 0 ? levels.push(level) - 1 : NaN,
  )
  codes.forEach((code, row) => (codes[row] = newCodes[code] ?? NaN))
  return { ...feature, levels }
}
