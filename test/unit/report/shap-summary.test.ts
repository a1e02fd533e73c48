import { expect, test } from 'vitest'
import { loadDevelopmentData } from '#core/explain/development'
import { Random } from '#core/numerics/random'
import { sum } from '#core/numerics/vectors'
import { summariseShap } from '#core/report/shap-summary'
import { runInProcess } from '../../support/run'
import { createTable } from '../../support/tables'

const PATIENT_COUNT = 63
const random = new Random('shap summary')
const patients = Array.from({ length: PATIENT_COUNT }, (_, index) => ({
  id: `P${index}`,
  marker: index === 0 ? 987.6 : 10 * random.uniform(),
  smoker: index % 2,
  ward: index < 3 ? 'Burns' : ['Medical', 'Surgical'][index % 2],
  y: +(random.uniform() < 0.3 + 0.4 * (index % 2)),
}))
// Six rows each, so that a count of rows would pass for a count of patients.
const rows = patients.flatMap((patient) => Array.from({ length: 6 }, () => patient))
const table = createTable(
  Object.fromEntries(Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])])),
)
const { summary, plan, candidates } = await runInProcess(table, {
  patientId: 'id',
  types: { smoker: 'numeric' },
  validation: { folds: 2 },
  candidates: [{ model: { method: 'random-forest', trees: 20 } }],
})
const [{ model, results }] = candidates
const run = { ...summary, study: plan.study, candidates: [results] }
const shap = summariseShap(model, loadDevelopmentData(table, run, model))
const getInputs = (name: string) =>
  shap.predictors.find((predictor) => predictor.name === name).inputs

test('every plotted value is shared by five patients or more', () => {
  expect(shap.rowCount).toBe(PATIENT_COUNT)
  for (const { inputs = [] } of shap.predictors)
    for (const [input, { length }] of Map.groupBy(inputs, (value) => value))
      if (input !== null) expect(length).toBeGreaterThanOrEqual(5)
  expect(JSON.stringify(shap)).not.toMatch(/Burns|987\.6/)
})

test('grouping keeps a predictor’s mean, and the values that many patients have', () => {
  expect(sum(getInputs('marker').map(Number))).toBeCloseTo(
    sum(patients.map(({ marker }) => marker)),
    6,
  )
  expect(new Set(getInputs('smoker'))).toEqual(new Set([0, 1]))
})

test('one patient’s dots cannot be matched across predictors', () => {
  // In the table, every smoker outside the rare ward is surgical.
  const wards = getInputs('ward').filter((_, index) => getInputs('smoker')[index] === 1)
  expect(wards).toContain('Medical')
})
