import { expect, test } from 'vitest'
import { listInputs } from '#core/model/inputs'
import { Random } from '#core/numerics/random'
import { toSharedModel } from '#core/privacy/shared-model'
import { scorePatient } from '#core/scoring/one-patient'
import { runInProcess } from '../../support/run'
import { prepareColumns } from './support'

const random = new Random('model inputs')
const createCells = <Cell>(getCell: (row: number) => Cell) =>
  Array.from({ length: 200 }, (_, row) => getCell(row))
const columns = {
  id: createCells((row) => 1000 + row),
  born: createCells((row) => `${1900 + (row % 100)}-03-${10 + (row >> 4)}`),
  marker: createCells((row) => (row < 3 ? 160 + row : row === 3 ? 7 : 60 + random.below(80))),
  sex: createCells(() => 1 + random.below(2)),
  panel: createCells(() => `${110 + random.below(50)};${random.below(2) ? 'left' : 'right'}`),
  y: createCells(() => random.below(2)),
}
const prepare = [
  { step: 'set', column: 'marker', where: 'marker == 7', value: 70 },
  { step: 'set', column: 'marker', where: 'marker > 150', value: 150 },
  { step: 'filter', keep: 'born != "1905-03-10"' },
  { step: 'derive', name: 'female', formula: 'sex == 2' },
  { step: 'split', column: 'panel', separator: ';', into: ['sbp', 'side'] },
  { step: 'derive', name: 'high', formula: 'sbp >= 140' },
  { step: 'derive', name: 'left', formula: 'side == "left"' },
  { step: 'derive', name: 'treated', formula: '0' },
  { step: 'set', column: 'treated', where: 'id < 1100', value: 1 },
]
const { candidates } = await runInProcess(prepareColumns(columns, prepare).table, {
  prepare,
  predictors: ['marker', 'female', 'high', 'left', 'treated'],
  validation: { folds: 2, repeats: 1 },
  candidates: [{ model: { method: 'logistic' } }],
})
const model = toSharedModel(candidates[0].model)
const PATIENT = { marker: '100', treated: '1', sex: '2', panel: '130;left' }
const score = (change: object) =>
  scorePatient(
    model,
    listInputs(model).map(({ name }) => ({ ...PATIENT, ...change })[name]),
  )

test('a column that is filled in by record is an input, and a split part is not', () => {
  expect(listInputs(model).map(({ name }) => name)).toEqual(Object.keys(PATIENT))
})

test('a rule applies to new patients however few rows it changed', () => {
  expect(score({ marker: '161' }).risks).toEqual(score({ marker: '150' }).risks)
})

test('a step that names the value of a few patients is not kept', () => {
  expect(JSON.stringify(model.preparation)).not.toMatch(/== 7|1905|1100/)
})

test.each([
  [{}, 'ok', undefined],
  [{ sex: '1' }, 'ok', undefined],
  [{ sex: '0' }, 'not-scored', 'unknownLevel'],
  [{ sex: '1.5' }, 'not-scored', 'unknownLevel'],
  [{ panel: '999;left' }, 'warning', 'farOffCode'],
  [{ panel: '1300;left' }, 'not-scored', 'farOutOfRange'],
  [{ panel: '130;both' }, 'not-scored', 'unknownLevel'],
])('a patient with %j is %s', (change, status, code) => {
  const { status: actual, notes } = score(change)
  expect([actual, notes[0]?.code.split('.').at(-1)]).toEqual([status, code])
})
