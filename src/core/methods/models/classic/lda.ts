// Fisher's linear discriminant with shrinkage (Friedman 1989), on standardised terms. With S the
// pooled within-class covariance and ν its mean diagonal, Σ = (1 − shrinkage) S + shrinkage · ν I,
// and class k scores xᵀΣ⁻¹μₖ − ½ μₖᵀΣ⁻¹μₖ + ln(prior).
import { z } from 'zod'
import { UserError } from '../../../base/messages'
import { addScaled, dot, sum, allocateColumns } from '../../../numerics/vectors'
import { defineModel } from '../../../contracts/method'
import type { TrainingData } from '../../../table/frame'
import { fitScaling, forEachTerm, type Scaling } from '../../../table/standardise'
import { GrowingCholesky } from '../../../numerics/growing-cholesky'
import { addCombination, computeGramMatrix, computeDotProducts } from '../../../numerics/products'
import { machinePredictor, type MachineState } from '../../../predictors/kernel-machine'
import { fitOneAgainstRest, mapBinaryProblems } from '../../../predictors/one-against-rest'
import { ClassMoments } from './class-moments'
import { createSettingsGrid, createMemoizedFit } from './fitting'
import { toHyperplane, createLinearState } from './linear'

const parameters = z.strictObject({ shrinkage: z.number().min(0).max(1).optional() })
type Parameters = z.infer<typeof parameters>

const DEFAULT_SHRINKAGE = 0.1
/** Indicator columns, and more terms than rows, make S singular. */
const MIN_RIDGE = 1e-7
/** Maximum order of the Gram matrix, which is min(rows, terms). */
const MAX_MATRIX_ORDER = 4000

function prepareFit(training: TrainingData): (setting: Parameters) => MachineState {
  const scaling = fitScaling(training.frame)
  const moments = new ClassMoments(training)
  const isWide = scaling.centres.length > training.frame.rowCount
  const { centroids, vectors } = centreWithinClasses(training, scaling, moments, isWide)
  const gram = computeGramMatrix(vectors)
  const varyingTermCount = scaling.factors.filter((factor) => factor > 0).length
  const meanVariance = sum(gram.map((row, i) => row[i])) / (varyingTermCount || 1)
  const targets = fitOneAgainstRest(training, (_signs, target) => target)

  return ({ shrinkage = DEFAULT_SHRINKAGE }) => {
    const ridge = Math.max(shrinkage * meanVariance, MIN_RIDGE)
    const shrunk = gram.map((row) => row.map((value) => (1 - shrinkage) * value))
    const factor = GrowingCholesky.of(shrunk, () => ridge)
    const solve = (values: Float64Array): Float64Array => {
      if (!isWide) return factor.solve(values)
      // Woodbury's identity needs only the matrix of the rows' inner products.
      const products = computeDotProducts(vectors, values)
      const factors = factor.solve(products).map((value) => (shrinkage - 1) * value)
      const solution = new Float64Array(values.length)
      addScaled(solution, 1 / ridge, addCombination(values, factors, vectors))
      return solution
    }
    const reference = centroids[moments.reference]
    const fitAgainstReference = (k: number): Float64Array => {
      const difference = centroids[k].slice()
      addScaled(difference, -1, reference)
      const weights = solve(difference)
      const midpoint = (dot(weights, centroids[k]) + dot(weights, reference)) / 2
      return toHyperplane(
        weights,
        moments.logSize(k) - moments.logSize(moments.reference) - midpoint,
      )
    }
    return createLinearState(scaling, mapBinaryProblems(targets, fitAgainstReference))
  }
}

/** Each class's mean, and the columns (or else the rows) of A, where AᵀA = S. */
function centreWithinClasses(
  { frame, outcome, classCount }: TrainingData,
  scaling: Scaling,
  moments: ClassMoments,
  asRows: boolean,
): { centroids: Float64Array[]; vectors: Float64Array[] } {
  const { rowCount } = frame
  const termCount = scaling.centres.length
  const centroids = allocateColumns(termCount, classCount)
  const vectors = asRows
    ? allocateColumns(termCount, rowCount)
    : allocateColumns(rowCount, termCount)
  const roots = moments.rowWeights.map((weight) => Math.sqrt(weight / rowCount))
  const standardised = new Float64Array(rowCount)
  const means = new Float64Array(classCount)
  forEachTerm(frame, scaling, (values, centre, factor, term) => {
    for (let row = 0; row < rowCount; row++) standardised[row] = (values[row] - centre) * factor
    for (let k = 0; k < classCount; k++)
      centroids[k][term] = means[k] = moments.mean(standardised, k)
    for (let row = 0; row < rowCount; row++) {
      const value = (standardised[row] - means[outcome[row]]) * roots[row]
      if (asRows) vectors[row][term] = value
      else vectors[term][row] = value
    }
  })
  return { centroids, vectors }
}

export const lda = defineModel({
  id: 'lda',
  source:
    'Friedman JH. Regularized discriminant analysis. ' +
    'Journal of the American Statistical Association 1989;84:165–175.',
  parameters,
  checkSize({ rows, terms }) {
    if (Math.min(rows, terms) > MAX_MATRIX_ORDER)
      throw new UserError('methods.lda.errors.tooLarge', { rows, terms, limit: MAX_MATRIX_ORDER })
  },
  settings: createSettingsGrid<Parameters>('shrinkage', [
    0.9,
    0.6,
    0.3,
    DEFAULT_SHRINKAGE,
    0.02,
    0.001,
  ]),
  ...machinePredictor,
  ...createMemoizedFit(prepareFit),
})
