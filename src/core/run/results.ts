// The stored output of a run. Results are plain JSON and hold no patient's row.
import type { Message } from '../base/messages'
import type { Comparison } from '../metrics/comparison'
import type { Evaluation } from '../metrics/evaluation'
import type { HosmerLemeshow } from '../metrics/hosmer-lemeshow'
import type { SiteSummary } from '../metrics/site-summary'
import type { Verdict } from '../metrics/verdict'
import type { ModelRiskBands } from '../model/risk-bands'
import type { Stability } from '../methods/selectors/stability'
import type { CohortSummary } from '../study/summary'
import type { FollowUp } from '../table/censoring'
import type { FoldPredictions } from '../resampling/split'
import type { FinalModel } from './final-model'
import type { FitSummary } from './fit-split'
import type { Failure, RunPlan } from './plan'
import type { ExternalResults } from '../model/validation'

/** It has `ExternalResults` where the study has external cohorts. */
export interface CandidateResults extends Evaluation, Partial<ExternalResults> {
  name: string
  /** Under leave-one-site-out validation. */
  siteSummaries?: SiteSummary[]
  /** Of two classes. Absent from the results of version 1. */
  hosmerLemeshow?: HosmerLemeshow
  /** The source columns that its final model uses. */
  predictors: string[]
  /** Summed over its fits, so more than the wall time when threads run in parallel. */
  seconds: number
  verdict: Verdict
  /** Present if the study defines risk bands. */
  riskBands?: ModelRiskBands
  final: FinalModel & FitSummary
  folds: (FitSummary & { repeat: number; fold: number })[]
  /** Null without selection. */
  stability: Stability | null
  /** Its methods' notes, each with the number of fits that reported it. */
  fitNotes: (Message & { fits: number })[]
  /** Test rows with a level that their split's training rows lacked. */
  rowsWithUnseenLevels: number
}

export interface RunResults extends CohortSummary {
  appVersion: string
  createdAt: string
  dataHash: string
  study: RunPlan['study']
  /** Wall time of fitting and predicting, final models included. */
  seconds: number
  /** In the study's order; never empty. */
  candidates: CandidateResults[]
  failures: Failure[]
  comparison: Comparison
}

/** The rows behind the results; positions in predictions refer to these. */
export interface AnalysedRows {
  /** Each row's position in the table. */
  tableRows: Int32Array
  outcome: Int32Array
  /** Of a continuous outcome, the measurements. */
  values?: Float64Array
  /** Present where some rows are censored before the horizon. */
  followUp?: FollowUp
}

export interface RunPredictions extends AnalysedRows {
  classes: string[]
  candidates: { name: string; folds: FoldPredictions[] }[]
}

/** The summary shown in a list of runs. */
export interface RunHeadline {
  recommended: string
  candidateCount: number
  auc: number | null
  accuracy: number | null
  /** Of a continuous outcome, in place of the two above. */
  r2?: number | null
  rmse?: number | null
}

export function getRunHeadline({
  candidates,
  comparison: { recommended },
}: RunResults): RunHeadline {
  const { metrics } = candidates.find(({ name }) => name === recommended) ?? candidates[0]
  return {
    recommended,
    candidateCount: candidates.length,
    auc: metrics.auc?.value ?? null,
    accuracy: metrics.accuracy?.value ?? null,
    ...(metrics.r2 && { r2: metrics.r2.value, rmse: metrics.rmse?.value }),
  }
}
