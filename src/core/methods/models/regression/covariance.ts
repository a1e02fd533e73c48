// The covariance of a maximum-likelihood fit: the inverse information or, where that is not valid,
// the cluster-robust sandwich (Liang and Zeger 1986; Lin and Wei 1989) with the factor G / (G − 1).
import { computeCrossProducts, computeGramMatrix } from '../../../numerics/products'
import { allocateColumns } from '../../../numerics/vectors'
import { groupRowsByPatient } from '../../../resampling/k-fold'
import type { TrainingData } from '../../../table/frame'
import { getStandardisedValues } from './columns'
import { Hessian } from './hessian'
import type { Coefficients } from './likelihood'
import { evaluateLikelihood, factoriseHessian } from './maximum-likelihood'
import type { Design } from './regression-design'

export type CovarianceKind = 'wald' | 'cluster-robust' | 'censoring-weighted'

export interface Covariance {
  kind: CovarianceKind
  /** Of the standardised coefficients, score by score over the design's columns. */
  matrix: Float64Array[]
  /** The same from the information alone. */
  modelBased: Float64Array[]
  /** Of the t distribution for a coefficient; infinite for the normal. */
  degreesOfFreedom: number
}

/** Null if there is one patient, or the information is singular. */
export function computeCovariance(
  design: Design,
  coefficients: Coefficients,
  { patients, weights }: Pick<TrainingData, 'patients' | 'weights'>,
): Covariance | null {
  const { columns, family } = design
  const rowCount = patients.length
  const size = columns.length * coefficients.length
  const clusters = groupRowsByPatient(patients)
  const likelihood = evaluateLikelihood(design, coefficients)
  const hessian = new Hessian(design, size)
  const isSingular = factoriseHessian(hessian, likelihood, [...columns.keys()]) === -Infinity
  if (isSingular || clusters.length < 2) return null

  const inverse = allocateColumns(size, size)
  inverse.forEach((column, index) => hessian.factor.solve(column.fill(1, index, index + 1)))
  const residualCount = rowCount - size
  const modelFactor = family.isQuadratic ? (2 * likelihood.loss) / residualCount : 1 / rowCount
  const modelBased = scaleMatrix(inverse, modelFactor)
  const isClustered = clusters.length < rowCount
  const tDegrees = isClustered ? clusters.length - 1 : residualCount
  const degreesOfFreedom = family.isQuadratic ? tDegrees : Infinity
  const kind = chooseKind(design, isClustered, weights !== null)
  if (kind === 'wald') return { kind, matrix: modelBased, modelBased, degreesOfFreedom }

  const clusterScores = hessian.members.map(({ m, j }) =>
    sumByCluster(
      likelihood.computeScoreResiduals(m, getStandardisedValues(columns[j], rowCount)),
      clusters,
    ),
  )
  const halfProduct = computeCrossProducts(inverse, computeGramMatrix(clusterScores))
  // Least-squares residuals are too small by this factor, as Stata and sandwich's HC1 assume.
  const residualFactor = family.isQuadratic ? (rowCount - 1) / residualCount : 1
  const correction = (residualFactor * clusters.length) / (clusters.length - 1)
  const matrix = scaleMatrix(computeCrossProducts(halfProduct, inverse), correction)
  return { kind, matrix, modelBased, degreesOfFreedom }
}

/** Without rebalancing, row weights are censoring weights, as are those in Fine-Gray risk sets. */
function chooseKind({ family }: Design, isClustered: boolean, isWeighted: boolean): CovarianceKind {
  if (isWeighted || family.riskSets?.competing) return 'censoring-weighted'
  return isClustered ? 'cluster-robust' : 'wald'
}

export function sumByCluster(values: Float64Array, clusters: number[][]): Float64Array {
  return Float64Array.from(clusters, (rows) => rows.reduce((total, row) => total + values[row], 0))
}

function scaleMatrix(matrix: Float64Array[], factor: number): Float64Array[] {
  return matrix.map((row) => row.map((value) => value * factor))
}
