import { expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { fitRecode, POOLED_LEVEL } from '#core/preprocess/steps/recode'
import { preprocessSchema } from '#core/preprocess/spec'
import { toSharedModel } from '#core/privacy/shared-model'
import { scorePatient } from '#core/scoring/one-patient'
import { runInProcess } from '../../support/run'
import { readText } from '../import/support'
import { scoreRows } from './clinic'

const random = new Random('notations', 1)
const lines = Array.from({ length: 600 }, (_, row) =>
  [
    row % 5 ? `${1 + random.below(12)}岁` : `${1 + random.below(11)}月`,
    `${32 + random.below(9)}+${random.below(7)}`,
    `${110 + random.below(60)}/${60 + random.below(35)}`,
    row % 4 ? 1 + random.below(30) : '无',
    `${'ACEIJK'[row % 6]}10.${row % 3 ? random.below(2) : row % 9 ? random.below(200) : 2 + random.below(9)}`,
    random.below(2),
  ].join(),
)
const { table } = await readText(['年龄,孕周,血压,支数,icd10,y', ...lines].join('\n'))
const study = {
  validation: { folds: 2, repeats: 1 },
  candidates: [{ model: { method: 'logistic' } }],
}
const { model } = (await runInProcess(table, study)).candidates[0]
const names = ['年龄', '孕周', '血压', '支数', 'icd10']
const plainScore = scorePatient(model, ['0.5', String(38 + 2 / 7), '120', '80', '0', 'C10.1'])

test('a form reads notations as import did', () => {
  const score = scorePatient(model, ['6个月', '38w2d', '120/80', '120/80', '无', 'C10.1'])
  expect(score.notes).toEqual([])
  expect(score.risks[1]).toBeCloseTo(plainScore.risks[1], 9)
})

test('a file supplies both pressures in one column, and a lone number gets no risk', () => {
  const rows = [
    ['6月', '38+2', '120/80', 'none', 'C10.1'],
    ['6月', '38+2', '120', '无', 'C10.1'],
  ]
  const mapping = {
    columns: model.predictors.slice(2, 4).map(({ name }) => ({ predictor: name, column: 'BP' })),
    levels: [],
  }
  const expected = [
    { status: 'ok', risk: expect.closeTo(plainScore.risks[1], 9) },
    { status: 'not-scored' },
  ]
  expect(scoreRows(model, rows, { names })).toMatchObject(expected)
  expect(scoreRows(model, rows, { names: names.with(2, 'BP'), mapping })).toMatchObject(expected)
})

test('a new diagnosis code is scored like a rare one, in an exported model too', () => {
  const { levels, rareLevels = [] } = model.predictors[5]
  const rows = [levels?.[rareLevels[0]] ?? '', 'Z99.9', 'flu'].map((code) => [
    '3',
    '38',
    '120/80',
    '5',
    code,
  ])
  const [rare, unknown, notCode] = scoreRows(model, rows, { names })
  expect(unknown).toEqual({ status: 'warning', risk: rare.risk, notes: ['pooledLevel'] })
  expect(notCode.status).toBe('not-scored')
  expect(scoreRows(toSharedModel(model), rows, { names })[1]).toEqual(unknown)
})

test('of many levels, the 50 most frequent in the training rows are kept', () => {
  const levels = Array.from({ length: 150 }, (_, index) => `L${index}`)
  const observed = Float64Array.from(levels.flatMap((_, code) => new Array(code).fill(code)))
  const { newLevels } = fitRecode(observed, levels, preprocessSchema.parse({}))
  expect(newLevels).toEqual([...levels.slice(100), POOLED_LEVEL])
})
