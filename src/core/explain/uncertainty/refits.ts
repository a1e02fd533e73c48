// Refits a whole candidate on bootstrap samples of its development patients (Riley and Collins 2023).
import { catchUserError, UserError } from '../../base/messages'
import { Random } from '../../numerics/random'
import { computeSortedQuantile } from '../../numerics/vectors'
import type { ThresholdConfig } from '../../outcomes/outcome-type'
import { getOutcomeType } from '../../outcomes/registry'
import { fitCandidate } from '../../pipeline/fit-candidate'
import { TrainingRows } from '../../pipeline/training-rows'
import { predictRisks, type FittedPipeline } from '../../predictors/fitted-pipeline'
import { listInputNames } from '../../preprocess/preprocess'
import { groupRowsByPatient } from '../../resampling/k-fold'
import { getDevelopmentRows } from '../../run/splits'
import type { CandidateSpec, Study } from '../../spec/study'
import { resolveCandidates, type Candidate } from '../../study/candidate'
import { getTrainingData, type Cohort } from '../../study/cohort'
import {
  takeRowLabels,
  takeRows,
  withPredictors,
  type Frame,
  type TrainingData,
} from '../../table/frame'

export const REFIT_COUNT = 200
const MAX_SAMPLED_PATIENTS = 1000
/** A bootstrap sample that lacks an outcome class is drawn again, up to this many times. */
const MAX_DRAW_COUNT = 100
/** With more failures, the remaining refits would misrepresent the bootstrap distribution. */
const MAX_FAILED_PROPORTION = 0.1

export interface RefitJob {
  /** The development rows, with the candidate's predictors. */
  training: TrainingData
  candidate: Candidate
  decision: ThresholdConfig
  seed: number
  /** One row each of a random sample of the patients in `training`. */
  sampledRows: Int32Array
}

/** Row-major, as from `predictRisks`. Null where the refit failed. */
export type RefitPredictions = Float64Array | null

export function createRefitJob(cohort: Cohort, study: Study, spec: CandidateSpec): RefitJob {
  const [candidate] = resolveCandidates([spec], { ...study, baseline: undefined })
  const training = getDevelopmentRows(
    { ...cohort, training: getTrainingData(cohort, candidate.predictors) },
    study,
  )
  const random = new Random(study.seed, 'instability sample')
  const sampledRows = random
    .shuffle(groupRowsByPatient(training.patients))
    .slice(0, MAX_SAMPLED_PATIENTS)
    .map((rows) => rows[random.below(rows.length)])
  return {
    training,
    candidate,
    decision: { threshold: study.threshold, prevalence: study.prevalence ?? null },
    seed: study.seed,
    sampledRows: Int32Array.from(sampledRows).sort(),
  }
}

/**
 * Not stratified: fixing the number of events would omit the uncertainty of the overall risk.
 * Copies of a patient keep the patient's code, so that no inner split separates them.
 */
export function drawBootstrapRows(training: TrainingData, random: Random): Int32Array | null {
  const outcomeType = getOutcomeType(training)
  const patients = groupRowsByPatient(training.patients)
  const classCounts = outcomeType.countRows(training)
  for (let attempt = 0; attempt < MAX_DRAW_COUNT; attempt++) {
    const drawn = patients.flatMap(() => patients[random.below(patients.length)])
    const rows = Int32Array.from(drawn).sort()
    const labels = takeRowLabels(training, rows)
    const hasEveryClass = outcomeType
      .countRows(labels)
      .every((count, classIndex) => count > 0 || classCounts[classIndex] === 0)
    if (hasEveryClass && outcomeType.isFittable(labels)) return rows
  }
  return null
}

/** Depends on `job` and `index` alone. Null if the candidate cannot be fitted on the sample. */
export function refitCandidate(
  job: RefitJob,
  index: number,
  collectGarbage?: () => void,
): FittedPipeline | null {
  const key = [job.seed, 'refit', index]
  const rows = drawBootstrapRows(job.training, new Random(...key, 'patients'))
  if (!rows) return null
  const result = catchUserError(() => {
    const training = new TrainingRows(job.training, rows, collectGarbage)
    const context = { key, shared: new Map(), note: () => {}, progress: () => {} }
    return fitCandidate(training, job.candidate, job.decision, context).fitted
  })
  return result instanceof UserError ? null : result
}

export function takeSampledRows({ training, sampledRows }: RefitJob, names: string[]): Frame {
  return takeRows(withPredictors(training.frame, names), sampledRows)
}

export function predictSampledRows(job: RefitJob, fitted: FittedPipeline): Float64Array {
  return predictRisks(fitted, takeSampledRows(job, listInputNames(fitted.preprocess)))
}

/** Throws if over `MAX_FAILED_PROPORTION` of the refits failed or gave a non-finite prediction. */
export function listValidPredictions(results: RefitPredictions[]): Float64Array[] {
  const valid = results.flatMap((result) => (result?.every(Number.isFinite) ? [result] : []))
  const count = results.length - valid.length
  if (count > MAX_FAILED_PROPORTION * results.length)
    throw new UserError('uncertainty.errors.tooManyFailures', { count, total: results.length })
  return valid
}

/** Each refit's prediction at `index`, ascending. */
export function sortPredictionsAt(refits: Float64Array[], index: number): Float64Array {
  return Float64Array.from(refits, (predictions) => predictions[index]).sort()
}

/** The 95% limits, at the order statistics (B + 1)p of B refits (Davison and Hinkley 1997). */
export function computePercentileLimits(sorted: Float64Array): [low: number, high: number] {
  const tail = Math.max(0, (0.025 * (sorted.length + 1) - 1) / (sorted.length - 1))
  return [computeSortedQuantile(sorted, tail), computeSortedQuantile(sorted, 1 - tail)]
}
