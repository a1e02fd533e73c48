// Multiple imputation by chained equations with predictive mean matching (van Buuren, Flexible
// Imputation of Missing Data, 2018). It reads the outcome, so it serves inference, never prediction.
import { GrowingCholesky } from '../numerics/growing-cholesky'
import { addCombination, computeCrossProducts, computeGramMatrix } from '../numerics/products'
import type { Random } from '../numerics/random'
import {
  addScaled,
  dot,
  findIndices,
  gather,
  hasMissingValues,
  mean,
  standardDeviation,
} from '../numerics/vectors'
import { getTermColumn, listDesignTerms } from '../table/design'
import type { Frame, TrainingData } from '../table/frame'
import { matchDonors } from './donor-matching'
import { listOutcomeColumns } from './outcome-columns'

const IMPUTATION_COUNTS = { min: 5, usual: 20 }
const ITERATION_COUNT = 5
/** Above this many multiplications in all, about ten seconds' worth, there are fewer imputations. */
const MAX_COST = 1e10
/** Relative to a column's variance, as in mice. */
const RIDGE = 1e-5

/** A predictor with both observed and missing values. */
interface Target {
  feature: number
  observedRows: Int32Array
  missingRows: Int32Array
  /** Its columns in the design, each with the function that gives its value for a cell. */
  terms: { index: number; encode: (cell: number) => number }[]
}

export function countImputations({ frame }: Pick<TrainingData, 'frame'>): number {
  const incompleteCount = frame.columns.filter(hasMissingValues).length
  const termCount = listDesignTerms(frame.features).length
  const costPerUpdate =
    termCount ** 3 / 6 + frame.rowCount * (termCount ** 2 / 8 + 4 * termCount + 100)
  const affordableCount = Math.floor(MAX_COST / (ITERATION_COUNT * incompleteCount * costPerUpdate))
  return Math.min(IMPUTATION_COUNTS.usual, Math.max(IMPUTATION_COUNTS.min, affordableCount))
}

/** Completed copies of `training.frame`, in which NaN is missing. An empty column stays empty. */
export function* generateImputations(
  training: TrainingData,
  random: Random,
  count = countImputations(training),
): Generator<Frame> {
  const { frame } = training
  const { design, targets } = buildImputationDesign(training)
  for (let imputation = 0; imputation < count; imputation++) {
    const columns = [...frame.columns]
    const fillFromDonors = (
      { feature, missingRows, terms }: Target,
      donorRows: Int32Array,
    ): void => {
      const cells = (columns[feature] = frame.columns[feature].slice())
      missingRows.forEach((row, position) => (cells[row] = cells[donorRows[position]]))
      for (const { index, encode } of terms)
        for (const row of missingRows) design[index][row] = encode(cells[row])
    }
    for (const target of targets) {
      const { missingRows, observedRows } = target
      fillFromDonors(
        target,
        missingRows.map(() => observedRows[random.below(observedRows.length)]),
      )
    }
    const gram = computeGramMatrix(design)
    for (let iteration = 0; iteration < ITERATION_COUNT; iteration++)
      for (const target of targets) {
        fillFromDonors(target, drawDonors(design, gram, target, random))
        for (const { index } of target.terms)
          computeCrossProducts([design[index]], design)[0].forEach(
            (product, other) => (gram[index][other] = gram[other][index] = product),
          )
      }
    yield { ...frame, columns }
  }
}

/** An intercept, then the standardised outcome and predictor terms that vary. */
function buildImputationDesign(training: TrainingData): {
  design: Float64Array[]
  targets: Target[]
} {
  const { frame } = training
  const design: Float64Array[] = [new Float64Array(frame.rowCount).fill(1)]
  const addColumn = (
    values: Float64Array,
    observed: Float64Array,
  ): ((value: number) => number) | null => {
    const [centre, deviation] = [mean(observed), standardDeviation(observed)]
    if (!observed.some((value) => value !== observed[0])) return null
    const standardise = (value: number): number => (value - centre) / deviation
    design.push(values.map(standardise))
    return standardise
  }
  for (const values of listOutcomeColumns(training)) addColumn(values, values)

  const termsByFeature = Map.groupBy(
    listDesignTerms(frame.features.map((feature) => ({ ...feature, omitsFirstLevel: false }))),
    ({ feature }) => feature,
  )
  const targets = [...termsByFeature].flatMap(([feature, allTerms]): Target[] => {
    const cells = frame.columns[feature]
    const observedRows = findIndices(cells.length, (row) => !Number.isNaN(cells[row]))
    const missingRows = findIndices(cells.length, (row) => Number.isNaN(cells[row]))
    // One indicator describes two levels. More levels keep all theirs, so that none is special in matching.
    const terms = (allTerms.length === 2 ? allTerms.slice(1) : allTerms).flatMap((term) => {
      const values = getTermColumn(frame, term)
      const standardise = addColumn(values, gather(values, observedRows))
      if (!standardise) return []
      const encode = (cell: number): number =>
        standardise(term.level === null ? cell : Number(cell === term.level))
      return { index: design.length - 1, encode }
    })
    return missingRows.length > 0 && observedRows.length > 0
      ? [{ feature, observedRows, missingRows, terms }]
      : []
  })
  return { design, targets }
}

/**
 * Regresses the target on the other columns in its observed rows. Observed rows are predicted with
 * the least-squares coefficients, and missing rows with a draw from their posterior (type 1 matching).
 */
function drawDonors(
  design: Float64Array[],
  gram: Float64Array[],
  target: Target,
  random: Random,
): Int32Array {
  const { observedRows, missingRows, terms } = target
  const missingDesign = design.map((values) => gather(values, missingRows))
  const observedGram = computeGramMatrix(missingDesign).map((row, a) =>
    row.map((product, b) => gram[a][b] - product),
  )
  const others = findIndices(design.length, (index) => terms.every((term) => term.index !== index))
  const factor = GrowingCholesky.of(
    Array.from(others, (index) => gather(observedGram[index], others)),
    () => RIDGE * observedRows.length,
  )
  const degreesOfFreedom = Math.max(1, observedRows.length - others.length)
  const predictions = terms.map(({ index }) => {
    const products = gather(observedGram[index], others)
    const estimates = factor.solve(products.slice())
    const residualSquares = Math.max(0, observedGram[index][index] - dot(estimates, products))
    const noise = products.map(() => random.normal())
    factor.solveUpper(noise)
    const draws = estimates.slice()
    addScaled(draws, Math.sqrt(residualSquares / drawChiSquared(degreesOfFreedom, random)), noise)
    const predict = (columns: Float64Array[], coefficients: Float64Array): Float64Array =>
      addCombination(
        new Float64Array(columns[0].length),
        coefficients,
        Array.from(others, (other) => columns[other]),
      )
    return {
      observed: gather(predict(design, estimates), observedRows),
      missing: predict(missingDesign, draws),
    }
  })
  if (predictions.length === 0) return missingRows.map(() => observedRows[0])
  return gather(observedRows, matchDonors(predictions, random))
}

/** Exact for few degrees of freedom, and otherwise by Wilson and Hilferty's cube of a normal. */
function drawChiSquared(degreesOfFreedom: number, random: Random): number {
  if (degreesOfFreedom > 30) {
    const variance = 2 / (9 * degreesOfFreedom)
    return degreesOfFreedom * (1 - variance + Math.sqrt(variance) * random.normal()) ** 3
  }
  const normals = new Float64Array(degreesOfFreedom).map(() => random.normal())
  return dot(normals, normals)
}
