// Fits one candidate to training rows: prepare, tune, fit, calibrate, set the threshold.
// No test row is reachable from its arguments, which prevents leakage.
import { createMessage } from '../base/messages'
import { createIndices } from '../numerics/vectors'
import { keepFeatures } from '../preprocess/preprocess'
import type { Candidate } from '../study/candidate'
import { takeRows, type RowLabels } from '../table/frame'
import { resolveCandidateType } from './outcome-support'
import type { ThresholdConfig, HeldOutPredictions } from '../outcomes/outcome-type'
import { getOutcomeType } from '../outcomes/registry'
import type { FittedPipeline } from '../predictors/fitted-pipeline'
import { INNER_FOLDS, type TrialGroup } from './inner-folds'
import type { ModelMethod, Parameters } from '../contracts/method'
import {
  listPreparations,
  createPreparer,
  type Preparation,
  type Prepare,
  type PreparedData,
} from './prepare'
import { MODELS, findMethod } from '../registry/methods'
import { createFitContext, type CandidateFitContext } from './candidate-context'
import type { TrainingRows } from './training-rows'
import { tuneCandidate, type TuningResult } from './tuning'
import { requestsMultivariateImputation } from '../preprocess/spec'

export type CalibrationSource = 'as-fitted' | 'out-of-bag' | 'inner-folds'

export interface CandidateFit {
  fitted: FittedPipeline
  preparation: Preparation
  parameters: Parameters
  prepared: PreparedData
  tuned: TuningResult | null
}

export function getCalibrationSource(candidate: Candidate): CalibrationSource {
  const model = findMethod(MODELS, candidate.model.method)
  if (candidate.rebalance) return 'inner-folds'
  if (model.outputsProbabilities) return 'as-fitted'
  // Out-of-bag scores are optimistically biased after selection or tuning.
  const isUnbiased = candidate.select.length === 0 && candidate.model.settings.length === 1
  return model.fitOutOfBag && isUnbiased ? 'out-of-bag' : 'inner-folds'
}

export function fitCandidate(
  studyRows: TrainingRows,
  candidate: Candidate,
  decision: ThresholdConfig,
  fitContext: CandidateFitContext,
): CandidateFit {
  const rows = studyRows.withOutcomeType(
    resolveCandidateType(candidate, studyRows.labels.outcomeType),
  )
  const { labels } = rows
  const outcomeType = getOutcomeType(labels)
  const model = findMethod(MODELS, candidate.model.method)
  const source = getCalibrationSource(candidate)
  const calibrates = source !== 'as-fitted'
  const needsScores =
    source === 'inner-folds' ||
    (source === 'as-fitted' && outcomeType.needsHeldOutScores(labels, decision))

  // A large copy of the rows is not held through the inner folds, which make their own.
  const cachedPreparer = rows.isLarge ? null : createPreparer(rows.getAll(), candidate, fitContext)
  const prepareAll = (): Prepare =>
    cachedPreparer ?? createPreparer(rows.getAll(), candidate, fitContext)
  const groups = listTrialGroups(model, candidate, prepareAll)
  const hasChoice = groups.length > 1 || groups[0].settings.length > 1
  const tuned =
    hasChoice || needsScores
      ? tuneCandidate(rows, candidate, groups, fitContext, {
          calibrates,
          needsScores: needsScores || calibrates,
        })
      : null
  const { preparation, parameters } = tuned?.trials[tuned.chosen] ?? {
    preparation: groups[0].preparation,
    parameters: groups[0].settings[0],
  }

  const prepared = prepareAll()(preparation)
  fitContext.progress('fit', tuned ? INNER_FOLDS / (INNER_FOLDS + 1) : 0)
  const { frame } = prepared.training
  const { features } = frame
  const fit = fitModel(model, prepared, parameters, source, fitContext)
  // Out-of-bag scores cover the rows of the fit, and inner-fold scores also the censored rows.
  const heldOut =
    attachLabels(fit?.scores, prepared.training) ?? attachLabels(tuned?.scores, labels)

  const postProcessing = outcomeType.fitPostProcessing({
    labels,
    decision,
    heldOut,
    modelOutput: !fit ? 'absent' : calibrates ? 'scores' : 'predictions',
    getTrainingScores: () => model.score(fit?.state, frame),
    hasOwnCurves: Boolean(fit && model.scoreCurves?.(fit.state, takeRows(frame, Int32Array.of(0)))),
  })

  // A predictor with no effect of its own stays where the study asks to impute others from it.
  const canPrune = fit && !requestsMultivariateImputation(candidate.preprocess)
  const pruned = canPrune ? model.listUsedFeatures?.(fit.state) : undefined
  const used = Int32Array.from(pruned ?? createIndices(features.length))
  const fitted: FittedPipeline = {
    outcomeType: labels.outcomeType,
    preprocess: keepFeatures(prepared.preprocess, used),
    features,
    used,
    model: fit && { method: model.id, state: fit.state },
    ...postProcessing,
  }
  return { fitted, preparation, parameters, prepared, tuned }
}

function attachLabels(
  scores: Float64Array | null | undefined,
  { outcome, weights, followUp, values }: RowLabels,
): HeldOutPredictions | null {
  return scores ? { scores, outcome, weights, followUp, values } : null
}

function listTrialGroups(
  model: ModelMethod,
  candidate: Candidate,
  prepareAll: () => Prepare,
): TrialGroup[] {
  const requestedSettings = candidate.model.settings
  const prepare = model.settings && prepareAll()
  return listPreparations(candidate).map((preparation) => {
    const training = prepare?.(preparation).training
    if (!training?.frame.features.length) return { preparation, settings: requestedSettings }
    const settings = requestedSettings.flatMap(
      (parameters) => model.settings?.(training, parameters) ?? [],
    )
    return { preparation, settings }
  })
}

function fitModel(
  model: ModelMethod,
  { training }: PreparedData,
  parameters: Parameters,
  source: CalibrationSource,
  fitContext: CandidateFitContext,
): { state: unknown; scores?: Float64Array } | null {
  if (training.frame.features.length === 0) {
    fitContext.note(createMessage('run.notes.emptySelection'))
    return null
  }
  const context = createFitContext(fitContext, 'fit')
  return source === 'out-of-bag' && model.fitOutOfBag
    ? model.fitOutOfBag(training, parameters, context)
    : { state: model.fit(training, parameters, context) }
}
