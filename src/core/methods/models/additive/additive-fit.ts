// An additive fit in terms of the frame's own features: its equation, and its terms' covariance.
import type { FitDiagnostics, TermCovariance } from '../../../contracts/method'
import { computeCrossProducts } from '../../../numerics/products'
import { dot } from '../../../numerics/vectors'
import type { LinearModel } from '../../../predictors/linear-model'
import { getTermName, type Term } from '../../../table/design'
import type { Feature } from '../../../table/frame'
import { toLinearModel, type Design } from '../regression/regression-design'
import type { Smooth } from './smooth-basis'
import type { SmoothedFit } from './smoothing'

/** Its penalty groups are that of the slopes, then one for each of `smooths`. */
export interface AdditiveFit extends SmoothedFit {
  design: Design
  smooths: Smooth[]
}

export interface AdditiveDiagnostics extends FitDiagnostics {
  kind: 'additive'
  /** The effective degrees of freedom beyond a line, which are 0 where it fell back to one. */
  curves: { predictor: string; degreesOfFreedom: number }[]
}

/** One predictor's terms, each of whose coefficients is a weighted sum over the design's `columns`. */
interface TermBlock {
  terms: Term[]
  columns: number[]
  weights: Float64Array[]
}

function listTermBlocks({ design, smooths }: AdditiveFit): TermBlock[] {
  const getTerm = (j: number): Design['terms'][number] => design.terms[j - 1]
  const smoothByFeature = new Map(
    smooths.flatMap((smooth) => smooth.features.map((feature) => [feature, smooth])),
  )
  const columnGroups = Map.groupBy(
    design.terms.map((_, index) => index + 1),
    (j) => smoothByFeature.get(getTerm(j).feature) ?? getTerm(j).feature,
  )
  return Array.from(columnGroups, ([smooth, columns]) => {
    const isSmooth = typeof smooth !== 'number'
    const terms: Term[] = isSmooth
      ? smooth.features.map((feature) => ({ feature, level: null }))
      : columns.map(getTerm)
    const getWeight = (termIndex: number, j: number, position: number): number => {
      const curve = isSmooth && smooth.curves[smooth.features.indexOf(getTerm(j).feature) - 1]
      const weight = curve ? curve[termIndex] : Number(termIndex === position)
      return (weight * design.family.scale) / getTerm(j).deviation
    }
    const weights = terms.map((_, termIndex) =>
      Float64Array.from(columns, (j, position) => getWeight(termIndex, j, position)),
    )
    return { terms, columns, weights }
  })
}

export function toSplineModel(fit: AdditiveFit): LinearModel {
  const { design, coefficients } = fit
  const { width, modelled } = design.family
  const rows = listTermBlocks(fit)
    .flatMap(({ terms, columns, weights }) =>
      terms.map(({ feature, level }, index) => {
        const values = new Array<number>(width).fill(0)
        modelled.forEach(
          (k, m) =>
            (values[k] = dot(
              weights[index],
              Float64Array.from(columns, (j) => coefficients[m][j]),
            )),
        )
        return { feature, level, values }
      }),
    )
    .filter(({ values }) => values.some((value) => value !== 0))
  return {
    intercepts: toLinearModel(design, coefficients).intercepts,
    features: Int32Array.from(rows, ({ feature }) => feature),
    levels: Int32Array.from(rows, ({ level }) => level ?? -1),
    coefficients: Float64Array.from(rows.flatMap(({ values }) => values)),
  }
}

export function computeAdditiveDiagnostics(
  fit: AdditiveFit,
  features: Feature[],
  isPlain: boolean,
): AdditiveDiagnostics {
  const computeBlockCovariance = ({ terms, columns, weights }: TermBlock): TermCovariance => {
    const halfProduct = computeCrossProducts(weights, fit.getCovariance(0, columns))
    return {
      terms: terms.map((term) => getTermName(features, term)),
      matrix: computeCrossProducts(halfProduct, weights).map((row) => [...row]),
    }
  }
  return {
    kind: 'additive',
    curves: fit.smooths.map((smooth, index) => ({
      predictor: features[smooth.features[0]].source,
      degreesOfFreedom: fit.degreesOfFreedom[index + 1],
    })),
    ...(isPlain &&
      fit.coefficients.length === 1 && {
        covariances: listTermBlocks(fit).map(computeBlockCovariance),
      }),
  }
}
