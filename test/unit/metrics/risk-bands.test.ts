import { describe, expect, test } from 'vitest'
import type { GroundTruth } from '#core/metrics/evaluation'
import { evaluateRiskBands, findBandIndex, riskBandsSchema } from '#core/metrics/risk-bands'
import { Random } from '#core/numerics/random'
import { createIndices, mean } from '#core/numerics/vectors'
import oracle from '../../oracle/expected/risk-bands.json'

/** `risksByRepeat` has each repeat's risk for every row. */
function evaluate(
  risksByRepeat: number[][],
  outcome: number[],
  cutoffs: number[],
  groundTruth: Partial<GroundTruth> = {},
) {
  const rows = createIndices(outcome.length)
  const folds = risksByRepeat.map((risks, repeat) => ({
    repeat,
    fold: 0,
    rows,
    risks: Float64Array.from(risks.flatMap((risk) => [1 - risk, risk])),
    threshold: 0.5,
  }))
  const defaults = { classCount: 2, patients: rows, truePrevalence: null, groups: [] }
  const cohort = { ...defaults, outcome: Int32Array.from(outcome), ...groundTruth }
  return evaluateRiskBands(cohort, folds, cutoffs)
}

const closeTo = (value: number) => expect.closeTo(value, 10)

describe('agrees with R', () => {
  const { risk, y, time, cause, horizon, cutoffs, bands } = oracle

  test.each([
    ['independent', {}],
    ['clustered', { patients: Int32Array.from(oracle.patient) }],
  ] as const)('for %s rows, however often the same risks are repeated', (kind, groundTruth) => {
    const expected = bands.map((band) => ({
      proportion: closeTo(band.proportion),
      predicted: closeTo(band.predicted),
      observed: {
        value: closeTo(band.rate),
        low: closeTo(band[kind][0]),
        high: closeTo(band[kind][1]),
      },
    }))
    expect(evaluate([risk], y, cutoffs, groundTruth)).toEqual(expected)
    expect(evaluate([risk, risk, risk], y, cutoffs, groundTruth)).toEqual(expected)
  })

  test.each(['kaplanMeier', 'aalenJohansen'] as const)('under censoring, by %s', (kind) => {
    const outcome = cause.map((code, row) => Number(code === 1 && time[row] <= horizon))
    const competing = Int32Array.from(cause, (code) => Number(code === 2 && kind !== 'kaplanMeier'))
    const followUp = { horizon, times: Float64Array.from(time), competing }
    const rates = evaluate([risk], outcome, cutoffs, { followUp })
    expect(rates.map(({ observed }) => observed?.value)).toEqual(
      bands.map((band) => closeTo(band[kind])),
    )
  })
})

test('intervals cover the true rate with repeated patients and censoring that depends on risk', () => {
  const random = new Random('bands', 1)
  const trueRates = [0.06, 0.2, 0.5]
  const trials = Array.from({ length: 400 }, () => {
    const rows = Array.from({ length: 300 }, (_, patient) => {
      const risk = trueRates[patient % 3]
      const drawEventTime = () => Math.log(random.uniform()) / Math.log(1 - risk)
      const sharedTime = drawEventTime()
      return Array.from({ length: 1 + random.below(3) }, () => ({
        patient,
        risk,
        eventTime: random.below(3) ? sharedTime : drawEventTime(),
        censoringTime: -Math.log(random.uniform()) / (0.2 + risk),
      }))
    }).flat()
    const times = Float64Array.from(rows, (row) => Math.min(row.eventTime, row.censoringTime))
    const outcome = rows.map((row) => Number(row.eventTime <= Math.min(1, row.censoringTime)))
    const patients = Int32Array.from(rows, ({ patient }) => patient)
    const groundTruth = { patients, followUp: { horizon: 1, times } }
    return evaluate([rows.map(({ risk }) => risk)], outcome, [0.1, 0.3], groundTruth)
  })
  trueRates.forEach((rate, band) => {
    const estimates = trials.flatMap((rates) => rates[band].observed ?? [])
    expect(Math.abs(mean(estimates.map(({ value }) => value)) - rate)).toBeLessThan(0.008)
    const coverage = mean(estimates.map(({ low, high }) => Number(low <= rate && rate <= high)))
    expect(coverage).toBeGreaterThan(0.92)
    expect(coverage).toBeLessThan(0.99)
  })
})

test('a case-control sample gives the rates of its population', () => {
  // Of 20 cases 15 are flagged, and of 20 controls 5.
  const outcome = Array.from({ length: 40 }, (_, row) => Number(row < 20))
  const risks = outcome.map((_, row) => (row < 15 || row >= 35 ? 0.3 : 0.05))
  const [, high] = evaluate([risks], outcome, [0.2], { truePrevalence: 0.1 })
  expect(high.proportion).toBeCloseTo(0.1 * 0.75 + 0.9 * 0.25, 12)
  expect(high.observed?.value).toBeCloseTo(0.075 / 0.3, 12)
})

test('a band without events has an upper limit, and one with few patients has no rate', () => {
  const risks = [...Array(50).fill(0.01), 0.5, 0.5, 0.5, 0.5]
  const outcome = risks.map((risk) => Number(risk > 0.1))
  expect(evaluate([risks], outcome, [0.1, 0.9])).toMatchObject([
    { observed: { value: 0, low: closeTo(0), high: expect.closeTo(0.0713, 4) } },
    { proportion: 4 / 54, predicted: null, observed: null },
    { proportion: 0, predicted: null, observed: null },
  ])
})

test('a risk on a cut-off is in the higher band, and cut-offs must ascend', () => {
  const bandIndices = [0.0999, 0.1, 0.3, NaN].map((risk) => findBandIndex([0.1, 0.3], risk))
  expect(bandIndices).toEqual([0, 1, 2, -1])
  for (const cutoffs of [[], [0.3, 0.1], [0.2, 0.2], [10, 30], [0.1, 0.2, 0.3]])
    expect(riskBandsSchema.safeParse({ cutoffs }).success).toBe(false)
})
