import { expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { buildCohort } from '#core/study/cohort'
import { withImputation } from '#core/study/draft-edits'
import { findRowLoss } from '#core/study/row-loss'
import { parseStudy } from '#core/spec/study'
import { runInProcess } from '../../support/run'
import { createStudy, createTable } from '../../support/tables'

const random = new Random('row-loss')
const createColumn = (missingCount: number) =>
  Array.from({ length: 1000 }, (_, row) => (row < missingCount ? null : random.normal()))
const table = createTable({
  age: createColumn(0),
  crp: createColumn(99),
  albumin: createColumn(100),
  lactate: createColumn(940),
  y: Array.from({ length: 1000 }, (_, row) => row % 2),
})
const preprocess = { missing: 'complete-rows' }
const model = { method: 'logistic' }

test.each([
  ['crp', undefined],
  ['albumin', 'warning'],
  ['lactate', 'serious'],
])('complete rows of %s give the severity %s', (column, expected) => {
  const { notes } = buildCohort(table, createStudy({ predictors: ['age', column], preprocess }))
  expect(findRowLoss(notes)?.severity).toBe(expected)
})

test('the verdict names the loss and its columns, the most often missing first', async () => {
  const validation = { method: 'cv', folds: 3, repeats: 1 }
  const run = await runInProcess(
    table,
    createStudy({ preprocess, validation, candidates: [{ model }] }),
  )
  const names = '“lactate” (940), “albumin” (100), “crp” (99)'
  expect(run.candidates[0].results.verdict.findings).toContainEqual({
    severity: 'serious',
    message: {
      code: 'study.notes.largeRowLoss',
      values: { count: 940, total: 1000, percent: 94, names },
    },
  })
})

test.each([
  { preprocess },
  { preprocess: { columns: { lactate: preprocess } } },
  { candidates: [{ model, preprocess }] },
  { candidates: [{ model, preprocessOverrides: preprocess }] },
])('switching %j to imputation restores every row', (settings) => {
  const study = createStudy(settings)
  expect(buildCohort(table, study).flow.analysed).toBe(60)
  const imputed = parseStudy({ ...study, ...withImputation(study) })
  expect(buildCohort(table, imputed).flow.analysed).toBe(1000)
})
