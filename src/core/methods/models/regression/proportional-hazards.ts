// The score test that each coefficient is constant in time (Grambsch and Therneau 1994), against a
// linear change with the Kaplan-Meier estimate. Where patients repeat, its variance is robust.
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf'
import { GrowingCholesky } from '../../../numerics/growing-cholesky'
import {
  addCombination,
  computeCrossProducts,
  computeDotProducts,
  computeGramMatrix,
} from '../../../numerics/products'
import { dot, sum } from '../../../numerics/vectors'
import { groupRowsByPatient } from '../../../resampling/k-fold'
import { computePartialLikelihood } from '../../../survival/partial-likelihood'
import { createRiskSets, sumOverRiskSets, type RiskSets } from '../../../survival/risk-sets'
import { getSurvivalFollowUp } from '../../../table/censoring'
import { getStandardisedValues } from './columns'
import { sumByCluster } from './covariance'
import { createCoxDerivatives } from './cox-derivatives'
import type { RegressionFit } from './fit-regression'

/** A score whose variance the earlier ones leave less of than this adds no degree of freedom. */
const MIN_RESIDUAL_VARIANCE = 1e-9

export interface ChiSquareTest {
  chiSquare: number
  degreesOfFreedom: number
  p: number
}

export interface ProportionalHazardsTest {
  predictors: (ChiSquareTest & { name: string })[]
  global: ChiSquareTest
}

/** Null for a model without terms, or whose events are all at one time. */
export function testProportionalHazards(fit: RegressionFit): ProportionalHazardsTest | null {
  const { design, training } = fit
  const { riskSets } = design.family
  if (!riskSets || design.terms.length === 0 || new Set(riskSets.eventTimes).size < 2) return null
  const { scores, variance } = computeTimeScores(fit, riskSets)
  const indices = [...design.terms.keys()]
  const global = testScores(scores, variance, indices)
  if (global.degreesOfFreedom === 0) return null
  const bySource = Map.groupBy(
    indices,
    (index) => training.frame.features[design.terms[index].feature].source,
  )
  const predictors = [...bySource]
    .map(([name, termIndices]) => ({ name, ...testScores(scores, variance, termIndices) }))
    .filter(({ degreesOfFreedom }) => degreesOfFreedom > 0)
  return { predictors, global }
}

/** The score of each term's product with time, adjusted for the fitted coefficients. */
function computeTimeScores(
  { design, coefficients, training }: RegressionFit,
  riskSets: RiskSets,
): { scores: Float64Array; variance: Float64Array[] } {
  const { rowCount } = training.frame
  const values = design.columns.slice(1).map((column) => getStandardisedValues(column, rowCount))
  const linearPredictors = addCombination(
    new Float64Array(rowCount),
    coefficients[0].subarray(1),
    values,
  )
  const point = computePartialLikelihood(riskSets, linearPredictors)
  const times = transformTimes(createRiskSets(getSurvivalFollowUp(training)), riskSets.eventTimes)
  const derivatives = [0, 1, 2].map((power) =>
    createCoxDerivatives(
      riskSets,
      point,
      times.map((time) => time ** power),
    ),
  )
  const [information, crossInformation, timeInformation] = derivatives.map(
    ({ multiplyByInformation }) =>
      computeCrossProducts(
        values.map((column) => multiplyByInformation(column)),
        values,
      ),
  )
  const factor = GrowingCholesky.of(information, () => Number.MIN_VALUE)
  const projections = crossInformation.map((row) => factor.solve(row.slice()))
  const plainResiduals = values.map(derivatives[0].computeScoreResiduals)
  const residuals = values.map((column, index) =>
    addCombination(
      derivatives[1].computeScoreResiduals(column),
      projections[index].map((weight) => -weight),
      plainResiduals,
    ),
  )
  const clusters = groupRowsByPatient(training.patients)
  const variance =
    clusters.length < rowCount
      ? computeGramMatrix(residuals.map((column) => sumByCluster(column, clusters)))
      : timeInformation.map((row, index) => {
          const explained = computeDotProducts(crossInformation, projections[index])
          return row.map((value, other) => value - explained[other])
        })
  return { scores: Float64Array.from(residuals, sum), variance }
}

/** The cumulative incidence just before each of `eventTimes`, from the unstratified `pooled` sets. */
function transformTimes(pooled: RiskSets, eventTimes: Float64Array): Float64Array {
  const atRisk = sumOverRiskSets(pooled, new Float64Array(pooled.events.length).fill(1))
  const incidenceByTime = new Map<number, number>()
  let survival = 1
  pooled.eventTimes.forEach((time, index) => {
    incidenceByTime.set(time, 1 - survival)
    survival *= 1 - pooled.eventCounts[index] / atRisk[index]
  })
  return eventTimes.map((time) => incidenceByTime.get(time) ?? 0)
}

function testScores(
  scores: Float64Array,
  variance: Float64Array[],
  indices: number[],
): ChiSquareTest {
  const factor = new GrowingCholesky(indices.length)
  const minPivot =
    MIN_RESIDUAL_VARIANCE * Math.max(1e-3, ...variance.map((row, index) => row[index]))
  const admitted: number[] = []
  for (const index of indices) {
    const entries = Float64Array.from(admitted, (other) => variance[index][other])
    const pivot = factor.propose(entries, variance[index][index])
    if (!(pivot > minPivot)) continue
    factor.accept(pivot)
    admitted.push(index)
  }
  const whitened = Float64Array.from(admitted, (index) => scores[index])
  factor.solveLower(whitened)
  const chiSquare = dot(whitened, whitened)
  return {
    chiSquare,
    degreesOfFreedom: admitted.length,
    p: 1 - chiSquareCdf(chiSquare, admitted.length),
  }
}
