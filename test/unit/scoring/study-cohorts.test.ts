import { expect, test } from 'vitest'
import { checkCohortColumns, validateOnCohort } from '#core/external/study-cohorts'
import type { Model } from '#core/model/model'
import { toReportedCohort, toSharedCohort } from '#core/privacy/shared-validation'
import { prepareTable } from '#core/prepare/prepared-table'
import { cohortSettingsSchema } from '#core/spec/external'
import { serializeModel } from '#main/files/model-file'
import { externalTasks } from '#main/jobs/tasks/external'
import { captureRefusal, runInProcess } from '../../support/run'
import { createStudy, createTable } from '../../support/tables'
import { createClinicColumns, fitClinicModel } from './clinic'
import type { Columns } from './outcome-models'

const development = createClinicColumns(400)
const external = createClinicColumns(400, { seed: 2 })
const model = await fitClinicModel(development)

const createCohort = (columns: Columns, settings = {}) => ({
  name: 'B',
  hash: 'b',
  dataset: createTable(columns),
  settings: cohortSettingsSchema.parse(settings),
  otherTables: new Map(),
})
const validate = (columns: Columns, settings = {}, testedModel: Model = model) =>
  validateOnCohort(testedModel, createCohort(columns, settings))
const { metrics } = validate(external)

test('other names, levels and units give the same results once they are stated', () => {
  const { y, age, ...rest } = external
  const columns = { ...rest, months: age.map((years) => 12 * years), state: y.map((k) => 2 - k) }
  const settings = {
    outcome: 'state',
    columns: { age: 'months' },
    prepare: [{ step: 'convert', column: 'months', factor: 1 / 12 }],
  }
  const { auc, brier } = validate(columns, { ...settings, event: 1 }).metrics
  expect(auc?.value).toBeCloseTo(metrics.auc.value, 10)
  expect(brier?.value).toBeCloseTo(metrics.brier.value, 10)
  const getRefusal = (change: object) =>
    captureRefusal(() => validate(columns, { ...settings, ...change })).code
  expect(getRefusal({})).toBe('library.errors.unmappedOutcomes')
  expect(getRefusal({ event: 3 })).toBe('external.errors.unknownLevel')
  expect(getRefusal({ event: 1, prepare: [] })).toBe('library.columns.unit')
})

test('the study’s steps apply to the cohort, and a criterion that cannot is reported', async () => {
  const { prepare } = createStudy({
    prepare: [
      { step: 'filter', keep: 'age >= 40' },
      { step: 'filter', keep: 'ward < 3', reason: 'Other ward' },
      { step: 'derive', name: 'decades', formula: 'age / 10' },
    ],
  })
  const ward = development.age.map((_, row) => row % 4)
  const { candidates } = await runInProcess(
    prepareTable(createTable({ ...development, ward }), prepare),
    { prepare, predictors: ['decades'], candidates: [{ model: { method: 'logistic' } }] },
  )
  const { rows, notes } = validate(external, {}, candidates[0].model)
  expect(rows).toBe(external.age.filter((age) => age >= 40).length)
  expect(notes[0]).toEqual({
    code: 'external.notes.criterionSkipped',
    values: { reason: 'Other ward' },
  })
})

test('numbers are grouped into the model’s bands, unless they all fall into one', async () => {
  const toBands = ({ age, ...rest }: typeof external) => ({
    ...rest,
    age: age.map((years) => (years < 60 ? '<60' : '>=60')),
  })
  const banded = await fitClinicModel(toBands(development) as never)
  expect(validate(external, {}, banded).metrics).toEqual(
    validate(toBands(external), {}, banded).metrics,
  )
  const inMonths = { ...external, age: external.age.map((years) => 12 * years) }
  expect(captureRefusal(() => validate(inMonths, {}, banded)).code).toBe('library.columns.unit')
})

test('a cohort without the outcome is refused before any fit', () => {
  const { y: _y, ...predictors } = external
  expect(captureRefusal(() => checkCohortColumns(createStudy(), createCohort(predictors)))).toEqual(
    {
      code: 'external.errors.missingColumn',
      values: { cohort: 'B', column: 'y', key: 'outcome' },
    },
  )
})

test('development patients are left out, and a failed validation marks the model', () => {
  const noise = { ...external, y: external.y.toReversed() }
  const mixed = Object.fromEntries(
    Object.entries(noise).map(([name, cells]) => [
      name,
      [...cells, ...development[name as keyof typeof development].slice(0, 100)],
    ]),
  )
  const { results, modelText } = externalTasks.validateOnCohorts(
    serializeModel(model),
    [createCohort(mixed)],
    createTable(development),
  )
  expect(results.external[0].flow.seenBefore).toBeGreaterThanOrEqual(100)
  expect(JSON.parse(modelText).model.adverseVerdicts).toMatchObject([{ dataName: 'B' }])
})

test('shared results hold no patient’s value, identifier or small cell', () => {
  const columns = {
    ...external,
    id: external.age.map((_, row) => `P${7000 + row}`),
    smoker: external.smoker.map((_, row) => ['Mr Wang', 'yes', 'yes'][row] ?? 'no'),
  }
  const cohort = validate(columns, { prepare: [{ step: 'filter', keep: 'id != "P7123"' }] })
  expect(JSON.stringify(cohort)).toMatch(/P7123.*Mr Wang|Mr Wang.*P7123/)
  const reported = toReportedCohort(cohort, model, model)
  for (const shared of [toSharedCohort(cohort), reported])
    expect(JSON.stringify(shared)).not.toMatch(/P7123|Mr Wang/)
  expect(reported.shifts[2].shares).toEqual([NaN, NaN])
})
