// A continuous outcome. Its rows form one class, and `values` holds their measurements.
import { UserError } from '../../base/messages'
import type { Random } from '../../numerics/random'
import { computeSortedQuantile, createIndices, gather, mean } from '../../numerics/vectors'
import type { Study } from '../../spec/study'
import type { Labels } from '../../table/censoring'
import {
  getMeasurements,
  takeRowLabels,
  type RowLabels,
  type TrainingData,
} from '../../table/frame'
import type { OutcomeType } from '../outcome-type'
import { evaluateRegression } from './evaluate'
import { readMeasurements } from './measurement-column'
import { computeLoss, fitLinearCalibration, fitPostProcessing } from './post-processing'
import { computeContinuousSampleSize } from './sample-size'

/** A 95% prediction interval needs this many residuals (Lei et al., JASA, 2018). */
const MIN_PATIENT_COUNT = 20
const MAX_STRATUM_COUNT = 5
const MIN_ROWS_PER_STRATUM = 20

export const regression: OutcomeType = {
  read: readMeasurements,
  selectRows: (tableOutcome, rows) => ({
    outcome: new Int32Array(rows.length),
    classCount: 1,
    values: gather(getMeasurements(tableOutcome), rows),
  }),
  checkCohort(labels, [name]) {
    if (!hasVariation(labels)) throw new UserError('study.errors.constantOutcome', { name })
  },
  checkSampleSize,
  computeSampleSize: computeContinuousSampleSize,

  getWidth: () => 1,
  takeRows: (labels, rows) => takeRowLabels(labels, rows ?? createIndices(labels.outcome.length)),
  isFittable: hasVariation,
  getStrata: (labels) => ({ strata: assignQuantileStrata(labels), firstOptionalStratum: 0 }),
  encodeOutcomes(labels) {
    const values = getMeasurements(labels)
    const codeByValue = new Map(Array.from(values, (value, row) => [value, row]))
    return Int32Array.from(values, (value) => codeByValue.get(value) as number)
  },
  toFittingData: (training) => training,

  countRows: ({ outcome }) => [outcome.length],
  countPatients: ({ patients }) => [new Set(patients).size],
  addLabelNoise,
  fitNullScores: (labels) => [mean(getMeasurements(labels))],
  fitCalibration: fitLinearCalibration,
  computeLoss,
  needsHeldOutScores: () => true,
  fitPostProcessing,

  rankingMetrics: { primary: 'r2', secondary: 'mae', scoringRule: 'rmse' },
  evaluate: evaluateRegression,
}

function hasVariation(labels: Labels): boolean {
  return getMeasurements(labels).some((value, _, values) => value !== values[0])
}

function checkSampleSize({ patients }: RowLabels, _classes: string[], { outcome }: Study): void {
  const count = new Set(patients).size
  if (count < MIN_PATIENT_COUNT)
    throw new UserError('study.errors.tooFewMeasurements', {
      name: outcome,
      count,
      minimum: MIN_PATIENT_COUNT,
    })
}

/** Quantile groups, so that each fold covers the outcome's range. */
function assignQuantileStrata(labels: Labels): Int32Array {
  const values = getMeasurements(labels)
  const sorted = values.toSorted()
  const count = Math.min(MAX_STRATUM_COUNT, Math.ceil(values.length / MIN_ROWS_PER_STRATUM))
  const cutPoints = [
    ...new Set(
      Array.from({ length: count - 1 }, (_, index) =>
        computeSortedQuantile(sorted, (index + 1) / count),
      ),
    ),
  ]
  return Int32Array.from(values, (value) => cutPoints.filter((cut) => value > cut).length)
}

/** Each chosen row takes the measurement of another of `rows`. */
function addLabelNoise(
  training: TrainingData,
  rows: Int32Array,
  proportion: number,
  random: Random,
): TrainingData {
  if (proportion === 0) return training
  const original = getMeasurements(training)
  const records = random.shuffle([...new Set(rows)])
  const values = original.slice()
  for (let index = 0; index < Math.round(proportion * records.length); index++)
    values[records[index]] = original[records[(index + 1) % records.length]]
  return { ...training, values }
}
