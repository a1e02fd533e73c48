// Chooses among a candidate's settings by their loss in the inner folds.
import { argMax } from '../numerics/vectors'
import type { Candidate, Tuning } from '../study/candidate'
import { evaluateInnerFolds, type HeldOutScores, type TrialGroup } from './inner-folds'
import type { Parameters } from '../contracts/method'
import type { Preparation } from './prepare'
import { MODELS, findMethod } from '../registry/methods'
import type { CandidateFitContext } from './candidate-context'
import type { TrainingRows } from './training-rows'
import type { FoldLoss } from '../outcomes/outcome-type'
import { averageLosses, type Loss } from '../outcomes/fold-losses'
import { getOutcomeType } from '../outcomes/registry'
import { createEarlyStopping } from '../resampling/cross-validation'

/** A path ends when it is this far past its best setting, and its deviance this much higher. */
const EARLY_STOPPING = { trialCount: 10, lossRatio: 1.05 }

export interface Trial {
  preparation: Preparation
  parameters: Parameters
  deviance: Loss
  /** The misclassification rate. */
  error: Loss
}

export interface TuningResult {
  trials: Trial[]
  chosen: number
  /** The chosen trial's held-out scores for every training row, with `needsScores`. */
  scores: Float64Array | null
}

/** With `calibrates`, each trial is judged as it will be used: after calibration. */
export function tuneCandidate(
  training: TrainingRows,
  candidate: Candidate,
  groups: TrialGroup[],
  context: CandidateFitContext,
  { calibrates, needsScores }: { calibrates: boolean; needsScores: boolean },
): TuningResult {
  const { labels } = training
  const outcomeType = getOutcomeType(labels)
  const width = outcomeType.getWidth(labels)
  const settings = groups.flatMap(({ preparation, settings }) =>
    settings.map((parameters) => ({ preparation, parameters })),
  )
  const heldOut = settings.map((): HeldOutScores[] => [])
  const losses = settings.map((): FoldLoss[] => [])
  const lossByScores = new WeakMap<Float64Array, FoldLoss>()
  const recordFold = (trial: number, fold: HeldOutScores): void => {
    if (needsScores) heldOut[trial].push(fold)
    if (calibrates) return
    const loss = lossByScores.get(fold.scores) ?? outcomeType.computeLoss(fold)
    lossByScores.set(fold.scores, loss)
    losses[trial].push(loss)
  }
  const mayEndEarly = !calibrates && !training.isLarge && followsOnePath(candidate, groups)
  const getDeviance = (trial: number): number => averageLosses(losses[trial], 'deviance').mean
  const shouldStop = mayEndEarly ? createEarlyStopping(getDeviance, EARLY_STOPPING) : undefined
  evaluateInnerFolds(training, candidate, groups, context, recordFold, shouldStop)
  if (calibrates)
    heldOut.forEach((folds, trial) => {
      const scores = poolScores(folds, labels.outcome.length, width)
      const calibration = outcomeType.fitCalibration({ ...labels, scores }, labels)
      losses[trial] = folds.map((fold) => outcomeType.computeLoss(fold, calibration))
    })

  const tried = settings.filter((_, trial) => losses[trial].length > 0)
  const trials = tried.map((setting, trial) => ({
    ...setting,
    deviance: averageLosses(losses[trial], 'deviance'),
    error: averageLosses(losses[trial], 'error'),
  }))
  const chosen = chooseTrial(trials, candidate.tuning)
  return {
    trials,
    chosen,
    scores: needsScores ? poolScores(heldOut[chosen], labels.outcome.length, width) : null,
  }
}

/** The error rate moves in steps, so a rise in it says little about what follows. */
function followsOnePath({ model, tuning }: Candidate, groups: TrialGroup[]): boolean {
  const { settingsFormPath = false } = findMethod(MODELS, model.method)
  const isSingle = groups.length === 1 && model.settings.length === 1
  return settingsFormPath && isSingle && tuning.criterion === 'deviance'
}

/** Trials run from simple to complex, so the first that is good enough is taken. */
function chooseTrial(trials: Trial[], { criterion, oneStandardError }: Tuning): number {
  const best = trials[argMax(trials.map((trial) => -trial[criterion].mean))]
  const maxAcceptedLoss =
    best[criterion].mean + (oneStandardError ? best[criterion].standardError : 0)
  return trials.findIndex((trial) => trial[criterion].mean <= maxAcceptedLoss)
}

function poolScores(folds: HeldOutScores[], rowCount: number, width: number): Float64Array {
  const allScores = new Float64Array(rowCount * width)
  for (const { rows, scores } of folds)
    rows.forEach((row, index) => {
      for (let k = 0; k < width; k++) allScores[row * width + k] = scores[index * width + k]
    })
  return allScores
}
