import { compareCandidates } from '#core/metrics/compare'
import type { CandidatePredictions, GroundTruth } from '#core/metrics/evaluation'
import { findSuspectRecords } from '#core/explain/noise/suspect-records'
import { concludeCandidate, getGroundTruth, type CandidateFits } from '#core/run/candidate-results'
import type { RunContext } from '#core/run/create-model'
import { fitSplit, type FitResult, type SplitJob } from '#core/run/fit-split'
import { planRun, type RunPlan } from '#core/run/plan'
import type { CandidateResults } from '#core/run/results'
import { containsPatientRows } from '#core/model/model'
import type { Cohort } from '#core/study/cohort'
import type { Study } from '#core/spec/study'
import { summariseCohort, type CohortSummary } from '#core/study/summary'
import type { Table } from '#core/table/table'
import type { WithCohort, RunModel } from '../run-data'
import { serializeModel } from '../../files/model-file'
import { collectGarbage } from '../garbage-collection'
import { createProgressWriter, type SharedProgress } from '../shared-progress'
import { packPayload, createPayloadReader, type SharedPayload } from '../shared-payload'
import { shareArrays } from '../shared-arrays'
import { estimateFootprint, type MemoryFootprint } from '../thread-count'

/** Copying a wide cohort to a worker for each task would block the main thread. */
export type Packed<Container> = WithCohort<Container, SharedPayload<Cohort>>

export interface PackedPlan extends Packed<RunPlan> {
  observed: GroundTruth
  tableRows: Int32Array
  footprint: MemoryFootprint
}

const unpackCohort = createPayloadReader<Cohort>()

export function withUnpackedCohort<Rest>(
  container: Rest & Packed<object>,
): Rest & { cohort: Cohort } {
  return { ...container, cohort: unpackCohort(container.cohort) }
}

export const runTasks = {
  compareCandidates,
  findSuspectRecords,

  planRun(table: Table, study: Study): PackedPlan {
    const plan = planRun(table, study)
    shareArrays(plan.splits)
    const { tableRows, training } = plan.cohort
    const footprint = estimateFootprint(table, training.frame)
    return {
      ...plan,
      cohort: packPayload(plan.cohort),
      observed: getGroundTruth(plan),
      tableRows,
      footprint,
    }
  },

  summariseCohort: (cohort: SharedPayload<Cohort>): CohortSummary =>
    summariseCohort(unpackCohort(cohort)),

  fitSplit: (job: Packed<SplitJob>, sharedProgress: SharedProgress): FitResult[] =>
    fitSplit(withUnpackedCohort(job), createProgressWriter(sharedProgress), collectGarbage),

  concludeCandidate(
    runContext: Packed<RunContext>,
    fits: CandidateFits,
    predictions: CandidatePredictions,
  ): { results: CandidateResults; model: RunModel } {
    const { results, model } = concludeCandidate(withUnpackedCohort(runContext), fits, predictions)
    const text = serializeModel(model)
    return {
      results,
      model: { name: results.name, text, holdsPatientRows: containsPatientRows(model) },
    }
  },
}
