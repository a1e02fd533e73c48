// Builds the saved model of one candidate of a run.
import type { ImportOptions } from '../import/options'
import type { FittedPipeline } from '../predictors/fitted-pipeline'
import { describeColumn, describePredictors, computeRiskPercentiles } from '../model/describe'
import { createMembershipSketch } from '../model/membership-sketch'
import { computeProbeRisks } from '../model/integrity'
import type { Model } from '../model/model'
import type { CandidateSpec, Horizon } from '../spec/study'
import type { CohortSummary } from '../study/summary'
import type { FoldPredictions } from '../resampling/split'
import { createModelPreparation } from './model-preparation'
import type { RunPlan } from './plan'
import type { CandidateResults, RunResults } from './results'
import { Labeller } from '../model/labeller'
import { selectModelLabels } from '../model/labels'
import { findColumnLabels, toLabelsField } from '../table/labels'
import { parseUnitFromName } from '../import/units'
import { estimateHorizonRisks } from '../outcomes/survival/horizon-risks'
import { getSurvivalFollowUp } from '../table/censoring'
import { getPrimaryHorizon } from '../table/horizons'

export type RunContext = Pick<RunPlan, 'cohort' | 'study'> &
  Pick<RunResults, 'appVersion' | 'createdAt' | 'dataHash'> & {
    summary: CohortSummary
    importOptions?: ImportOptions
  }

export function findCandidateSpec({ study }: RunContext, name: string): CandidateSpec {
  return study.candidates.find((candidate) => candidate.name === name) as CandidateSpec
}

export function createModel(
  run: RunContext,
  results: CandidateResults,
  fitted: FittedPipeline,
  folds: FoldPredictions[],
): Model {
  const { study, summary } = run
  const { name } = results
  const { classes, rows, patients, classCounts, flow, kaplanMeierRisk } = summary
  const described = describePredictors(fitted, run.cohort.training, run.importOptions)
  const { labels, training } = run.cohort
  const horizon = study.horizon ? toModelHorizon(study.horizon, fitted) : null
  const model: Model = {
    name: `${study.title || new Labeller(labels).formatLabel(study.outcome)} · ${name}`,
    purpose: '',
    notes: '',
    createdAt: run.createdAt,
    appVersion: run.appVersion,
    outcome: study.outcome,
    horizon,
    classes,
    predictors: described,
    preparation: createModelPreparation(
      run.cohort,
      study,
      described.map((predictor) => predictor.name),
      run.importOptions,
    ),
    isThresholdPicked: false,
    riskBands: results.riskBands,
    development: {
      dataHash: run.dataHash,
      rows,
      patients,
      ...describeOutcome(run),
      patientColumn: summary.patientId ?? undefined,
      classCounts,
      ...(kaplanMeierRisk !== undefined && {
        censoring: {
          censoredCount: flow.censored ?? 0,
          kaplanMeierRisk,
          ...(fitted.calibration.baseline && {
            horizonRisks: estimateHorizonRisks(getSurvivalFollowUp(training)),
          }),
        },
      }),
      membership: createMembershipSketch(fitted.preprocess, run.cohort.training),
      prevalence: study.prevalence ?? null,
      hasDefaultThreshold: fitted.threshold !== null && study.threshold === 'prevalence',
      candidate: findCandidateSpec(run, name),
      validation: study.validation,
      seed: study.seed,
    },
    recalibrations: [],
    performance: {
      metrics: results.metrics,
      verdict: results.verdict,
      riskPercentiles: computeRiskPercentiles(folds, classes.length),
    },
    fitted,
    probeRisks: computeProbeRisks(fitted, described),
  }
  return { ...model, ...toLabelsField(selectModelLabels(labels, model)) }
}

/** A classifier gives a risk at the primary horizon alone. */
function toModelHorizon(horizon: Horizon, { calibration }: FittedPipeline): Horizon {
  const { followUp, start, unit } = horizon
  const time = calibration.baseline ? horizon.time : getPrimaryHorizon(horizon)
  return { followUp, time, ...(start && { start }), ...(unit && { unit }) }
}

function describeOutcome({
  study: { outcome },
  summary,
  cohort: { training, labels },
}: RunContext): Pick<Model['development'], 'outcomeType' | 'competingLevels' | 'measurement'> {
  const { outcomeType, values, patients } = training
  const competingLevels = (summary.outcomeLevels ?? []).flatMap(({ level, role }) =>
    role === 'competing' ? level : [],
  )
  const range = values && describeColumn(values, null, patients).range
  const unit = findColumnLabels(labels, outcome)?.unit ?? parseUnitFromName(outcome)
  return {
    outcomeType,
    ...(competingLevels.length > 0 && { competingLevels }),
    ...(range && { measurement: { unit, range } }),
  }
}
