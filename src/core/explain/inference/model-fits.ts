// The final model's own method, fitted again to give its effects intervals, and under missing values
// to pool them over multiple imputations: a single imputation biases effects and their intervals.
import { catchUserError, UserError } from '../../base/messages'
import type { FitDiagnostics } from '../../contracts/method'
import type { CovarianceKind } from '../../methods/models/regression/covariance'
import { asRegressionDiagnostics } from '../../methods/models/regression/diagnostics'
import type { Model } from '../../model/model'
import { Random } from '../../numerics/random'
import { standardDeviation } from '../../numerics/vectors'
import { markForcedFeatures } from '../../pipeline/forced-predictors'
import { toEquation, type LinearModel } from '../../predictors/linear-model'
import { applyPreprocess } from '../../preprocess/preprocess'
import { findMethod, MODELS } from '../../registry/methods'
import { groupRowsByPatient } from '../../resampling/k-fold'
import { listDesignTerms } from '../../table/design'
import { takeTrainingRows, type Frame, type TrainingData } from '../../table/frame'
import type { DevelopmentData } from '../development'
import type { Effect } from '../effects'
import { fitPlainRegression } from './plain-fits'
import {
  isIncomplete,
  iterateImputations,
  MAX_INFERENCE_TERMS,
  toFittingRows,
  type InferenceSource,
} from './source'
import {
  computeQuadraticForm,
  computeScoreChange,
  createPointFit,
  toPlainFit,
  type TermFit,
} from './term-fits'

/** A penalised fit is slow, so it takes only the first imputations. */
const PENALISED_IMPUTATION_COUNT = 5
const RESAMPLE_COUNTS = { min: 50, max: 200 }
/** Resamples × rows × coefficients: the usual limit, and that beyond which there are no intervals. */
const BOOTSTRAP_COSTS = { usual: 1e7, max: 1e8 }

export interface ModelFits {
  /** One for each imputation. None where no unbiased effects can be given. */
  fits: TermFit[]
  intervals: CovarianceKind | 'bootstrap' | 'posterior' | null
}

/** Without `development`, the effects are those of the equation, if it needed no imputation. */
export function fitForEffects(
  model: Model,
  effects: Effect[],
  development: DevelopmentData | null,
): ModelFits {
  const equationFit = createPointFit(effects.flatMap(({ terms }) => terms))
  const source = development?.getSource()
  const isImputed = source
    ? isIncomplete(
        source,
        model.predictors.map(({ name }) => name),
      )
    : model.predictors.some(({ missingShare }) => missingShare > 0)
  const fallback = { fits: isImputed ? [] : [equationFit], intervals: null }
  if (!development || !source || effects.length === 0) return fallback
  if (isImputed && listDesignTerms(source.rows.frame.features).length > 2 * MAX_INFERENCE_TERMS)
    return fallback

  const { findings } = development
  if (findings?.covariances && !isImputed)
    return { fits: [withCovariances(equationFit, findings)], intervals: 'posterior' }
  const result = catchUserError(() =>
    asRegressionDiagnostics(findings)
      ? fitUnpenalised(source, generateFeatureFrames(source, isImputed), isImputed)
      : fitPenalised(source, [
          ...generateFeatureFrames(source, isImputed, PENALISED_IMPUTATION_COUNT),
        ]),
  )
  return result instanceof UserError ? fallback : result
}

/** The model's features in each imputation. Missing indicators keep their recorded values. */
function* generateFeatureFrames(
  source: InferenceSource,
  isImputed: boolean,
  maxCount = Infinity,
): Generator<Frame> {
  const { preprocess } = source.model.fitted
  const recorded = applyPreprocess(preprocess, source.rows.frame)
  if (!isImputed) return yield recorded
  let count = 0
  for (const imputation of iterateImputations(source)) {
    const columns = applyPreprocess(preprocess, imputation).columns.map((values, index) =>
      preprocess.derivations[index]?.steps[0]?.kind === 'indicator'
        ? recorded.columns[index]
        : values,
    )
    yield { ...recorded, columns }
    if (++count === maxCount) return
  }
}

function fitUnpenalised(
  source: InferenceSource,
  frames: Iterable<Frame>,
  isImputed: boolean,
): ModelFits {
  const fits = Array.from(frames, (frame) => {
    const fit = fitPlainRegression(source, frame, true)
    if (fit instanceof UserError) throw fit
    return toPlainFit(fit, !isImputed)
  })
  return { fits, intervals: fits[0].covarianceKind }
}

function fitPenalised(
  { rows, candidate, parameters, seed }: InferenceSource,
  frames: Frame[],
): ModelFits {
  const method = findMethod(MODELS, candidate.model.method)
  const random = new Random(seed, 'effects')
  const fitTerms = (training: TrainingData): { state: unknown; fit: TermFit } => {
    const state = method.fit(training, parameters, { random, note: () => {} })
    return {
      state,
      fit: createPointFit(toEquation(state as LinearModel, training.frame.features).terms),
    }
  }
  const scoreCount = rows.classCount > 2 ? rows.classCount : 1
  const cost = frames[0].rowCount * listDesignTerms(frames[0].features).length * scoreCount
  const resampleCount = Math.min(
    RESAMPLE_COUNTS.max,
    Math.max(RESAMPLE_COUNTS.min, BOOTSTRAP_COSTS.usual / cost),
  )
  const canBootstrap = resampleCount * cost <= BOOTSTRAP_COSTS.max
  const intervals = method.settingsFormPath ? (canBootstrap ? 'bootstrap' : null) : 'posterior'
  const fits = frames.map((frame) => {
    const training = toFittingRows(rows, markForcedFeatures(frame, candidate))
    const { state, fit } = fitTerms(training)
    if (intervals === 'posterior')
      return withCovariances(fit, method.findings?.(state, training, parameters, true))
    if (!intervals) return fit
    const patients = groupRowsByPatient(training.patients)
    const resamples = Array.from({ length: Math.ceil(resampleCount / frames.length) }, () => {
      const drawn = Int32Array.from(patients.flatMap(() => patients[random.below(patients.length)]))
      return fitTerms(takeTrainingRows(training, drawn)).fit
    })
    return withBootstrapVariance(fit, resamples, resampleCount - frames.length)
  })
  return { fits, intervals }
}

/** With imputations, this is the "MI Boot" of Schomaker and Heumann (Stat Med, 2018). */
function withBootstrapVariance(
  fit: TermFit,
  resamples: TermFit[],
  degreesOfFreedom: number,
): TermFit {
  return {
    ...fit,
    degreesOfFreedom,
    computeVariance(changes, outcome) {
      const values = resamples.map(({ coefficients }) =>
        computeScoreChange(coefficients, changes, outcome),
      )
      return (standardDeviation(values) ** 2 * values.length) / (values.length - 1)
    },
  }
}

function withCovariances(fit: TermFit, findings: FitDiagnostics | undefined): TermFit {
  return {
    ...fit,
    computeVariance(changes) {
      const block = findings?.covariances?.find(({ terms }) =>
        terms.some((name) => changes.has(name)),
      )
      return block ? computeQuadraticForm(block.matrix, block.terms, changes) : NaN
    },
  }
}
