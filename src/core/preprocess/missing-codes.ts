// Values that stand for a missing value, and the rows that lack a value which they must have.
import { findIndices } from '../numerics/vectors'
import type { Feature, Frame } from '../table/frame'
import { getColumnSettings, type Preprocess } from './spec'

/** The cell value of a level or number as a study writes it, or NaN if the predictor has none. */
export function toCellValue({ levels }: Feature, statedValue: number | string): number {
  if (!levels) return String(statedValue).trim() === '' ? NaN : Number(statedValue)
  const level = levels.indexOf(String(statedValue))
  return level < 0 ? NaN : level
}

export function resolveMissingCodes(
  predictor: Feature,
  statedValue: (number | string)[],
): number[] {
  return statedValue.map((value) => toCellValue(predictor, value)).filter(Number.isFinite)
}

export function maskMissingCodes(values: Float64Array, codes: number[] = []): Float64Array {
  return codes.length === 0 ? values : values.map((value) => (codes.includes(value) ? NaN : value))
}

export function dropMissingValues(values: Float64Array): Float64Array {
  const observed = new Float64Array(values.length)
  let count = 0
  for (let row = 0; row < values.length; row++)
    if (!Number.isNaN(values[row])) observed[count++] = values[row]
  return observed.subarray(0, count)
}

/** The rows that "complete rows only" leaves out. */
export function findIncompleteRows(frame: Frame, spec: Preprocess): Int32Array {
  const isIncomplete = new Uint8Array(frame.rowCount)
  frame.features.forEach((predictor, j) => {
    const { missing, treatAsMissing } = getColumnSettings(spec, predictor.name)
    if (missing !== 'complete-rows') return
    const values = maskMissingCodes(
      frame.columns[j],
      resolveMissingCodes(predictor, treatAsMissing),
    )
    for (let row = 0; row < values.length; row++)
      if (Number.isNaN(values[row])) isIncomplete[row] = 1
  })
  return findIndices(frame.rowCount, (row) => isIncomplete[row] === 1)
}
