// The stored results of a model's external validation. They hold no patient's row.
import type { Message } from '../base/messages'
import type { Evaluation, Metrics } from '../metrics/evaluation'
import type { Verdict } from '../metrics/verdict'
import type { Step } from '../prepare/spec'
import type { Exclusion } from '../prepare/steps/step'
import type { Distribution } from './model'
import type { ExternalPlan } from './requests'
import type { ModelRiskBands } from './risk-bands'

/** Row counts at each exclusion step. */
export interface ExternalExclusionCounts {
  inTable: number
  /** By the preparation steps. Absent without steps. */
  exclusions?: Exclusion[]
  noOutcome: number
  /** Only in version 1, which excluded the rows censored before the horizon. */
  lostToFollowUp?: number
  /** Rows of patients that the model was fitted or recalibrated on. Absent in version 1. */
  seenBefore?: number
  notScored: number
  analysed: number
  /** Among those analysed. Absent in version 1. */
  censored?: number
  /** Among those analysed. */
  withWarnings: number
}

export interface PredictorShift extends Distribution {
  /** Standardised difference, external minus development; the maximum over any levels. */
  difference: number | null
}

export interface ExternalValidation {
  evaluation: Evaluation
  verdict: Verdict
  flow: ExternalExclusionCounts
  /** Censored rows are in no class. */
  classCounts: number[]
  /** Present for a survival outcome, and where some rows are censored before the horizon. */
  kaplanMeierRisk?: number
  /** Of a survival outcome: the horizons that follow-up supports. `evaluation` is at the first. */
  horizons?: number[]
  /** Of a continuous outcome. */
  measurement?: { mean: number; standardDeviation: number }
  /** The model's bands when it was validated, with their event rates in this cohort. */
  riskBands?: ModelRiskBands
  /** One for each of the model's predictors. */
  shifts: PredictorShift[]
  /** The preparation steps that name particular records, and so are not shared. */
  recordSteps?: Step[]
  /** Only in version 1, which stored results for the model's own rows. */
  isOwnData?: boolean
  /** Only the first unscored row's reason is included. */
  notes: Message[]
}

export interface CohortResults extends ExternalValidation {
  name: string
  dataHash: string
  /** The rows analysed. */
  rows: number
  /** Those of `evaluation`. */
  metrics: Metrics
  /** Absent from files meant for sharing. */
  plan?: ExternalPlan
}

/** What a candidate's results gain from the study's `external` cohorts. */
export interface ExternalResults {
  external: CohortResults[]
  externalFailures: { name: string; dataHash: string; cause: Message }[]
}

export function toCohortResults(
  { name, hash }: { name: string; hash: string },
  plan: ExternalPlan,
  validation: ExternalValidation,
): CohortResults {
  const { flow, evaluation } = validation
  const { metrics } = evaluation
  return { name, dataHash: hash, rows: flow.analysed, metrics, ...validation, plan }
}

/** Of validations on the same rows of a dataset, the last takes the position of the first. */
export function dropRepeatedCohorts(cohorts: CohortResults[]): CohortResults[] {
  const getKey = ({ dataHash, plan }: CohortResults): string =>
    JSON.stringify([dataHash, plan?.prepare?.filter(({ step }) => step === 'filter') ?? []])
  return [...new Map(cohorts.map((cohort) => [getKey(cohort), cohort])).values()]
}
