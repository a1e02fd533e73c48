// The binomial or multinomial log-likelihood of a design, with the terms of its derivatives.
import { computeNegativeExp } from '../../../numerics/decay'
import type { GrowingCholesky } from '../../../numerics/growing-cholesky'
import {
  allocateColumns,
  dot,
  findIndices,
  multiplyElements,
  sum,
  sumByCode,
} from '../../../numerics/vectors'
import type { TrainingData } from '../../../table/frame'
import { multiply, type Column } from './columns'
import {
  createDiagonalCurvature,
  type Coefficients,
  type Curvature,
  type Family,
  type Likelihood,
} from './likelihood'

/** A class without training rows has no finite estimate. This makes its risk about 1e-9. */
const ABSENT_CLASS_SCORE = -20

interface WeightedClasses {
  outcome: Int32Array
  weights: Float64Array
  /** The classes that have coefficients. */
  modelled: number[]
  /** Whether one more class takes part, with the score 0. */
  hasReference: boolean
}

/** Two classes always have a reference; more have one unless `isSymmetric`. */
export function createClassFamily(
  { outcome, classCount }: TrainingData,
  weights: Float64Array,
  isSymmetric: boolean,
): Family {
  const proportions = sumByCode(outcome, classCount, weights)
  const present = [...findIndices(classCount, (k) => proportions[k] > 0)]
  const hasReference = !isSymmetric || classCount === 2 || present.length === 1
  const modelled = hasReference ? present.slice(1) : present
  const baseline = hasReference ? proportions[present[0]] : 1
  return {
    width: classCount,
    modelled,
    scale: 1,
    isQuadratic: false,
    nullIntercepts: modelled.map((k) => Math.log(proportions[k] / baseline)),
    createLikelihood: (columns) =>
      new ClassLikelihood(columns, { outcome, weights, modelled, hasReference }),
    restoreIntercepts(standardised, shifts) {
      const intercepts = Float64Array.from(proportions, (proportion) =>
        proportion > 0 ? 0 : ABSENT_CLASS_SCORE,
      )
      modelled.forEach((k, m) => (intercepts[k] = standardised[m] + shifts[m]))
      // Only differences between intercepts matter; glmnet reports symmetric ones with the mean 0.
      const origin = hasReference
        ? intercepts[0]
        : sum(modelled.map((k) => intercepts[k])) / modelled.length
      return intercepts.map((value) => value - origin)
    },
  }
}

class ClassLikelihood implements Likelihood {
  readonly classRisks: Float64Array[]
  /** weight · (observed − risk) */
  readonly residuals: Float64Array[]
  /** The weighted mean of −log(risk of the observed class). */
  loss = 0
  /** The weighted mean of Σ risk · (1 − risk). */
  variance = 0
  readonly #columns: Column[]
  readonly #classes: WeightedClasses
  /** By row: the largest score, and Σ exp(score − largest) over the classes. */
  readonly #largest: Float64Array
  readonly #totals: Float64Array

  constructor(columns: Column[], classes: WeightedClasses) {
    const { weights, modelled } = classes
    this.#columns = columns
    this.#classes = classes
    this.classRisks = allocateColumns(weights.length, modelled.length)
    this.residuals = allocateColumns(weights.length, modelled.length)
    ;[this.#largest, this.#totals] = allocateColumns(weights.length, 2)
  }

  evaluate(coefficients: Coefficients, activeColumns: number[][]): void {
    const { weights, hasReference } = this.#classes
    for (let m = 0; m < activeColumns.length; m++)
      multiply(this.#columns, activeColumns[m], coefficients[m], this.classRisks[m])
    if (hasReference && this.classRisks.length === 1) this.#applySigmoid()
    else this.#applySoftmax()
    this.loss += computeWeightedLogSum(this.#totals, weights)
  }

  fillDiagonal(m: number, target: Float64Array): void {
    this.#fillBlock(this.classRisks, m, m, target)
  }

  captureCurvature(): Curvature {
    const risks = this.classRisks.map((values) => values.slice())
    const diagonal = new Float64Array(this.#totals.length)
    const multiplyByDiagonal = createDiagonalCurvature(diagonal)
    return (m, k, columns, targets) => {
      this.#fillBlock(risks, m, k, diagonal)
      multiplyByDiagonal(m, k, columns, targets)
    }
  }

  computeLogLikelihood(totalWeight: number): number {
    return -totalWeight * this.loss
  }

  computeScoreResiduals(m: number, values: Float64Array): Float64Array {
    return multiplyElements(this.residuals[m], values)
  }

  /**
   * With V the covariance of a row's scores and p its risks, class m gains
   * ½ · weight · pₘ · (Vₘₘ − Σ pₖVₖₖ − 2(Vp)ₘ + 2pᵀVp).
   */
  addFirthResiduals(factor: GrowingCholesky, values: Float64Array[], firth: number): void {
    const { classRisks: risks, residuals } = this
    // Vₘₖ = whitened[m] · whitened[k]
    const whitened = allocateColumns(factor.size, risks.length)
    const mean = new Float64Array(factor.size)
    this.#classes.weights.forEach((weight, row) => {
      mean.fill(0)
      whitened.forEach((vector, m) => {
        vector.fill(0)
        for (let j = 0; j < values.length; j++) vector[m * values.length + j] = values[j][row]
        factor.solveLower(vector, m * values.length)
        for (let index = 0; index < mean.length; index++)
          mean[index] += risks[m][row] * vector[index]
      })
      const variances = whitened.map((vector) => dot(vector, vector))
      const shared = variances.reduce(
        (total, variance, k) => total - risks[k][row] * variance,
        2 * dot(mean, mean),
      )
      whitened.forEach((vector, m) => {
        const change = variances[m] - 2 * dot(vector, mean) + shared
        residuals[m][row] += (firth * weight * risks[m][row] * change) / 2
      })
    })
  }

  /** The Hessian between classes m and k is diag(weight · riskₘ · (δₘₖ − riskₖ)). */
  #fillBlock(risks: Float64Array[], m: number, k: number, target: Float64Array): void {
    const { weights } = this.#classes
    const classRisks = risks[m]
    const otherRisks = risks[k]
    const same = +(k === m)
    for (let row = 0, count = classRisks.length | 0; row < count; row++)
      target[row] = weights[row] * classRisks[row] * (same - otherRisks[row])
  }

  #applySigmoid(): void {
    const { weights, outcome, modelled } = this.#classes
    const risks = this.classRisks[0]
    const residuals = this.residuals[0]
    const totals = this.#totals
    const event = modelled[0]
    let linearLoss = 0
    let variance = 0
    for (let row = 0, count = risks.length | 0; row < count; row++) {
      const score = risks[row]
      const weight = weights[row]
      const observed = +(outcome[row] === event)
      const isPositive = +(score > 0)
      const odds = computeNegativeExp(Math.abs(score))
      const smallerRisk = odds / (totals[row] = 1 + odds)
      const risk = isPositive + (1 - 2 * isPositive) * smallerRisk
      risks[row] = risk
      residuals[row] = weight * (observed - risk)
      variance += weight * smallerRisk * (1 - smallerRisk)
      linearLoss += weight * (isPositive - observed) * score
    }
    this.loss = linearLoss
    this.variance = variance
  }

  #applySoftmax(): void {
    const { weights, outcome, modelled, hasReference } = this.#classes
    const largest = this.#largest.fill(hasReference ? 0 : -Infinity)
    const totals = this.#totals.fill(0)
    const count = weights.length | 0
    let linearLoss = 0
    for (let m = 0; m < modelled.length; m++) {
      const scores = this.classRisks[m]
      const classIndex = modelled[m]
      for (let row = 0; row < count; row++) {
        const score = scores[row]
        if (score > largest[row]) largest[row] = score
        linearLoss -= weights[row] * +(outcome[row] === classIndex) * score
      }
    }
    for (let row = 0; row < count; row++) {
      linearLoss += weights[row] * largest[row]
      if (hasReference) totals[row] = computeNegativeExp(largest[row])
    }
    for (const scores of this.classRisks)
      for (let row = 0; row < count; row++)
        totals[row] += scores[row] = computeNegativeExp(largest[row] - scores[row])
    let variance = 0
    for (let m = 0; m < modelled.length; m++) {
      const risks = this.classRisks[m]
      const residuals = this.residuals[m]
      const classIndex = modelled[m]
      for (let row = 0; row < count; row++) {
        const risk = (risks[row] /= totals[row])
        residuals[row] = weights[row] * (+(outcome[row] === classIndex) - risk)
        variance += weights[row] * risk * (1 - risk)
      }
    }
    this.loss = linearLoss
    this.variance = variance
  }
}

/** Σ weight · log(value). Logarithms are slow, so one serves a run of rows with the same weight. */
function computeWeightedLogSum(values: Float64Array, weights: Float64Array): number {
  let total = 0
  let product = 1
  for (let row = 0, count = values.length | 0; row < count; row++) {
    product *= values[row]
    if (row + 1 < count && weights[row + 1] === weights[row] && product < 1e100) continue
    total += weights[row] * Math.log(product)
    product = 1
  }
  return total
}
