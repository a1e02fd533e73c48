// Tries a candidate's settings in inner folds of its training rows, repeating every stage in each.
import { Random } from '../numerics/random'
import { applyPreprocess } from '../preprocess/preprocess'
import type { Candidate } from '../study/candidate'
import { takeRowLabels, type Frame, type TrainingData } from '../table/frame'
import { createKFoldSplits } from '../resampling/k-fold'
import type { Split } from '../resampling/split'
import type { ModelMethod, Parameters } from '../contracts/method'
import { createPreparer, type Preparation, type PreparedData } from './prepare'
import { MODELS, findMethod } from '../registry/methods'
import { createFitContext, type CandidateFitContext } from './candidate-context'
import type { TrainingRows } from './training-rows'
import type { HeldOutPredictions } from '../outcomes/outcome-type'
import { getOutcomeType } from '../outcomes/registry'
import { crossValidate } from '../resampling/cross-validation'

export const INNER_FOLDS = 5

/** The model's settings to try after one preparation. */
export interface TrialGroup {
  preparation: Preparation
  settings: Parameters[]
}

/** One trial's scores for the rows that one inner fold held out. */
export interface HeldOutScores extends HeldOutPredictions {
  rows: Int32Array
}

/** Trials are numbered through all `groups`. For `onResult` and `shouldStop`, see `crossValidate`. */
export function evaluateInnerFolds(
  rows: TrainingRows,
  candidate: Candidate,
  groups: TrialGroup[],
  context: CandidateFitContext,
  onResult: (trial: number, heldOut: HeldOutScores) => void,
  shouldStop?: (trial: number) => boolean,
): void {
  const model = findMethod(MODELS, candidate.model.method)
  const { labels } = rows
  // Computing unused imputation medians would take a fifth of a fast method's time.
  const isComplete = rows.isCohortComplete()

  function* generateFoldScores(split: Split): Generator<HeldOutScores> {
    // Suppress notes from the `INNER_FOLDS` inner fits; only outer fits report notes.
    const inner: CandidateFitContext = {
      ...context,
      key: [...context.key, 'inner', split.fold],
      note: () => {},
    }
    const { training, heldOut } = rows.applySplit(split)
    const prepare = createPreparer(training, candidate, inner, isComplete)
    const heldOutLabels = takeRowLabels(labels, split.test)
    for (const { preparation, settings } of groups)
      for (const scores of generateScores(model, prepare(preparation), settings, heldOut, inner))
        yield { ...heldOutLabels, rows: split.test, scores }
  }

  const units = {
    strata: getOutcomeType(labels).getStrata(labels).strata,
    patients: labels.patients,
  }
  const splits = createKFoldSplits(units, INNER_FOLDS, new Random(...context.key, 'inner folds'))
  crossValidate(splits, {
    trialCount: groups.reduce((total, { settings }) => total + settings.length, 0),
    evaluateSplit: generateFoldScores,
    onResult,
    onProgress: (splitsDone) => context.progress('tune', splitsDone / (INNER_FOLDS + 1)),
    shouldStop,
  })
}

function* generateScores(
  model: ModelMethod,
  { preprocess, training }: PreparedData,
  settings: Parameters[],
  raw: Frame,
  context: CandidateFitContext,
): Iterable<Float64Array> {
  context.progress('tune')
  if (training.frame.features.length === 0) {
    const rowScores = getOutcomeType(training).fitNullScores(training)
    const width = rowScores.length
    const scores = new Float64Array(raw.rowCount * width).map(
      (_, index) => rowScores[index % width],
    )
    yield* settings.map(() => scores)
    return
  }
  const frame = applyPreprocess(preprocess, raw)
  const states =
    model.fitAllSettings?.(training, settings, createFitContext(context, 'fit')) ??
    fitSequentially(model, training, settings, context)
  // A path that has ended repeats its last model.
  let last: { state: unknown; scores: Float64Array } | undefined
  for (const state of states) {
    if (!last || state !== last.state) last = { state, scores: model.score(state, frame) }
    yield last.scores
  }
}

function* fitSequentially(
  model: ModelMethod,
  training: TrainingData,
  settings: Parameters[],
  context: CandidateFitContext,
): Iterable<unknown> {
  for (const parameters of settings)
    yield model.fit(training, parameters, createFitContext(context, 'fit'))
}
