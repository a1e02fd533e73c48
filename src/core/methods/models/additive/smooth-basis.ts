// Rewrites each predictor's spline terms as curves that are uncorrelated with its linear term, and
// whose squared coefficients sum to the roughness (Demmler and Reinsch, Numer Math, 1975).
import { EigenvalueDecomposition, Matrix } from 'ml-matrix'
import { addCombination } from '../../../numerics/products'
import { createIndices, dot, gather, mean } from '../../../numerics/vectors'
import type { Frame } from '../../../table/frame'

/** Roughness is measured at this many quantiles of the predictor. */
const GRID_SIZE = 13
const TAIL_PROPORTION = 0.02
/** A combination of terms with less roughness than this, relative to their spread, is a line. */
const MIN_RELATIVE_ROUGHNESS = 1e-10

export interface Smooth {
  /** The predictor's linear term, then its spline terms. */
  features: number[]
  /** For each curve, its weight on each of `features`. */
  curves: Float64Array[]
}

export interface SmoothBasis {
  /** A smooth's curve k is in the place of its spline term k. Any further terms are constant. */
  frame: Frame
  smooths: Smooth[]
}

export function buildSmoothBasis(frame: Frame): SmoothBasis {
  const { features, rowCount } = frame
  const numericFeatures = [...features.keys()].filter((index) => !features[index].levels)
  const columns = [...frame.columns]
  const smooths = [...Map.groupBy(numericFeatures, (index) => features[index].source).values()]
    .filter((members) => members.length > 1)
    .map((members): Smooth => {
      const terms = members.map((feature) => frame.columns[feature])
      const curves = findCurves(terms)
      members.slice(1).forEach((feature, index) => {
        columns[feature] = new Float64Array(rowCount)
        if (curves[index]) addCombination(columns[feature], curves[index], terms)
      })
      return { features: members, curves }
    })
  return { frame: { ...frame, columns }, smooths }
}

/** `terms[0]` is the predictor itself. */
function findCurves(terms: Float64Array[]): Float64Array[] {
  const [x, ...splineTerms] = terms
  const rows = selectGridRows(x)
  if (rows.length < 3) return []
  const gridValues = splineTerms.map((values) => gather(values, rows))
  const bends = new Matrix(gridValues.map((values) => computeBends(gather(x, rows), values)))
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    bends.mmul(bends.transpose()),
    { assumeSymmetric: true },
  )
  const minRoughness =
    MIN_RELATIVE_ROUGHNESS * Math.max(...gridValues.map((values) => dot(values, values)))
  const centre = mean(x)
  const centred = x.map((value) => value - centre)
  const slopes = Float64Array.from(
    splineTerms,
    (values) => dot(values, centred) / dot(centred, centred),
  )
  return realEigenvalues.flatMap((roughness, index) => {
    if (!(roughness > minRoughness)) return []
    const weights = Float64Array.from(
      eigenvectorMatrix.getColumn(index),
      (weight) => weight / Math.sqrt(roughness),
    )
    return Float64Array.of(-dot(weights, slopes), ...weights)
  })
}

/** Rows at evenly spaced quantiles of `x`, with ascending and distinct values. */
function selectGridRows(x: Float64Array): Int32Array {
  const sorted = x.toSorted()
  const quantiles = Array.from(createIndices(GRID_SIZE), (index) => {
    const proportion = TAIL_PROPORTION + ((1 - 2 * TAIL_PROPORTION) * index) / (GRID_SIZE - 1)
    return sorted[Math.round(proportion * (x.length - 1))]
  })
  return Int32Array.from(new Set(quantiles), (value) => x.indexOf(value))
}

/**
 * At each inner grid point, the change in slope times the local spacing. The spacing makes a bend
 * cost the same where values are dense and in a long tail.
 */
function computeBends(x: Float64Array, y: Float64Array): Float64Array {
  return x.subarray(2).map((_, index) => {
    const [left, right] = [x[index + 1] - x[index], x[index + 2] - x[index + 1]]
    const slopeChange = (y[index + 2] - y[index + 1]) / right - (y[index + 1] - y[index]) / left
    return slopeChange * Math.sqrt(left * right)
  })
}
