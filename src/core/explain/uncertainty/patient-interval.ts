// The percentile interval of one patient's prediction over the bootstrap refits.
import { Random } from '../../numerics/random'
import { predictRisks, type FittedPipeline } from '../../predictors/fitted-pipeline'
import { fitDonors, imputeFromDonors } from '../../preprocess/impute/neighbours'
import { maskMissingCodes, resolveMissingCodes } from '../../preprocess/missing-codes'
import { findColumns, listInputNames } from '../../preprocess/preprocess'
import { getColumnSettings, type Preprocess } from '../../preprocess/spec'
import type { Interval } from '../../scoring/outputs'
import type { Frame } from '../../table/frame'
import {
  computePercentileLimits,
  listValidPredictions,
  sortPredictionsAt,
  takeSampledRows,
  type RefitJob,
  type RefitPredictions,
} from './refits'

const NEIGHBOUR_COUNT = 10

export interface PatientInterval {
  /** One for each class, or one for a continuous outcome. */
  limits: Interval[]
  refitCount: number
}

/**
 * `patient` has the final model's predictors alone. Any other that `fitted` selected is imputed from
 * the most similar development patients: a refit that chose a correlated substitute would
 * otherwise see an average patient.
 */
export function predictPatient(
  job: RefitJob,
  fitted: FittedPipeline,
  patient: Frame,
): Float64Array {
  const enteredNames = new Set(patient.features.map(({ name }) => name))
  const otherNames = listInputNames(fitted.preprocess).filter((name) => !enteredNames.has(name))
  if (otherNames.length === 0) return predictRisks(fitted, patient)

  const { preprocess } = job.candidate
  const sample = maskFrame(takeSampledRows(job, [...enteredNames, ...otherNames]), preprocess)
  const { features } = sample
  const columns = [
    ...findColumns(features.slice(0, enteredNames.size), patient),
    ...otherNames.map(() => Float64Array.of(NaN)),
  ]
  const incomplete = maskFrame({ rowCount: 1, features, columns }, preprocess)
  const donors = fitDonors(sample, NEIGHBOUR_COUNT, new Random(job.seed, 'donors'))
  const targets = otherNames.map((_, index) => enteredNames.size + index)
  return predictRisks(fitted, {
    ...incomplete,
    columns: imputeFromDonors(donors, incomplete, targets),
  })
}

function maskFrame(frame: Frame, preprocess: Preprocess): Frame {
  const columns = frame.features.map((feature, index) => {
    const { treatAsMissing } = getColumnSettings(preprocess, feature.name)
    return maskMissingCodes(frame.columns[index], resolveMissingCodes(feature, treatAsMissing))
  })
  return { ...frame, columns }
}

export function summarisePatient(results: RefitPredictions[]): PatientInterval {
  const refits = listValidPredictions(results)
  const limits = Array.from(refits[0], (_, index) =>
    computePercentileLimits(sortPredictionsAt(refits, index)),
  )
  return { limits, refitCount: refits.length }
}
