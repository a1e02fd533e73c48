import { expect, test } from 'vitest'
import { planRun } from '#core/run/plan'
import { checkDraft } from '#core/previews/check-draft'
import { parseStudy } from '#core/spec/study'
import { computeDefaultRepeats } from '#core/run/default-repeats'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createTable } from '../../support/tables'

const table = createTable(toColumns(createSyntheticData({ rows: 100 })))

test.each([
  ['a small table', 100, 10, [70, 30], 5],
  ['a medium table', 500, 10, [350, 150], 2],
  ['a rare outcome', 1000, 10, [970, 30], 4],
  ['many events', 800, 10, [500, 300], 1],
  ['many rows', 100_000, 10, [99_970, 30], 1],
  ['a wide table', 60, 2000, [30, 30], 2],
  ['a very wide table', 60, 100_000, [30, 30], 1],
])('sets the default repeats of %s', (_, rowCount, termCount, classPatients, expected) => {
  expect(
    computeDefaultRepeats({ rows: rowCount, terms: termCount, classCount: 2 }, classPatients),
  ).toBe(expected)
})

test('the run records the default repeats that the wizard shows', () => {
  const { study, splits } = planRun(table, parseStudy({ outcome: 'y' }))
  expect(study.validation).toMatchObject({ folds: 10, repeats: 5 })
  expect(splits).toHaveLength(50)
  expect(checkDraft(table, { outcome: 'y' }).defaultRepeats).toBe(5)
})

test('explicit repeats are kept', () => {
  const { splits } = planRun(table, parseStudy({ outcome: 'y', validation: { repeats: 1 } }))
  expect(splits).toHaveLength(10)
})
