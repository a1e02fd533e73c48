// Ridge regression with one penalty for each group of columns. The penalties maximise the Laplace
// approximation to the restricted likelihood, by the update of Wood and Fasiolo (Biometrics, 2017).
import type { GrowingCholesky } from '../../../numerics/growing-cholesky'
import { allocateColumns, dot, sum } from '../../../numerics/vectors'
import { multiplyTransposed } from '../regression/columns'
import { Hessian } from '../regression/hessian'
import { LOSS_ROUNDING, type Coefficients, type Likelihood } from '../regression/likelihood'
import { computeNullCoefficients, type Design } from '../regression/regression-design'

const MAX_STEPS = 60
/** Updates of the penalties on one quadratic approximation, which need no pass over the rows. */
const UPDATES_PER_STEP = 3
/** The fit ends when no score's standardised coefficient moves further than this. */
const STEP_TOLERANCE = 2e-3
const MIN_STEP_LENGTH = 1e-4
/** A group with fewer effective degrees of freedom is removed, if it may be. */
const MIN_DEGREES = 0.03
/** As precisions of a standardised coefficient. The minimum keeps it finite under separation. */
const PRECISIONS = { min: 0.04, initial: 10, max: 1e6 }
/** Makes the intercepts of several classes, which only differences determine, unique. */
const INTERCEPT_RIDGE = 1e-9

export interface PenaltyGroup {
  columns: number[]
  /** Each column's multiple of the group's penalty. */
  factors: number[]
  /** Inflates the degrees of freedom, as `gamma` does in mgcv. Above 1, the group may be removed. */
  cost: number
}

export interface SmoothedFit {
  coefficients: Coefficients
  /** By group, summed over the scores. */
  degreesOfFreedom: number[]
  /** The posterior covariance of the standardised coefficients of one score, by column. */
  getCovariance(score: number, columns: number[]): Float64Array[]
}

/** `sampleSize` is the number of independent rows that the data are worth. */
export function fitSmoothed(
  design: Design,
  groups: PenaltyGroup[],
  sampleSize: number,
): SmoothedFit {
  const { columns, family } = design
  const coefficients = computeNullCoefficients(design)
  const likelihood = family.createLikelihood(columns)
  const hessian = new Hessian(design, columns.length * coefficients.length)
  const slopes = allocateColumns(columns.length, coefficients.length)
  const ridges = new Float64Array(columns.length).fill(INTERCEPT_RIDGE)
  const getRidge = (j: number): number => ridges[j]
  const setPenalty = ({ columns: members, factors }: PenaltyGroup, penalty: number): void =>
    members.forEach((j, index) => (ridges[j] = penalty * factors[index]))
  const degreesOfFreedom = groups.map(() => Infinity)
  let dispersion = 1
  for (const group of groups) setPenalty(group, PRECISIONS.initial / sampleSize)

  const proposeStep = (): Float64Array =>
    hessian.factor.solve(
      Float64Array.from(
        hessian.members,
        ({ m, j }) => slopes[m][j] - ridges[j] * coefficients[m][j],
      ),
    )
  const updatePenalties = (activeGroups: PenaltyGroup[]): void => {
    const step = proposeStep()
    const inverseDiagonal = computeInverseDiagonal(hessian.factor)
    const [degrees, squares] = allocateColumns(columns.length, 2)
    hessian.members.forEach(({ m, j }, position) => {
      degrees[j] += 1 - ridges[j] * inverseDiagonal[position]
      squares[j] += (coefficients[m][j] + step[position]) ** 2
    })
    if (family.isQuadratic) {
      const decrease = sum(
        hessian.members.map(
          ({ m, j }, position) =>
            step[position] * (slopes[m][j] + ridges[j] * (coefficients[m][j] + step[position])),
        ),
      )
      const residualProportion = Math.max(1 - sum(degrees) / sampleSize, 1 / sampleSize)
      dispersion = Math.max(2 * likelihood.loss - decrease, LOSS_ROUNDING) / residualProportion
    }
    for (const group of activeGroups) {
      const groupDegrees = sum(group.columns.map((j) => degrees[j]))
      const size = sum(group.columns.map((j, index) => group.factors[index] * squares[j]))
      const precision = Math.min((group.cost * groupDegrees) / size || Infinity, PRECISIONS.max)
      degreesOfFreedom[groups.indexOf(group)] = groupDegrees
      setPenalty(group, (dispersion * Math.max(precision, PRECISIONS.min)) / sampleSize)
    }
    hessian.changeRidge(getRidge)
  }

  let activeGroups = groups
  for (let stepIndex = 0; stepIndex < MAX_STEPS; stepIndex++) {
    const free = [0, ...activeGroups.flatMap((group) => group.columns)]
    likelihood.evaluate(
      coefficients,
      coefficients.map(() => free),
    )
    multiplyTransposed(columns, free, likelihood.residuals, slopes)
    hessian.reset(likelihood.captureCurvature())
    coefficients.forEach((_, m) => hessian.add(m, free, getRidge))
    for (let update = 0; update < UPDATES_PER_STEP; update++) updatePenalties(activeGroups)
    const step = proposeStep()
    applyStep({ likelihood, hessian, coefficients, ridges, free }, step)

    const removed = activeGroups.filter(
      (group) => group.cost > 1 && degreesOfFreedom[groups.indexOf(group)] < MIN_DEGREES,
    )
    for (const group of removed) {
      degreesOfFreedom[groups.indexOf(group)] = 0
      for (const j of group.columns) for (const betas of coefficients) betas[j] = 0
    }
    activeGroups = activeGroups.filter((group) => !removed.includes(group))
    if (removed.length === 0 && step.every((change) => Math.abs(change) < STEP_TOLERANCE)) break
  }
  const getCovariance = (score: number, selected: number[]): Float64Array[] => {
    const positions = selected.map((column) =>
      hessian.members.findIndex(({ m, j }) => m === score && j === column),
    )
    return positions.map((position) => {
      const unit = Float64Array.from(hessian.members, (_, index) => Number(index === position))
      const inverse = hessian.factor.solve(unit)
      return Float64Array.from(
        positions,
        (other) => ((inverse[other] ?? 0) * dispersion) / sampleSize,
      )
    })
  }
  return { coefficients, degreesOfFreedom, getCovariance }
}

interface NewtonState {
  likelihood: Likelihood
  hessian: Hessian
  coefficients: Coefficients
  ridges: Float64Array
  free: number[]
}

/** Halves `step` until the penalised loss does not rise. `likelihood` is at `coefficients`. */
function applyStep(state: NewtonState, step: Float64Array): void {
  const { likelihood, hessian, coefficients, ridges, free } = state
  const getObjective = (): number =>
    likelihood.loss +
    sum(
      coefficients.map((betas) =>
        dot(
          ridges,
          betas.map((beta) => beta * beta),
        ),
      ),
    ) /
      2
  const move = (length: number): void =>
    hessian.members.forEach(({ m, j }, position) => (coefficients[m][j] += length * step[position]))
  const before = getObjective()
  move(1)
  for (let length = 1; length > MIN_STEP_LENGTH; move(-(length /= 2))) {
    likelihood.evaluate(
      coefficients,
      coefficients.map(() => free),
    )
    if (getObjective() <= before + LOSS_ROUNDING) return
  }
}

function computeInverseDiagonal(factor: GrowingCholesky): Float64Array {
  const column = new Float64Array(factor.size)
  return column.map((_, index) => {
    factor.solveLower(column.fill(0).fill(1, index, index + 1))
    return dot(column, column)
  })
}
