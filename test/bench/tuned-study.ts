// A tuned, cross-validated study of one candidate, beside scikit-learn with the same grid and the
// same outer and inner folds. Auscult also calibrates every setting, which the peer does not.
import { getDefaultEpochCount } from '#core/methods/models/classic/passes'
import { Random } from '#core/numerics/random'
import { argMax } from '#core/numerics/vectors'
import { fitCandidate } from '#core/pipeline/fit-candidate'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { INNER_FOLDS } from '#core/pipeline/inner-folds'
import { TrainingRows } from '#core/pipeline/training-rows'
import { resolveCandidates, type Candidate } from '#core/study/candidate'
import { takeTrainingRows, type TrainingData } from '#core/table/frame'
import { createKFoldSplits } from '#core/resampling/k-fold'
import type { Split } from '#core/resampling/split'
import { createStudy } from '../support/tables'
import { reportTiming, timeWork, timePeer } from './harness'

const OUTER_FOLDS = 3

const createFolds = ({ outcome, patients }: TrainingData, count: number, random: Random) =>
  createKFoldSplits({ strata: outcome, patients }, count, random)

function fitAndTest(data: TrainingData, candidate: Candidate, split: Split) {
  const training = new TrainingRows(data, split.training)
  const test = takeTrainingRows(data, split.test)
  const context = { key: [split.fold], shared: new Map(), note: () => {}, progress: () => {} }
  const fit = fitCandidate(training, candidate, { threshold: 0.5, prevalence: null }, context)
  const risks = predictRisks(fit.fitted, test.frame)
  const errorCount = test.outcome.filter(
    (k, row) => k !== argMax(risks.subarray(row * data.classCount, (row + 1) * data.classCount)),
  ).length
  const grid = (fit.tuned?.trials ?? [fit]).map(({ parameters }) => parameters)
  return { errors: errorCount, grid }
}

function toPeerSplit(data: TrainingData, split: Split) {
  const training = takeTrainingRows(data, split.training)
  const inner = createFolds(training, INNER_FOLDS, new Random(split.fold, 'inner folds'))
  return {
    test: [...split.test],
    innerTests: inner.map(({ test }) => [...test]),
    epochs: getDefaultEpochCount(inner[0].training.length),
  }
}

/**
 * `estimator` names one in peers/tuned.py, which runs it in GridSearchCV. With `alsoByHand` a second
 * row times the peer in a plain loop that standardises once a fold, which is leaner than that.
 */
export async function benchStudy(
  label: string,
  data: TrainingData,
  stages: { model: object; rebalance?: { method: string } },
  { estimator, alsoByHand = false }: { estimator: string; alsoByHand?: boolean },
) {
  const study = createStudy({ candidates: [{ ...stages, tuning: { criterion: 'error' } }] })
  const [candidate] = resolveCandidates(study.candidates ?? [], study)
  const splits = createFolds(data, OUTER_FOLDS, new Random('outer folds'))
  let fits: ReturnType<typeof fitAndTest>[] = []
  const timing = await timeWork(
    () => (fits = splits.map((split) => fitAndTest(data, candidate, split))),
    () => {
      const errorCount = fits.reduce((total, fit) => total + fit.errors, 0)
      return `error ${(errorCount / data.frame.rowCount).toFixed(3)}`
    },
  )
  const peerSettings = {
    estimator,
    sampler: stages.rebalance?.method ?? null,
    splits: splits.map((split, index) => ({ ...toPeerSplit(data, split), grid: fits[index].grid })),
  }
  for (const byHand of alsoByHand ? [false, true] : [false]) {
    const peer = `${estimator}${byHand ? ', in a loop by hand' : ''}`
    reportTiming(label, timing, peer, await timePeer('tuned.py', data, { ...peerSettings, byHand }))
  }
}
