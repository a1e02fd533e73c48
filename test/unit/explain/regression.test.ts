import { describe, expect, test } from 'vitest'
import { explainRegression } from '#core/explain/regression'
import { sigmoid } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { readNomogram, computeScoreRisk, computeEquationRisks } from './by-hand'
import { requireDefined, explainCandidate, listPatients, runCandidate } from './cohort'

const patients = listPatients(400)
const missingCodeOptions = { treatAsMissing: [999] }
const nonlinearOptions = {
  ...missingCodeOptions,
  missingIndicator: true,
  scale: 'standardise',
  poolBelow: 0.25,
  columns: { crp: { log: true, winsorise: 0.05 }, sodium: { splineKnots: 4 } },
}
const CASES: Record<string, [candidate: object, study?: object]> = {
  'no preprocessing': [{ preprocess: missingCodeOptions }],
  'logs, splines, winsorising, scaling and pooling': [{ preprocess: nonlinearOptions }],
  'bins of logarithms': [
    { preprocess: { ...missingCodeOptions, log: true, bins: { by: 'quantile', count: 5 } } },
  ],
  'ordered bins and ordinal levels': [
    {
      preprocess: {
        ...missingCodeOptions,
        coding: 'ordinal',
        scale: 'range',
        bins: { by: 'width', as: 'ordered' },
      },
    },
  ],
  selection: [{ preprocess: nonlinearOptions, select: [{ method: 'lasso' }] }],
  rebalancing: [{ preprocess: nonlinearOptions, rebalance: { method: 'smote' } }],
  'a stated prevalence': [
    { preprocess: { ...nonlinearOptions, coding: 'reference' } },
    { prevalence: 0.05 },
  ],
}

describe.each(['logistic', 'elastic-net'])('%s', (method) => {
  test.each(Object.keys(CASES))('is worked by hand to the app’s risk, with %s', async (name) => {
    const [candidate, study] = CASES[name]
    const { stored, risks } = await explainCandidate(
      patients,
      { ...candidate, model: { method } },
      study,
    )
    const { equation, nomogram, score } = stored
    let [onScaleCount, maxDifference] = [0, 0]
    patients.forEach((patient, row) => {
      const risk = risks[2 * row + 1]
      expect(computeEquationRisks(equation, patient)[1]).toBeCloseTo(risk, 5)
      const reading = readNomogram(nomogram, equation, patient)
      expect(
        Math.abs(sigmoid(nomogram.base + nomogram.scorePerPoint * reading.total) - risk),
      ).toBeLessThan(0.01)
      if (reading.risk !== null) onScaleCount++
      expect(Math.abs((reading.risk ?? risk) - risk)).toBeLessThan(0.015)
      maxDifference = Math.max(
        maxDifference,
        Math.abs(computeScoreRisk(score, equation, patient) - risk),
      )
    })
    expect(onScaleCount).toBeGreaterThan(0.9 * patients.length)
    expect(score.accuracy.maxDifference).toBeCloseTo(maxDifference, 2)
    expect(score.accuracy.score.auc).toBeGreaterThan(score.accuracy.exact.auc - 0.03)
  })

  test('gives each of three classes its risk, and no nomogram', async () => {
    const threeClassPatients = listPatients(400, 3)
    const candidate = {
      preprocess: nonlinearOptions,
      rebalance: { method: 'smote' },
      model: { method },
    }
    const { explanation, risks } = await explainCandidate(threeClassPatients, candidate)
    threeClassPatients.forEach((patient, row) =>
      computeEquationRisks(explanation.equation, patient).forEach((risk, k) =>
        expect(risk).toBeCloseTo(risks[3 * row + k], 5),
      ),
    )
    expect(explanation).toMatchObject({
      nomogram: null,
      score: null,
      unavailableReason: 'severalClasses',
    })
  })
})

test('a U-shaped effect gets a line for each direction', async () => {
  const { explanation } = await explainCandidate(patients, {
    preprocess: nonlinearOptions,
    model: { method: 'logistic' },
  })
  const [axis] = requireDefined(explanation.nomogram).axes.filter(
    (a) => a.predictor === 'sodium' && 'segments' in a,
  )
  const segments = 'segments' in axis ? axis.segments : []
  expect(
    segments.map((ticks) => Math.sign(ticks[ticks.length - 1].points - ticks[0].points)),
  ).toEqual([-1, 1])
})

test.each([
  ['bootstrap', true, { model: { method: 'elastic-net' } }],
  ['wald', true, { select: [{ method: 'lasso' }], model: { method: 'logistic' } }],
  ['wald', false, { rebalance: { method: 'smote' }, model: { method: 'logistic' } }],
])('intervals are %s (conditional: %s) for %j', async (intervals, isConditional, candidate) => {
  const { oddsRatios } = (await explainCandidate(patients, candidate)).explanation
  expect(oddsRatios).toMatchObject({ intervals, isConditional })
  expect(oddsRatios.imputationCount).toBeGreaterThanOrEqual(5)
  expect(oddsRatios.rows.length).toBeGreaterThan(0)
  expect(oddsRatios.rows.filter(({ low, value, high }) => !(low < value && value < high))).toEqual(
    [],
  )
})

test('with no level dropped, an odds ratio is still the ratio of two patients’ odds', async () => {
  const candidate = {
    preprocess: missingCodeOptions,
    model: { method: 'elastic-net', alpha: 0, lambda: 0.01 },
  }
  const complete = patients.filter(({ crp, sodium, stage }) => crp && stage && sodium !== 999)
  const { equation, oddsRatios } = (await explainCandidate(complete, candidate)).explanation
  const computeOdds = (stage: string): number => {
    const [other, event] = computeEquationRisks(equation, { ...patients[0], stage })
    return event / other
  }
  const rows = oddsRatios.rows.filter(({ predictor }) => predictor === 'stage')
  expect(rows.map(({ change }) => change)).toEqual(
    ['II', 'III', 'IV'].map((level) => ({
      kind: 'groups',
      to: [{ level }],
      from: [{ level: 'I' }],
    })),
  )
  expect(rows[2].value).toBeCloseTo(computeOdds('IV') / computeOdds('I'), 4)
})

test('reports when there are too many predictors to draw, or none', async () => {
  const random = new Random('wide')
  const wide = patients.map((patient) => ({
    ...patient,
    ...Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`g${index}`, random.normal()])),
  }))
  const getObstacle = async (model: object) =>
    (await explainCandidate(wide, { model })).explanation.unavailableReason
  expect(await getObstacle({ method: 'logistic' })).toBe('tooMany')
  expect(await getObstacle({ method: 'elastic-net', lambda: 100 })).toBe('noPredictors')
})

test('another kind of model has no such explanation', async () => {
  const { model } = await runCandidate(patients, { model: { method: 'lda' } })
  expect(explainRegression(model)).toBeNull()
})

test('a nomogram marks a count at integers only', async () => {
  const counted = patients.map(({ age, y }) => ({ births: Math.floor(Number(age) / 15) - 2, y }))
  const { explanation } = await explainCandidate(counted, { model: { method: 'logistic' } })
  expect(explanation.nomogram?.axes).toMatchObject([
    { segments: [[0, 1, 2, 3].map((value) => ({ value }))] },
  ])
})
