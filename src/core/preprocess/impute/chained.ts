// Single imputation by regression: each missing value is predicted from the row's other predictors.
// All the regressions follow from one covariance matrix, which
// is estimated by expectation-maximisation with a ridge (Schneider 2001). That matrix is the state,
// so the regressions among any subset of the predictors follow from it too.
import { z } from 'zod'
import { UserError } from '../../base/messages'
import { GrowingCholesky } from '../../numerics/growing-cholesky'
import {
  allocateColumns,
  argMax,
  dot,
  gather,
  hasMissingValues,
  findIndices,
  mean,
  sum,
} from '../../numerics/vectors'
import { float64s } from '../../base/serialization'
import { roundExtremes } from '../../table/extremes'
import { listDesignTerms, type Term } from '../../table/design'
import type { Feature, Frame } from '../../table/frame'
import { fitScaling, scalingSchema, standardiseColumns } from '../../table/standardise'
import { dropMissingValues } from '../missing-codes'
import { imputeMissing } from './median'
import { computeGramMatrix } from '../../numerics/products'

const MAX_TERMS = 500
const MAX_ROUNDS = 25
const TOLERANCE = 1e-3
/** The rounds may cost this many multiplications, or this many times rows × terms², if that is more. */
const BUDGET = { minimum: 1e6, perGramMatrix: 5 }

export const chainedSchema = z.object({
  scaling: scalingSchema,
  /** Of the standardised terms. */
  means: float64s,
  covariance: z.array(float64s),
  /** Per predictor: the training range, rounded outward, which no imputed number leaves. */
  lows: float64s,
  highs: float64s,
})
export type ChainedImputer = z.infer<typeof chainedSchema>
type Moments = Pick<ChainedImputer, 'means' | 'covariance'>

/** Row r lacks `terms` from `starts[r]` up to `starts[r + 1]`. */
interface MissingTerms {
  starts: Int32Array
  terms: number[]
}

export function checkChainedSize(features: readonly Feature[]): void {
  const count = listDesignTerms(features).length
  if (count > MAX_TERMS)
    throw new UserError('preprocess.errors.tooWideForChained', { count, limit: MAX_TERMS })
}

export function fitChained(frame: Frame, fills: Float64Array): ChainedImputer {
  checkChainedSize(frame.features)
  const filled = { ...frame, columns: frame.columns.map((x, j) => imputeMissing(x, fills[j])) }
  const scaling = fitScaling(filled)
  const design = standardiseColumns(filled, scaling)
  const missing = listMissingTerms(frame)
  const roundCount = countAffordableRounds(missing, design.length)
  let moments = computeMoments(design, allocateColumns(design.length, design.length))
  for (let round = 0; round < roundCount; round++) {
    const previous = moments.covariance
    const uncertainty = allocateColumns(design.length, design.length)
    predictMissingValues(design, missing, moments, uncertainty)
    moments = computeMoments(design, uncertainty)
    const hasConverged = moments.covariance.every((row, a) =>
      row.every((value, b) => Math.abs(value - previous[a][b]) < TOLERANCE),
    )
    if (hasConverged) break
  }
  const observed = frame.columns.map(dropMissingValues)
  const ranges = observed.map((values, j) =>
    roundExtremes({
      min: values.reduce((a, b) => Math.min(a, b), fills[j]),
      max: values.reduce((a, b) => Math.max(a, b), fills[j]),
    }),
  )
  const lows = Float64Array.from(ranges, ({ min }) => min)
  const highs = Float64Array.from(ranges, ({ max }) => max)
  return { scaling, ...moments, lows, highs }
}

/** Each term's R² on all the others. */
export function computeExplainedVariances({ covariance }: ChainedImputer): number[] {
  return invertMatrix(covariance).map((row, term) => 1 - 1 / (row[term] * covariance[term][term]))
}

export function keepChainedPredictors(
  state: ChainedImputer,
  predictors: Feature[],
  kept: number[],
): ChainedImputer {
  const all = listDesignTerms(predictors)
  const terms = kept.flatMap((j) => [...listPredictorTerms(all, j)])
  const [lows, highs] = [gather(state.lows, kept), gather(state.highs, kept)]
  return { ...keepChainedTerms(state, terms), lows, highs }
}

export function keepChainedTerms(state: ChainedImputer, terms: ArrayLike<number>): ChainedImputer {
  const { scaling, means, covariance } = state
  return {
    ...state,
    scaling: { centres: gather(scaling.centres, terms), factors: gather(scaling.factors, terms) },
    means: gather(means, terms),
    covariance: Array.from(terms, (term) => gather(covariance[term], terms)),
  }
}

/** The frame's columns with the missing values of `targets` imputed. */
export function imputeByChain(
  state: ChainedImputer,
  frame: Frame,
  targets: number[],
): Float64Array[] {
  const columns = [...frame.columns]
  const incomplete = targets.filter((j) => hasMissingValues(columns[j]))
  if (incomplete.length === 0) return columns
  const design = standardiseColumns(frame, state.scaling)
  predictMissingValues(design, listMissingTerms(frame), state)
  const { centres, factors } = state.scaling
  const terms = listDesignTerms(frame.features)
  for (const j of incomplete) {
    const predictorTerms = listPredictorTerms(terms, j)
    const predicted = new Float64Array(predictorTerms.length)
    const cells = (columns[j] = columns[j].slice())
    for (let row = 0; row < cells.length; row++) {
      if (!Number.isNaN(cells[row])) continue
      for (let index = 0; index < predicted.length; index++) {
        const term = predictorTerms[index]
        predicted[index] = centres[term] + (factors[term] && design[term][row] / factors[term])
      }
      cells[row] = frame.features[j].levels
        ? argMax(predicted)
        : Math.min(Math.max(predicted[0], state.lows[j]), state.highs[j])
    }
  }
  return columns
}

function listPredictorTerms(terms: Term[], predictor: number): Int32Array {
  return findIndices(terms.length, (term) => terms[term].feature === predictor)
}

function listMissingTerms({ rowCount, features, columns }: Frame): MissingTerms {
  const cells = listDesignTerms(features).map(({ feature }) => columns[feature])
  const incomplete = findIndices(cells.length, (term) => hasMissingValues(cells[term]))
  const starts = new Int32Array(rowCount + 1)
  const terms: number[] = []
  for (let row = 0; row < rowCount; row++) {
    for (let index = 0; index < incomplete.length; index++)
      if (Number.isNaN(cells[incomplete[index]][row])) terms.push(incomplete[index])
    starts[row + 1] = terms.length
  }
  return { starts, terms }
}

/** Stopping early only shrinks the regressions towards the median, from which they start. */
function countAffordableRounds({ starts, terms }: MissingTerms, termCount: number): number {
  if (terms.length === 0) return 0
  const gramCost = (starts.length - 1) * termCount ** 2
  const inversionCosts = Float64Array.from(
    starts.subarray(1),
    (end, row) => (end - starts[row]) ** 3,
  )
  const roundCost = gramCost / 2 + terms.length * termCount + sum(inversionCosts)
  const budget = Math.max(BUDGET.minimum, BUDGET.perGramMatrix * gramCost)
  return Math.min(MAX_ROUNDS, Math.ceil(budget / roundCost))
}

/** The ridge, terms / rows, fades as the rows come to outnumber the terms. */
function computeMoments(design: Float64Array[], uncertainty: Float64Array[]): Moments {
  const means = Float64Array.from(design, (values) => mean(values))
  const rowCount = design.at(0)?.length ?? 0
  const covariance = computeGramMatrix(design)
  covariance.forEach((row, a) => {
    for (let b = 0; b < row.length; b++)
      row[b] = (row[b] + uncertainty[a][b]) / rowCount - means[a] * means[b]
    row[a] += design.length / rowCount
  })
  return { means, covariance }
}

/**
 * Writes into `design` the values at which a row's regressions all agree. With precision P, missing
 * terms m and observed terms o, they are μₘ − Pₘₘ⁻¹ Pₘₒ (xₒ − μₒ). Adds Pₘₘ⁻¹, their covariance,
 * to `uncertainty`.
 */
function predictMissingValues(
  design: Float64Array[],
  { starts, terms }: MissingTerms,
  { means, covariance }: Moments,
  uncertainty?: Float64Array[],
): void {
  const termCount = design.length
  const precision = invertMatrix(covariance)
  const factor = new GrowingCholesky(termCount)
  const [deviations, vector] = allocateColumns(termCount, 2)
  for (let row = 0; row + 1 < starts.length; row++) {
    const start = starts[row]
    const count = starts[row + 1] - start
    if (count === 0) continue
    for (let term = 0; term < termCount; term++) deviations[term] = design[term][row] - means[term]
    factor.size = 0
    for (let a = 0; a < count; a++) {
      const term = terms[start + a]
      deviations[term] = 0
      for (let b = 0; b < a; b++) vector[b] = precision[term][terms[start + b]]
      factor.accept(factor.propose(vector, precision[term][term]))
    }
    for (let a = 0; a < count; a++) vector[a] = dot(precision[terms[start + a]], deviations)
    factor.solve(vector)
    for (let a = 0; a < count; a++)
      design[terms[start + a]][row] = means[terms[start + a]] - vector[a]
    for (let a = 0; uncertainty && a < count; a++) {
      for (let b = 0; b < count; b++) vector[b] = Number(a === b)
      factor.solveLower(vector, a)
      factor.solveUpper(vector)
      const target = uncertainty[terms[start + a]]
      for (let b = 0; b < count; b++) target[terms[start + b]] += vector[b]
    }
  }
}

/** `rows` is symmetric and positive definite. */
function invertMatrix(rows: Float64Array[]): Float64Array[] {
  const factor = GrowingCholesky.of(rows, () => 0)
  return allocateColumns(rows.length, rows.length).map((unitVector, index) => {
    unitVector[index] = 1
    return factor.solve(unitVector)
  })
}
