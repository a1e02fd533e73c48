import { describe, expect, test } from 'vitest'
import { compareCandidates } from '#core/metrics/compare'
import type { GroundTruth } from '#core/metrics/evaluation'
import { computeHosmerLemeshow } from '#core/metrics/hosmer-lemeshow'
import { fitRandomEffects } from '#core/metrics/random-effects'
import { summariseSites } from '#core/metrics/site-summary'
import { Random } from '#core/numerics/random'
import { createIndices, mean } from '#core/numerics/vectors'
import oracle from '../../oracle/expected/supplementary-statistics.json'
import {
  createCandidatePredictions,
  createFold,
  createGroundTruth,
  drawCalibratedSample,
} from '../../support/predictions'

const toApproximate = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 5)]))

describe('random-effects summary', () => {
  test.each(oracle.meta)('matches metafor, case %#', ({ value, variance, expected }) => {
    const effects = value.map((effect, index) => ({ value: effect, variance: variance[index] }))
    expect(fitRandomEffects(effects)).toEqual(toApproximate(expected))
  })

  test.each([3, 5, 10, 20])('the prediction interval covers a new site, given %i', (siteCount) => {
    const random = new Random('site coverage', siteCount)
    const tau = 0.3
    const covered = Array.from({ length: 1000 }, () => {
      const effects = Array.from({ length: siteCount }, () => {
        const variance = 0.01 + 0.05 * random.uniform()
        return { value: Math.sqrt(tau ** 2 + variance) * random.normal(), variance }
      })
      const fit = fitRandomEffects(effects)
      return Number(Math.abs(tau * random.normal() - fit.mean) <= fit.predictionMargin)
    })
    expect(mean(covered)).toBeGreaterThan(0.88)
  })

  function summarise(siteCount: number) {
    const siteSize = 300
    const { risks, outcome } = drawCalibratedSample(siteCount * siteSize, 1)
    const rows = createIndices(risks.length)
    const codes = rows.map((row) => Math.floor(row / siteSize))
    const levels = Array.from({ length: siteCount }, (_, code) => `site ${code}`)
    const folds = levels.map((_, fold) => {
      const range = [fold * siteSize, (fold + 1) * siteSize]
      return createFold(risks.slice(...range), { fold, rows: rows.slice(...range) })
    })
    const groups = [{ name: 'site', levels, codes }]
    const cohort = createGroundTruth(outcome.fill(0, 0, siteSize), { groups, heldOutSites: codes })
    return summariseSites(cohort, folds, 1)
  }

  test('excludes a site with no events, and finds calibrated risks calibrated', () => {
    const summaries = summarise(5)
    expect(summaries.map(({ id }) => id)).toEqual(['auc', 'observedExpected', 'calibrationSlope'])
    for (const { excludedSites } of summaries) expect(excludedSites).toEqual(['site 0'])
    for (const { pooled } of summaries.slice(1)) {
      expect(pooled?.mean.low).toBeLessThan(1)
      expect(pooled?.mean.high).toBeGreaterThan(1)
    }
  })

  test('needs three usable sites', () => {
    expect(summarise(3).map(({ pooled }) => pooled)).toEqual([null, null, null])
  })
})

describe('reclassification', () => {
  function reclassify(cohort: GroundTruth, risks: number[], baselineRisks: number[]) {
    const candidates = [
      createCandidatePredictions([createFold(risks)]),
      createCandidatePredictions(
        [createFold(baselineRisks, { threshold: oracle.threshold })],
        'usual',
      ),
    ]
    const metrics = { primary: 'auc', secondary: 'brier' } as const
    const { baseline } = compareCandidates(cohort, candidates, {
      metrics,
      baseline: 'usual',
      seed: 1,
    })
    return (baseline?.differences[0].reclassification ?? []).map(({ events, nonEvents, total }) => [
      events,
      nonEvents,
      total,
    ])
  }

  test('matches Hmisc', () => {
    const indexes = reclassify(createGroundTruth(oracle.y), oracle.risk, oracle.baseline)
    expect(indexes.map((parts) => parts.map(({ value }) => value))).toEqual(
      oracle.reclassification.map((parts) => parts.map((value) => expect.closeTo(value, 9))),
    )
  })

  test('under censoring, recovers the values of the uncensored cohort', () => {
    const random = new Random('censored reclassification')
    const { risks } = drawCalibratedSample(6000, 2)
    const baselineRisks = risks.map((risk) => 0.1 + risk / 2)
    const eventTimes = risks.map((risk) => Math.log(random.uniform()) / Math.log(1 - risk))
    const times = Float64Array.from(eventTimes, (time) => Math.min(time, 1.5 * random.uniform()))
    const outcome = eventTimes.map((time, row) => Number(time <= 1 && time === times[row]))
    const followUp = { times, horizon: 1 }
    const censored = reclassify(createGroundTruth(outcome, { followUp }), risks, baselineRisks)
    const complete = createGroundTruth(eventTimes.map((time) => Number(time <= 1)))
    const expected = reclassify(complete, risks, baselineRisks).flat()
    expect(censored.flat()).toHaveLength(9)
    censored.flat().forEach(({ low, high }, index) => {
      expect(expected[index].value).toBeGreaterThan(Number(low))
      expect(expected[index].value).toBeLessThan(Number(high))
    })
    const test = computeHosmerLemeshow(createGroundTruth(outcome, { followUp }), [
      createFold(risks),
    ])
    expect(test).toEqual({ violation: 'censoring' })
  })
})

describe('Hosmer–Lemeshow test', () => {
  const runTest = (overrides: Partial<GroundTruth>) =>
    computeHosmerLemeshow(createGroundTruth(oracle.y, overrides), [createFold(oracle.risk)])

  test('matches R', () => {
    expect(runTest({})).toEqual(toApproximate(oracle.hosmerLemeshow))
  })

  test('is withheld for weighted or dependent rows', () => {
    const patients = createIndices(oracle.y.length).map((row) => row >> 1)
    expect(runTest({ patients })).toEqual({ violation: 'repeatedPatients' })
    expect(runTest({ truePrevalence: 0.1 })).toEqual({ violation: 'caseControl' })
  })
})
