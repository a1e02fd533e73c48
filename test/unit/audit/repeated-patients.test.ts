import { expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { planRun } from '#core/run/plan'
import { buildCohort } from '#core/study/cohort'
import { runInProcess } from '../../support/run'
import { createStudy, createTable } from '../../support/tables'

/** Shuffled visits. The outcome is constant within a patient, and independent of every column. */
function simulateVisits({
  patientCount = 150,
  countVisits = (() => 4) as (patient: number) => number,
  missingRate = 0,
}) {
  const random = new Random('visits')
  const draw = (centre: number, spread: number) => Math.round(centre + spread * random.normal())
  const rows = Array.from({ length: patientCount }, (_, patient) => {
    const stable = {
      code: 200_000 + random.below(700_000),
      sex: random.below(2),
      y: random.below(2),
    }
    const [age, height, weight, albumin] = [
      draw(60, 12),
      draw(1680, 90),
      draw(700, 120),
      draw(40, 5),
    ]
    const mask = (value: number) => (random.below(100) < 100 * missingRate ? null : value)
    return Array.from({ length: countVisits(patient) }, (_, visit) => ({
      ...stable,
      age: age + Math.floor(visit / 2),
      height: mask(height / 10),
      weight: mask(weight / 10),
      albumin: mask(albumin),
      pulse: draw(80, 12),
      sortKey: random.below(1e9),
    }))
  })
    .flat()
    .sort((a, b) => a.sortKey - b.sortKey)
  const names = ['age', 'sex', 'height', 'weight', 'albumin', 'pulse', 'y'] as const
  const columns = Object.fromEntries(names.map((name) => [name, rows.map((row) => row[name])]))
  return { columns, codes: rows.map(({ code }) => code) }
}

const countPatients = (columns, settings = {}) =>
  new Set(buildCohort(createTable(columns), createStudy(settings)).training.patients).size

test('an identifier with an unfamiliar name is the patient column, and no predictor', () => {
  const { columns, codes } = simulateVisits({})
  const cohort = buildCohort(createTable({ zyh: codes, ...columns }), createStudy({}))
  expect(cohort.patientId).toBe('zyh')
  expect(cohort.training.frame.features.map(({ name }) => name)).not.toContain('zyh')
})

test.each([
  ['four visits each', {}, 0],
  ['uneven visit counts', { countVisits: (patient) => 1 + (patient % 6) }, 0],
  ['a fifth of the patients repeating', { countVisits: (patient) => (patient % 5 ? 1 : 3) }, 0],
  ['missing values', { missingRate: 0.05 }, 10],
])('patients are inferred without an identifier: %s', (_, options, tolerance) => {
  const patientCount = countPatients(simulateVisits(options).columns)
  expect(Math.abs(patientCount - 150)).toBeLessThanOrEqual(tolerance)
})

test('derived columns are neither an identifier nor evidence of repeats', () => {
  const { columns } = simulateVisits({ patientCount: 600, countVisits: () => 1 })
  const height = columns.height.map((value) => Math.round(Number(value)))
  const weight = columns.weight.map((value) => Math.round(Number(value)))
  const bmi = weight.map((value, row) => value / (height[row] / 100) ** 2)
  const birthYear = columns.age.map((age) => 2020 - Number(age))
  expect(countPatients({ ...columns, height, weight, bmi, birthYear })).toBe(600)
})

test('patientId null is respected, and the study as run reproduces inferred patients', () => {
  const { columns } = simulateVisits({})
  expect(countPatients(columns, { patientId: null, duplicateRows: 'separate' })).toBe(600)
  const table = createTable(columns)
  const plan = planRun(table, createStudy({}))
  expect(planRun(table, plan.study).cohort.training.patients).toEqual(plan.cohort.training.patients)
})

test('a forest cannot memorise patients who have no identifier', async () => {
  const table = createTable(simulateVisits({}).columns)
  const measureAuc = async (settings) => {
    const candidates = [{ model: { method: 'random-forest', trees: 20 } }]
    const run = await runInProcess(table, {
      candidates,
      validation: { folds: 3, repeats: 1 },
      ...settings,
    })
    return run.candidates[0].results.metrics.auc.value
  }
  expect(await measureAuc({ patientId: null })).toBeGreaterThan(0.9)
  expect(await measureAuc({})).toBeLessThan(0.62)
})

test('scattered four-digit numbers are an identifier, and birth weights are not', () => {
  const random = new Random('scattered')
  const repeatVisits = (getValue: () => number) =>
    Array.from({ length: 150 }, getValue).flatMap((value) => [value, value, value])
  const findPatientId = (x: number[]) =>
    buildCohort(
      createTable({
        x,
        height: repeatVisits(() => Math.round(1680 + 90 * random.normal()) / 10),
        y: repeatVisits(() => random.below(2)),
      }),
      createStudy(),
    ).patientId
  const numbers = random.shuffle(Array.from({ length: 9000 }, (_, index) => 1000 + index))
  expect(findPatientId(repeatVisits(() => numbers.pop()))).toBe('x')
  expect(findPatientId(repeatVisits(() => Math.round(3300 + 500 * random.normal())))).toBeNull()
})

test('two times that coincide in those who die do not make patients', () => {
  const random = new Random('coinciding times')
  const stay = Array.from({ length: 700 }, () => 3 + random.below(60))
  const table = createTable({
    stay,
    survival: stay.map((days) => (random.uniform() < 0.6 ? days : days + random.below(2000))),
    pulse: stay.map(() => Math.round(80 + 12 * random.normal())),
    y: stay.map(() => random.below(2)),
  })
  expect(buildCohort(table, createStudy()).hasInferredPatients).toBe(false)
})
