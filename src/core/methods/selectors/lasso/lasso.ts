// Keeps the features that have a non-zero coefficient in a lasso (Tibshirani 1996), whose λ comes
// from a cross-validation over the training rows' patients.
import { z } from 'zod'
import { createCoefficientTabulator } from '../../models/regression/coefficient-table'
import { scoreLinear } from '../../../predictors/linear-model'
import { summarisePath, type PathSummary } from '../../models/regression/net-findings'
import { NetPath, type NetSetting } from '../../models/regression/net-path'
import type { Random } from '../../../numerics/random'
import { argMax, createIndices } from '../../../numerics/vectors'
import { defineSelector, type FitDiagnostics } from '../../../contracts/method'
import { averageLosses, type Loss } from '../../../outcomes/fold-losses'
import type { FoldLoss } from '../../../outcomes/outcome-type'
import { getOutcomeType } from '../../../outcomes/registry'
import { OUTCOME_TYPE_IDS, takeTrainingRows, type TrainingData } from '../../../table/frame'
import { createKFoldSplits } from '../../../resampling/k-fold'
import { createEarlyStopping, crossValidate } from '../../../resampling/cross-validation'
import type { Split } from '../../../resampling/split'

const FOLD_COUNT = 5
/** The search ends this many values of λ past the best. */
const EARLY_STOPPING = { trialCount: 20 }

export interface LassoDiagnostics extends FitDiagnostics {
  kind: 'lasso'
  path: PathSummary
  /** The cross-validated deviance at each λ of `path`. */
  losses: Loss[]
  /** The indices of λ with the lowest deviance, and of the largest within a standard error of that. */
  minIndex: number
  oneErrorIndex: number
}

export const lasso = defineSelector({
  id: 'lasso',
  parameters: z.strictObject({
    alpha: z.number().min(0.01).max(1).default(1),
    rule: z.enum(['min', '1se']).default('min'),
  }),
  outcomeTypes: OUTCOME_TYPE_IDS,
  source:
    'Tibshirani R. Regression shrinkage and selection via the lasso. Journal of the Royal ' +
    'Statistical Society, Series B 1996;58(1):267–288.',

  fit(training, { alpha, rule }, { random }) {
    const { features } = training.frame
    const path = new NetPath(training)
    const settings = path.settings(alpha)
    const losses = crossValidatePath(training, settings, random)
    const minIndex = argMax(losses.map(({ mean }) => -mean))
    const maxLoss = losses[minIndex].mean + losses[minIndex].standardError
    const oneErrorIndex = losses.findIndex(({ mean }) => mean <= maxLoss)
    const models = [...path.walk(settings)]
    const tabulate = createCoefficientTabulator(path.design, features)
    const table = tabulate(models[rule === 'min' ? minIndex : oneErrorIndex])

    const scores = new Float64Array(features.length)
    for (const { feature, size } of table.terms) scores[feature] = Math.hypot(scores[feature], size)
    const entries = new Int32Array(features.length).fill(settings.length)
    models.forEach((model, index) => {
      for (const feature of model.features) entries[feature] = Math.min(entries[feature], index)
    })
    const lambdas = losses.map((_, index) => settings[index].lambda)
    const findings: LassoDiagnostics = {
      kind: 'lasso',
      path: summarisePath(lambdas, models.slice(0, lambdas.length), table, tabulate),
      losses,
      minIndex,
      oneErrorIndex,
    }
    return {
      order: createIndices(features.length).sort(
        (a, b) => scores[b] - scores[a] || entries[a] - entries[b] || a - b,
      ),
      keptCount: scores.filter((score) => score > 0).length,
      scores,
      redundantWith: new Int32Array(features.length).fill(-1),
      findings,
    }
  },
})

/** The deviance of each setting up to where the search ends. One patient cannot be split. */
function crossValidatePath(training: TrainingData, settings: NetSetting[], random: Random): Loss[] {
  const { strata } = getOutcomeType(training).getStrata(training)
  const splits = createKFoldSplits(
    { strata, patients: training.patients },
    FOLD_COUNT,
    random,
  ).filter((split) => split.training.length > 0)
  if (splits.length === 0) return [{ mean: 0, standardError: 0 }]
  const foldLosses: FoldLoss[][] = []
  crossValidate(splits, {
    trialCount: settings.length,
    evaluateSplit: (split) => generateLosses(training, split, settings),
    onResult: (trial, loss) => (foldLosses[trial] ??= []).push(loss),
    shouldStop: createEarlyStopping(
      (trial) => averageLosses(foldLosses[trial], 'deviance').mean,
      EARLY_STOPPING,
    ),
  })
  return foldLosses.map((folds) => averageLosses(folds, 'deviance'))
}

/** The loss on the test rows of `split`, at each of `settings`. */
function* generateLosses(
  training: TrainingData,
  split: Split,
  settings: NetSetting[],
): Generator<FoldLoss> {
  const heldOut = takeTrainingRows(training, split.test)
  for (const model of new NetPath(takeTrainingRows(training, split.training)).walk(settings))
    yield getOutcomeType(training).computeLoss({
      ...heldOut,
      scores: scoreLinear(model, heldOut.frame),
    })
}
