import { expect, test } from 'vitest'
import { computeRileySampleSize } from '#core/metrics/sample-size'
import { Random } from '#core/numerics/random'
import { buildCohort } from '#core/study/cohort'
import { summariseCohort } from '#core/study/summary'
import { runInProcess } from '../../support/run'
import { createStudy, createTable } from '../../support/tables'

const random = new Random('parameters')
const createColumn = <Cell>(getCell: (row: number) => Cell) =>
  Array.from({ length: 120 }, (_, row) => getCell(row))
const table = createTable({
  y: createColumn((row) => row % 2),
  age: createColumn(() => 60 + 10 * random.normal()),
  albumin: createColumn((row) => (row % 7 === 0 ? NaN : 40 + 5 * random.normal())),
  ward: createColumn(() => ['east', 'west', 'north'][random.below(3)]),
})

test.each([
  [{}, 4],
  [{ scale: 'standardise', coding: 'reference' }, 4],
  [{ splineKnots: 5 }, 10],
  [{ missingIndicator: true }, 5],
  [{ bins: { by: 'quantile', count: 4 } }, 8],
  [{ bins: { by: 'quantile', count: 4, as: 'ordered' } }, 4],
  [{ columns: { age: { splineKnots: 3 } } }, 5],
])('preprocessing %j offers %i parameters', (preprocess, expected) => {
  expect(summariseCohort(buildCohort(table, createStudy({ preprocess }))).parameterCount).toBe(
    expected,
  )
})

test('each verdict counts its candidate’s parameters, and the summary the most', async () => {
  const model = { method: 'logistic' }
  const { summary, candidates } = await runInProcess(table, {
    validation: { folds: 2, repeats: 1 },
    candidates: [
      { name: 'linear', model },
      { name: 'splines', model, preprocess: { splineKnots: 5, missingIndicator: true } },
    ],
  })
  const required = [4, 11].map(
    (parameters) => computeRileySampleSize({ parameters, classPatients: [60, 60] }).required,
  )
  expect([summary.parameterCount, summary.sampleSize.required]).toEqual([11, required[1]])
  const findings = candidates.map(({ results }) =>
    results.verdict.findings.find(({ message }) => message.code.endsWith('smallSample')),
  )
  expect(findings.map((finding) => finding?.message.values.required)).toEqual(required.map(String))
})
