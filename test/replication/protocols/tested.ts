import { gather } from '#core/numerics/vectors'
import type { TrainingData } from '#core/table/frame'
import { predictClasses } from './fit'

/** Predictions of one arm in one repeat, with one entry per test row. */
export interface TestedCounts {
  classCount: number
  patients: number[]
  observed: number[]
  predicted: number[]
  /** For two classes, the event's score minus the other class's. */
  margins: number[]
  /** How many features each fit was given. */
  featureCounts: number[]
  /** CPU time of each fit's stages before the model, unless they were cached by another arm. */
  stageSeconds: number[]
}

export function createEmptyResult({ classCount }: TrainingData): TestedCounts {
  const entries = { patients: [], observed: [], predicted: [], margins: [] }
  return { classCount, ...entries, featureCounts: [], stageSeconds: [] }
}

export function recordPredictions(
  result: TestedCounts,
  fullSample: TrainingData,
  rows: Int32Array,
  scores: Float64Array,
) {
  result.patients.push(...gather(fullSample.patients, rows))
  result.observed.push(...gather(fullSample.outcome, rows))
  result.predicted.push(...predictClasses(scores, fullSample.classCount))
  if (fullSample.classCount === 2)
    rows.forEach((_, index) => result.margins.push(scores[2 * index + 1] - scores[2 * index]))
}
