// Fits a candidate as the app does, or untuned, as the papers do.
import { argMax, createIndices } from '#core/numerics/vectors'
import { fitCandidate } from '#core/pipeline/fit-candidate'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { listPreparations, createPreparer, type PreparedData } from '#core/pipeline/prepare'
import { MODELS, findMethod } from '#core/registry/methods'
import { createFitContext, type CandidateFitContext } from '#core/pipeline/candidate-context'
import { TrainingRows } from '#core/pipeline/training-rows'
import type { Candidate } from '#core/study/candidate'
import type { Frame, TrainingData } from '#core/table/frame'
import type { Split } from '#core/resampling/split'

/** With the random streams that the app gives this split. */
export function createCandidateContext(
  seed: number,
  { repeat, fold }: Pick<Split, 'repeat' | 'fold'>,
): CandidateFitContext {
  return { key: [seed, repeat, fold], shared: new Map(), note() {}, progress() {} }
}

/** Preprocessing, selection and rebalancing. */
export function prepareTraining(
  training: TrainingData,
  candidate: Candidate,
  context: CandidateFitContext,
): PreparedData {
  return createPreparer(training, candidate, context)(listPreparations(candidate)[0])
}

/** Fits the model at its first setting, without tuning or calibration, and scores `test`. */
export function scoreUntuned(
  training: TrainingData,
  test: Frame,
  { model }: Candidate,
  context: CandidateFitContext,
) {
  const method = findMethod(MODELS, model.method)
  return method.score(
    method.fit(training, model.settings[0], createFitContext(context, 'fit')),
    test,
  )
}

/** Tuned and calibrated in inner folds. */
export function fitNested(
  training: TrainingData,
  test: Frame,
  candidate: Candidate,
  context: CandidateFitContext,
) {
  const rows = new TrainingRows(training)
  const { fitted } = fitCandidate(rows, candidate, { threshold: 0.5, prevalence: null }, context)
  return { fitted, risks: predictRisks(fitted, test) }
}

/** Each row's class with the highest score. */
export function predictClasses(scores: Float64Array, classCount: number): number[] {
  return Array.from(createIndices(scores.length / classCount), (row) =>
    argMax(scores.subarray(row * classCount, (row + 1) * classCount)),
  )
}
