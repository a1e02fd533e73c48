// The standardised design matrix, and conversion of coefficients back to the original scale.
import { dot, findIndices, groupIndicesByCode, sum } from '../../../numerics/vectors'
import type { Term } from '../../../table/design'
import { getMeasurements, type Frame, type TrainingData } from '../../../table/frame'
import { getSurvivalFollowUp } from '../../../table/censoring'
import { createRiskSets } from '../../../survival/risk-sets'
import { RELATIVE_PRECISION } from '../../../table/standardise'
import { createClassFamily } from './class-likelihood'
import { computeRawProduct, type Column } from './columns'
import { createCoxFamily } from './cox-likelihood'
import { createGaussianFamily } from './gaussian-likelihood'
import type { Coefficients, Family } from './likelihood'
import type { LinearModel } from '../../../predictors/linear-model'

/** A term of the design matrix, whose standardised value is (value − mean) / deviation. */
export interface ScaledTerm extends Term {
  mean: number
  deviation: number
}

export interface Design {
  /** The intercept's column of ones, then a column for each of `terms`. */
  columns: Column[]
  /** Those that vary between the training rows. */
  terms: ScaledTerm[]
  /** They sum to 1. */
  weights: Float64Array
  family: Family
  /** The number of leading columns, from the intercept's, that no penalty applies to. */
  unpenalisedCount: number
}

export interface DesignOptions {
  /** Of more than two classes, none is the reference. */
  isSymmetric?: boolean
  /** For survival, each row's stratum. Each has its own baseline hazard. */
  strata?: Float64Array
}

const NO_ROWS = new Int32Array(0)
/** Further from 0 than this many deviations, centring a product would lose too many digits. */
const MAX_MEAN_IN_DEVIATIONS = 100

export function buildDesign(
  training: TrainingData,
  candidates: Term[],
  options: DesignOptions = {},
): Design {
  const { frame, weights: inputWeights } = training
  const total = inputWeights ? sum(inputWeights) : frame.rowCount
  const weights =
    inputWeights?.map((weight) => weight / total) ??
    new Float64Array(frame.rowCount).fill(1 / total)
  return {
    ...buildColumns(frame, candidates, weights),
    weights,
    family: createFamily(training, weights, options),
    unpenalisedCount: 1,
  }
}

/** The intercept, and the columns at `columnIndices`, none of which is 0. */
export function takeDesignColumns(design: Design, columnIndices: number[]): Design {
  return {
    ...design,
    columns: [0, ...columnIndices].map((j) => design.columns[j]),
    terms: columnIndices.map((j) => design.terms[j - 1]),
  }
}

export function buildColumns(
  frame: Frame,
  candidates: Term[],
  weights: Float64Array,
): Pick<Design, 'columns' | 'terms'> {
  const columns: Column[] = [{ values: null, rows: NO_ROWS, centre: -1, factor: 1 }]
  const terms: ScaledTerm[] = []
  const rowsByLevel = frame.features.map(
    ({ levels }, feature) => levels && groupIndicesByCode(frame.columns[feature], levels.length),
  )
  for (let index = 0; index < candidates.length; index++) {
    const { feature, level } = candidates[index]
    const values = frame.columns[feature]
    const rows = level !== null && rowsByLevel[feature]?.[level]
    const { column, mean, deviation } = rows
      ? buildIndicatorColumn(values, level, rows, weights)
      : buildNumericColumn(values, weights)
    if (deviation <= RELATIVE_PRECISION * Math.abs(mean)) continue
    columns.push(column)
    terms.push({ feature, level, mean, deviation })
  }
  return { columns, terms }
}

function createFamily(
  training: TrainingData,
  weights: Float64Array,
  { isSymmetric = false, strata }: DesignOptions,
): Family {
  if (training.outcomeType === 'regression')
    return createGaussianFamily(getMeasurements(training), weights)
  // Survival rows have no weights: they are never rebalanced.
  if (training.outcomeType === 'survival')
    return createCoxFamily(createRiskSets(getSurvivalFollowUp(training), strata))
  return createClassFamily(training, weights, isSymmetric)
}

interface Standardised {
  column: Column
  mean: number
  deviation: number
}

function buildNumericColumn(values: Float64Array, weights: Float64Array): Standardised {
  const mean = dot(values, weights)
  let meanError = 0
  let squares = 0
  for (let row = 0, count = values.length | 0; row < count; row++) {
    const difference = values[row] - mean
    meanError += weights[row] * difference
    squares += weights[row] * difference * difference
  }
  // `meanError` is the mean's rounding error, which would inflate a long column's variance.
  const deviation = Math.sqrt(Math.max(0, squares - meanError * meanError))
  const column = { values, rows: NO_ROWS, centre: mean, factor: 1 / deviation }
  if (Math.abs(mean) > MAX_MEAN_IN_DEVIATIONS * deviation) {
    column.values = values.map((value) => value - mean)
    column.centre = meanError
  }
  return { column, mean: mean + meanError, deviation }
}

/** A level that most rows have is listed by the rows that lack it, with the sign flipped. */
function buildIndicatorColumn(
  codes: Float64Array,
  level: number,
  rowsOfLevel: Int32Array,
  weights: Float64Array,
): Standardised {
  const isCommon = 2 * rowsOfLevel.length > codes.length
  const rows = isCommon ? findIndices(codes.length, (row) => codes[row] !== level) : rowsOfLevel
  const column = { values: null, rows, centre: 0, factor: 0 }
  const proportion = computeRawProduct(column, weights)
  const deviation =
    proportion < 1 - RELATIVE_PRECISION ? Math.sqrt(proportion * (1 - proportion)) : 0
  column.centre = proportion
  column.factor = (isCommon ? -1 : 1) / deviation
  return { column, mean: isCommon ? 1 - proportion : proportion, deviation }
}

/** The best model without predictors. */
export function computeNullCoefficients({ columns, family }: Design): Coefficients {
  return family.nullIntercepts.map((intercept) => {
    const coefficients = new Float64Array(columns.length)
    coefficients[0] = intercept
    return coefficients
  })
}

/** `chosen` lists, for each modelled class, the columns whose coefficients may not be 0. */
export function toLinearModel(
  design: Design,
  standardised: Coefficients,
  chosen = standardised.map((betas) => [...betas.keys()]),
): LinearModel {
  const { terms, family } = design
  const { width, modelled, scale } = family
  const used = listUsedColumns(standardised, chosen)
  const features = new Int32Array(used.length)
  const levels = new Int32Array(used.length)
  const coefficients = new Float64Array(used.length * width)
  const shifts = modelled.map(() => 0)
  for (let index = 0; index < used.length; index++) {
    const j = used[index]
    const { feature, level, mean, deviation } = terms[j - 1]
    features[index] = feature
    levels[index] = level ?? -1
    for (let m = 0; m < modelled.length; m++) {
      const coefficient = (standardised[m][j] * scale) / deviation
      coefficients[index * width + modelled[m]] = coefficient
      shifts[m] -= coefficient * mean
    }
  }
  const intercepts = family.restoreIntercepts(
    standardised.map((betas) => betas[0]),
    shifts,
  )
  return { intercepts, features, levels, coefficients }
}

/** In rising order, without the intercept's. */
function listUsedColumns(coefficients: Coefficients, chosen: number[][]): Int32Array {
  const used: number[] = []
  for (let m = 0; m < chosen.length; m++)
    for (const j of chosen[m]) {
      let first = 0
      while (first < m && coefficients[first][j] === 0) first++
      if (first === m && j > 0 && coefficients[m][j] !== 0) used.push(j)
    }
  return new Int32Array(used).sort()
}
