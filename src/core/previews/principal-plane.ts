// The first two principal components, found inside a small block Krylov subspace. That takes a fixed
// number of passes over the rows, and no matrix of rows by rows or columns by columns.
import { EigenvalueDecomposition } from 'ml-matrix'
import { addCombination } from '../numerics/products'
import type { Random } from '../numerics/random'
import { addScaled, dot, sum } from '../numerics/vectors'
import { computeCentroid, computeSquaredDistance } from '../methods/samplers/clusters'

const AXIS_COUNT = 2
const SUBSPACE_SIZE = 24

export interface Plane {
  /** The proportion of variance along each axis. */
  explainedVariance: number[]
  project(vector: Float64Array): number[]
}

export function fitPrincipalPlane(vectors: Float64Array[], random: Random): Plane {
  const centre = computeCentroid(vectors)
  const projectOnto = (direction: Float64Array): Float64Array => {
    const offset = dot(centre, direction)
    return Float64Array.from(vectors, (vector) => dot(vector, direction) - offset)
  }

  const basis: Float64Array[] = []
  const scores: Float64Array[] = []
  // Each direction is the covariance matrix times an earlier one.
  const pending: Float64Array[] = Array.from({ length: AXIS_COUNT }, () =>
    centre.map(() => random.normal()),
  )
  for (const candidate of pending) {
    const direction = orthonormalize(basis, candidate)
    if (!direction) continue
    basis.push(direction)
    scores.push(projectOnto(direction))
    if (pending.length < SUBSPACE_SIZE)
      pending.push(combineVectors(vectors, scores[scores.length - 1]))
  }

  const gram = scores.map((a) => scores.map((b) => dot(a, b)))
  const decomposition = new EigenvalueDecomposition(gram, { assumeSymmetric: true })
  const total = sum(vectors.map((vector) => computeSquaredDistance(vector, centre)))
  const axes = Array.from({ length: AXIS_COUNT }, (_, axis) => {
    // Eigenvalues are ascending. A table of one column has no second axis.
    const index = basis.length - 1 - axis
    if (index < 0 || total === 0) return { direction: centre.map(() => 0), varianceProportion: 0 }
    const direction = combineVectors(basis, decomposition.eigenvectorMatrix.getColumn(index))
    return {
      direction,
      varianceProportion: Math.max(0, decomposition.realEigenvalues[index] / total),
    }
  })
  const offsets = axes.map(({ direction }) => dot(centre, direction))
  return {
    explainedVariance: axes.map(({ varianceProportion }) => varianceProportion),
    project: (vector) => axes.map(({ direction }, axis) => dot(vector, direction) - offsets[axis]),
  }
}

function combineVectors(vectors: Float64Array[], factors: ArrayLike<number>): Float64Array {
  return addCombination(new Float64Array(vectors[0].length), factors, vectors)
}

/** Gram–Schmidt with one reorthogonalisation pass. Null if `basis` spans `candidate`. */
function orthonormalize(basis: Float64Array[], candidate: Float64Array): Float64Array | null {
  const residual = candidate.slice()
  for (const direction of [...basis, ...basis])
    addScaled(residual, -dot(residual, direction), direction)
  const length = Math.sqrt(dot(residual, residual))
  const isIndependent = length > 1e-10 * Math.sqrt(dot(candidate, candidate))
  return isIndependent ? residual.map((value) => value / length) : null
}
