// The elastic net's path: its values of λ, and warm-started fits along them.
import { listDesignTerms } from '../../../table/design'
import type { TrainingData } from '../../../table/frame'
import type { LinearModel } from '../../../predictors/linear-model'
import { compressDesign } from './compressed-design'
import { listUnpenalisedTerms } from './forced-terms'
import type { Coefficients } from './likelihood'
import { NetSolver } from './net-solver'
import {
  buildDesign,
  computeNullCoefficients,
  toLinearModel,
  type Design,
} from './regression-design'

const PATH_LENGTH = 100
/** No finite λ holds a ridge at 0, so its path starts where this α's would, as in glmnet. */
const MIN_ALPHA = 1e-3
/** Below this ratio of successive λ, an intermediate fit is faster than a direct warm start. */
const MAX_STRIDE_LENGTH = 0.6
/** Keeps rounding from letting a coefficient in at the largest λ, or a copy of one that is in. */
const LASSO_MARGIN = 1 + 1e-12
const TOLERANCE = { passing: 5e-2, path: 4e-3, final: 1e-6 }

export interface NetSetting {
  alpha: number
  lambda: number
}

const UNFITTED: NetSetting = { alpha: NaN, lambda: Infinity }

export class NetPath {
  readonly design: Design
  #solver: NetSolver
  #solverDesign?: Design
  readonly #nullLoss: number
  readonly #maxGradient: number
  readonly #minLambdaRatio: number
  #last = UNFITTED
  /** The ratio between the last two values of λ, and whether the two before were as far apart. */
  #stride = NaN
  #hasSecondDifference = false
  /** The last three solutions, newest first. */
  #recent: Coefficients[]

  constructor(training: TrainingData) {
    const terms = listDesignTerms(training.frame.features)
    const unpenalised = listUnpenalisedTerms(training)
    const penalised = terms.filter(
      (term) =>
        !unpenalised.some(({ feature, level }) => feature === term.feature && level === term.level),
    )
    this.design = {
      ...buildDesign(training, unpenalised.concat(penalised), { isSymmetric: true }),
      unpenalisedCount: 1 + unpenalised.length,
    }
    this.#solver = new NetSolver(this.design)
    this.#recent = Array.from({ length: 3 }, () => computeNullCoefficients(this.design))
    this.#nullLoss = this.#solver.loss
    this.#maxGradient = this.#solver.maxGradient() * this.design.family.scale
    this.#minLambdaRatio = training.frame.rowCount < terms.length ? 1e-2 : 1e-4
  }

  /** glmnet's sequence, log-spaced down from the smallest λ that leaves every coefficient at 0. */
  settings(alpha: number): NetSetting[] {
    return Array.from({ length: PATH_LENGTH }, (_, index) => ({
      alpha,
      lambda: this.#computeMaxLambda(alpha) * this.#minLambdaRatio ** (index / (PATH_LENGTH - 1)),
    }))
  }

  fitAt(setting: NetSetting, tolerance = TOLERANCE.final): LinearModel {
    const { alpha, lambda } = setting
    // A model fitted under a smaller or a different penalty is a worse start than the null model.
    const { alpha: lastAlpha, lambda: lastLambda } = this.#last
    const needsRestart = lastLambda < Infinity && (alpha !== lastAlpha || lambda > lastLambda)
    this.#solverDesign ??= compressDesign(this.design)
    if (needsRestart || this.#solver.design !== this.#solverDesign) {
      this.#solver = new NetSolver(this.#solverDesign)
      this.#last = UNFITTED
    }
    let stop = Math.min(this.#last.lambda, this.#computeMaxLambda(alpha)) * MAX_STRIDE_LENGTH
    for (; stop > lambda; stop *= MAX_STRIDE_LENGTH)
      this.#solve({ alpha, lambda: stop }, TOLERANCE.passing)
    this.#solve(setting, tolerance)
    return toLinearModel(this.design, this.#solver.coefficients, this.#solver.working)
  }

  /** A model for each setting. Where glmnet's path would end, the last model is repeated. */
  *walk(settings: NetSetting[]): Generator<LinearModel> {
    let finalModel: LinearModel | null = null
    for (const [index, setting] of settings.entries()) {
      const isOnPath = index > 0 && isNextOnPath(settings[index - 1], setting)
      if (finalModel && isOnPath) {
        yield finalModel
        continue
      }
      const explainedBefore = this.#computeExplainedDeviance()
      const model = this.fitAt(setting, TOLERANCE.path)
      const explained = this.#computeExplainedDeviance()
      const hasStalled = Math.abs(explained - explainedBefore) < Math.min(1e-5, 1e-3 * explained)
      const isSaturated = explained > 0.999 || this.#solver.isNearOverflow()
      const hasEnded = model.features.length > 0 && (isSaturated || hasStalled)
      finalModel = isOnPath && hasEnded ? model : null
      yield model
    }
  }

  #solve(setting: NetSetting, tolerance: number): void {
    const { alpha, lambda } = setting
    const stride = alpha === this.#last.alpha ? lambda / this.#last.lambda : NaN
    const isEven = Math.abs(stride - this.#stride) < 1e-6
    if (isEven) this.#extrapolate()
    // As in glmnet, λ is in the outcome's units, and the penalty applies to the standardised outcome.
    const strength = lambda / this.design.family.scale
    const penalty = { lasso: strength * alpha * LASSO_MARGIN, ridge: strength * (1 - alpha) }
    this.#solver.solve(penalty, tolerance)
    const oldest = this.#recent[2]
    this.#solver.coefficients.forEach((betas, m) => oldest[m].set(betas))
    this.#recent = [oldest, this.#recent[0], this.#recent[1]]
    this.#hasSecondDifference = isEven
    this.#stride = stride
    this.#last = setting
  }

  /** Extrapolates each coefficient with half its second difference, to limit error growth. */
  #extrapolate(): void {
    const { working, coefficients } = this.#solver
    for (let m = 0; m < working.length; m++) {
      const betas = coefficients[m]
      const second = this.#recent[1][m]
      const third = this.#recent[2][m]
      for (const j of working[m]) {
        const difference = betas[j] - second[j]
        const secondDifference =
          this.#hasSecondDifference && third[j] !== 0 ? difference - (second[j] - third[j]) : 0
        const next = betas[j] + difference + secondDifference / 2
        betas[j] = j < this.design.unpenalisedCount || next * betas[j] > 0 ? next : 0
      }
    }
  }

  /** The fraction of the null deviance that the last fit explains. */
  #computeExplainedDeviance(): number {
    return 1 - this.#solver.loss / this.#nullLoss
  }

  #computeMaxLambda(alpha: number): number {
    // Where no predictor is associated with the outcome, any λ gives the same model.
    const isAssociated = this.#maxGradient > 1e-12 * this.design.family.scale
    return isAssociated ? this.#maxGradient / Math.max(alpha, MIN_ALPHA) : 1
  }
}

/** Whether two settings are spaced as `settings` spaces them, unlike a user's own list. */
function isNextOnPath(previous: NetSetting, next: NetSetting): boolean {
  const span = (next.lambda / previous.lambda) ** (PATH_LENGTH - 1)
  const isDefaultRatio = [1e-2, 1e-4].some((ratio) => Math.abs(span / ratio - 1) < 1e-6)
  return isDefaultRatio && next.alpha === previous.alpha
}
