// Nearest-neighbour imputation (Troyanskaya et al. 2001): the mean, or most frequent level, of the
// most similar training rows that have the value. Rows are compared on the predictors that both
// have. Distances are computed by column here: with missing values the shared row-wise kernel is
// slower, and it scales before subtracting, so rounding would separate tied donors.
import { z } from 'zod'
import { sampleRowIndices } from '../../neighbours/sample'
import { selectNearestWithTies } from '../../neighbours/neighbour-heaps'
import type { Random } from '../../numerics/random'
import {
  gather,
  hasMissingValues,
  createIndices,
  findIndices,
  mean,
  standardDeviation,
} from '../../numerics/vectors'
import { float64s } from '../../base/serialization'
import type { Frame } from '../../table/frame'
import { dropMissingValues } from '../missing-codes'
import { imputeMissing, mode } from './median'

/** More donors are sampled down to this, so that time stays linear in the rows. */
const MAX_DONORS = 2000

export const donorsSchema = z.object({
  neighbours: z.int().min(1),
  /** Per predictor: the donors' values, NaN where missing. */
  columns: z.array(float64s),
  /** Per predictor: 1 / standard deviation, 1 if it is categorical, or 0 if it is constant. */
  factors: float64s,
})
export type Donors = z.infer<typeof donorsSchema>

export function fitDonors(frame: Frame, neighbours: number, random: Random): Donors {
  const rows = sampleRowIndices(createIndices(frame.rowCount), MAX_DONORS, random)
  const factors = Float64Array.from(frame.columns, (values, j) => {
    const observed = dropMissingValues(values)
    if (observed.every((value) => value === observed[0])) return 0
    return frame.features[j].levels ? 1 : 1 / standardDeviation(observed)
  })
  return { neighbours, columns: frame.columns.map((values) => gather(values, rows)), factors }
}

export function keepDonorPredictors(donors: Donors, kept: number[]): Donors {
  const columns = kept.map((j) => donors.columns[j])
  return { neighbours: donors.neighbours, columns, factors: gather(donors.factors, kept) }
}

/** The frame's columns with `targets` imputed, except for cells that have no donor. */
export function imputeFromDonors(donors: Donors, frame: Frame, targets: number[]): Float64Array[] {
  const columns = [...frame.columns]
  const incomplete = targets.filter((j) => hasMissingValues(columns[j]))
  if (incomplete.length === 0) return columns
  const computeDistances = createDistanceFunction(donors, frame)
  for (const j of incomplete) columns[j] = columns[j].slice()
  for (let row = 0; row < frame.rowCount; row++) {
    const missingColumns = incomplete.filter((j) => Number.isNaN(columns[j][row]))
    if (missingColumns.length === 0) continue
    const distances = computeDistances(row)
    for (const j of missingColumns) {
      const values = selectNearestValues(donors.columns[j], distances, donors.neighbours)
      const { levels } = frame.features[j]
      if (values.length > 0) columns[j][row] = levels ? mode(values, levels.length) : mean(values)
    }
  }
  return columns
}

/**
 * A row's distance to each donor: the mean squared difference over the predictors that both have,
 * or NaN where there is none.
 */
function createDistanceFunction(donors: Donors, frame: Frame): (row: number) => Float64Array {
  // Multiplying by 0 or 1 is several times faster than a test for NaN that cannot be predicted.
  const presences = donors.columns.map((values) => values.map((value) => +!Number.isNaN(value)))
  const zeroFilled = donors.columns.map((values) => imputeMissing(values, 0))
  const absences = presences.map((present) =>
    findIndices(present.length, (index) => !present[index]),
  )
  const squares = new Float64Array(donors.columns[0].length)
  const missing = new Int32Array(squares.length)
  return (row) => {
    squares.fill(0)
    missing.fill(0)
    let known = 0
    donors.factors.forEach((factor, j) => {
      const recipientValue = frame.columns[j][row]
      if (Number.isNaN(recipientValue) || factor === 0) return
      if (frame.features[j].levels)
        addMismatches(squares, zeroFilled[j], presences[j], recipientValue)
      else addSquares(squares, zeroFilled[j], presences[j], recipientValue, factor)
      known++
      const absent = absences[j]
      for (let index = 0; index < absent.length; index++) missing[absent[index]]++
    })
    for (let donor = 0; donor < squares.length; donor++) squares[donor] /= known - missing[donor]
    return squares
  }
}

function addSquares(
  squares: Float64Array,
  values: Float64Array,
  presence: Float64Array,
  recipientValue: number,
  factor: number,
): void {
  const count = squares.length | 0
  for (let donor = 0; donor < count; donor++) {
    const difference = (values[donor] - recipientValue) * factor
    squares[donor] += presence[donor] * difference * difference
  }
}

/** Two different levels are as far apart as two random standardised values are on average. */
function addMismatches(
  squares: Float64Array,
  codes: Float64Array,
  presence: Float64Array,
  recipientValue: number,
): void {
  const count = squares.length | 0
  for (let donor = 0; donor < count; donor++)
    squares[donor] += 2 * presence[donor] * +(codes[donor] !== recipientValue)
}

/** Donors tied with the last neighbour all count, so that the order of rows does not matter. */
function selectNearestValues(
  values: Float64Array,
  distances: Float64Array,
  count: number,
): number[] {
  const hasValue = (donor: number): boolean => !Number.isNaN(values[donor])
  return selectNearestWithTies(distances, count, hasValue).map((donor) => values[donor])
}
