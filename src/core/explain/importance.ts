// Out-of-fold permutation importance (Breiman 2001). Each split's model is refitted with the
// run's seed; then one raw predictor at a time is shuffled among that split's test rows.
import { UserError } from '../base/messages'
import { takeClassRisks } from '../metrics/risks'
import { Random } from '../numerics/random'
import {
  argSortDescending,
  gather,
  createIndices,
  mean,
  groupIndicesByCode,
  standardDeviation,
} from '../numerics/vectors'
import { fitCandidate } from '../pipeline/fit-candidate'
import { predictRisks, type FittedPipeline } from '../predictors/fitted-pipeline'
import type { CandidateFitContext } from '../pipeline/candidate-context'
import type { TrainingRows } from '../pipeline/training-rows'
import { listInputNames } from '../preprocess/preprocess'
import { createTrainingRows, type SplitJob } from '../run/fit-split'
import type { RunPlan } from '../run/plan'
import { computeContributions } from '../scoring/contributions'
import { getTrainingData } from '../study/cohort'
import { computeWeightsWithin } from '../table/censoring'
import { getOutcomeType } from '../outcomes/registry'
import {
  takeRowLabels,
  takeRows,
  withPredictors,
  type Frame,
  type TrainingData,
} from '../table/frame'
import type { Split } from '../resampling/split'
import { computeAuc } from './auc'
import { computeMeanMagnitudes } from './contribution-summary'
import { computeRowBudget, sampleFrame } from './sample'

const MAX_SPLITS = 10
export const MAX_PERMUTED_PREDICTORS = 100
const MAX_TEST_ROWS = 2000
const MAX_SHUFFLES = 5
/** Shuffles are repeated only while a split's predictions stay within these limits. */
const BUDGET = { rowCount: 100_000, cellCount: 20_000_000 }
const SCREENING_ROWS = 10

export type ImportanceJob = SplitJob & { split: Split }

export interface SplitImportance {
  /** The AUC, or for a continuous outcome R². */
  score: number
  /** By predictor. One that the fit does not use, or that was not shuffled, is absent. */
  decreases: Map<string, number>
  isScreened: boolean
}

export interface Importance {
  splitCount: number
  /** Whether any split used more than `MAX_PERMUTED_PREDICTORS` predictors. */
  isScreened: boolean
  /** The decrease in the score: mean, minimum and maximum over the splits. Sorted by descending mean. */
  predictors: { name: string; value: number; low: number; high: number }[]
}

export function createImportanceJobs(plan: RunPlan, name: string): ImportanceJob[] {
  const { cohort, study } = plan
  const { training } = cohort
  const candidates = plan.candidates.filter((candidate) => candidate.name === name)
  const splits = plan.splits
    .filter(({ repeat }) => study.validation.method !== 'cv' || repeat === 0)
    .filter(({ test }) => getOutcomeType(training).isFittable(takeRowLabels(training, test)))
  if (splits.length === 0) throw new UserError('explain.importance.noSplit')
  return splits.slice(0, MAX_SPLITS).map((split) => ({ cohort, study, candidates, split }))
}

export function computeSplitImportance(
  job: ImportanceJob,
  reportProgress: (fraction: number) => void,
  collectGarbage?: () => void,
): SplitImportance {
  const { cohort, study, split } = job
  const [candidate] = job.candidates
  const key = [study.seed, split.repeat, split.fold]
  const fullSample = getTrainingData(cohort, candidate.predictors)
  const training = createTrainingRows(fullSample, job, collectGarbage)
  const context: CandidateFitContext = {
    key,
    shared: new Map(),
    note: () => {},
    progress: (_step, fraction) => fraction !== undefined && reportProgress(fraction / 2),
  }
  const thresholdConfig = { threshold: study.threshold, prevalence: study.prevalence ?? null }
  const { fitted } = fitCandidate(training, candidate, thresholdConfig, context)

  const random = new Random(...key, 'importance')
  const inputs = withPredictors(fullSample.frame, listInputNames(fitted.preprocess))
  const uncensored = weightTestRows(fullSample, split.test)
  const rows = sampleTestRows(
    fullSample,
    uncensored.rows,
    computeRowBudget(MAX_TEST_ROWS, inputs.columns.length),
    random,
  )
  const test = takeRows(inputs, rows)
  const outcome = gather(fullSample.outcome, rows)
  const weights = uncensored.weights && gather(uncensored.weights, rows)
  const values = fullSample.values && gather(fullSample.values, rows)
  const scoreFrame = (frame: Frame): number => {
    const predictions = predictRisks(fitted, frame)
    return values ? computeR2(predictions, values) : computeMeanAuc(predictions, outcome, weights)
  }
  const score = scoreFrame(test)

  const permutedIndices = listUsedPredictors(fitted, training, random)
  const predictionCount = rows.length * permutedIndices.length
  const maxShufflesInBudget =
    Math.min(BUDGET.rowCount, BUDGET.cellCount / fitted.features.length) / predictionCount
  const shuffleCount = Math.min(MAX_SHUFFLES, Math.ceil(maxShufflesInBudget))
  const decreases = Array.from(permutedIndices, (predictorIndex, index): [string, number] => {
    reportProgress(0.5 + index / permutedIndices.length / 2)
    const shuffledScores = Array.from({ length: shuffleCount }, () => {
      const donors = random.shuffle(split.test.slice()).subarray(0, rows.length)
      const columns = test.columns.with(
        predictorIndex,
        gather(inputs.columns[predictorIndex], donors),
      )
      return scoreFrame({ ...test, columns })
    })
    return [inputs.features[predictorIndex].name, score - mean(shuffledScores)]
  })
  return {
    score,
    decreases: new Map(decreases),
    isScreened: permutedIndices.length < inputs.columns.length,
  }
}

/** The uncensored `test` rows, and by cohort row their weights from the `test` rows' censoring. */
function weightTestRows(
  { outcome, followUp }: TrainingData,
  test: Int32Array,
): { rows: Int32Array; weights?: Float64Array } {
  if (!followUp) return { rows: test }
  const weights = computeWeightsWithin(followUp, outcome, test)
  return { rows: test.filter((row) => weights[row] > 0), weights }
}

/** AUC is independent of class proportions, so only the large classes are subsampled. */
function sampleTestRows(
  fullSample: TrainingData,
  test: Int32Array,
  maxRowCount: number,
  random: Random,
): Int32Array {
  if (test.length <= maxRowCount) return test
  const byClass = groupIndicesByCode(gather(fullSample.outcome, test), fullSample.classCount)
  const rowsPerClass = Math.ceil(maxRowCount / fullSample.classCount)
  return gather(
    test,
    byClass.flatMap((classRows) => [...random.shuffle(classRows).subarray(0, rowsPerClass)]),
  )
}

/** Chosen on training rows, so that the test rows do not influence what is measured on them. */
function listUsedPredictors(
  fitted: FittedPipeline,
  training: TrainingRows,
  random: Random,
): Int32Array {
  const count = fitted.preprocess.predictors.length
  if (count <= MAX_PERMUTED_PREDICTORS) return createIndices(count)
  const sample = sampleFrame(training.getAll().frame, SCREENING_ROWS, random)
  const width = fitted.calibration.intercepts.length
  const values = Array.from(createIndices(width).subarray(Math.min(1, width - 1))).flatMap(
    (k) => computeContributions({ fitted }, sample, k).values,
  )
  return argSortDescending(computeMeanMagnitudes(values)).subarray(0, MAX_PERMUTED_PREDICTORS)
}

function computeR2(predictions: Float64Array, values: Float64Array): number {
  const squaredErrors = values.map((value, row) => (value - predictions[row]) ** 2)
  return 1 - mean(squaredErrors) / standardDeviation(values) ** 2
}

/** Mean one-vs-rest AUC over the classes present in `outcome`. */
function computeMeanAuc(risks: Float64Array, outcome: Int32Array, weights?: Float64Array): number {
  const classCount = risks.length / outcome.length
  const classes = classCount === 2 ? [1] : [...new Set(outcome)]
  return mean(
    classes.map((k) => computeAuc(takeClassRisks(risks, classCount, k), outcome, k, weights)),
  )
}

export function poolImportance(splits: SplitImportance[]): Importance {
  const names = new Set(splits.flatMap(({ decreases }) => [...decreases.keys()]))
  const predictors = Array.from(names, (name) => {
    const values = splits.map(({ decreases }) => decreases.get(name) ?? 0)
    const [low, high] = [Math.min(...values), Math.max(...values)]
    return { name, value: mean(values), low, high }
  })
  return {
    splitCount: splits.length,
    isScreened: splits.some(({ isScreened }) => isScreened),
    predictors: predictors.sort((a, b) => b.value - a.value),
  }
}
