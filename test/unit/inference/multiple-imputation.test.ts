import { expect, test } from 'vitest'
import { generateImputations } from '#core/inference/multiple-imputation'
import { poolEstimates } from '#core/inference/rubin'
import { fitRegression, inferRegression } from '#core/methods/models/regression/fit-regression'
import { Random } from '#core/numerics/random'
import { mean } from '#core/numerics/vectors'
import { buildCohort } from '#core/study/cohort'
import oracle from '../../oracle/expected/multiple-imputation.json'
import { createStudy, createTable } from '../../support/tables'

const predictors = ['exposure', 'confounder', 'stage']
const STUDIES = {
  classification: { predictors },
  regression: { predictors, outcome: 'value' },
  survival: { predictors, outcome: 'status', horizon: { followUp: 'time', time: 12 } },
}
const readTraining = (columns, study) =>
  buildCohort(createTable(columns), createStudy(study)).training

test('Rubin’s rules match mice', () => {
  const { estimates, variances, pooled } = oracle.rubin
  const { estimate, standardError, degreesOfFreedom } = poolEstimates(estimates, variances, 56)
  expect([estimate, standardError ** 2, degreesOfFreedom]).toEqual(
    [pooled.qbar, pooled.t, pooled.df].map((value) => expect.closeTo(value, 8)),
  )
  expect(poolEstimates([1, 1], [4, 4])).toEqual({
    estimate: 1,
    standardError: 2,
    degreesOfFreedom: Infinity,
  })
})

test.each(Object.entries(STUDIES))(
  'pooled %s coefficients agree with mice',
  (outcomeType, study) => {
    const training = readTraining(oracle.data, study)
    const fits = Array.from(generateImputations(training, new Random('mice'), 60), (frame) =>
      inferRegression(fitRegression({ ...training, frame })),
    )
    const { estimates, standardErrors } = oracle.expected[outcomeType]
    estimates.forEach((expected, index) => {
      const { estimate, standardError } = poolEstimates(
        fits.map(({ coefficients }) => coefficients[index]),
        fits.map(({ covariance }) => covariance.matrix[index][index]),
      )
      expect(Math.abs(estimate - expected)).toBeLessThan(0.35 * standardErrors[index])
      expect(Math.abs(standardError / standardErrors[index] - 1)).toBeLessThan(0.12)
    })
  },
)

test('observed cells stay, and tied predictions give varied donors', () => {
  const rows = Array.from({ length: 400 }, (_, row) => row)
  const training = readTraining(
    {
      smoker: rows.map((row) => (row % 3 === 0 ? null : row % 5 === 0 ? 'yes' : 'no')),
      constant: rows.map((row) => (row % 7 === 0 ? null : 2.5)),
      y: rows.map((row) => row % 2),
    },
    { patientId: null },
  )
  for (const { columns } of generateImputations(training, new Random('ties'), 3)) {
    expect(columns[0].filter((_, row) => row % 3 > 0)).toEqual(
      training.frame.columns[0].filter((_, row) => row % 3 > 0),
    )
    expect(Math.abs(mean(columns[0].filter((_, row) => row % 3 === 0)) - 0.2)).toBeLessThan(0.12)
    expect(new Set(columns[1])).toEqual(new Set([2.5]))
  }
})
