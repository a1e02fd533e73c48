import { join } from 'node:path'
import { assert, expect, test } from 'vitest'
import type { LinearModel } from '#core/predictors/linear-model'
import { sum } from '#core/numerics/vectors'
import { stringifyPlain } from '#core/base/serialization'
import type { Model } from '#core/model/model'
import { explainPatient, scorePatient } from '#core/scoring/one-patient'
import { withPickedThreshold } from '#core/scoring/threshold'
import { serializeModel, openModelFile, openStoredModel } from '#main/files/model-file'
import { openDatabase } from '#main/store/database'
import { addModel, deleteModel, listModels, reviseModel } from '#main/store/models'
import { listScorings, logScoring } from '#main/store/scorings'
import { captureRefusal } from '../../support/run'
import { createTempDirectory } from '../../support/scratch'
import { createClinicColumns, fitClinicModel, scoreRows } from './clinic'

const model = await fitClinicModel()
const text = serializeModel(model)

/** A file whose checksum is right for its changed content. */
function serializeModifiedModel(change: (copy: Model, state: LinearModel) => unknown): string {
  const copy = structuredClone(model)
  change(copy, copy.fitted.model?.state as LinearModel)
  return serializeModel(copy)
}

test('gives the same risks, even after an editor has re-indented it', () => {
  const { model: opened } = openModelFile(JSON.stringify(JSON.parse(text), null, 2), 'm')
  expect(scoreRows(opened, [['70', '90', 'yes']])).toEqual(scoreRows(model, [['70', '90', 'yes']]))
})

test.each([
  { preprocess: { missing: 'neighbours', missingIndicator: true, splineKnots: 3 } },
  { preprocess: { missing: 'chained', log: true, winsorise: 0.01, coding: 'ordinal' } },
  { preprocess: { bins: { by: 'width', count: 3, as: 'categories' }, coding: 'reference' } },
  { select: [{ method: 'relieff', keep: 2 }], rebalance: { method: 'smote' } },
])('opens, and explains a patient with a missing value, after %j', async (steps) => {
  const columns = createClinicColumns(200)
  const age = columns.age.map((years, row) => (row % 9 === 0 ? NaN : years))
  const edgeCaseColumns = { ...columns, age, empty: age.map(() => NaN), constant: age.map(() => 1) }
  const settings = {
    predictors: Object.keys(edgeCaseColumns).filter((name) => name !== 'y'),
    candidates: [{ ...steps, model: { method: 'elastic-net' } }],
  }
  const opened = openModelFile(
    serializeModel(await fitClinicModel(edgeCaseColumns, settings)),
    'm',
  ).model
  const texts = opened.predictors.map(({ name, levels }) =>
    name === 'age' ? '' : (levels?.[1] ?? '150'),
  )
  const explanation = explainPatient(opened, texts)
  assert(explanation)
  const { baseline, largest, rest } = explanation
  expect(baseline + sum(largest.map(({ value }) => value)) + (rest ?? 0)).toBeCloseTo(
    scorePatient(opened, texts).risks[1],
    10,
  )
})

test('grows with the number of patients by its membership sketch alone', async () => {
  const larger = await fitClinicModel(createClinicColumns(4000))
  const sketchLength = stringifyPlain(larger.development.membership).length
  expect(sketchLength).toBeLessThan(2 * 4000)
  expect(stringifyPlain(larger).length - sketchLength).toBeLessThan(1.1 * text.length)
})

test.each([
  ['altered', text.replace('"slope":1', '"slope":2')],
  ['damaged', text.slice(0, 500)],
  ['damaged', serializeModifiedModel((copy) => (copy.predictors = []))],
  ['damaged', serializeModifiedModel((copy) => (copy.predictors[2].levels = ['yes', 'no']))],
  [
    'damaged',
    serializeModifiedModel((copy) => (copy.fitted.model = { method: 'logistic', state: {} })),
  ],
  ['damaged', serializeModifiedModel((_, state) => (state.features[0] = 99))],
  ['damaged', serializeModifiedModel((_, state) => (state.levels[state.levels.length - 1] = 7))],
  ['damaged', serializeModifiedModel((_, state) => (state.coefficients[1] = NaN))],
  ['damaged', serializeModifiedModel((copy) => copy.fitted.used.reverse())],
  ['damaged', serializeModifiedModel((copy) => (copy.fitted.threshold = 7))],
  ['damaged', serializeModifiedModel((copy) => Object.assign(copy.performance, { metrics: {} }))],
  [
    'newer',
    serializeModifiedModel((copy) => (copy.fitted.model = { method: 'unheard-of', state: {} })),
  ],
  ['newer', text.replace(/"version":\d+/, '"version":999')],
  ['notAModel', '{"outcome":"y"}'],
  ['notAModel', 'age,sex\n'],
])('is refused when %s (case %#)', (cause, content) => {
  expect(captureRefusal(() => openModelFile(content, 'm')).code).toBe(`library.file.${cause}`)
})

test('a picked threshold clears the metrics of the other threshold, and no others', () => {
  const picked = openModelFile(serializeModel(withPickedThreshold(model, 0.1)), 'm').model
  const kept = Object.entries(picked.performance.metrics).filter(([, { value }]) => value !== null)
  expect(
    kept
      .map(([measure]) => measure)
      .sort()
      .join(' '),
  ).toBe(
    'auc averagePrecision brier calibrationIntercept calibrationSlope e90 ici logLoss observedExpected',
  )
  expect([picked.fitted.threshold, picked.isThresholdPicked]).toEqual([0.1, true])
})

test('a renamed model is not added twice, and its log outlives it', () => {
  const database = openDatabase(join(createTempDirectory(), 'library.sqlite'))
  const id = addModel(database, text, null)
  reviseModel(database, id, serializeModel({ ...model, name: '肾损伤' }))
  expect(addModel(database, text, null)).toBe(id)
  expect(listModels(database).map(({ name }) => name)).toEqual(['肾损伤'])

  const scoringEntry = { modelName: 'm', checksum: 'c', scored: 1, notScored: 0 }
  for (const kind of ['form', 'form', 'batch', 'batch'] as const)
    logScoring(database, { ...scoringEntry, kind })
  deleteModel(database, id)
  expect(listScorings(database).map(({ kind, scored }) => `${kind} ${scored}`)).toEqual([
    'batch 1',
    'batch 1',
    'form 2',
  ])
  database.close()
})

test('a model that is damaged in the workspace is refused without naming a file', () => {
  const refusal = captureRefusal(() => openStoredModel(text.replace('"notes":"', '$&x')))
  expect(refusal).toEqual({ code: 'library.file.storedDamaged', values: {} })
})
