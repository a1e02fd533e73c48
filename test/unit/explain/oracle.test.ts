import { expect, test } from 'vitest'
import { computePartialDependence } from '#core/explain/partial-dependence'
import { explainRegression } from '#core/explain/regression'
import expected from '../../oracle/expected/explain.json'
import { requireDefined, runCandidate } from './cohort'

const { model, development } = await runCandidate(expected.patients, {
  preprocess: { scale: 'standardise', columns: { crp: { log: true } } },
  model: { method: 'logistic' },
})
const { oddsRatios, score } = requireDefined(explainRegression(model, development))
const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 5))

test('odds ratios are per unit or per doubling however the predictors were scaled, as glm’s', () => {
  expect(oddsRatios.intervals).toBe('wald')
  expect(oddsRatios.rows.map(({ change }) => change.kind).join()).toBe(
    'unit,doubling,groups,groups,unit',
  )
  expect(oddsRatios.rows.map(({ value, low, high }) => [value, low, high])).toEqual(
    expected.oddsRatios.map(closeTo),
  )
})

test('the score is compared with the apparent AUC and Brier score that R gives', () => {
  const { auc, brier } = requireDefined(score).accuracy.exact
  expect([auc, brier]).toEqual(closeTo([expected.auc, expected.brier]))
})

test.each(['stage', 'visits'] as const)('partial dependence on %s is R’s', (name) => {
  const { points } = computePartialDependence(model, development.frame, name, () => {})
  expect(points.map(({ risks }) => risks[1])).toEqual(closeTo(expected.dependence[name]))
})

test('a predictor in tiny units has its odds ratio for a step that it can take', async () => {
  const patients = expected.patients.map((row) => ({ ...row, visits: row.visits / 1e6 }))
  const fit = await runCandidate(patients, {
    preprocess: { columns: { crp: { log: true } } },
    model: { method: 'logistic' },
  })
  const { change, value, low, high } = requireDefined(
    requireDefined(explainRegression(fit.model, fit.development)).oddsRatios.rows.at(-1),
  )
  const size = change.kind === 'unit' ? change.size : NaN
  expect(size).toBeLessThan(Math.max(...patients.map(({ visits }) => visits)) / 10)
  expect([value, low, high]).toEqual(
    closeTo(expected.oddsRatios[4].map((ratio) => ratio ** (size * 1e6))),
  )
})
