// Equations, nomograms and importance of survival and continuous outcomes.
import { describe, expect, test } from 'vitest'
import {
  computeSplitImportance,
  createImportanceJobs,
  poolImportance,
} from '#core/explain/importance'
import { explainRegression } from '#core/explain/regression'
import { Random } from '#core/numerics/random'
import { predictCurves } from '#core/predictors/fitted-pipeline'
import { computeEquationScores, readNomogram } from './by-hand'
import { listPatients, runCandidate } from './cohort'

const random = new Random('outcome types')
const drawTime = (hazard: number) => Math.ceil(-Math.log(random.uniform()) / hazard)
const base = listPatients(500).map(({ age, crp, stage, noise }) => ({ age, crp, stage, noise }))
const getEffect = ({ age, stage }) => 0.04 * (age - 57) + (stage === 'IV' ? 0.8 : 0)
const listSurvivalPatients = (competingHazard: number) =>
  base.map((patient) => {
    const times = [0.01, 0.02 * Math.exp(getEffect(patient)), competingHazard].map(drawTime)
    return { ...patient, months: Math.min(...times), y: times.indexOf(Math.min(...times)) }
  })
const HORIZONS = [12, 36, 60]
const horizon = { followUp: 'months', time: [36, 12, 60], unit: 'months' }
const SURVIVAL = [listSurvivalPatients(0), { horizon }] as const
const COMPETING = [
  listSurvivalPatients(0.01),
  { event: 1, noEvent: 0, horizon: { ...horizon, competing: 2 } },
] as const

describe.each([
  [{ method: 'cox' }, 'hazard', ...SURVIVAL],
  [{ method: 'elastic-net' }, 'hazard', ...SURVIVAL],
  [{ method: 'fine-gray' }, 'subdistribution', ...COMPETING],
  [{ method: 'cox', strata: 'stage' }, 'hazard', ...SURVIVAL],
])('%j', (method, effectMeasure, patients, study) => {
  test('the printed equation and nomogram give the risk at each horizon', async () => {
    const { model, development } = await runCandidate(patients, { model: method }, study)
    const explanation = JSON.parse(JSON.stringify(explainRegression(model, development)))
    const { equation, nomogram } = explanation
    expect(explanation.effectMeasure).toBe(effectMeasure)
    expect(nomogram === null).toBe('strata' in method)
    const { times } = model.fitted.calibration.baseline
    const curves = predictCurves(model.fitted, development.frame)
    patients.slice(0, 100).forEach((patient, row) => {
      if (patient.stage === null) return
      const hazardRatio = Math.exp(computeEquationScores(equation, patient)[1])
      HORIZONS.forEach((horizonTime, index) => {
        const risk = curves[row * times.length + times.indexOf(horizonTime)]
        const { survival } = equation.baseline.find(
          ({ time, stratum }) =>
            time === horizonTime && (!stratum || stratum.level === patient.stage),
        )
        expect(1 - survival ** hazardRatio).toBeCloseTo(risk, 4)
        const reading = nomogram && readNomogram(nomogram, equation, patient, index).risk
        if (reading === null) expect(!nomogram || risk > 0.99).toBe(true)
        else expect(Math.abs(reading - risk)).toBeLessThan(0.01)
      })
    })
  })
})

test('a cause-specific Cox model has ratios with intervals, and no closed form for its risk', async () => {
  const { model, development } = await runCandidate(
    COMPETING[0],
    { model: { method: 'cox' } },
    COMPETING[1],
  )
  const explanation = explainRegression(model, development)
  expect(explanation).toMatchObject({
    effectMeasure: 'causeSpecific',
    nomogram: null,
    equation: { baseline: [] },
  })
  const { low, high } = explanation.oddsRatios.rows.find(({ predictor }) => predictor === 'age')
  expect(low).toBeLessThan(Math.exp(0.04))
  expect(high).toBeGreaterThan(Math.exp(0.04))
})

test('a linear model is worked by hand, and its importance is a fall in R²', async () => {
  const patients = base.map((patient) => ({
    ...patient,
    y: 90 - 10 * getEffect(patient) + 5 * random.normal(),
  }))
  const { plan, model, development, risks } = await runCandidate(patients, {
    model: { method: 'linear' },
  })
  const { equation, nomogram, oddsRatios, score } = explainRegression(model, development)
  patients.forEach((patient, row) => {
    expect(computeEquationScores(equation, patient)[0]).toBeCloseTo(risks[row], 4)
    expect(readNomogram(nomogram, equation, patient).risk).toBeCloseTo(risks[row], 4)
  })
  expect(score).toBeNull()
  const { low, high } = oddsRatios.rows.find(({ predictor }) => predictor === 'age')
  expect([low < -0.4, high > -0.4, high < 0]).toEqual([true, true, true])

  const jobs = createImportanceJobs(plan, 'linear')
  const { predictors } = poolImportance(jobs.map((job) => computeSplitImportance(job, () => {})))
  expect(predictors.slice(0, 2).map(({ name }) => name)).toEqual(['age', 'stage'])
  expect(Math.abs(predictors.find(({ name }) => name === 'noise').value)).toBeLessThan(0.02)
})
