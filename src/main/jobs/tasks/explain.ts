import {
  summariseContributions,
  type ContributionSummary,
} from '#core/explain/contribution-summary'
import { loadDevelopmentData, type DevelopmentData } from '#core/explain/development'
import {
  createImportanceJobs,
  computeSplitImportance,
  type ImportanceJob,
  type SplitImportance,
} from '#core/explain/importance'
import { computePartialDependence, type PartialDependence } from '#core/explain/partial-dependence'
import { explainRegression, type RegressionExplanation } from '#core/explain/regression'
import { buildRegressionTable, type RegressionTable } from '#core/explain/regression-table'
import { planRun } from '#core/run/plan'
import type { RunResults } from '#core/run/results'
import type { Model } from '#core/model/model'
import { rebuildCohort } from '#core/run/stored-cohort'
import type { Table } from '#core/table/table'
import { openStoredModel } from '../../files/model-file'
import { collectGarbage } from '../garbage-collection'
import { packPayload } from '../shared-payload'
import { estimateFootprint, type MemoryFootprint } from '../thread-count'
import { withUnpackedCohort, type Packed } from './runs'

/** One candidate's final model, with its run. */
export interface ExplanationInput {
  table: Table
  results: RunResults
  modelText: string
}

/** One cell of shared memory, for the fraction of the task that is done. */
type ProgressCell = Float64Array

function loadExplanation({
  table,
  results,
  modelText,
}: ExplanationInput): [Model, DevelopmentData] {
  const { model } = openStoredModel(modelText)
  return [model, loadDevelopmentData(table, results, model)]
}

export const explainTasks = {
  explainRegression: (input: ExplanationInput): RegressionExplanation | null =>
    explainRegression(...loadExplanation(input)),

  buildRegressionTable: (input: ExplanationInput): RegressionTable | null =>
    buildRegressionTable(loadExplanation(input)[1].getSource()),

  planImportance(
    table: Table,
    results: Pick<RunResults, 'study' | 'flow'>,
    candidate: string,
  ): { jobs: Packed<ImportanceJob>[]; footprint: MemoryFootprint } {
    const plan = planRun(table, results.study, rebuildCohort(table, results))
    const cohort = packPayload(plan.cohort)
    return {
      jobs: createImportanceJobs(plan, candidate).map((job) => ({ ...job, cohort })),
      footprint: estimateFootprint(table, plan.cohort.training.frame),
    }
  },

  computeSplitImportance: (job: Packed<ImportanceJob>, progress: ProgressCell): SplitImportance =>
    computeSplitImportance(
      withUnpackedCohort(job),
      (fraction) => progress.fill(fraction),
      collectGarbage,
    ),

  summariseContributions(
    input: ExplanationInput,
    classIndex: number,
    progress: ProgressCell,
  ): ContributionSummary {
    const [model, { frame }] = loadExplanation(input)
    return summariseContributions(model, frame, classIndex, (fraction) => progress.fill(fraction))
  },

  computePartialDependence(
    input: ExplanationInput,
    predictor: string,
    progress: ProgressCell,
  ): PartialDependence {
    const [model, { frame }] = loadExplanation(input)
    return computePartialDependence(model, frame, predictor, (fraction) => progress.fill(fraction))
  },
}
