import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { toSharedModel } from '#core/privacy/shared-model'
import { scoreBatch } from '#core/bedside/batch'
import { recalibrateModel } from '#core/external/recalibrate'
import { validateExternally } from '#core/external/validate'
import type { Model } from '#core/model/model'
import { NO_MAPPING } from '#core/model/requests'
import { withPickedThreshold } from '#core/scoring/threshold'
import { serializeModel, openStoredModel } from '#main/files/model-file'
import { readCells } from '#main/files/read/read-table'
import { getModelTextWithVerdicts, listModelCautions } from '#main/store/adverse-verdicts'
import { openDatabase } from '#main/store/database'
import { addDataset, deleteDataset } from '#main/store/datasets'
import * as models from '#main/store/models'
import { addValidation, deleteValidation } from '#main/store/validations'
import { createTempDirectory } from '../../support/scratch'
import { createTable } from '../../support/tables'
import { CREATININE, createClinicColumns, fitClinicModel } from '../scoring/clinic'

const model = await fitClinicModel()
const plan = {
  mapping: NO_MAPPING,
  outcome: 'y',
  classes: [0, 1].map((classIndex) => ({ level: String(classIndex), classIndex })),
  patientId: null,
  followUp: null,
  prevalence: null,
}
const createDataset = (name: string, columns: Parameters<typeof createTable>[0]) => ({
  name,
  hash: name,
  table: createTable(columns),
})
const unrelated = createDataset('unrelated', {
  ...createClinicColumns(200, { seed: 2 }),
  y: createClinicColumns(200, { seed: 9 }).y,
})
const lowRisk = createDataset('low risk', createClinicColumns(600, { seed: 3, sicker: -2 }))
const child = recalibrateModel(model, lowRisk, {
  ...{ name: 'child', createdAt: model.createdAt, appVersion: model.appVersion },
  plan,
  method: 'intercept',
  parentChecksum: openStoredModel(serializeModel(model)).checksum,
})

function createLibrary() {
  const database = openDatabase(join(createTempDirectory(), 'workspace.sqlite'))
  onTestFinished(() => void database.close())
  const addModel = (newModel: Model) => models.addModel(database, serializeModel(newModel), null)
  const modelId = addModel(model)
  function validateModel(dataset: typeof unrelated, overrides = {}) {
    const datasetId = addDataset(database, { ...dataset, origin: {} as never })
    const results = { ...validateExternally(model, dataset, plan), ...overrides }
    const id = addValidation(database, { modelId, datasetId, plan, results })
    return { id, datasetId }
  }
  const listCodes = (id: number) =>
    listModelCautions(database, id).map(({ summary }) => summary.code.split('.').at(-1))
  return { database, modelId, addModel, validateModel, listCodes }
}

async function scoreRow(testedModel: Model) {
  const cells = await readCells({ text: `age,${CREATININE},smoker\n60,90,no` }, {})
  const { batch } = scoreBatch(testedModel, cells, {})
  return [batch?.statuses[0], ...(batch?.notes[0] ?? []).map(({ code }) => code)]
}

test('an external verdict reaches the list, and the rows that an exported file scores', async () => {
  const { database, modelId, validateModel } = createLibrary()
  expect(await scoreRow(model)).toEqual(['ok'])
  validateModel(unrelated)
  expect(models.listModels(database)[0].cautions).toMatchObject([
    {
      summary: { values: { dataset: 'unrelated' } },
      findings: [{ code: 'metrics.verdict.chance' }],
    },
  ])
  const exported = openStoredModel(getModelTextWithVerdicts(database, modelId)).model
  expect(await scoreRow(toSharedModel(exported))).toEqual(['warning', 'scoring.cautions.external'])
})

test('deleting the validation withdraws its verdict, and deleting its dataset does not', () => {
  const { database, modelId, validateModel, listCodes } = createLibrary()
  deleteValidation(database, validateModel(unrelated).id)
  expect(listCodes(modelId)).toEqual([])
  deleteDataset(database, validateModel(unrelated).datasetId)
  expect(listCodes(modelId)).toEqual(['external'])
})

test('a validation on the development rows is no verdict', () => {
  const { modelId, validateModel, listCodes } = createLibrary()
  validateModel(unrelated, { isOwnData: true })
  expect(listCodes(modelId)).toEqual([])
})

test('recalibration ends a calibration verdict only, also after the parent is deleted', () => {
  const { database, modelId, addModel, validateModel, listCodes } = createLibrary()
  const [childId, copyId] = [child, withPickedThreshold(model, 0.2)].map(addModel)
  validateModel(lowRisk)
  validateModel(unrelated)
  expect(listCodes(childId)).toEqual(['external'])
  models.deleteModel(database, modelId)
  expect(listCodes(childId)).toEqual(['external'])
  expect(listCodes(copyId).sort()).toEqual(['external', 'miscalibration'])
})

test('a development verdict and a version 1 horizon reach each row', async () => {
  const failed = await fitClinicModel({
    ...createClinicColumns(200),
    y: createClinicColumns(200, { seed: 9 }).y,
  })
  expect(await scoreRow(failed)).toEqual(['warning', 'scoring.cautions.development'])
  const horizon = { followUp: 'days', time: 365 }
  expect(await scoreRow({ ...model, horizon })).toEqual(['warning', 'scoring.cautions.overstated'])
})
