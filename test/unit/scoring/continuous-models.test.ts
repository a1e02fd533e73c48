import { expect, test } from 'vitest'
import { createTranslator } from '#core/base/translator'
import { isConsistentModel } from '#core/model/integrity'
import { mean } from '#core/numerics/vectors'
import { explainPatient, scorePatient } from '#core/scoring/one-patient'
import { serializeScores } from '#main/files/scored-csv'
import { captureRefusal } from '../../support/run'
import { fitModel, oracle, recalibrateOn, scoreColumns, validateOn } from './outcome-models'
import { withAnnotation } from '#core/model/annotate'
import { createInputLabeller } from '#core/model/labels'

const { external } = oracle
const PLAN = { outcome: 'stay', classes: [], followUp: null }
const linear = await fitModel('linear', { outcome: 'stay' })

const expectPredictions = (risks: Float64Array, expected: number[]) =>
  expected.forEach((value, row) => expect(risks[row]).toBeCloseTo(value, 6))

test('a batch gets the predictions of lm, and the interval that one patient gets', () => {
  const batch = scoreColumns(linear, external)
  expectPredictions(batch.risks, oracle.linear.predicted)
  const [header, first] = serializeScores(batch, createTranslator('en'))
    .toString()
    .split(/\r?\n/)
    .map((line) => line.split(','))
  const { risks, interval = [] } = scorePatient(linear, first.slice(0, 2))
  expect(header.slice(2).join()).toBe('predicted,predicted_low,predicted_high,status,notes')
  expect(first.slice(2, 5).map(Number)).toEqual([...risks, ...interval])
})

test('the interval of an outcome that is never negative stops at 0', () => {
  const model = structuredClone(linear)
  model.development.measurement.range.min = 0
  expect(scorePatient(model, ['35', '-2']).interval?.[0]).toBe(0)
  model.development.measurement.range.min = -1
  expect(scorePatient(model, ['35', '-2']).interval?.[0]).toBeLessThan(0)
})

test('each contribution is that predictor’s change in the predicted value', () => {
  const [age, marker] = Array.from(linear.fitted.preprocess.fills, String)
  const predict = (...texts: string[]) => scorePatient(linear, texts).risks[0]
  const { baseline, largest } = explainPatient(linear, ['45', '2'])
  expect(baseline).toBeCloseTo(predict(age, marker), 10)
  expect(largest.map(({ value }) => value)).toEqual([
    expect.closeTo(predict(age, '2') - baseline, 6),
    expect.closeTo(predict('45', marker) - baseline, 6),
  ])
})

test('a model whose interval was altered is damaged', () => {
  const altered = structuredClone(linear)
  altered.fitted.calibration.residualBounds.high += 0.01
  expect(isConsistentModel(altered)).toBe(false)
})

test('an outcome in another unit is refused until it is converted', () => {
  const hours = { ...external, stay: external.stay.map((days) => 24 * days) }
  const adjustments = [{ column: 'stay', conversion: { factor: 1 / 24, offset: 0 } }]
  expect(captureRefusal(() => validateOn(linear, hours, PLAN)).code).toBe('library.columns.unit')
  const { evaluation } = validateOn(linear, hours, { ...PLAN, adjustments })
  expect(evaluation.metrics.rmse?.value).toBeCloseTo(oracle.linear.rmse, 6)
})

test.each(['intercept', 'intercept-slope'] as const)(
  'recalibration by %s agrees with lm, and restores the interval’s coverage',
  (method) => {
    const child = recalibrateOn(linear, external, method, PLAN)
    const { risks, limits = [] } = scoreColumns(child, external)
    expectPredictions(risks, oracle.linear[method])
    const isCovered = external.stay.map((y, row) => +(y >= limits[0][row] && y <= limits[1][row]))
    expect(mean(isCovered)).toBeCloseTo(0.95, 1)
    // Out of fold, the error exceeds that of the fit to all rows.
    const apparent = Math.sqrt(mean(external.stay.map((y, row) => (y - risks[row]) ** 2)))
    expect(child.performance.metrics.rmse?.value).toBeGreaterThan(apparent)
    expect(child.performance.metrics.rmse?.value).toBeLessThan(oracle.linear.rmse)
  },
)

test('the outcome takes the unit that the user gives it', () => {
  const units = [{ predictor: 'stay', unit: 'days' }]
  const annotated = withAnnotation(linear, { name: 'm', purpose: '', notes: '', units })
  expect(createInputLabeller(annotated).formatColumn('stay')).toBe('stay (days)')
})
