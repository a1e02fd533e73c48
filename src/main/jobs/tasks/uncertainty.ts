import { predictPatient } from '#core/explain/uncertainty/patient-interval'
import {
  createRefitJob,
  predictSampledRows,
  refitCandidate,
  type RefitJob,
  type RefitPredictions,
} from '#core/explain/uncertainty/refits'
import type { FittedPipeline } from '#core/predictors/fitted-pipeline'
import { rebuildCohort } from '#core/run/stored-cohort'
import type { Frame } from '#core/table/frame'
import { openStoredModel } from '../../files/model-file'
import { collectGarbage } from '../garbage-collection'
import { createPayloadReader, packPayload, type SharedPayload } from '../shared-payload'
import { estimateFootprint, type MemoryFootprint } from '../thread-count'
import type { ExplanationInput } from './explain'

export interface RefitPlan {
  job: SharedPayload<RefitJob>
  footprint: MemoryFootprint
  /** The final model's predictions for the sampled patients. */
  original: Float64Array
  patientCount: number
}

const unpackJob = createPayloadReader<RefitJob>()
const unpackRefit = createPayloadReader<FittedPipeline>()

export const uncertaintyTasks = {
  planRefits({ table, results, modelText }: ExplanationInput): RefitPlan {
    const { development, fitted } = openStoredModel(modelText).model
    const job = createRefitJob(rebuildCohort(table, results), results.study, development.candidate)
    return {
      job: packPayload(job),
      footprint: estimateFootprint(table, job.training.frame),
      original: predictSampledRows(job, fitted),
      patientCount: job.sampledRows.length,
    }
  },

  /** Null if the refit fails. */
  refitCandidate(
    job: SharedPayload<RefitJob>,
    index: number,
  ): SharedPayload<FittedPipeline> | null {
    const fitted = refitCandidate(unpackJob(job), index, collectGarbage)
    return fitted && packPayload(fitted)
  },

  /** Without `patient`, predicts the sampled development patients. */
  predictWithRefit(
    job: SharedPayload<RefitJob>,
    refit: SharedPayload<FittedPipeline>,
    patient?: Frame,
  ): RefitPredictions {
    return patient
      ? predictPatient(unpackJob(job), unpackRefit(refit), patient)
      : predictSampledRows(unpackJob(job), unpackRefit(refit))
  },
}
