// A repeat's folds pooled into one test set, which is what every measure is taken on.
import { gather, groupIndicesByCode } from '../numerics/vectors'
import { predictClass } from '../predictors/outcome-predictor'
import { isCensored, takeFollowUp, type FollowUp } from '../table/censoring'
import type { FoldPredictions } from '../resampling/split'
import type { GroundTruth, TestedCounts } from './evaluation'
import { computeRowWeights, computeSubsetWeights, type RowWeights } from './row-weights'

/** Each array has an entry for each prediction. */
export interface PooledPredictions
  extends RowWeights, Pick<GroundTruth, 'outcomeType' | 'metricIds'> {
  /** Positions in the cohort. */
  rows: Int32Array
  outcome: Int32Array
  /** Of a continuous outcome, the measurements. */
  values?: Float64Array
  predicted: Int32Array
  /** One array per class; of a continuous outcome, the one array of predicted values. */
  risks: Float64Array[]
  /** Its fold's threshold; NaN with more than two classes. */
  thresholds: Float64Array
  /** Its fold, from 0 to `foldCount` − 1. In a part of a repeat, some folds may be empty. */
  folds: Int32Array
  foldCount: number
  /** Of a continuous outcome, the offsets of each fold's 95% prediction interval. */
  residualBounds?: FoldPredictions['residualBounds'][]
  /** Present where the cohort has rows censored before the horizon. */
  followUp?: FollowUp
}

type Predictions = Pick<FoldPredictions, 'rows' | 'risks' | 'threshold' | 'residualBounds'>

export function poolRepeats(cohort: GroundTruth, folds: FoldPredictions[]): PooledPredictions[] {
  const byRepeat = Map.groupBy(folds, ({ repeat }) => repeat)
  return [...byRepeat]
    .sort(([a], [b]) => a - b)
    .map(([, repeatParts]) => poolFolds(cohort, repeatParts))
}

/** Predictions come out in the cohort's order, so that candidates pair up entry by entry. */
export function poolFolds(cohort: GroundTruth, folds: Predictions[]): PooledPredictions {
  const { classCount } = cohort
  const next = new Int32Array(cohort.outcome.length + 1)
  for (const fold of folds) for (const row of fold.rows) next[row + 1]++
  for (let row = 1; row < next.length; row++) next[row] += next[row - 1]

  const size = next[next.length - 1]
  const rows = new Int32Array(size)
  const predicted = new Int32Array(size)
  const thresholds = new Float64Array(size)
  const risks = Array.from({ length: classCount }, () => new Float64Array(size))
  const foldOfEntry = new Int32Array(size)
  for (const [foldIndex, fold] of folds.entries())
    fold.rows.forEach((row, position) => {
      const index = next[row]++
      const start = position * classCount
      rows[index] = row
      foldOfEntry[index] = foldIndex
      thresholds[index] = fold.threshold ?? NaN
      for (let k = 0; k < classCount; k++) risks[k][index] = fold.risks[start + k]
      predicted[index] = predictClass(
        fold.risks.subarray(start, start + classCount),
        fold.threshold,
      )
    })
  const outcome = gather(cohort.outcome, rows)
  const followUp = cohort.followUp && takeFollowUp(cohort.followUp, rows)
  return {
    outcomeType: cohort.outcomeType,
    metricIds: cohort.metricIds,
    rows,
    outcome,
    values: cohort.values && gather(cohort.values, rows),
    predicted,
    risks,
    thresholds,
    folds: foldOfEntry,
    foldCount: folds.length,
    residualBounds: cohort.values && folds.map(({ residualBounds }) => residualBounds),
    followUp,
    ...computeRowWeights(outcome, followUp, cohort.truePrevalence),
  }
}

/** A part for each of the codes 0 … size − 1. Each has its own censoring weights. */
export function partitionPredictions(
  repeat: PooledPredictions,
  codeOfRow: Int32Array,
  size: number,
): PooledPredictions[] {
  return groupIndicesByCode(gather(codeOfRow, repeat.rows), size).map((index) =>
    takePredictions(repeat, index),
  )
}

export function takePredictions(repeat: PooledPredictions, index: Int32Array): PooledPredictions {
  const outcome = gather(repeat.outcome, index)
  const followUp = repeat.followUp && takeFollowUp(repeat.followUp, index)
  return {
    outcomeType: repeat.outcomeType,
    metricIds: repeat.metricIds,
    rows: gather(repeat.rows, index),
    outcome,
    values: repeat.values && gather(repeat.values, index),
    predicted: gather(repeat.predicted, index),
    risks: repeat.risks.map((risks) => gather(risks, index)),
    thresholds: gather(repeat.thresholds, index),
    folds: gather(repeat.folds, index),
    foldCount: repeat.foldCount,
    residualBounds: repeat.residualBounds,
    followUp,
    ...computeSubsetWeights(outcome, followUp, repeat.prevalenceWeights),
  }
}

/** The classes that are measured against the rest: of two, the event alone; of one, none. */
export function listMeasuredClasses(classCount: number): number[] {
  if (classCount === 1) return []
  return classCount === 2 ? [1] : Array.from({ length: classCount }, (_, k) => k)
}

/** The rows tested at least once, in ascending order. */
export function listTestedRows(cohort: GroundTruth, repeats: PooledPredictions[]): Int32Array {
  if (repeats.length === 1) return repeats[0].rows
  const isTested = new Uint8Array(cohort.outcome.length)
  for (const { rows } of repeats) for (const row of rows) isTested[row] = 1
  const tested: number[] = []
  isTested.forEach((flag, row) => flag && tested.push(row))
  return Int32Array.from(tested)
}

export function countTested(cohort: GroundTruth, repeats: PooledPredictions[]): TestedCounts {
  const rows = listTestedRows(cohort, repeats)
  const countPatients = (rowSubset: Int32Array): number =>
    new Set(gather(cohort.patients, rowSubset)).size
  const { outcome, followUp } = cohort
  const knownRows = followUp ? rows.filter((row) => !isCensored(followUp, outcome, row)) : rows
  const byClass = groupIndicesByCode(gather(outcome, knownRows), cohort.classCount)
  return {
    rows: rows.length,
    patients: countPatients(rows),
    classPatients: byClass.map((index) => countPatients(gather(knownRows, index))),
    ...(knownRows.length < rows.length && { censoredRows: rows.length - knownRows.length }),
  }
}
