// From a candidate's fits to its results.
import { createLeakageCheck } from '../audit/target-leakage'
import type { CandidatePredictions, GroundTruth } from '../metrics/evaluation'
import { evaluateRiskBands, type RiskBands } from '../metrics/risk-bands'
import { computeVerdict } from '../metrics/verdict'
import { sum } from '../numerics/vectors'
import { listInputNames } from '../preprocess/preprocess'
import type { Model } from '../model/model'
import { computeStability } from '../methods/selectors/stability'
import { getCandidateInputs } from '../study/candidate'
import { findRowLoss } from '../study/row-loss'
import { countCandidateParameters, computeSampleSize, summariseCohort } from '../study/summary'
import type { Split } from '../resampling/split'
import { getOutcomeType } from '../outcomes/registry'
import { computeHosmerLemeshow } from '../metrics/hosmer-lemeshow'
import { summariseSites } from '../metrics/site-summary'
import { createModel, findCandidateSpec, type RunContext } from './create-model'
import type { FinalFit, TestedFit } from './fit-split'
import type { RunPlan } from './plan'
import type { CandidateResults } from './results'
import { getDevelopmentRows } from './splits'
import { countStrata } from '../table/censoring'
import { linearModelSchema } from '../predictors/linear-model'

export interface CandidateFits {
  name: string
  final: FinalFit
  /** In the order of the plan's splits. */
  tested: TestedFit[]
}

export function getGroundTruth({ cohort, study }: Pick<RunPlan, 'cohort' | 'study'>): GroundTruth {
  const { outcomeType, outcome, classCount, patients, followUp, values } = cohort.training
  const truePrevalence = study.prevalence ?? null
  const heldOutSites = (study.validation.method === 'sites' && cohort.sites) || undefined
  const { groups } = cohort
  return {
    outcomeType,
    outcome,
    classCount,
    patients,
    truePrevalence,
    groups,
    heldOutSites,
    followUp,
    values,
  }
}

export function collectPredictions(fits: CandidateFits, splits: Split[]): CandidatePredictions {
  const { name, final, tested } = fits
  const resamples = tested.flatMap(({ onAllRows }, index) =>
    onAllRows ? [{ ...onAllRows, training: splits[index].training }] : [],
  )
  return {
    name,
    predictorCount: final.fitted.preprocess.predictors.length,
    hasEquation: linearModelSchema.safeParse(final.fitted.model?.state).success,
    folds: tested.map(({ predictions }) => predictions),
    ...(final.onAllRows && { optimism: { apparent: final.onAllRows, resamples } }),
  }
}

export function concludeCandidate(
  run: RunContext,
  fits: CandidateFits,
  predictions: CandidatePredictions,
): { results: CandidateResults; model: Model } {
  const results = computeCandidateResults(run, fits, predictions)
  const model = createModel(withDevelopmentRows(run), results, fits.final.fitted, predictions.folds)
  return { results, model }
}

/** A holdout plan's model describes, and remembers, its training rows alone. */
function withDevelopmentRows(run: RunContext): RunContext {
  const training = getDevelopmentRows(run.cohort, run.study)
  if (training === run.cohort.training) return run
  const { flow } = run.summary
  const censored = run.study.horizon && countStrata(training)[training.classCount]
  const cohort = {
    ...run.cohort,
    training,
    flow: { ...flow, analysed: training.outcome.length, censored },
  }
  return { ...run, cohort, summary: summariseCohort(cohort) }
}

function computeCandidateResults(
  run: RunContext,
  { name, final, tested }: CandidateFits,
  predictions: CandidatePredictions,
): CandidateResults {
  const { study, summary } = run
  const spec = findCandidateSpec(run, name)
  const groundTruth = getGroundTruth(run)
  const evaluation = getOutcomeType(run.cohort.training).evaluate(
    groundTruth,
    predictions,
    study.seed,
  )
  const selections = tested.flatMap(({ selected }) => (selected ? [selected] : []))
  const candidatePredictorCount = spec.predictors?.length ?? summary.predictorCount
  const stability =
    selections.length > 0 ? computeStability(selections, candidatePredictorCount) : null
  const predictors = listInputNames(final.fitted.preprocess)
  const isUnconfirmed = (column: string): boolean =>
    predictors.includes(column) && !study.design?.knownInTime?.includes(column)
  const parameterCount = countCandidateParameters(run.cohort, getCandidateInputs(spec, study))
  return {
    name,
    predictors,
    ...evaluation,
    seconds: sum([final, ...tested].map(({ seconds }) => seconds)),
    verdict: computeVerdict(evaluation, {
      classes: summary.classes,
      sampleSize: computeSampleSize(getDevelopmentRows(run.cohort, study), parameterCount),
      rowsUsed: summary.rows,
      rowsDropped: summary.flow.noOutcome + summary.flow.incomplete + summary.flow.duplicate,
      rowLoss: findRowLoss(summary.notes),
      selectionStability: stability?.index ?? null,
      leakingPredictors: listLeakingPredictors(run).filter(isUnconfirmed),
    }),
    ...(study.riskBands && { riskBands: validateStudyBands(run, study.riskBands, predictions) }),
    ...(groundTruth.heldOutSites && {
      siteSummaries: summariseSites(groundTruth, predictions.folds, study.seed),
    }),
    ...(groundTruth.classCount === 2 && {
      hosmerLemeshow: computeHosmerLemeshow(groundTruth, predictions.folds),
    }),
    final: { ...final.description, ...final.summary },
    folds: tested.map(({ summary, predictions: { repeat, fold } }) => ({
      repeat,
      fold,
      ...summary,
    })),
    stability,
    fitNotes: countNotes([final, ...tested]),
    rowsWithUnseenLevels: sum(tested.map((fit) => fit.rowsWithUnseenLevels)),
  }
}

function validateStudyBands(
  run: RunContext,
  bands: RiskBands,
  { folds }: CandidatePredictions,
): CandidateResults['riskBands'] {
  const rates = evaluateRiskBands(getGroundTruth(run), folds, bands.cutoffs)
  return { ...bands, validation: { isPostHoc: false, rates } }
}

/** The study's flags do not cover the predictors that only a candidate names. */
function listLeakingPredictors({
  summary,
  cohort: { training, predictorCount },
}: RunContext): string[] {
  const { features, columns } = training.frame
  const isLeaking = createLeakageCheck(training)
  const unaudited = features
    .slice(predictorCount)
    .filter((feature, index) => isLeaking(feature, columns[predictorCount + index]))
  return [
    ...summary.flags.flatMap(({ kind, column }) => (kind === 'gives-away' && column) || []),
    ...unaudited.map(({ name }) => name),
  ]
}

/** One line for each kind of note and class, with the values of its first occurrence. */
function countNotes(fits: (FinalFit | TestedFit)[]): CandidateResults['fitNotes'] {
  const occurrences = fits.flatMap(({ notes }, fit) => notes.map((note) => ({ note, fit })))
  const kinds = Map.groupBy(occurrences, ({ note }) => `${note.code} ${note.values.class}`)
  return Array.from(kinds.values(), (group) => ({
    ...group[0].note,
    fits: new Set(group.map(({ fit }) => fit)).size,
  }))
}
