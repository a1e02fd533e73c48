// Unpenalised regressions on subsets of the predictors, and the tests between them.
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf'
import fCdf from '@stdlib/stats-base-dists-f-cdf'
import type { Selection } from '../../../contracts/method'
import { dot, sum } from '../../../numerics/vectors'
import { groupRowsByPatient } from '../../../resampling/k-fold'
import type { Feature, TrainingData } from '../../../table/frame'
import { sumByCluster } from '../../models/regression/covariance'
import { maximiseLikelihood } from '../../models/regression/maximum-likelihood'
import { buildFullDesign, dropAliasedColumns } from '../../models/regression/reference-design'
import {
  takeDesignColumns,
  type Design,
  type ScaledTerm,
} from '../../models/regression/regression-design'

export interface SubsetFit {
  /** The names of its predictors. */
  predictors: string[]
  /** Under separation, its supremum. */
  logLikelihood: number
  /** Besides the intercepts. */
  parameterCount: number
  /** For each term, its standardised coefficient in each modelled score; null for the intercept. */
  estimates: Map<ScaledTerm | null, number[]>
}

export interface PredictorTest {
  /** Twice the log likelihood ratio. */
  statistic: number
  degreesOfFreedom: number
  p: number
}

/** A predictor's terms, such as its levels or spline terms, enter and leave a model together. */
export class NestedModels {
  readonly design: Design
  /** The names of all the predictors, in the order of the features. */
  readonly predictors: string[]
  /** The number of independent observations: rows, or for survival, events. */
  readonly sampleSize: number
  readonly #columnsByPredictor: Map<string, number[]>
  /** The effective sample size per row, by which each log-likelihood is multiplied. */
  readonly #efficiency: number

  constructor(training: TrainingData) {
    const { features, rowCount } = training.frame
    const { design } = buildFullDesign(training)
    const columnIndices = design.terms.map((_, index) => index + 1)
    this.design = design
    this.predictors = [...new Set(features.map(({ source }) => source))]
    this.#columnsByPredictor = Map.groupBy(
      columnIndices,
      (j) => features[design.terms[j - 1].feature].source,
    )
    // Kish's (1965) effective sample size, with a patient's rows counted as one observation.
    const patientWeights = sumByCluster(design.weights, groupRowsByPatient(training.patients))
    this.#efficiency = 1 / (dot(patientWeights, patientWeights) * rowCount)
    const { riskSets } = design.family
    this.sampleSize = this.#efficiency * (riskSets ? sum(riskSets.eventCounts) : rowCount)
  }

  /** Starts from the estimates of `start`, a model with nearly the same predictors. */
  fit(predictors: string[], start?: SubsetFit): SubsetFit {
    const columnIndices = predictors.flatMap((name) => this.#columnsByPredictor.get(name) ?? [])
    const subset = takeDesignColumns(this.design, columnIndices)
    // A failure may come from aliasing or from the start; if neither, the maximum is infinite.
    const fit = this.#maximise(subset, start)
    return { predictors, ...(fit.hasConverged ? fit : this.#maximise(dropAliasedColumns(subset))) }
  }

  /** For least squares the P value is from the F distribution, and otherwise from χ². */
  test(smaller: SubsetFit, larger: SubsetFit): PredictorTest {
    const degreesOfFreedom = larger.parameterCount - smaller.parameterCount
    const residualDegrees = this.sampleSize - larger.parameterCount - 1
    const statistic = Math.max(0, 2 * (larger.logLikelihood - smaller.logLikelihood))
    if (degreesOfFreedom <= 0) return { statistic: 0, degreesOfFreedom: 0, p: 1 }
    if (!this.design.family.isQuadratic)
      return { statistic, degreesOfFreedom, p: 1 - chiSquareCdf(statistic, degreesOfFreedom) }
    const f = (Math.expm1(statistic / this.sampleSize) * residualDegrees) / degreesOfFreedom
    return {
      statistic,
      degreesOfFreedom,
      p: residualDegrees > 0 ? 1 - fCdf(f, degreesOfFreedom, residualDegrees) : 1,
    }
  }

  #maximise(
    design: Design,
    start?: SubsetFit,
  ): Omit<SubsetFit, 'predictors'> & { hasConverged: boolean } {
    const { family, weights } = design
    const terms = [null, ...design.terms]
    const betas = family.nullIntercepts.map((intercept, m) =>
      Float64Array.from(terms, (term) => start?.estimates.get(term)?.[m] ?? (term ? 0 : intercept)),
    )
    const { hasConverged, likelihood } = maximiseLikelihood(design, betas)
    // Estimates that diverge are no start for another model.
    const startingTerms = hasConverged ? terms : []
    return {
      hasConverged,
      logLikelihood: this.#efficiency * likelihood.computeLogLikelihood(weights.length),
      parameterCount: design.terms.length * betas.length,
      estimates: new Map(startingTerms.map((term, j) => [term, betas.map((values) => values[j])])),
    }
  }
}

/** The strongest evidence first. The statistic decides where P values round to 0. */
export function compareTests(a: PredictorTest, b: PredictorTest): number {
  return a.p - b.p || b.statistic - b.degreesOfFreedom - (a.statistic - a.degreesOfFreedom)
}

/** Each feature takes its predictor's statistic as its score. */
export function selectByTests(
  features: readonly Feature[],
  tests: Map<string, PredictorTest>,
  isKept: (predictor: string) => boolean,
): Selection {
  const rows = features.map(({ source }, feature) => ({
    feature,
    isKept: isKept(source),
    test: tests.get(source) ?? { statistic: 0, degreesOfFreedom: 0, p: 1 },
  }))
  const ranked = rows.toSorted(
    (a, b) => Number(b.isKept) - Number(a.isKept) || compareTests(a.test, b.test),
  )
  return {
    order: Int32Array.from(ranked, ({ feature }) => feature),
    keptCount: rows.filter((row) => row.isKept).length,
    scores: Float64Array.from(rows, ({ test }) => test.statistic),
    redundantWith: new Int32Array(features.length).fill(-1),
  }
}
