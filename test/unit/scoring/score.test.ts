import { expect, test } from 'vitest'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { scorePatients } from '#core/scoring/score'
import { readCells } from '#main/files/read/read-table'
import { captureRefusal, runInProcess } from '../../support/run'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createTable } from '../../support/tables'

const training = createSyntheticData({ numeric: 2, categorical: 1 })
const study = { validation: { folds: 2 }, candidates: [{ model: { method: 'logistic' } }] }
const [{ model }] = (await runInProcess(createTable(toColumns(training)), study)).candidates

function score(names: string[], ...rows: string[][]) {
  const columns = names.map((_, index) => rows.map((row) => row[index]))
  return scorePatients(model, { names, columns, rowCount: rows.length })
}

test('columns and levels match whatever their order, case or spacing', () => {
  const [x0, x1, c0] = training.frame.columns.map((values) => values[0])
  const { risks, statuses } = score(
    ['C0 ', 'other', 'X_1', 'x0'],
    [` ${'ABC'[c0]}`, '?', `${x1}`, `${x0}`],
  )
  expect(statuses).toEqual(['ok'])
  expect(risks).toEqual(predictRisks(model.fitted, training.frame).slice(0, 2))
})

test('each row has its own status, and a refused row has no risk', () => {
  const { statuses, notes, risks, predicted } = score(
    ['x0', 'x1', 'c0'],
    ['0.1', '1.5', 'a'],
    ['', '1.5', 'a'],
    ['5', '1.5', 'a'],
    ['<0.5', '1.5', 'a'],
    ['0.1', '1.5', 'z'],
    ['high', '1.5', 'a'],
    ['', 'NA', 'a'],
  )
  expect(statuses).toEqual(['ok', ...Array(3).fill('warning'), ...Array(3).fill('not-scored')])
  expect(notes.flat().map(({ code }) => code.split('.').at(-1))).toEqual(
    'imputed outOfRange limit unknownLevel unreadable mostlyMissing'.split(' '),
  )
  expect(Array.from(risks, Number.isNaN)).toEqual([...Array(8).fill(false), ...Array(6).fill(true)])
  expect(Array.from(predicted.subarray(4))).toEqual([-1, -1, -1])
})

test('two differing columns of one name are refused, since either could be meant', async () => {
  const read = (second: string) => readCells({ text: `x0,x1,c0,x0\n0.1,1.5,a,${second}\n` }, {})
  const [same, differing] = [await read('0.1'), await read('0.7')]
  expect(scorePatients(model, same).statuses).toEqual(['ok'])
  expect(captureRefusal(() => scorePatients(model, differing)).code).toBe(
    'scoring.errors.twoColumns',
  )
})

test('a missing column is refused by name', () => {
  expect(captureRefusal(() => score(['x0', 'c0'], ['1', 'a'])).values).toEqual({ names: '“x1”' })
})
