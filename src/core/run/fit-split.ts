// A worker's unit of work: fit candidates on one split's training rows and predict its test rows.
import { UserError, serializeError, type Message } from '../base/messages'
import type { CohortPredictions } from '../metrics/evaluation'
import { Random } from '../numerics/random'
import { createIndices, gather, sumByCode } from '../numerics/vectors'
import { getOutcomeType } from '../outcomes/registry'
import { fitCandidate, type CandidateFit } from '../pipeline/fit-candidate'
import type { FittedPipeline } from '../predictors/fitted-pipeline'
import type { Parameters } from '../contracts/method'
import type { Preparation } from '../pipeline/prepare'
import { MODELS, findMethod } from '../registry/methods'
import type { CandidateFitContext, SharedStages, Step } from '../pipeline/candidate-context'
import { resolveCandidateType } from '../pipeline/outcome-support'
import { TrainingRows } from '../pipeline/training-rows'
import { countLevels } from '../preprocess/impute/median'
import { listInputNames } from '../preprocess/preprocess'
import type { Candidate } from '../study/candidate'
import { getTrainingData, type Cohort } from '../study/cohort'
import type { Study } from '../spec/study'
import { countCandidateParameters, computeSampleSize } from '../study/summary'
import { isCensored } from '../table/censoring'
import { takeRows, withPredictors, type Frame, type TrainingData } from '../table/frame'
import type { FoldPredictions, Split } from '../resampling/split'
import { describeFinal, type FinalModel } from './final-model'
import { predictRows, withRiskGroupCuts } from './predict-rows'
import { findHoldoutSplit } from './splits'

/** The minimum at which Steyerberg et al. (J Clin Epidemiol, 2001) evaluated the correction. */
const MIN_EVENTS_PER_PARAMETER = 5

export interface SplitJob {
  cohort: Cohort
  study: Pick<Study, 'seed' | 'validation' | 'threshold' | 'prevalence'>
  /** They have the same predictors, and share the stages that they have in common. */
  candidates: Candidate[]
  /** Null for the final model, which is fitted on the development rows. */
  split: Split | null
}

/** The settings and counts of one fit. */
export interface FitSummary {
  preparation: Preparation
  parameters: Parameters
  threshold: number | null
  /** Of the training rows. Absent in version 1. */
  rowCount?: number
  /** The training rows of each class; after rebalancing, their total weight. */
  classCounts: number[]
  rebalancedCounts: number[] | null
  /** How many features the model was given. */
  featureCount: number
}

interface Fit {
  summary: FitSummary
  /** The predictors that selection kept; null without selection. */
  selected: string[] | null
  notes: Message[]
  seconds: number
  /** For the correction of optimism. */
  onAllRows: CohortPredictions | null
}

interface TestRows {
  predictions: FoldPredictions
  rowsWithUnseenLevels: number
}

export type TestedFit = Fit & TestRows
export type FinalFit = Fit & { fitted: FittedPipeline; description: FinalModel }
export type FitResult = TestedFit | FinalFit | { failure: Message }

export type ReportStep = (candidate: number, step: Step, fraction?: number) => void

export function fitSplit(
  job: SplitJob,
  report: ReportStep,
  collectGarbage?: () => void,
): FitResult[] {
  const { cohort, study, candidates } = job
  // The same rows and random streams make a holdout plan's final model the one that was tested.
  const split = job.split ?? findHoldoutSplit(cohort, study)
  const key = split ? [study.seed, split.repeat, split.fold] : [study.seed, 'final']
  const fullSample = getTrainingData(cohort, candidates[0].predictors)
  const training = createTrainingRows(fullSample, { ...job, split }, collectGarbage)
  const decision = { threshold: study.threshold, prevalence: study.prevalence ?? null }
  const shared: SharedStages = new Map()

  return candidates.map((candidate, index) => {
    const start = Date.now()
    const notes: Message[] = []
    const context: CandidateFitContext = {
      key,
      shared,
      note: (note) => notes.push(withClassName(note, cohort.classes)),
      progress: (step, fraction) => report(index, step, fraction),
    }
    try {
      report(index, 'preprocess', 0)
      const fit = fitCandidate(training, candidate, decision, context)
      const fitted = withRiskGroupCuts(
        fit.fitted,
        fullSample,
        split?.training ?? createIndices(fullSample.outcome.length),
        new Random(...key, 'risk groups'),
      )
      const sources = fit.prepared.training.frame.features.map(({ source }) => source)
      return {
        summary: summarizeFit(fit, training),
        selected: candidate.select.length > 0 ? [...new Set(sources)] : null,
        notes,
        onAllRows: correctsOptimism(job, candidate)
          ? predictRows(fitted, fullSample.frame, fullSample.followUp?.horizons)
          : null,
        ...(job.split
          ? predictTestRows(fitted, fullSample, job.split)
          : { fitted, description: describeFinal(fit, candidate, fullSample.frame) }),
        seconds: (Date.now() - start) / 1000,
      }
    } catch (error) {
      return { failure: withClassName(serializeError(error), cohort.classes) }
    }
  })
}

export function createTrainingRows(
  fullSample: TrainingData,
  { study, split }: SplitJob,
  collectGarbage?: () => void,
): TrainingRows {
  if (!split) return new TrainingRows(fullSample, null, collectGarbage)
  const random = new Random(study.seed, split.repeat, split.fold, 'noise')
  const outcomeType = getOutcomeType(fullSample)
  const { trainingLabelNoise } = study.validation
  const noisySample = outcomeType.addLabelNoise(
    fullSample,
    split.training,
    trainingLabelNoise,
    random,
  )
  const rows = new TrainingRows(noisySample, split.training, collectGarbage)
  if (!outcomeType.isFittable(rows.labels))
    throw new UserError('run.errors.oneTrainingClass', { fold: split.fold + 1 })
  return rows
}

/**
 * Chooses the bootstrap's estimator from the study alone. A model that nearly memorizes its training
 * rows defeats the optimism correction: any but a regression, and a regression with too few events
 * per candidate parameter. The correction also starts from the final model, which has no label noise.
 */
function correctsOptimism(
  { study: { validation }, cohort }: SplitJob,
  candidate: Candidate,
): boolean {
  if (validation.method !== 'bootstrap' || validation.trainingLabelNoise > 0) return false
  if (!findMethod(MODELS, candidate.model.method).outputsProbabilities) return false
  const parameterCount = countCandidateParameters(cohort, candidate)
  // A classifier in a survival study learns only from the events by the primary horizon.
  const outcomeType = resolveCandidateType(candidate, cohort.training.outcomeType)
  const { eventsPerParameter } = computeSampleSize(
    { ...cohort.training, outcomeType },
    parameterCount,
  )
  return eventsPerParameter >= MIN_EVENTS_PER_PARAMETER
}

function predictTestRows(
  fitted: FittedPipeline,
  { frame, outcome, followUp }: TrainingData,
  { repeat, fold, training, test: rows }: Split,
): TestRows {
  const inputs = withPredictors(frame, listInputNames(fitted.preprocess))
  const predictions = predictRows(fitted, takeRows(inputs, rows), followUp?.horizons)
  const { riskGroupCuts, calibration } = fitted
  const { baseline } = calibration
  const fittedRows =
    followUp && !baseline ? training.filter((row) => !isCensored(followUp, outcome, row)) : training
  return {
    predictions: {
      repeat,
      fold,
      rows,
      ...predictions,
      ...(riskGroupCuts && { riskGroupCuts }),
    },
    rowsWithUnseenLevels: countUnseenLevels(inputs, fittedRows, rows),
  }
}

function countUnseenLevels(inputs: Frame, training: Int32Array, test: Int32Array): number {
  const rows = new Set<number>()
  inputs.columns.forEach((values, feature) => {
    const { levels } = inputs.features[feature]
    if (!levels) return
    const counts = countLevels(gather(values, training), levels.length)
    for (const row of test) if (counts[values[row]] === 0) rows.add(row)
  })
  return rows.size
}

function summarizeFit(fit: CandidateFit, trainingRows: TrainingRows): FitSummary {
  const { preparation, parameters, prepared, fitted } = fit
  const { outcome, classCount, weights } = prepared.training
  return {
    preparation,
    parameters,
    threshold: fitted.threshold,
    rowCount: trainingRows.labels.outcome.length,
    classCounts: getOutcomeType(trainingRows.labels).countRows(trainingRows.labels),
    rebalancedCounts: preparation.rebalance && sumByCode(outcome, classCount, weights),
    featureCount: fitted.features.length,
  }
}

/** Adds the class name to a message that has a `classIndex`. */
export function withClassName({ code, values }: Message, classes: readonly string[]): Message {
  const { classIndex } = values
  return typeof classIndex === 'number'
    ? { code, values: { ...values, class: classes[classIndex] } }
    : { code, values }
}
