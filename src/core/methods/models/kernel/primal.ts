// Linear machines on tall tables, solved for the weights themselves, so that time and memory grow
// in proportion to the rows. The bias is the weight of a last column of ones, and is not penalised.
import { addScaled, dot, allocateColumns } from '../../../numerics/vectors'
import { GrowingCholesky } from '../../../numerics/growing-cholesky'
import { addCombination, computeGramMatrix, computeDotProducts } from '../../../numerics/products'

/** In units of the margin. */
const TOLERANCE = 1e-3
const PENALTY_GROWTH = 4
const MAX_PENALTY = 1e4
const MAX_ROUNDS = 100
const MAX_NEWTON_STEPS = 50
/** Keeps the system solvable when no row determines the bias. */
const BIAS_RIDGE = 1e-9
/** Rows are multiplied in blocks that stay in the processor's cache. */
const BLOCK_ROWS = 512

/** The design matrix with its column of ones. */
export interface Design {
  columns: Float64Array[]
  rowWeights: Float64Array
}

/** Σ weightᵢ · xᵢxᵢᵀ over the given rows. */
export function computeWeightedGram(
  { columns, rowWeights }: Design,
  rows: Int32Array,
): Float64Array[] {
  const total = allocateColumns(columns.length, columns.length)
  const roots = new Float64Array(Math.min(BLOCK_ROWS, rows.length))
  const scaled = allocateColumns(roots.length, columns.length)
  for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, rows.length - start) | 0
    for (let i = 0; i < count; i++) roots[i] = Math.sqrt(rowWeights[rows[start + i]])
    const block = columns.map((column, term) => {
      const values = scaled[term]
      for (let i = 0; i < count; i++) values[i] = column[rows[start + i]] * roots[i]
      return count < values.length ? values.subarray(0, count) : values
    })
    computeGramMatrix(block).forEach((row, term) => addScaled(total[term], 1, row))
  }
  return total
}

/** The factor of `gram` with `ridge` added for every term but the bias. */
export function factorizeRidge(gram: Float64Array[], ridge: number): GrowingCholesky {
  return GrowingCholesky.of(gram, (term) => (term < gram.length - 1 ? ridge : BIAS_RIDGE))
}

/**
 * Minimises ½‖w‖² + cost · Σ weightᵢ · max(0, 1 − yᵢ w·xᵢ) by the augmented Lagrangian method with
 * Newton steps. Each round smooths the hinge around the current multipliers, and only the few rows
 * in the quadratic zone enter the Hessian. Each `solve` starts from the solution of the one before.
 */
export class PrimalSvm {
  readonly #design: Design
  readonly #signs: Float64Array
  readonly #weights: Float64Array
  /** 1 − yᵢ w·xᵢ */
  readonly #slacks: Float64Array
  /** αᵢ as a fraction of its upper bound. */
  readonly #multipliers: Float64Array
  /** Scratch buffers, which avoid allocation in each Newton step. */
  readonly #scratch: Float64Array[]
  readonly #quadraticRows: Int32Array

  constructor(design: Design, signs: Float64Array) {
    this.#design = design
    this.#signs = signs
    this.#weights = new Float64Array(design.columns.length)
    this.#slacks = new Float64Array(signs.length).fill(1)
    this.#multipliers = new Float64Array(signs.length)
    this.#scratch = allocateColumns(signs.length, 3)
    this.#quadraticRows = new Int32Array(signs.length)
  }

  solve(cost: number, onUnconverged: () => void): Float64Array {
    let penalty = 1
    let violation = 1
    for (let round = 0; round < MAX_ROUNDS; round++) {
      // The inner tolerance is proportional to the previous round's violation.
      const innerTolerance = Math.max(TOLERANCE, violation / 2)
      let change = Infinity
      for (let step = 0; step < MAX_NEWTON_STEPS && change >= innerTolerance; step++)
        change = this.#takeNewtonStep(cost, penalty)
      violation = this.#updateMultipliers(penalty)
      if (Math.max(violation, change) < TOLERANCE) return this.#weights.slice()
      penalty = Math.min(PENALTY_GROWTH * penalty, MAX_PENALTY)
    }
    onUnconverged()
    return this.#weights.slice()
  }

  /** Returns the largest change of a margin under the full step. */
  #takeNewtonStep(cost: number, penalty: number): number {
    const { columns, rowWeights } = this.#design
    const [signs, weights, slacks] = [this.#signs, this.#weights, this.#slacks]
    const [trialMultipliers, rowGradients, gains] = this.#scratch
    const multipliers = this.#multipliers
    const quadraticRows = this.#quadraticRows
    const rowCount = signs.length | 0
    let quadraticCount = 0
    for (let i = 0; i < rowCount; i++) {
      // The smoothed hinge has the slope clamp(trialMultiplier).
      const trialMultiplier = (trialMultipliers[i] = multipliers[i] + penalty * slacks[i])
      rowGradients[i] = rowWeights[i] * signs[i] * clamp(trialMultiplier)
      quadraticRows[quadraticCount] = i
      quadraticCount += Number(trialMultiplier >= 0) & Number(trialMultiplier <= 1)
    }

    const penalised = weights.with(-1, 0)
    const descent = computeDotProducts(columns, rowGradients)
    addScaled(descent, -1 / cost, penalised)
    const hessianRows = quadraticRows.subarray(0, quadraticCount)
    const direction = factorizeRidge(
      computeWeightedGram(this.#design, hessianRows),
      1 / (cost * penalty),
    ).solve(descent.map((value) => value / penalty))

    addCombination(gains.fill(0), direction, columns)
    let largestGain = 0
    for (let i = 0; i < rowCount; i++) {
      const size = Math.abs((gains[i] *= signs[i]))
      if (size > largestGain) largestGain = size
    }
    const linearTerm = dot(penalised, direction) / cost
    const quadraticTerm = dot(direction.with(-1, 0), direction) / cost
    const length = searchStepLength(-dot(descent, direction), (trial) => {
      let slope = linearTerm + trial * quadraticTerm
      for (let i = 0; i < rowCount; i++)
        slope -= rowWeights[i] * gains[i] * clamp(trialMultipliers[i] - trial * penalty * gains[i])
      return slope
    })
    addScaled(weights, length, direction)
    addScaled(slacks, -length, gains)
    return largestGain
  }

  /** Returns the largest violation of optimality. */
  #updateMultipliers(penalty: number): number {
    const multipliers = this.#multipliers
    let largestChange = 0
    for (let i = 0; i < multipliers.length; i++) {
      const multiplier = clamp(multipliers[i] + penalty * this.#slacks[i])
      largestChange = Math.max(largestChange, Math.abs(multiplier - multipliers[i]))
      multipliers[i] = multiplier
    }
    return largestChange / penalty
  }
}

function clamp(value: number): number {
  // Without a branch, which the processor could not predict.
  return value * Number(value > 0) * Number(value < 1) + Number(value >= 1)
}

/** Roughly where a rising slope crosses 0 in (0, 1], or 1 if it does not. */
function searchStepLength(initialSlope: number, computeSlope: (length: number) => number): number {
  const isFlat = (slope: number): boolean => Math.abs(slope) <= 0.1 * Math.abs(initialSlope)
  let [lower, upper, length] = [0, 1, 1]
  for (let halving = 0; halving < 60; halving++) {
    const slope = computeSlope(length)
    if (isFlat(slope) || (slope < 0 && length === 1)) break
    if (slope < 0) lower = length
    else upper = length
    length = (lower + upper) / 2
  }
  return length
}
