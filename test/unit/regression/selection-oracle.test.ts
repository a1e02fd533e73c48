import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { elasticNet } from '#core/methods/models/regression/elastic-net'
import { stepwise } from '#core/methods/selectors/likelihood-ratio/stepwise'
import { univariable } from '#core/methods/selectors/likelihood-ratio/univariable'
import { createIndices } from '#core/numerics/vectors'
import { markForcedFeatures } from '#core/pipeline/forced-predictors'
import { findMethod, MODELS } from '#core/registry/methods'
import { takeFeatures, takeTrainingRows } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { withFollowUp, withMeasurements } from '../../support/outcome-data'
import { createTrainingData } from '../../support/synthetic'
import { computeMaxDifference } from './oracle-cases'

const file = new URL('../../oracle/expected/regression-selection.json', import.meta.url)
const oracle = JSON.parse(readFileSync(file, 'utf8'))
const classes = createTrainingData(oracle.columns, oracle.classes)
const names = Object.keys(oracle.columns)

describe.each([
  ['classification', 'logistic', classes],
  ['regression', 'linear', withMeasurements(classes, oracle.values)],
  ['survival', 'cox', withFollowUp(classes, oracle.times, oracle.status, 12)],
])('%s', (outcomeType, modelId, training) => {
  const expected = oracle.cases[outcomeType]
  const select = (method, parameters, rows = training) =>
    method.fit(rows, method.parameters.parse(parameters), createTestFitContext())
  const listKept = ({ order, keptCount }) =>
    Array.from(order.slice(0, keptCount).sort(), (feature: number) => names[feature])
  const listSteps = ({ findings }) =>
    findings.steps.map(({ action, name }) => `${action === 'add' ? '+' : '-'} ${name}`)
  const force = (forced, interactions = [], frame = training.frame) => ({
    ...training,
    frame: markForcedFeatures(frame, { forced, interactions }),
  })

  test('univariable P values are those of anova', () => {
    const selection = select(univariable, { threshold: 0.01 })
    const pValues = names.map((name) => selection.findings.tests.find((row) => row.name === name).p)
    expect(computeMaxDifference(pValues, expected.univariable)).toBeLessThan(1e-7)
    expect(listKept(selection)).toEqual(names.filter((_, j) => expected.univariable[j] < 0.01))
  })

  test.each(expected.stepwise)('$direction by $criterion takes the steps of step()', (search) => {
    const selection = select(stepwise, { direction: search.direction, criterion: search.criterion })
    expect(listSteps(selection)).toEqual(search.steps)
    const changes = selection.findings.steps.map(({ change }) => change)
    expect(computeMaxDifference(changes, search.changes)).toBeLessThan(1e-5)
  })

  test('backward elimination by P value keeps what drop1 does', () => {
    expect(listKept(select(stepwise, { criterion: 'p' }))).toEqual(expected.keptByP)
  })

  test('a forced predictor is the lower scope of step()', () => {
    expect(listSteps(select(stepwise, {}, force(['x6'])))).toEqual(expected.forcedSteps)
  })

  // Copies add ties, which change Efron's likelihood.
  test.skipIf(outcomeType === 'survival')('copies of a patient’s row add no evidence', () => {
    const copies = takeTrainingRows(
      training,
      createIndices(480).map((row) => row % 160),
    )
    const { scores } = select(univariable, {}, copies)
    expect(computeMaxDifference(scores, select(univariable, {}).scores)).toBeLessThan(1e-5)
  })

  test('product terms have R’s coefficients and standard errors', () => {
    const rows = force(
      ['x1', 'site', 'x2', 'x3'],
      [
        ['x1', 'site'],
        ['x2', 'x3'],
      ],
    )
    const model = findMethod(MODELS, modelId)
    const state = model.fit(rows, {}, createTestFitContext())
    const products = model.findings(state, rows, {}, true).estimates.slice(-3)
    expect(products.map(({ name }) => name)).toEqual(['x1 × site = b', 'x1 × site = c', 'x2 × x3'])
    const { coefficients, errors } = expected.products
    expect(
      computeMaxDifference(
        products.map(({ estimate }) => estimate),
        coefficients,
      ),
    ).toBeLessThan(1e-6)
    expect(
      computeMaxDifference(
        products.map(({ standardError }) => standardError),
        errors,
      ),
    ).toBeLessThan(1e-6)
  })

  test('the elastic net leaves forced predictors unpenalised, as glmnet’s penalty factor does', () => {
    const rows = force(['x5', 'x6'], [], takeFeatures(training.frame, createIndices(6)))
    const fit = (setting) => elasticNet.fit(rows, setting, createTestFitContext())
    const { features, coefficients } = fit({ alpha: 0.5, lambda: 0.15 })
    const slopes = new Float64Array(6)
    features.forEach(
      (feature, term) => (slopes[feature] = coefficients[(term + 1) * rows.classCount - 1]),
    )
    expect(computeMaxDifference(slopes, expected.netCoefficients)).toBeLessThan(1e-4)

    const [first, second] = elasticNet.settings(rows, { alpha: 0.5 })
    expect([...fit(first).features]).toEqual([4, 5])
    expect(fit(second).features.length).toBeGreaterThan(2)
  })
})
