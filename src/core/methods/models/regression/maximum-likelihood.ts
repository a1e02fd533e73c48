// Unpenalised regression by Newton's method. Under separation (for survival, monotone likelihood) no
// maximum exists, and Firth's (1993) penalty ½ · ln|information| takes over, after which the
// intercepts are refitted so that the mean risks match the rows (Puhr et al. 2017).
import { dot, allocateColumns } from '../../../numerics/vectors'
import { multiplyTransposed, getStandardisedValues } from './columns'
import { Hessian } from './hessian'
import { LOSS_ROUNDING, type Coefficients, type Likelihood } from './likelihood'
import { computeNullCoefficients, type Design } from './regression-design'

const MAX_STEPS = { plain: 50, firth: 1000 }
/** Under separation the steps stay large while the information falls to nothing. */
const STEP_TOLERANCE = 1e-5
/** The Hessian is kept while steps shrink this fast, as they do not under separation. */
const MAX_REUSE_STEP_RATIO = 1 / 4
/** Steps with a reused Hessian are less accurate, so their tolerance is tighter. */
const REUSED_STEP_TOLERANCE = 1e-7
const MIN_LENGTH = 1e-4
const MIN_PIVOT = 1e-14
/** A coefficient diverges if its last step is at least this fraction of the largest. */
const MIN_DIVERGENT_STEP_RATIO = 1e-3

export interface LikelihoodFit {
  coefficients: Coefficients
  /** Null unless the maximum is infinite. */
  separation: {
    /** The maximum of the penalised likelihood, before the intercepts are refitted. */
    penalised: Coefficients
    /** The columns whose maximum-likelihood coefficient is infinite. */
    divergentColumns: number[]
  } | null
}

/** `totalWeight` is the number of rows, or the sum of their weights. Null without convergence. */
export function fitMaximumLikelihood(design: Design, totalWeight: number): LikelihoodFit | null {
  const plain = computeNullCoefficients(design)
  const { hasConverged, lastStep } = maximiseLikelihood(design, plain)
  if (hasConverged) return { coefficients: plain, separation: null }

  const penalised = computeNullCoefficients(design)
  if (!maximiseLikelihood(design, penalised, { firth: 1 / totalWeight }).hasConverged) return null
  const coefficients = penalised.map((betas) => betas.slice())
  if (!maximiseLikelihood(design, coefficients, { free: [0] }).hasConverged) return null
  const columnCount = design.columns.length
  const stepSizes = new Float64Array(columnCount)
  lastStep.forEach((step, index) => (stepSizes[index % columnCount] += Math.abs(step)))
  const minSize = MIN_DIVERGENT_STEP_RATIO * Math.max(...stepSizes.subarray(1))
  const divergentColumns = [...stepSizes.keys()].filter((j) => j > 0 && stepSizes[j] > minSize)
  return { coefficients, separation: { penalised, divergentColumns } }
}

/** Fills `hessian` at the likelihood's scores. Returns its log determinant, −∞ if it is singular. */
export function factoriseHessian(hessian: Hessian, likelihood: Likelihood, free: number[]): number {
  const scoreCount = likelihood.residuals.length
  hessian.reset(likelihood.captureCurvature())
  let logDeterminant = 0
  for (let m = 0; m < scoreCount; m++) logDeterminant += hessian.add(m, free)
  return hessian.members.length === scoreCount * free.length ? logDeterminant : -Infinity
}

/** The likelihood with every column at `coefficients`. */
export function evaluateLikelihood(
  { columns, family }: Design,
  coefficients: Coefficients,
): Likelihood {
  const likelihood = family.createLikelihood(columns)
  likelihood.evaluate(
    coefficients,
    coefficients.map(() => [...columns.keys()]),
  )
  return likelihood
}

interface NewtonOptions {
  /** The columns whose coefficients are updated. Left out, all. */
  free?: number[]
  /** The weight of Firth's penalty. */
  firth?: number
  /** A coefficient that keeps its value but counts in the penalty, as an index of `lastStep`. */
  fixedIndex?: number
}

interface NewtonResult {
  hasConverged: boolean
  /** The loss with the penalty, before the final negligible step. */
  objective: number
  likelihood: Likelihood
  /** The last accepted direction, score by score over the free columns. */
  lastStep: Float64Array
}

/** Updates `betas` in place. */
export function maximiseLikelihood(
  design: Design,
  betas: Coefficients,
  { free = [...design.columns.keys()], firth = 0, fixedIndex }: NewtonOptions = {},
): NewtonResult {
  const { columns, family, weights } = design
  const likelihood = family.createLikelihood(columns)
  const hessian = new Hessian(design, free.length * betas.length, MIN_PIVOT)
  const everyColumn = betas.map(() => [...columns.keys()])
  const slopes = allocateColumns(columns.length, betas.length)
  const values =
    firth > 0 ? columns.map((column) => getStandardisedValues(column, weights.length)) : []
  const evaluateObjective = (): number => {
    likelihood.evaluate(betas, everyColumn)
    if (firth === 0) return likelihood.loss
    const logDeterminant = factoriseHessian(hessian, likelihood, free)
    return logDeterminant > -Infinity ? likelihood.loss - (firth * logDeterminant) / 2 : Infinity
  }
  const applyStep = (direction: Float64Array, length: number): void =>
    betas.forEach((classBetas, m) =>
      free.forEach((j, index) => (classBetas[j] += length * direction[m * free.length + index])),
    )

  let objective = evaluateObjective()
  let lastStep: Float64Array = new Float64Array(0)
  const finish = (hasConverged: boolean): NewtonResult => ({
    hasConverged,
    objective,
    likelihood,
    lastStep,
  })
  /** Backtracking line search. Returns whether a step achieves sufficient decrease. */
  const searchLine = (direction: Float64Array, predictedDecrease: number): boolean => {
    const before = objective
    applyStep(direction, 1)
    for (let length = 1; length > MIN_LENGTH; applyStep(direction, -(length /= 2))) {
      objective = evaluateObjective()
      // Firth's penalty can double the curvature, so a quarter has to be enough.
      if (objective <= before - (length * predictedDecrease) / 4 + LOSS_ROUNDING) return true
    }
    return false
  }

  let reusesHessian = false
  let lastSize = 0
  for (let step = 0; step < MAX_STEPS[firth > 0 ? 'firth' : 'plain']; step++) {
    if (objective === Infinity) break
    if (firth > 0) likelihood.addFirthResiduals?.(hessian.factor, values, firth)
    else if (!reusesHessian && factoriseHessian(hessian, likelihood, free) === -Infinity) break
    multiplyTransposed(columns, free, likelihood.residuals, slopes)
    const slope = Float64Array.from(hessian.members, ({ m, j }) => slopes[m][j])
    const direction = solveDirection(hessian, slope, fixedIndex)
    const size = Math.max(0, ...direction.map(Math.abs))
    // A quadratic loss needs one step, and a second to correct its rounding.
    const isExact = family.isQuadratic && step > 0
    if (isExact || size < (reusesHessian ? REUSED_STEP_TOLERANCE : STEP_TOLERANCE)) {
      applyStep(direction, 1)
      return finish(true)
    }
    // The pivots can miss a flat direction, where rounding would cause false convergence.
    const predictedDecrease = dot(slope, direction)
    if (predictedDecrease < MIN_PIVOT * Math.min(size, 1) ** 2) break
    if (searchLine(direction, predictedDecrease)) lastStep = direction
    else {
      objective = evaluateObjective()
      if (!reusesHessian) break
      lastSize = 0
    }
    reusesHessian =
      family.isQuadratic || (firth === 0 && size < MAX_REUSE_STEP_RATIO * Math.min(lastSize, 1))
    lastSize = size
  }
  return finish(false)
}

/** Newton's direction, constrained to be 0 at `fixedIndex`. */
function solveDirection(
  { factor }: Hessian,
  slope: Float64Array,
  fixedIndex?: number,
): Float64Array {
  const direction = factor.solve(slope.slice())
  if (fixedIndex === undefined) return direction
  const inverseColumn = factor.solve(slope.map((_, index) => Number(index === fixedIndex)))
  const multiplier = direction[fixedIndex] / inverseColumn[fixedIndex]
  return direction.map((step, index) => step - multiplier * inverseColumn[index])
}
