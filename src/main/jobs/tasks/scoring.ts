import type { ImportSource } from '#core/import/imported'
import type { ImportOptions } from '#core/import/options'
import { withAnnotation } from '#core/model/annotate'
import {
  getBatchPage,
  scoreBatch,
  type BatchReview,
  type BatchRow,
  type ScoredBatch,
} from '#core/bedside/batch'
import { reviewColumns } from '#core/external/column-review'
import type { Caution } from '#core/bedside/cautions'
import { listExternalChoices, listOutcomeLevels } from '#core/external/prepare'
import { recalibrateModel } from '#core/external/recalibrate'
import { validateExternally } from '#core/external/validate'
import { toModelCard, type Model } from '#core/model/model'
import { explainPatient, readPatient, scorePatient } from '#core/scoring/one-patient'
import type { Mapping } from '#core/model/requests'
import { withRiskBands } from '#core/model/risk-bands'
import type { Status } from '#core/scoring/status'
import { withPickedThreshold } from '#core/scoring/threshold'
import { createTranslator } from '#core/base/translator'
import type { Language } from '#locales/codes'
import { serializeModel, openStoredModel, readModelFile } from '../../files/model-file'
import { readCells } from '../../files/read/read-table'
import { serializeScores } from '../../files/scored-csv'
import { packPayload, createPayloadReader, type SharedPayload } from '../shared-payload'
import { withoutPreparation } from '#core/model/inputs'
import { explainRegression } from '#core/explain/regression'
import { buildModelReport } from '#core/report/model-report'

const unpackModel = createPayloadReader<Model>()
const unpackBatch = createPayloadReader<ScoredBatch>()

function createModelTask<Args extends unknown[], Result>(
  task: (model: Model, ...args: Args) => Result,
): (payload: SharedPayload<Model>, ...args: Args) => Result {
  return (payload, ...args) => task(unpackModel(payload), ...args)
}

/** The task returns the edited model's .auscult text. */
function createModelEditTask<Args extends unknown[]>(
  change: (model: Model, ...args: Args) => Model,
): (payload: SharedPayload<Model>, ...args: Args) => string {
  return (payload, ...args) => serializeModel(change(unpackModel(payload), ...args))
}

/** For a task on a prepared table, which holds the predictors themselves. */
function createPreparedTableTask<Args extends unknown[], Result>(
  task: (model: Model, ...args: Args) => Result,
): (payload: SharedPayload<Model>, ...args: Args) => Result {
  return createModelTask((model, ...args) => task(withoutPreparation(model), ...args))
}

export const scoringTasks = {
  packModel: (text: string): SharedPayload<Model> => packPayload(openStoredModel(text).model),
  readModelText: async (path: string): Promise<string> => (await readModelFile(path)).text,
  getModelCard: createModelTask(toModelCard),
  explainModel: createModelTask((model) => explainRegression(model)),
  buildModelReport: createModelTask(buildModelReport),
  annotateModel: createModelEditTask(withAnnotation),
  setRiskBands: createModelEditTask(withRiskBands<Model>),
  pickThreshold: createModelEditTask(withPickedThreshold),
  recalibrateModel: createModelEditTask(recalibrateModel),
  listExternalChoices: createPreparedTableTask(listExternalChoices),
  reviewColumns: createPreparedTableTask(reviewColumns),
  listOutcomeLevels: createPreparedTableTask(listOutcomeLevels),
  validateExternally: createPreparedTableTask(validateExternally),
  scorePatient: createModelTask(scorePatient),
  readPatient: createModelTask(readPatient),
  explainPatient: createModelTask(explainPatient),

  async scoreBatch(
    model: SharedPayload<Model>,
    source: ImportSource,
    readOptions: { options: ImportOptions; mapping: Mapping },
    cautions: Caution[],
  ): Promise<{ review: BatchReview; batch: SharedPayload<ScoredBatch> | null }> {
    const cells = await readCells(source, readOptions.options)
    const { review, batch } = scoreBatch(unpackModel(model), cells, readOptions, cautions)
    return { review, batch: batch && packPayload(batch) }
  },
  getBatchPage: (
    batch: SharedPayload<ScoredBatch>,
    status: Status | null,
    page: number,
  ): BatchRow[] => getBatchPage(unpackBatch(batch), status, page),
  formatBatchCsv: (batch: SharedPayload<ScoredBatch>, language: Language): Uint8Array =>
    serializeScores(unpackBatch(batch), createTranslator(language)),
}
