import { allocateColumns, gather } from '../numerics/vectors'
import { takeFollowUp, type FollowUp } from './censoring'
import type { Column } from './table'

/** A column as the pipeline sees it: a predictor, or something preprocessing made from one. */
export interface Feature {
  /** Unique within its frame. */
  name: string
  /** The name of the predictor that it comes from. */
  source: string
  /** For a categorical feature, the texts that its values 0, 1 … stand for; otherwise null. */
  levels: string[] | null
  /** Reference coding: the first level gets no indicator column. */
  omitsFirstLevel?: boolean
  /** The study gives the order of `levels`, so ordinal coding may rank them. */
  hasStatedOrder?: boolean
  /** Stated by the study: 1 if the outcome only rises with this feature, −1 if it only falls. */
  direction?: 1 | -1
  /** No selector drops it, and the elastic net does not penalise it. */
  isForced?: boolean
  /** The predictors whose products with this one's a regression adds. */
  interactsWith?: string[]
  /** From the predictor's column, so that a model reads new patients' cells in the same way. */
  reading?: Pick<Column, 'unit' | 'absentAsZero'>
}

/**
 * Rows as they pass from stage to stage. Columns are shared between frames, so no stage writes to
 * one. NaN is a missing value, and after preprocessing occurs only for a model that accepts it.
 */
export interface Frame {
  rowCount: number
  features: Feature[]
  columns: Float64Array[]
}

export function takeRows(frame: Frame, rows: Int32Array): Frame {
  const columns = allocateColumns(rows.length, frame.columns.length)
  const count = rows.length | 0
  frame.columns.forEach((source, column) => {
    const target = columns[column]
    for (let i = 0; i < count; i++) target[i] = source[rows[i]]
  })
  return { rowCount: rows.length, features: frame.features, columns }
}

export function takeFeatures(frame: Frame, features: ArrayLike<number>): Frame {
  return {
    rowCount: frame.rowCount,
    features: Array.from(features, (feature) => frame.features[feature]),
    columns: Array.from(features, (feature) => frame.columns[feature]),
  }
}

export function withPredictors(frame: Frame, names: string[]): Frame {
  const indexByName = new Map(frame.features.map(({ name }, index) => [name, index]))
  return takeFeatures(
    frame,
    names.map((name) => indexByName.get(name) as number),
  )
}

export const OUTCOME_TYPE_IDS = ['classification', 'survival', 'regression'] as const
export type OutcomeTypeId = (typeof OUTCOME_TYPE_IDS)[number]
/** Of anything that names no outcome type, as all that version 1 stored. */
export const DEFAULT_OUTCOME_TYPE: OutcomeTypeId = 'classification'

/** The rows that a method may learn from, with what is known about each. */
export interface TrainingData {
  outcomeType?: OutcomeTypeId
  frame: Frame
  /**
   * Each row's class, 0 … classCount − 1. Of two classes, 1 is the event, which for survival
   * is an event by the primary horizon. A continuous outcome has one class.
   */
  outcome: Int32Array
  /** A class may have no row here, and a model still gives it a finite score. */
  classCount: number
  /** Rows of one patient share a number. The numbers are not negative, and need not be consecutive. */
  patients: Int32Array
  /** Null for equal weights. */
  weights: Float64Array | null
  /** Present for survival, and for classes where some rows are censored before the horizon. */
  followUp?: FollowUp
  /** Each row's measurement, for a continuous outcome. */
  values?: Float64Array
}

/** Everything about some rows except their predictors. */
export type RowLabels = Omit<TrainingData, 'frame'>

export function getMeasurements({ values }: { values?: Float64Array }): Float64Array {
  if (!values) throw new Error('getMeasurements: values is undefined.')
  return values
}

export function takeRowLabels(labels: RowLabels, rows: Int32Array): RowLabels {
  return {
    outcomeType: labels.outcomeType,
    outcome: gather(labels.outcome, rows),
    classCount: labels.classCount,
    patients: gather(labels.patients, rows),
    weights: labels.weights && gather(labels.weights, rows),
    followUp: labels.followUp && takeFollowUp(labels.followUp, rows),
    values: labels.values && gather(labels.values, rows),
  }
}

export function takeTrainingRows(training: TrainingData, rows: Int32Array): TrainingData {
  return { ...takeRowLabels(training, rows), frame: takeRows(training.frame, rows) }
}
