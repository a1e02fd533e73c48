import { z } from 'zod'
import { mean, standardDeviation, allocateColumns } from '../numerics/vectors'
import { float64s } from '../base/serialization'
import { getTermColumn, listDesignTerms } from './design'
import type { Frame } from './frame'

/** Per term of the design matrix: standardised = (value − centre) · factor. */
export const scalingSchema = z.object({ centres: float64s, factors: float64s })
export type Scaling = z.infer<typeof scalingSchema>

/** A standard deviation this small relative to the mean is rounding error in a constant column. */
export const RELATIVE_PRECISION = 1e-12

/** A constant term gets the factor 0, so that it has no effect on any later row either. */
export function fitScaling(frame: Frame): Scaling {
  const terms = listDesignTerms(frame.features)
  const centres = new Float64Array(terms.length)
  const factors = new Float64Array(terms.length)
  terms.forEach((term, index) => {
    const values = getTermColumn(frame, term)
    centres[index] = mean(values)
    const spread = standardDeviation(values, centres[index])
    factors[index] = spread > RELATIVE_PRECISION * Math.abs(centres[index]) ? 1 / spread : 0
  })
  return { centres, factors }
}

/** The standardised design matrix as one array per term. */
export function standardiseColumns(frame: Frame, scaling: Scaling): Float64Array[] {
  const columns = allocateColumns(frame.rowCount, scaling.centres.length)
  forEachTerm(frame, scaling, (values, centre, factor, index) => {
    const target = columns[index]
    const count = values.length | 0
    for (let row = 0; row < count; row++) target[row] = (values[row] - centre) * factor
  })
  return columns
}

/** The standardised design matrix as one array per row. */
export function toRowVectors(frame: Frame, scaling = fitScaling(frame)): Float64Array[] {
  // Each has its own memory, so that keeping a few rows does not keep them all.
  const width = scaling.centres.length
  const rows = Array.from({ length: frame.rowCount }, () => new Float64Array(width))
  standardiseInto(rows, frame, scaling)
  return rows
}

/** This many rows stay in the cache while all their terms are written. */
const BLOCK_ROWS = 128

/** Writes each row of the standardised design matrix to its array of `rows`. */
export function standardiseInto(rows: Float64Array[], frame: Frame, scaling: Scaling): void {
  const terms = listDesignTerms(frame.features)
  for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, rows.length)
    for (let index = 0; index < terms.length; index++) {
      const { feature, level } = terms[index]
      const values = frame.columns[feature]
      const centre = scaling.centres[index]
      const factor = scaling.factors[index]
      for (let row = start; row < end; row++) {
        const value = level === null ? values[row] : Number(values[row] === level)
        rows[row][index] = (value - centre) * factor
      }
    }
  }
}

export function forEachTerm(
  frame: Frame,
  { centres, factors }: Scaling,
  visit: (values: Float64Array, centre: number, factor: number, index: number) => void,
): void {
  listDesignTerms(frame.features).forEach((term, index) =>
    visit(getTermColumn(frame, term), centres[index], factors[index], index),
  )
}
