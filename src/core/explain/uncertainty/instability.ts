// Prediction instability (Riley and Collins 2023), averaged in groups so that it holds no patient.
import { computeSortedQuantile, mean } from '../../numerics/vectors'
import {
  computePercentileLimits,
  listValidPredictions,
  sortPredictionsAt,
  type RefitPredictions,
} from './refits'

const MAX_GROUP_COUNT = 40
const MIN_GROUP_PATIENTS = 10

/** Of one patient, or the means of several. */
export interface PredictionSpread {
  /** The final model's prediction. */
  original: number
  /** The 50th, 2.5th and 97.5th percentiles of the refits' predictions. */
  median: number
  low: number
  high: number
  /** The mean absolute difference between the refits' predictions and `original`. */
  mape: number
}

export interface Instability {
  refitCount: number
  failedCount: number
  patientCount: number
  /** One for each class, or one for a continuous outcome. `groups` ascend by `original`. */
  outputs: { overall: PredictionSpread; groups: PredictionSpread[] }[]
}

/** `original` and each of `results` are row-major, with one row for each of `patientCount`. */
export function summariseInstability(
  original: Float64Array,
  results: RefitPredictions[],
  patientCount: number,
): Instability {
  const refits = listValidPredictions(results)
  const width = original.length / patientCount
  const outputs = Array.from({ length: width }, (_, output) => {
    const patients = Array.from({ length: patientCount }, (_, row) => {
      const index = row * width + output
      return computeSpread(original[index], sortPredictionsAt(refits, index))
    }).sort((a, b) => a.original - b.original)
    return { overall: averageSpreads(patients), groups: splitEvenly(patients).map(averageSpreads) }
  })
  const failedCount = results.length - refits.length
  return { refitCount: refits.length, failedCount, patientCount, outputs }
}

function computeSpread(original: number, sorted: Float64Array): PredictionSpread {
  const [low, high] = computePercentileLimits(sorted)
  const mape = mean(sorted.map((prediction) => Math.abs(prediction - original)))
  return { original, median: computeSortedQuantile(sorted, 0.5), low, high, mape }
}

function splitEvenly(patients: PredictionSpread[]): PredictionSpread[][] {
  const { length } = patients
  const count = Math.max(1, Math.min(MAX_GROUP_COUNT, Math.floor(length / MIN_GROUP_PATIENTS)))
  const getStart = (group: number): number => Math.floor((group * length) / count)
  return Array.from({ length: count }, (_, group) =>
    patients.slice(getStart(group), getStart(group + 1)),
  )
}

function averageSpreads(spreads: PredictionSpread[]): PredictionSpread {
  const averageField = (field: keyof PredictionSpread): number =>
    mean(spreads.map((spread) => spread[field]))
  return {
    original: averageField('original'),
    median: averageField('median'),
    low: averageField('low'),
    high: averageField('high'),
    mape: averageField('mape'),
  }
}
