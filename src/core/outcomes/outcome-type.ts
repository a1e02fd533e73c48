// What an outcome type provides. The cohort, splitting, tuning and comparison ask it, and never
// test for a type or a class count. `OutcomePredictor` is the part that scoring needs.
import type { RankingMetrics } from '../metrics/candidate-scores'
import type { CandidatePredictions, Evaluation, GroundTruth } from '../metrics/evaluation'
import type { SampleSize } from '../metrics/sample-size'
import type { ThresholdRule } from '../metrics/threshold'
import type { Calibration } from '../predictors/calibration'
import type { PostProcessing } from '../predictors/outcome-predictor'
import type { StudyColumns } from '../spec/columns'
import type { Study } from '../spec/study'
import type { FollowUp, Labels } from '../table/censoring'
import type { OutcomeTypeId, RowLabels, TrainingData } from '../table/frame'
import type { ResamplingUnits } from '../resampling/plan'
import type { Message } from '../base/messages'
import type { OutcomeLevel } from './classification/outcome-levels'
import type { Random } from '../numerics/random'

/** The outcome of every row of the table. */
export interface TableOutcome {
  /** Of two, the second is the event. */
  classes: string[]
  levels: OutcomeLevel[]
  /** Negative for a row without an outcome. */
  codes: Int32Array
  followUp?: FollowUp
  values?: Float64Array
  levelNotes: Message[]
  followUpNotes: Message[]
}

/** Scores from fits that never saw the rows' patients. */
export interface HeldOutPredictions extends Pick<
  TrainingData,
  'outcome' | 'weights' | 'followUp' | 'values'
> {
  scores: Float64Array
}

/** How predictions become decisions. */
export interface ThresholdConfig {
  threshold: ThresholdRule
  /** The event's true prevalence, where the rows were sampled by outcome. */
  prevalence: number | null
}

export interface PostProcessingInput {
  labels: RowLabels
  decision: ThresholdConfig
  /** `absent` where no feature was selected, and `scores` where the model needs calibration. */
  modelOutput: 'absent' | 'scores' | 'predictions'
  heldOut: HeldOutPredictions | null
  /** The final fit's scores for the rows of `labels`. */
  getTrainingScores(): Float64Array
  /** The model gives a whole curve for each row: see `Predictor.scoreCurves`. */
  hasOwnCurves: boolean
}

/** Weighted means over the held-out rows of one inner fold. */
export interface FoldLoss {
  /** The row count, or under censoring the sum of the rows' weights. */
  totalWeight: number
  deviance: number
  error: number
}

export interface OutcomeType {
  /** The methods of this other type can also be used, on the same labels. */
  fallbackType?: OutcomeTypeId
  /** `formatVersion` 1 reads it as a run stored by that version did. */
  read(columns: StudyColumns, study: Study, formatVersion: 1 | 2): TableOutcome
  /** The labels of the analysed `rows`. Throws a `UserError` if their follow-up is too short. */
  selectRows(outcome: TableOutcome, rows: Int32Array): Labels
  /** Throws a `UserError` if the analysed rows cannot support the study's outcome settings. */
  checkCohort(labels: Labels, classes: string[], study: Study): void
  /** Throws a `UserError` if there are too few patients for the study's validation plan. */
  checkSampleSize(labels: RowLabels, classes: string[], study: Study): void
  /** The patients that Riley's criteria require for `parameterCount` parameters. */
  computeSampleSize(labels: RowLabels, parameterCount: number): SampleSize

  /** The number of scores, and of predictions, for each row. */
  getWidth(labels: Labels): number
  /** The labels of `rows`, or of all rows for null, with weights from those rows alone. */
  takeRows(labels: RowLabels, rows: Int32Array | null): RowLabels
  /** Whether a model can be fitted on rows with these labels. */
  isFittable(labels: Labels): boolean
  getStrata(labels: Labels): Pick<ResamplingUnits, 'strata' | 'firstOptionalStratum'>
  /** A code for each row, equal only where outcomes are, for finding duplicate rows. */
  encodeOutcomes(labels: Labels): Int32Array
  /** The rows and weights that this type's methods are fitted on. */
  toFittingData(training: TrainingData): TrainingData

  /** For each class, the rows whose outcome is known. */
  countRows(labels: Labels): number[]
  /** For each class, the patients with such a row. */
  countPatients(labels: RowLabels): number[]
  /** A copy of `training` in which `proportion` of `rows` have a random wrong outcome. */
  addLabelNoise(
    training: TrainingData,
    rows: Int32Array,
    proportion: number,
    random: Random,
  ): TrainingData
  /** One row's scores under a model with no predictor. */
  fitNullScores(labels: RowLabels): number[]
  fitCalibration(heldOut: HeldOutPredictions, labels: Labels): Calibration
  /** The tuning loss. Without `calibration`, the scores are taken as the model's own predictions. */
  computeLoss(heldOut: HeldOutPredictions, calibration?: Calibration): FoldLoss
  /** Whether `decision` is found from held-out scores, even for a model that needs no calibration. */
  needsHeldOutScores(labels: Labels, decision: ThresholdConfig): boolean
  fitPostProcessing(input: PostProcessingInput): PostProcessing

  rankingMetrics: RankingMetrics
  /** Every metric that applies to this outcome type, with its interval, and the curves. */
  evaluate(groundTruth: GroundTruth, predictions: CandidatePredictions, seed: number): Evaluation
}
