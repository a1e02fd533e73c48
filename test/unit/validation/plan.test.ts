import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { gather, createIndices, sum } from '#core/numerics/vectors'
import {
  makeSplits,
  RESAMPLING_METHODS,
  resamplingSchema,
  resolvePlan,
  type ResamplingUnits,
} from '#core/resampling/plan'

const rows = createIndices(200)
const singleRowUnits: ResamplingUnits = {
  strata: rows.map((row) => Number(row % 10 === 0)),
  patients: rows,
  sites: rows.map((row) => row % 3),
  dates: Float64Array.from(rows),
}
const createSplits = (plan: object, units: Partial<ResamplingUnits> = {}, seed = 1) =>
  makeSplits(resolvePlan(resamplingSchema.parse(plan), 1), { ...singleRowUnits, ...units }, seed)

test.each(RESAMPLING_METHODS)('%s never puts a patient in training and test', async (method) => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = new Random(seed)
    const patients = rows.map(() => random.below(150))
    for (const { training, test } of createSplits({ method }, { patients }, seed)) {
      const trained = new Set(gather(patients, training))
      expect(test.length > 0 && test.every((row) => !trained.has(patients[row]))).toBe(true)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 15 })
})

test.each([{ folds: 5 }, { method: 'sites' }])('%o tests each row once', (plan) => {
  expect(Int32Array.from(createSplits(plan).flatMap(({ test }) => [...test])).sort()).toEqual(rows)
})

test.each([{}, { method: 'splits', testFraction: 0.1 }])('%o is stratified and seeded', (plan) => {
  for (const { test } of createSplits(plan))
    expect([test.length, sum(gather(singleRowUnits.strata, test))]).toEqual([20, 2])
  expect(createSplits(plan)).toEqual(createSplits(plan))
  expect(createSplits(plan)).not.toEqual(createSplits(plan, {}, 2))
})

test('the cut-off date is the first day tested', () => {
  expect(createSplits({ method: 'date', cutOff: '1970-02-01' })[0].test).toEqual(rows.slice(31))
  expect(createSplits({ method: 'date' })[0].test).toEqual(rows.slice(150))
})

test.each([
  [{ folds: 201 }, {}, 'fewerPatientsThanFolds'],
  [{}, { strata: rows.map((row) => Number(row === 0)) }, 'outcomeNotInTraining'],
  [{ method: 'sites' }, { sites: rows.map(() => 0) }, 'oneSite'],
  [{ method: 'sites' }, { sites: rows.map((row) => (row % 3) - 1) }, 'missingSites'],
  [{ method: 'date' }, { dates: null }, 'noDateColumn'],
  [{ method: 'date', cutOff: '2020-01-01' }, {}, 'nobodyAfterCutOff'],
])('%o is refused where it cannot be carried out (%#)', (plan, units, code) => {
  expect(() => createSplits(plan, units)).toThrow(code)
})
