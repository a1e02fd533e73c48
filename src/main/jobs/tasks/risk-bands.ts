import { validateRiskBands } from '#core/external/band-rates'
import { buildExternalCohort } from '#core/external/cohort'
import { createFold } from '#core/external/fold'
import type { ExternalDataset } from '#core/external/overlap'
import { evaluateRiskBands, type BandRate } from '#core/metrics/risk-bands'
import { withoutPreparation } from '#core/model/inputs'
import type { Model } from '#core/model/model'
import type { ExternalPlan } from '#core/model/requests'
import { createIndices } from '#core/numerics/vectors'
import type { FoldPredictions } from '#core/resampling/split'
import { getGroundTruth } from '#core/run/candidate-results'
import type { RunResults } from '#core/run/results'
import { rebuildCohort } from '#core/run/stored-cohort'
import type { Table } from '#core/table/table'
import { createPayloadReader, type SharedPayload } from '../shared-payload'

const unpackModel = createPayloadReader<Model>()

export const riskBandTasks = {
  measureRunBands(
    table: Table,
    run: Pick<RunResults, 'study' | 'flow'>,
    folds: FoldPredictions[],
    cutoffs: number[],
  ): BandRate[] {
    const groundTruth = getGroundTruth({ cohort: rebuildCohort(table, run), study: run.study })
    return evaluateRiskBands(groundTruth, folds, cutoffs)
  },

  measureExternalBands(
    payload: SharedPayload<Model>,
    dataset: ExternalDataset,
    plan: ExternalPlan,
    cutoffs: number[],
  ): BandRate[] | undefined {
    const model = {
      ...withoutPreparation(unpackModel(payload)),
      riskBands: { cutoffs, advice: [] },
    }
    const cohort = buildExternalCohort(model, dataset, plan)
    const fold = createFold(model.fitted, cohort, createIndices(cohort.flow.analysed), cohort.risks)
    return validateRiskBands(model, cohort, [fold], dataset.name)?.validation?.rates
  },
}
