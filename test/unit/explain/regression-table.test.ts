import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { explainRegression } from '#core/explain/regression'
import { buildRegressionTable } from '#core/explain/regression-table'
import { Random } from '#core/numerics/random'
import { sum } from '#core/numerics/vectors'
import { toSharedRegressionTable } from '#core/privacy/shared-regression-table'
import { formatRegressionCsv } from '#main/files/regression-csv'
import { runCandidate } from './cohort'

const file = new URL('../../oracle/expected/regression-table.json', import.meta.url)
const { columns, isMissing, cases, inflation, pooled } = JSON.parse(readFileSync(file, 'utf8'))
const OUTCOMES = {
  classification: ['logistic', 'class', {}],
  regression: ['linear', 'value', { outcomeType: 'continuous' }],
  survival: ['cox', 'status', { event: 1, horizon: { followUp: 'time', time: 12 } }],
}

async function analyse(
  outcomeType: string,
  { candidate = {}, study = {}, change = () => ({}) } = {},
) {
  const [method, outcome, settings] = OUTCOMES[outcomeType]
  const patients = columns.age.map((age, row) => ({
    age,
    stage: columns.stage[row],
    marker: columns.marker[row],
    y: columns[outcome][row],
    ...(outcomeType === 'survival' && { time: columns.time[row] }),
    ...change(row),
  }))
  const run = await runCandidate(
    patients,
    { model: { method }, ...candidate },
    { ...settings, ...study },
  )
  return { ...run, table: buildRegressionTable(run.development.getSource()) }
}

const withMissingAge = (row: number) => (isMissing[row] ? { age: null } : {})
const listValues = ({ rows }, analysis: string) =>
  rows.map((row) => [row[analysis].estimate, row[analysis].standardError, row[analysis].p])
const closeTo = (rows: number[][]) =>
  rows.map((row) => row.map((value) => expect.closeTo(value, 5)))

describe.each(Object.keys(OUTCOMES))('%s', (outcomeType) => {
  const expected = cases[outcomeType]

  test('estimates, standard errors, P values and variance inflation are R’s', async () => {
    const { table } = await analyse(outcomeType)
    expect(listValues(table, 'univariable')).toEqual(closeTo(expected.univariable))
    expect(listValues(table, 'multivariable')).toEqual(closeTo(expected.multivariable))
    expect([table.rows.map((row) => row.varianceInflation)]).toEqual(closeTo([inflation]))
    expect(table).toMatchObject({
      imputationCount: 0,
      completeRowCount: null,
      isConditional: false,
    })
  })

  test('with missing values, every ratio is pooled, and the complete cases are R’s', async () => {
    const { table, model, development } = await analyse(outcomeType, { change: withMissingAge })
    expect(listValues(table, 'completeCase')).toEqual(closeTo(expected.completeCase))
    expect(table.imputationCount).toBe(20)
    expect(
      explainRegression(model, development).oddsRatios.rows.map(({ estimate }) => estimate),
    ).toEqual(table.rows.map(({ multivariable }) => expect.closeTo(multivariable.estimate, 8)))
    expect(development.findings.estimates.map(({ low }) => low)).toEqual([null, null, null, null])
    expect(explainRegression(model).oddsRatios.rows).toEqual([])
  })
})

test('pooled estimates are those of mice, within the error of drawing imputations', async () => {
  const { table } = await analyse('classification', { change: withMissingAge })
  listValues(table, 'multivariable').forEach(([estimate, standardError], index) => {
    const [expectedEstimate, expectedError] = pooled[index]
    expect(Math.abs(estimate - expectedEstimate)).toBeLessThan(0.5 * expectedError)
    expect(Math.abs(Math.log(standardError / expectedError))).toBeLessThan(0.2)
  })
})

test('after selection, any model has every predictor’s univariable row, and the kept ones’ multivariable', async () => {
  const candidate = { select: [{ method: 'univariable', keep: 1 }], model: { method: 'lda' } }
  const { table } = await analyse('classification', { candidate })
  expect(listValues(table, 'univariable')).toEqual(closeTo(cases.classification.univariable))
  expect(table.rows.map(({ multivariable }) => multivariable !== null)).toEqual([
    true,
    false,
    false,
    false,
  ])
  expect(table.isConditional).toBe(true)
})

test('an additive model’s default splines stay out of the table', async () => {
  const { table } = await analyse('classification', {
    candidate: { model: { method: 'additive' } },
  })
  expect(listValues(table, 'univariable')).toEqual(closeTo(cases.classification.univariable))
})

test('a ratio is for the study’s step, and the file’s for one unit', async () => {
  const { table, model } = await analyse('survival', { study: { ratioSteps: { age: 10 } } })
  const [estimate, standardError] = cases.survival.multivariable[0]
  expect(table.rows[0].multivariable.estimate).toBeCloseTo(10 * estimate, 6)
  const lines = formatRegressionCsv(table, model.classes)
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','))
  expect(lines[0]).toEqual([
    'analysis',
    'variable',
    'level',
    'estimate',
    'se',
    'ratio',
    'low',
    'high',
    'p',
  ])
  expect(lines[6].slice(0, 3)).toEqual(['multivariable', 'stage', 'II'])
  const ratios = [0, -1, 1].map((sign) => Math.exp(estimate + sign * 1.959964 * standardError))
  expect([lines[5].slice(3, 8).map(Number)]).toEqual(
    closeTo([[estimate, standardError, ...ratios]]),
  )
})

test('a shared table names no rare level, also where it separates or is in a product', async () => {
  const { table, development } = await analyse('classification', {
    candidate: { interactions: [['age', 'stage']] },
    change: (row) => (row < 3 ? { stage: 'rare', y: 1 } : {}),
  })
  expect(table.rows.map(({ predictor }) => predictor)).toContain('age × stage = rare')
  expect(table.separatingTerms).toContain('stage = rare')
  const shared = toSharedRegressionTable(table, development.getSource().rows)
  expect(JSON.stringify(shared)).not.toContain('rare')
  expect(shared.rows).toHaveLength(table.rows.length - 2)
})

test.each([
  ['tooFewEvents', (row: number) => +(row < 8)],
  ['separatedJointly', (_row: number, values: number[]) => +(sum(values) > 0)],
])('with %s, only the univariable ratios are given', async (cause, getOutcome) => {
  const random = new Random('estimability')
  const patients = Array.from({ length: 120 }, (_, row) => {
    const values = Array.from({ length: 14 }, () => random.normal())
    return { ...Object.fromEntries(values.map((x, j) => [`x${j}`, x])), y: getOutcome(row, values) }
  })
  const { development } = await runCandidate(patients, { model: { method: 'naive-bayes' } })
  const { failure, rows } = buildRegressionTable(development.getSource())
  expect(failure.code).toBe(`coefficients.table.${cause}`)
  expect(rows.filter((row) => row.univariable && !row.multivariable)).toHaveLength(14)
})
