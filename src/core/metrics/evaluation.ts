// The inputs and results of an evaluation. Results are plain JSON and hold no patient's row.
import type { Message } from '../base/messages'
import type { FollowUp } from '../table/censoring'
import type { OutcomeTypeId } from '../table/frame'
import type { FoldPredictions } from '../resampling/split'
import type { MetricId } from './registry'
import type { RegressionPlots } from './regression-plots'
import type { SurvivalEvaluation } from './survival-evaluation'

/** A column that divides the cohort, such as sex or site. */
export interface Grouping {
  name: string
  levels: string[]
  /** Each row's level; −1 where it is missing. */
  codes: Int32Array
}

export interface GroundTruth {
  outcomeType?: OutcomeTypeId
  /** Each row's class, from 0. Of two classes, 1 is the event. */
  outcome: Int32Array
  classCount: number
  /** Of a continuous outcome, each row's measurement. */
  values?: Float64Array
  patients: Int32Array
  /** The event's prevalence in the population that a two-class case-control sample was drawn from. */
  truePrevalence: number | null
  groups: Grouping[]
  /** Each row's site, where sites were held out in turn. The AUC then pairs rows within sites. */
  heldOutSites?: Int32Array
  /** Present where some rows are censored before the horizon. */
  followUp?: FollowUp
  /** Restricts the evaluation to these of the outcome type's metrics. */
  metricIds?: readonly MetricId[]
}

/** What determines the metrics that apply. */
export type OutcomeShape = Pick<GroundTruth, 'outcomeType' | 'classCount' | 'metricIds'>

/** One model's risks for every row of the cohort: row-major, with one risk per class. */
export type CohortPredictions = Pick<
  FoldPredictions,
  'risks' | 'threshold' | 'horizonRisks' | 'residualBounds'
>

export interface CandidatePredictions {
  name: string
  predictorCount: number
  /** Its final model can be printed as an equation. */
  hasEquation?: boolean
  folds: FoldPredictions[]
  /** For a regression model under the bootstrap. `folds` then holds the out-of-bag predictions. */
  optimism?: {
    apparent: CohortPredictions
    resamples: (CohortPredictions & { training: Int32Array })[]
  }
}

/** Named under `metrics.intervals` in the locales. Only version 1 stored the last two. */
export type IntervalMethod =
  | 'delong'
  | 'bootstrap'
  | 'studentized'
  | 'correctedT'
  | 'correctedBootstrap'
  | 'widened'
  | 'recentered'
  | 'selection'
  | 'curve'
  | 'stretched'
  | 'optimism'

/** A value and its 95% interval. Where either is null, `reason` says why. */
export interface Estimate {
  value: number | null
  low: number | null
  high: number | null
  method: IntervalMethod | null
  reason: Message | null
}

/** Which metrics are present depends on the outcome, and on the release that stored them. */
export type Metrics = Partial<Record<MetricId, Estimate>>

/** For a metric that the outcome type always has. */
export function requireEstimate(metrics: Metrics, id: MetricId): Estimate {
  const estimate = metrics[id]
  if (!estimate) throw new Error(`requireEstimate: metrics has no ${id}.`)
  return estimate
}

/** Classification metrics from flagging risks at or above a threshold. Counts are per 1,000 patients. */
export interface ThresholdRow {
  threshold: number
  sensitivity: number | null
  specificity: number | null
  ppv: number | null
  npv: number | null
  truePositives: number
  falsePositives: number
  falseNegatives: number
  trueNegatives: number
  /** The clinical impact curve draws this and `truePositives`. */
  flagged: number
  /** The decision curve draws this and `treatAll`; treating nobody is 0. */
  netBenefit: number
  treatAll: number
}

export interface CalibrationPoint {
  predicted: number
  observed: number
  /** A pointwise 95% band of the smoothed curve. Absent in results stored by version 1. */
  low?: number
  high?: number
}

export interface CalibrationCurve {
  smoothed: CalibrationPoint[]
  /** Up to ten groups of about equal size, by risk. */
  grouped: CalibrationPoint[]
  /** In bins of equal width, the proportions of all tested rows with the class and without it. */
  distribution: { from: number; to: number; events: number; others: number }[]
}

/** `roc` and `precisionRecall` are empty where they are undefined. */
export interface Curves {
  roc: { falsePositiveRate: number; sensitivity: number }[]
  precisionRecall: { recall: number; precision: number }[]
  calibration: CalibrationCurve
  /** By ascending threshold: the slider's table, the decision curve and the clinical impact curve. */
  thresholds: ThresholdRow[]
}

/** One class against the rest. */
export interface ClassEvaluation extends Curves {
  classIndex: number
  /** Its proportion of the tested rows, or the true prevalence where one is stated. */
  prevalence: number
  metrics: Metrics
}

/** How well two of several classes are discriminated, on their rows alone. */
export interface ClassPairEvaluation {
  classIndexes: [number, number]
  auc: Estimate
}

/** Rows and patients that were tested at least once. */
export interface TestedCounts {
  rows: number
  patients: number
  /** The patients with a row of each class. A censored row has no class. */
  classPatients: number[]
  /** Rows censored before the horizon; absent if there are none. */
  censoredRows?: number
}

export interface SubgroupEvaluation {
  name: string
  /** A null level gathers the rows where the column is missing. */
  levels: (TestedCounts & { level: string | null; metrics: Metrics })[]
}

export interface Evaluation extends TestedCounts {
  /** Absent means classification. */
  outcomeType?: OutcomeTypeId
  repeats: number
  /** How many resamples of patients lie behind each bootstrap interval. */
  resamples: number
  /** The mean of the folds' thresholds; null with more than two classes. */
  threshold: number | null
  metrics: Metrics
  /** Rows by [observed][predicted] class, averaged over repeats and weighted for censoring only. */
  confusion: number[][]
  /** Of two classes, the event alone; otherwise every class. */
  classes: ClassEvaluation[]
  /** Absent with two classes, and in results stored by version 1. */
  classPairs?: ClassPairEvaluation[]
  subgroups: SubgroupEvaluation[]
  /** Where `metrics` is corrected for optimism, the uncorrected estimates. */
  optimism: { apparent: Metrics; outOfBag: Metrics } | null
  /** Of a survival outcome, whose other fields here are at its primary horizon. */
  survival?: SurvivalEvaluation
  /** Of a continuous outcome, whose `confusion` and `classes` are empty. */
  regression?: RegressionPlots
  notes: Message[]
}
