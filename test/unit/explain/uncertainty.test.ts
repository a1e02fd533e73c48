import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { summariseInstability } from '#core/explain/uncertainty/instability'
import { predictPatient } from '#core/explain/uncertainty/patient-interval'
import {
  computePercentileLimits,
  drawBootstrapRows,
  predictSampledRows,
  refitCandidate,
} from '#core/explain/uncertainty/refits'
import { Random } from '#core/numerics/random'
import { countByCode, mean } from '#core/numerics/vectors'
import { readPatient } from '#core/scoring/one-patient'
import explainOracle from '../../oracle/expected/explain.json' with { type: 'json' }
import expected from '../../oracle/expected/uncertainty.json' with { type: 'json' }
import { captureRefusal } from '../../support/run'
import { listPatients } from './cohort'
import { refitStudy } from './refits'

const LOGISTIC = { model: { method: 'logistic' } }

test('a logistic model has the delta-method intervals and the MAPE of R', async () => {
  const { patients } = explainOracle
  const { model, job, refits, computeLimits } = await refitStudy(patients, LOGISTIC, {
    types: { visits: 'numeric' },
  })
  const comparisons = expected.limits.map(([expectedLow, expectedHigh], row) => {
    const [low, high] = computeLimits(patients[row])
    return {
      widthRatio: (high - low) / (expectedHigh - expectedLow),
      error: (Math.abs(low - expectedLow) + Math.abs(high - expectedHigh)) / 2,
    }
  })
  expect(Math.abs(mean(comparisons.map(({ widthRatio }) => widthRatio)) - 1)).toBeLessThan(0.1)
  expect(mean(comparisons.map(({ error }) => error))).toBeLessThan(0.02)

  const [original, ...results] = [model.fitted, ...refits].map((fitted) =>
    predictSampledRows(job, fitted),
  )
  const { overall, groups } = summariseInstability(original, results, patients.length).outputs[1]
  expect(Math.abs(overall.mape / expected.mape - 1)).toBeLessThan(0.08)
  expect(groups).toHaveLength(25)
  expect(refitCandidate(job, 7)).toEqual(refits[7])
})

test('a bootstrap sample has whole patients, every class and a varying event count', async () => {
  const patients = listPatients(60).flatMap((patient, index) =>
    Array.from({ length: 1 + (index % 3) }, (_, visit) => ({ ...patient, visit, id: `P${index}` })),
  )
  const { job } = await refitStudy(patients, LOGISTIC, { patientId: 'id' }, 0)
  const { patients: codes } = job.training
  const outcome = codes.map((code) => Number(code === codes[0] || code === codes[1]))
  const eventCounts = new Set<number>()
  await fc.assert(
    fc.property(fc.integer(), (seed) => {
      const rows = drawBootstrapRows({ ...job.training, outcome }, new Random(seed))
      const copyCounts = countByCode(rows, codes.length)
      const countByPatient = new Map(Array.from(codes, (code, row) => [code, copyCounts[row]]))
      expect(codes.map((code) => countByPatient.get(code))).toEqual(copyCounts)
      expect([...countByPatient.values()].reduce((a, b) => a + b)).toBe(60)
      eventCounts.add(rows.filter((row) => outcome[row] === 1).length)
    }),
    { seed: 1, numRuns: 50 },
  )
  expect(eventCounts.has(0)).toBe(false)
  expect(eventCounts.size).toBeGreaterThan(3)
  expect(new Set(Array.from(job.sampledRows, (row) => codes[row])).size).toBe(60)
})

test('the refits of a hold-out study see only its training rows', async () => {
  const study = { validation: { method: 'holdout' } }
  const { plan, job } = await refitStudy(listPatients(200), LOGISTIC, study, 0)
  const ages = plan.cohort.training.frame.columns[0]
  expect([...job.training.frame.columns[0]]).toEqual(
    Array.from(plan.splits[0].training, (row) => ages[row]),
  )
})

test('a substitute predictor that the form lacks is imputed from similar patients', async () => {
  const random = new Random('substitute')
  const patients = Array.from({ length: 300 }, () => {
    const x = random.normal()
    return { x, twin: x + 0.1 * random.normal(), y: 10 * x + 5 * random.normal() }
  })
  const fitWith = (name: string) =>
    refitStudy(patients, { predictors: [name], model: { method: 'linear' } }, {}, 0)
  const { job } = await refitStudy(patients, { model: { method: 'linear' } }, {}, 0)
  const [entered, substitute] = [await fitWith('x'), await fitWith('twin')]
  const [value] = predictPatient(job, substitute.model.fitted, readPatient(entered.model, ['1.5']))
  expect(Math.abs(value - 15)).toBeLessThan(2)
})

test('the limits of 199 refits are their 5th and 195th values', () => {
  const [low, high] = computePercentileLimits(Float64Array.from({ length: 199 }, (_, i) => i + 1))
  expect(low).toBeCloseTo(5)
  expect(high).toBeCloseTo(195)
})

test('failed refits are counted, and over a tenth are refused', () => {
  const summarise = (failedCount: number) =>
    summariseInstability(
      Float64Array.of(1),
      Array.from({ length: 20 }, (_, index) => (index < failedCount ? null : Float64Array.of(3))),
      1,
    )
  expect(summarise(2)).toMatchObject({
    refitCount: 18,
    failedCount: 2,
    outputs: [{ overall: { mape: 2 } }],
  })
  expect(captureRefusal(() => summarise(3)).values).toEqual({ count: 3, total: 20 })
})
