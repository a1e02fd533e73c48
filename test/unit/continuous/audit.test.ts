import { expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { buildCohort } from '#core/study/cohort'
import { summariseCohort } from '#core/study/summary'
import { createStudy, createTable } from '../../support/tables'

const random = new Random('stay')
const y = Array.from({ length: 400 }, () => Math.ceil(Math.exp(2.3 + 0.9 * random.normal())))
const age = y.map(() => 60 + 10 * random.normal())

function summarise(columns: object, settings: object = {}) {
  const study = createStudy({ patientId: null, ...settings })
  return summariseCohort(buildCohort(createTable({ y, age, ...columns }), study))
}

test.each([
  ['a copy', (value) => value],
  ['other units', (value) => 24 * value + random.uniform() * 23],
  ['a reversed logarithm', (value) => -Math.log(value)],
  ['a copy with noise', (value) => value + random.normal()],
  ['a copy with entry errors', (value) => (random.uniform() < 0.02 ? 999 : value)],
  ['a half-filled copy', (value) => (random.uniform() < 0.5 ? null : value)],
  ['whole weeks', (value) => Math.floor(value / 7)],
  ['a cut at 14', (value) => Number(value > 14)],
  ['named ranges', (value) => (value < 7 ? 'short' : value < 21 ? 'medium' : 'long')],
  ['a value recorded only for high outcomes', (value) => (value > 14 ? random.normal() : null)],
])('%s is withheld until it is confirmed', (_, derive) => {
  const columns = { extra: y.map(derive) }
  expect(summarise(columns).withheldLeaks.map(({ column }) => column)).toEqual(['extra'])
  const confirmed = summarise(columns, { design: { knownInTime: ['extra'] } })
  expect(confirmed.predictorCount).toBe(2)
  expect(confirmed.flags[0]).toMatchObject({ kind: 'gives-away', column: 'extra' })
})

test.each([
  ['a strong predictor', (value) => Math.log(value) + 0.3 * random.normal()],
  ['a strong binary predictor', (value) => Number(Math.log(value) + 0.5 * random.normal() > 2.3)],
  ['a rare level among high outcomes', (value) => (value > 60 ? 'rare' : 'common')],
  ['many unrelated levels', () => `ward ${random.below(25)}`],
])('%s is kept without a flag', (_, derive) => {
  const { withheldLeaks, flags } = summarise({ extra: y.map(derive) })
  expect([...withheldLeaks, ...flags]).toEqual([])
})

test('a later event is withheld only if it is associated with the outcome', () => {
  const listWithheld = (strength: number) =>
    summarise({
      death: y.map((value) => Number(strength * Math.log(value / 10) + random.normal() > 0.5)),
    }).withheldLeaks
  expect([listWithheld(1).length, listWithheld(0).length]).toEqual([1, 0])
})

test('the row number of a file sorted by the outcome is no predictor', () => {
  const sorted = y.toSorted((a, b) => a - b)
  expect(summarise({ y: sorted, n: sorted.map((_, row) => row + 1) }).predictorCount).toBe(1)
})

test('rows are duplicates only if their outcomes are equal too', () => {
  const weight = y.map(() => random.normal())
  const append = (values: number[]) => [...values, values[0], values[1]]
  const columns = {
    y: [...y, y[0], y[1] + 1],
    age: append(age),
    w: append(weight),
    h: append(weight.toReversed()),
  }
  const { flags } = summarise(columns)
  expect(flags).toMatchObject([{ kind: 'duplicate-rows', rows: [400] }])
})
