import { describe, expect, test } from 'vitest'
import { logistic } from '#core/methods/models/regression/logistic'
import { fitMaximumLikelihood } from '#core/methods/models/regression/maximum-likelihood'
import { buildReferenceDesign } from '#core/methods/models/regression/reference-design'
import { toLinearModel } from '#core/methods/models/regression/regression-design'
import { softmax } from '#core/numerics/log-odds'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'
import { computeMaxDifference, listOracleCases } from './oracle-cases'

interface Expected {
  coefficients: number[]
  errors: number[] | null
  risks: number[]
}

describe.each(listOracleCases<Expected>('logistic'))('$title', (expected) => {
  const { title, training, heldOut } = expected
  const context = createTestFitContext()
  const model = logistic.fit(training, {}, context)

  test('risks are R’s, and only separation is noted', () => {
    const risks = softmax(logistic.score(model, heldOut), training.classCount)
    expect(computeMaxDifference(risks, expected.risks)).toBeLessThan(1e-5)
    expect(context.notes.map(({ code }) => code)).toEqual(
      title === 'separated' ? ['methods.logistic.notes.separatedBy'] : [],
    )
  })

  test('odds ratios and intervals are R’s', () => {
    const { estimates } = logistic.findings(model, training, {}, true)
    const logRatios = estimates.map(({ estimate }) => estimate)
    const errors = estimates.map(({ standardError }) => standardError)
    expect(computeMaxDifference(logRatios, expected.coefficients)).toBeLessThan(1e-4)
    expect(computeMaxDifference(errors, expected.errors ?? errors)).toBeLessThan(1e-5)
  })

  test('there are no intervals after rebalancing', () => {
    const { estimates } = logistic.findings(model, training, {}, false)
    expect(estimates.filter(({ low }) => low !== null)).toEqual([])
  })
})

test('in a saturated multinomial table, Firth’s correction adds a half to each cell', () => {
  const training = createTrainingData(
    { group: [...'aaaaaabbbbb'] },
    [0, 0, 0, 1, 1, 2, 0, 1, 1, 1, 1],
  )
  const { design } = buildReferenceDesign(training)
  const { coefficients } = toLinearModel(design, fitMaximumLikelihood(design, 11).coefficients)
  const expected = [0, Math.log(4.5 / 1.5 / (2.5 / 3.5)), Math.log(0.5 / 1.5 / (1.5 / 3.5))]
  expect(computeMaxDifference(coefficients, expected)).toBeLessThan(1e-4)
})

test.each([1, 2, 3, 4, 5, 6])('a small separated table is fitted (seed %i)', (seed) => {
  const classCount = 2 + (seed % 3)
  const training = createSyntheticData({
    rows: 40,
    numeric: 12,
    categorical: 3,
    classCount,
    strength: 4,
    seed,
  })
  const context = createTestFitContext()
  const risks = softmax(
    logistic.score(logistic.fit(training, {}, context), training.frame),
    classCount,
  )
  expect(context.notes).toHaveLength(1)
  const expectedCount = risks.filter((_, index) => index % classCount === 1).reduce((a, b) => a + b)
  expect(expectedCount).toBeCloseTo(training.outcome.filter((k) => k === 1).length, 5)
})

test('an aliased column is left out and named', () => {
  const training = createSyntheticData()
  const { columns } = training.frame
  columns[2] = columns[0].map((value, row) => 3 + value - 2 * columns[1][row])
  const context = createTestFitContext()
  expect([...logistic.fit(training, {}, context).features]).toEqual([0, 1, 3, 4, 5])
  expect(context.notes).toEqual([
    { code: 'methods.logistic.notes.aliased', values: { terms: '“x2”' } },
  ])
})

test('too many terms are refused', () => {
  const wide = createSyntheticData({ rows: 20, numeric: 19 })
  expect(() => logistic.fit(wide, {}, createTestFitContext())).toThrow('tooFewRows')
  expect(() => logistic.checkSize?.({ rows: 1e5, terms: 2000, classCount: 2 }, {})).toThrow(
    'tooManyTerms',
  )
})

test('one row isolated by an outlier counts as separation', () => {
  for (let seed = 0; seed < 40; seed++) {
    const training = createSyntheticData({
      rows: 100,
      numeric: 4,
      strength: 0.3,
      classCount: 3,
      seed,
    })
    const { columns } = training.frame
    columns[1] = columns[0].map((value) => 2 * value)
    columns[0][3] = 1e4
    const context = createTestFitContext()
    logistic.fit(training, {}, context)
    expect(context.notes.map(({ code }) => code)).toEqual(['methods.logistic.notes.separatedBy'])
  }
})

test('an outlier alone does not count as separation', () => {
  for (let seed = 0; seed < 40; seed++) {
    const training = createSyntheticData({
      rows: 100,
      numeric: 4,
      strength: 0.5,
      classCount: 3,
      seed,
    })
    training.frame.columns[0][3] = 1e4
    const context = createTestFitContext()
    logistic.fit(training, {}, context)
    expect(context.notes).toEqual([])
  }
})
