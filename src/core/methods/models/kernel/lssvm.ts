// The least-squares SVM (Suykens and Vandewalle 1999) on standardised columns:
//   minimise ½‖w‖² + ½ cost · Σ weightᵢ · (yᵢ − w·φ(xᵢ) − bias)².
// Its solution is that of a linear system, whose matrix is the same for every class.
import { GrowingCholesky } from '../../../numerics/growing-cholesky'
import { computeDotProducts } from '../../../numerics/products'
import { addScaled, dot, createIndices, sum, allocateColumns } from '../../../numerics/vectors'
import { defineModel } from '../../../contracts/method'
import type { KernelMatrix } from './kernel-matrix'
import { Lanczos } from './lanczos'
import { defineKernelMachine, type DualRows, type Solver } from './machine'
import { factorizeRidge, computeWeightedGram, type Design } from './primal'
import type { DualFit } from './smo'

/** (XᵀWX + I / cost) w = XᵀWy */
function createPrimalSolver(design: Design): Solver<Float64Array> {
  const { columns, rowWeights } = design
  const gram = computeWeightedGram(design, createIndices(rowWeights.length))
  return (cost) => {
    const factor = factorizeRidge(gram, 1 / cost)
    return (signs) =>
      factor.solve(computeDotProducts(columns, multiplyElementwise(rowWeights, signs)))
  }
}

/** Up to this many rows per binary problem, one shared factorisation is faster than iteration. */
const MAX_FACTORISED_ROWS = 100

/** (K + W⁻¹ / cost) β = y − bias with Σβ = 0, solved for W^−½ β so that the ridge is uniform. */
function createDualSolver(
  kernel: KernelMatrix,
  { rowWeights, classCount }: DualRows,
): Solver<DualFit> {
  // The limit on rows is low enough for the kernel's cache to hold them all, in double precision.
  const matrix = Array.from(rowWeights, (_, row) => kernel.row(row) as Float64Array)
  const roots = rowWeights.map(Math.sqrt)
  const totalWeight = sum(rowWeights)
  const weightedSums = computeDotProducts(matrix, rowWeights)
  const isSmall = matrix.length <= MAX_FACTORISED_ROWS * (classCount > 2 ? classCount : 1)
  const createSolver = (isSmall ? createDirectSolver : createIterativeSolver)(matrix, roots)
  return (cost) => {
    const solve = createSolver(cost)
    return (signs, target) => {
      const coefficients = multiplyElementwise(
        roots,
        solve(multiplyElementwise(roots, signs), target),
      )
      // The weighted errors sum to 0.
      const bias = (dot(rowWeights, signs) - dot(weightedSums, coefficients)) / totalWeight
      return { coefficients, bias }
    }
  }
}

// With R = diag(roots), both solve (RKR + I / cost) x = b in the space orthogonal to the roots.

function createDirectSolver(matrix: Float64Array[], roots: Float64Array): Solver<Float64Array> {
  const scaled = allocateColumns(roots.length, roots.length)
  scaled.forEach((row, i) => {
    for (let j = 0; j <= i; j++) row[j] = roots[i] * matrix[i][j] * roots[j]
  })
  return (cost) => {
    const factor = GrowingCholesky.of(scaled, () => 1 / cost)
    const perBias = factor.solve(roots.slice())
    return (rightHandSide) => {
      const solution = factor.solve(rightHandSide)
      addScaled(solution, -dot(roots, solution) / dot(roots, perBias), perBias)
      return solution
    }
  }
}

function createIterativeSolver(matrix: Float64Array[], roots: Float64Array): Solver<Float64Array> {
  const length = Math.sqrt(dot(roots, roots))
  const excluded = roots.map((root) => root / length)
  const multiply = (vector: Float64Array): Float64Array =>
    multiplyElementwise(roots, computeDotProducts(matrix, multiplyElementwise(roots, vector)))
  const systems: Lanczos[] = []
  return (cost) => (rightHandSide, target) =>
    (systems[target] ??= new Lanczos(multiply, rightHandSide, excluded)).solve(1 / cost)
}

function multiplyElementwise(factors: Float64Array, values: Float64Array): Float64Array {
  const products = new Float64Array(values.length)
  for (let i = 0; i < values.length; i++) products[i] = factors[i] * values[i]
  return products
}

export const lssvm = defineModel({
  id: 'lssvm',
  source:
    'Suykens JAK, Vandewalle J. Least squares support vector machine classifiers. ' +
    'Neural Processing Letters 1999;9:293–300.',
  ...defineKernelMachine({
    maxDualRows: 4000,
    primalRowsPerTerm: 1,
    primal: createPrimalSolver,
    dual: createDualSolver,
  }),
})
