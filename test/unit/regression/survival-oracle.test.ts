import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { cox } from '#core/methods/models/regression/cox'
import { elasticNet } from '#core/methods/models/regression/elastic-net'
import { fitRegression, inferRegression } from '#core/methods/models/regression/fit-regression'
import { createIndices } from '#core/numerics/vectors'
import { getOutcomeType } from '#core/outcomes/registry'
import { getOutcomePredictor } from '#core/predictors/outcome-predictor'
import { findMethod, MODELS } from '#core/registry/methods'
import { takeRows, takeTrainingRows } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { withFollowUp, withMeasurements } from '../../support/outcome-data'
import { createTrainingData } from '../../support/synthetic'
import { computeMaxDifference } from './oracle-cases'

const file = new URL('../../oracle/expected/survival-regression.json', import.meta.url)
const oracle = JSON.parse(readFileSync(file, 'utf8'))

function loadCase({ columns, times, status, values, method, rows, patients }) {
  const table = createTrainingData(columns, status)
  const all =
    method === 'linear' ? withMeasurements(table, values) : withFollowUp(table, times, status, 12)
  const indices = createIndices(times.length)
  const training = takeTrainingRows(all, indices.subarray(0, rows))
  if (patients) training.patients = Int32Array.from(patients)
  return { training, heldOut: takeRows(all.frame, indices.subarray(rows)) }
}

const takeLastScores = (scores: Float64Array, width: number) =>
  scores.filter((_, index) => index % width === width - 1)
const pluck = (rows: object[], key: string) => rows.map((row) => row[key])

describe.each(Object.entries(oracle.fits))('%s', (title, expected) => {
  const { training, heldOut } = loadCase(expected)
  const method = findMethod(MODELS, expected.method)
  const parameters = expected.strata ? { strata: expected.strata } : {}
  const context = createTestFitContext()
  const state = method.fit(training, parameters, context)
  const findings = method.findings(state, training, parameters, true)

  test('coefficients and standard errors are R’s, without a note', () => {
    const { estimates, competing } = findings
    expect(computeMaxDifference(pluck(estimates, 'estimate'), expected.coefficients)).toBeLessThan(
      1e-6,
    )
    // crr also allows for the estimation of the censoring weights, which changes little.
    const ratios = estimates.map(
      ({ standardError }, index) => standardError / expected.errors[index],
    )
    for (const ratio of ratios) expect(ratio).toBeCloseTo(1, title === 'Fine-Gray' ? 2 : 5)
    expect(
      computeMaxDifference(
        pluck(competing?.estimates ?? [], 'estimate'),
        expected.competingCoefficients ?? [],
      ),
    ).toBeLessThan(1e-6)
    expect(context.notes).toEqual([])
  })

  test('the log-likelihood is R’s', () => {
    const { followUp } = training
    const isCauseSpecific = title === 'Cox, cause-specific'
    const rows = isCauseSpecific
      ? { ...training, followUp: { ...followUp, competing: undefined } }
      : training
    const { logLikelihood } = inferRegression(fitRegression(rows, expected.strata ? 2 : undefined))
    expect(logLikelihood).toBeCloseTo(expected.logLikelihood, 5)
  })

  test('predictions for new rows are R’s', () => {
    const scores = method.score(state, training.frame)
    const { calibration } = getOutcomeType(training).fitPostProcessing({
      labels: training,
      decision: { threshold: 0.5, prevalence: null },
      modelOutput: 'predictions',
      heldOut: { ...training, scores },
      getTrainingScores: () => scores,
      hasOwnCurves: Boolean(method.scoreCurves?.(state, heldOut)),
    })
    const predictions = getOutcomePredictor(training).toPredictions(
      calibration,
      method.score(state, heldOut),
    )
    expect(
      computeMaxDifference(takeLastScores(predictions, training.classCount), expected.risks),
    ).toBeLessThan(1e-6)
    // riskRegression takes a product limit, which differs from the exponential at tied times.
    if (expected.productLimitRisks)
      expect(
        computeMaxDifference(takeLastScores(predictions, 2), expected.productLimitRisks),
      ).toBeLessThan(0.015)
  })

  test.runIf(expected.p)('P values are from the t distribution', () => {
    expect(computeMaxDifference(pluck(findings.estimates, 'p'), expected.p)).toBeLessThan(1e-8)
  })

  test.runIf(expected.schoenfeld)('the test of proportional hazards is cox.zph’s', () => {
    const { predictors, global } = findings.proportionalHazards
    expect(
      computeMaxDifference(pluck([...predictors, global], 'chiSquare'), expected.schoenfeld),
    ).toBeLessThan(1e-5)
  })
})

test('a level without events is named, and has Firth’s estimate with a profile interval', () => {
  const { coefficients, bounds, p } = oracle.monotone
  const { training } = loadCase(oracle.monotone)
  const context = createTestFitContext()
  const { estimates } = cox.findings(cox.fit(training, {}, context), training, {}, true)
  expect(context.notes).toEqual([
    { code: 'methods.cox.notes.separatedBy', values: { terms: '“site = c”' } },
  ])
  expect(computeMaxDifference(pluck(estimates, 'estimate'), coefficients)).toBeLessThan(1e-3)
  expect(pluck(estimates, 'isProfiled')).toEqual([undefined, undefined, undefined, true])
  expect(computeMaxDifference([estimates[3].low, estimates[3].high], bounds)).toBeLessThan(1e-3)
  expect(estimates[3].p / p).toBeCloseTo(1, 3)
})

describe.each(Object.entries(oracle.paths))('elastic net, %s', (_title, expected) => {
  const { training, heldOut } = loadCase(expected)
  const predict = (model) => takeLastScores(elasticNet.score(model, heldOut), training.classCount)
  const scale = expected.method === 'linear' ? 10 : 1

  test.each(expected.fits)(
    'α = $alpha gives glmnet’s λ and scores',
    ({ alpha, positions, lambdas, scores }) => {
      const settings = elasticNet.settings(training, { alpha })
      const path = [...elasticNet.fitAllSettings(training, settings, createTestFitContext())]
      positions.forEach((position, index) => {
        expect(settings[position].lambda / lambdas[index]).toBeCloseTo(1, 6)
        const model = elasticNet.fit(training, settings[position], createTestFitContext())
        expect(computeMaxDifference(predict(model), scores[index]) / scale).toBeLessThan(1e-3)
        expect(computeMaxDifference(predict(path[position]), scores[index]) / scale).toBeLessThan(
          2e-2,
        )
      })
    },
  )
})
