import { describe, expect, test } from 'vitest'
import { planRun } from '#core/run/plan'
import { buildCohort } from '#core/study/cohort'
import { summariseCohort } from '#core/study/summary'
import { createTranslator } from '#core/base/translator'
import { readTable } from '#main/files/read/read-table'
import { captureRefusal } from '../../support/run'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createStudy, createTable } from '../../support/tables'

const createColumns = () => toColumns(createSyntheticData({ rows: 60, numeric: 2, categorical: 1 }))
const cycleValues = <T>(...values: T[]) =>
  Array.from({ length: 60 }, (_, row) => values[row % values.length])
const createCohort = (extraColumns: object, settings = {}) =>
  buildCohort(createTable({ ...createColumns(), ...extraColumns }), createStudy(settings))
const withModel = (model: object) => ({ candidates: [{ model }] })

describe('bad input names its cause', () => {
  test.each([
    [{}, { outcom: 'y' }, '“outcom” is an unknown key'],
    [{}, { outcome: undefined }, '“outcome” is required'],
    [{}, { outcome: 'nope' }, 'the column “nope”, which the data does not have'],
    [{}, { outcome: 'Y ' }, 'Did you mean “y”?'],
    [{}, { exclude: ['nope'] }, '“exclude” names the column “nope”'],
    [{}, { types: { nope: 'numeric' } }, '“types” names the column “nope”'],
    [{}, { validation: { folds: 1 } }, '“validation.folds” is 1, but must be at least 2'],
    [{}, { validation: { fold: 5 } }, '“validation.fold” is an unknown key'],
    [
      {},
      { validation: { method: 'loo' } },
      '“validation.method” is "loo", but must be one of “cv”',
    ],
    [{}, withModel({ method: 'magic' }), 'There is no method “magic”'],
    [{}, withModel({ method: 'elastic-net', alfa: 1 }), '“candidates[0].model.alfa” is an unknown'],
    [{}, withModel({ method: 'knn', k: 1 }), 'use one of “neighbours”, “metric”'],
    [{}, withModel({ method: 'elastic-net', alpha: [0.5, 2] }), 'is 2, but must be at most 1'],
    [{}, withModel({ method: 'elastic-net', alpha: [] }), '“candidates[0].model.alpha” is empty'],
    [{}, { predictors: ['x0', 'y'] }, '“y” is the outcome'],
    [{}, { exclude: ['x0', 'x1', 'c0'] }, 'No predictor is left'],
    [{ y: cycleValues('ill') }, {}, 'has only one class, “ill”'],
    [{ y: cycleValues('ill', 'well') }, {}, 'Say which level of “y” is the event'],
    [{ y: cycleValues('ill', 'well') }, { event: 'sick' }, '“sick” is not a level'],
    [{ y: cycleValues(1, ...Array(11).fill(0)) }, {}, '“1” has 5 patients, too few for 10 folds'],
    [{}, { outcome: 'x0', outcomeType: 'categorical' }, 'has 60 different values'],
    [{}, { outcome: 'c0', threshold: 0.3 }, '“threshold” applies to an outcome with two classes'],
  ])('%#: %j', (extraColumns, settings, expectedText) => {
    const refusal = captureRefusal(() =>
      planRun(createTable({ ...createColumns(), ...extraColumns }), createStudy(settings)),
    )
    expect(createTranslator('en')(refusal)).toContain(expectedText)
  })
})

test.each([
  [cycleValues(1, 0), undefined, ['0', '1']],
  [cycleValues('Yes', 'No'), undefined, ['No', 'Yes']],
  [cycleValues('是', '否'), undefined, ['否', '是']],
  [cycleValues('ill', 'well'), 'ILL', ['well', 'ill']],
  [cycleValues(0, 1), 0, ['1', '0']],
  [cycleValues('a', 'b', 'c'), ['a', 'c'], ['b', 'a + c']],
])('the event is the second class: %#', (y, event, classes) => {
  const cohort = createCohort({ y }, { event })
  expect(cohort.classes).toEqual(classes)
  expect(Array.from(cohort.training.outcome.subarray(0, 2))).toEqual([1, 0])
})

test('rows with no outcome are left out and counted', () => {
  const { flow, tableRows, training } = createCohort({ y: cycleValues(0, null, 1) })
  expect(flow).toMatchObject({ inTable: 60, noOutcome: 20, analysed: 40 })
  expect(Array.from(tableRows.subarray(0, 3))).toEqual([0, 2, 3])
  expect(training.frame.columns[0][1]).toBe(createColumns().x0[2])
})

test('at a horizon, a later event is none and a censored row stays in the cohort', () => {
  const { flow, training } = createCohort(
    { y: cycleValues(1, 1, 1, 0, 0, 0), days: cycleValues(10, 30, 31, 29, 30, null) },
    { horizon: { followUp: 'days', time: 30 } },
  )
  expect(flow).toMatchObject({ censored: 10, noOutcome: 10, analysed: 50 })
  expect(Array.from(training.outcome.subarray(0, 5))).toEqual([1, 1, 0, 0, 0])
  expect(Array.from(training.followUp.times.subarray(0, 5))).toEqual([10, 30, 31, 29, 30])
  expect(training.frame.features.map(({ name }) => name)).not.toContain('days')
})

test('"*" types the predictors only, and an identifier is no predictor whatever its type', () => {
  const { training, patientId } = createCohort(
    {
      patient_id: Array.from({ length: 60 }, (_, row) => 100 + (row >> 1)),
      grade: cycleValues(1, 2, 3),
    },
    { types: { x0: 'numeric', x1: 'numeric', patient_id: 'numeric', '*': 'categorical' } },
  )
  expect(patientId).toBe('patient_id')
  expect(Array.from(training.patients.subarray(0, 4))).toEqual([0, 0, 1, 1])
  expect(training.frame.features.map(({ name, levels }) => [name, levels])).toEqual([
    ['x0', null],
    ['x1', null],
    ['c0', ['a', 'b', 'c']],
    ['grade', ['1', '2', '3']],
  ])
})

test('complete rows only, set by one candidate, applies to all', () => {
  const model = { method: 'elastic-net' }
  const candidates = [{ model }, { name: 'b', model, preprocess: { missing: 'complete-rows' } }]
  expect(createCohort({ lab: cycleValues(1.5, 2.5, null) }, { candidates }).flow.incomplete).toBe(
    20,
  )
})

test('a patient with rows in both classes counts once towards the sample size', () => {
  const patientIds = Array.from({ length: 60 }, (_, row) => `P${Math.floor(row / 3)}`)
  const { sampleSize } = summariseCohort(
    createCohort({ who: patientIds, y: cycleValues(0, 1) }, { patientId: 'who' }),
  )
  expect(sampleSize.patients).toBe(20)
})

test.each([
  ['written once a patient', (row: number) => (row % 2 === 0 ? 100 + row : null), [0, 0, 1, 1]],
  ['with and without zeros', (row: number) => `${row % 2 ? '' : '00'}${row >> 1}`, [0, 0, 1, 1]],
  ['missing here and there', (row: number) => (row % 9 === 1 ? null : row), [0, 1, 2, 3]],
])('patients are distinguished by an identifier %s', (_, getId, first) => {
  const id = Array.from({ length: 60 }, (_, row) => getId(row))
  const { patients } = createCohort({ id }, { patientId: 'id' }).training
  expect(Array.from(patients.subarray(0, 4))).toEqual(first)
})

test('patient 999 is a patient, not a missing value', async () => {
  const rows = [1, 2, 3, 4, 5, 999].flatMap((id) => [0, 1].map((y) => `${id},${id + y}.5,${y}`))
  const { table } = await readTable({ text: ['patient_id,x,y', ...rows].join('\n') }, {})
  expect(summariseCohort(buildCohort(table, createStudy())).patients).toBe(6)
})

test.each([
  [cycleValues('yes', 'unknown', 'no'), undefined, ['no', 'yes']],
  [cycleValues('是', '/', '否'), undefined, ['否', '是']],
  [cycleValues('死亡', '不详', '存活'), '死亡', ['存活', '死亡']],
  [cycleValues('a', 'Not recorded', 'b', 'c', 'Not recorded', 'a'), undefined, ['a', 'b', 'c']],
])('an outcome that says it is unknown is no outcome: %#', (y, event, classes) => {
  const cohort = createCohort({ y }, { event })
  expect(cohort.classes).toEqual(classes)
  expect(cohort.flow.noOutcome).toBe(20)
  expect(Array.from(cohort.training.outcome, (k) => classes[k])).toEqual(
    y.filter((level) => classes.includes(level)),
  )
})

test.each([[['-', '+', '++']], [['AD', 'ND', 'PD']]])('%j are three classes', (levels) => {
  expect(createCohort({ y: cycleValues(...levels) }).classes).toEqual(levels)
})

test('subgroups of large, close numbers are still cut at their quartiles', () => {
  const year = cycleValues(2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024, 2024, 2017)
  expect(createCohort({ year }, { subgroups: ['year'] }).groups[0].levels).toEqual([
    '< 2018',
    '2018 – < 2020.5',
    '2020.5 – < 2023',
    '≥ 2023',
  ])
})
