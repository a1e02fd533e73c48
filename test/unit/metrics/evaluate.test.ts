import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatQuotedList } from '#core/base/messages'
import { compareCandidates } from '#core/metrics/compare'
import { classification } from '#core/outcomes/classification/classification'
import { evaluateCandidate } from '#core/metrics/evaluate'
import { computeRileySampleSize } from '#core/metrics/sample-size'
import { findThreshold } from '#core/metrics/threshold'
import { computeVerdict } from '#core/metrics/verdict'
import { sigmoid, softmax } from '#core/numerics/log-odds'
import { createIndices } from '#core/numerics/vectors'
import {
  drawCalibratedSample,
  createCandidatePredictions,
  createFold,
  createNoisyFold,
  createGroundTruth,
} from '../../support/predictions'
import { EXTERNAL_FACTS } from '../../support/verdict-facts'

const { risks, outcome } = drawCalibratedSample(400, 1)
const cohort = createGroundTruth(outcome)
const evaluate = (groundTruth = cohort, folds = [createFold(risks)]) =>
  evaluateCandidate(groundTruth, createCandidatePredictions(folds), 1)
const compare = (...candidates: [string, number, number[], boolean?][]) =>
  compareCandidates(
    cohort,
    candidates.map(([name, predictors, candidateRisks, hasEquation]) => ({
      ...createCandidatePredictions([createFold(candidateRisks)], name, predictors),
      hasEquation,
    })),
    { metrics: classification.rankingMetrics, baseline: null, seed: 1 },
  )

test('results are plain JSON, and each metric is in its interval or has a reason', async () => {
  const row = fc.tuple(fc.nat(1), fc.constantFrom(0, 1e-9, 0.2, 0.5, 0.7, 1), fc.nat(8))
  const property = fc.property(
    fc.array(row, { minLength: 1 }),
    fc.constantFrom(null, 0.1),
    (rows, truePrevalence) => {
      const [observed, candidateRisks, patients] = [0, 1, 2].map((column) =>
        rows.map((cells) => cells[column]),
      )
      const groundTruth = createGroundTruth(observed, {
        patients: Int32Array.from(patients),
        truePrevalence,
      })
      const evaluation = evaluate(groundTruth, [createFold(candidateRisks)])
      const candidatePair = [
        createCandidatePredictions([createFold(candidateRisks)]),
        createCandidatePredictions([createFold(candidateRisks.toReversed())], 'rival'),
      ]
      const comparison = compareCandidates(groundTruth, candidatePair, {
        metrics: classification.rankingMetrics,
        baseline: 'rival',
        seed: 1,
      })
      JSON.stringify([evaluation, comparison], (key, value) => {
        if (typeof value === 'number' && !Number.isFinite(value)) expect.fail(`${key} is ${value}`)
        return value
      })
      for (const { value, low, high, reason } of Object.values(evaluation.metrics))
        if (value === null || low === null || high === null) expect(reason).not.toBeNull()
        else expect(low <= value && value <= high && low < high).toBe(true)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 40 })
}, 60_000)

test('copies of a patient do not narrow an interval', () => {
  const once = evaluate().metrics.brier
  const patients = createIndices(800).map((row) => row % 400)
  const copied = evaluate(createGroundTruth([...outcome, ...outcome], { patients }), [
    createFold([...risks, ...risks]),
  ])
  const getLowerMargin = ({ value, low }: typeof once) => Number(value) - Number(low)
  expect(getLowerMargin(copied.metrics.brier) / getLowerMargin(once)).toBeCloseTo(1, 1)
  expect(copied.metrics.auc.method).toBe('bootstrap')
})

test('perfect predictions have nonzero interval width and no calibration slope', () => {
  const perfect = Array.from({ length: 40 }, (_, row) => row % 2)
  const { metrics } = evaluate(createGroundTruth(perfect), [
    createFold(perfect.map((y, row) => 0.1 + 0.7 * y + row / 400)),
  ])
  expect(metrics.sensitivity).toMatchObject({
    value: 1,
    low: expect.closeTo(0.8389, 4),
    method: 'widened',
  })
  expect(metrics.auc.low).toBeLessThan(0.95)
  expect(metrics.calibrationSlope.reason?.code).toBe('metrics.undefined.noFit')
})

test('a subgroup with no events reports the reason', () => {
  const codes = cohort.outcome.map((y, row) => (y === 0 && row < 50 ? 0 : -1))
  const { subgroups } = evaluate({
    ...cohort,
    groups: [{ name: 'ward', levels: ['a', 'b'], codes }],
  })
  expect(subgroups[0].levels.map(({ level }) => level)).toEqual(['a', null])
  expect(subgroups[0].levels[0].metrics.auc).toMatchObject({
    value: null,
    reason: { code: 'metrics.undefined.noEvents' },
  })
})

test('the threshold table agrees with the measures, at a true prevalence too', () => {
  const { metrics, classes } = evaluate({ ...cohort, truePrevalence: 0.05 }, [
    createFold(risks, { threshold: 0.2 }),
  ])
  const row = classes[0].thresholds.find(({ threshold }) => threshold === 0.2)
  for (const name of ['sensitivity', 'specificity', 'ppv', 'npv', 'netBenefit'] as const)
    expect(row?.[name]).toBeCloseTo(Number(metrics[name]?.value), 10)
  expect(row?.treatAll).toBeCloseTo(0.05 - 0.95 / 4, 10)
})

test('a target sensitivity takes the highest risk that meets it', () => {
  const candidateRisks = Float64Array.of(0.9, 0.6, 0.5, 0.4, 0.2)
  expect(findThreshold({ sensitivity: 0.6 }, candidateRisks, Int32Array.of(1, 0, 1, 1, 0))).toBe(
    0.5,
  )
})

test('the simplest of equals is recommended, unless its risks are worse', () => {
  const noise = drawCalibratedSample(400, 2).risks
  const result = compare(
    ['large', 9, risks],
    ['small', 3, risks],
    ['inflated', 2, risks.map((risk) => risk ** 0.2)],
    ['noise', 1, noise],
  )
  expect(result.recommended).toBe('small')
  expect(result.ranking.map(({ tiedWithBest }) => tiedWithBest)).toEqual([true, true, true, false])
})

test.each([
  [1.05, 'regression', 'equation'],
  [2.5, 'forest', 'clearlyBetter'],
])(
  'an equation whose risks are raised to the power %f leaves %s recommended',
  (power, name, reason) => {
    const { recommended, reason: message } = compare(
      ['forest', 9, risks.map((risk) => risk ** 0.95)],
      ['regression', 9, risks.map((risk) => risk ** (0.95 * power)), true],
    )
    expect([recommended, message.code]).toEqual([name, `metrics.recommendation.${reason}`])
  },
)

test('the best of many noise candidates is corrected towards chance', () => {
  const candidates = Array.from(createIndices(30), (k) =>
    createCandidatePredictions([createNoisyFold(cohort, 0, k)], `${k}`),
  )
  const { ranking, correctedAuc } = compareCandidates(cohort, candidates, {
    metrics: classification.rankingMetrics,
    baseline: null,
    seed: 1,
  })
  expect(correctedAuc?.value).toBeLessThan(Number(ranking[0].auc) - 0.02)
  expect(correctedAuc?.low).toBeLessThan(0.5)
}, 60_000)

test('the verdict puts the most severe sign of bias first', () => {
  const inflated = evaluate(cohort, [createFold(risks.map((risk) => risk ** 0.2))])
  const { findings } = computeVerdict(inflated, {
    ...EXTERNAL_FACTS,
    rowsDropped: 100,
    selectionStability: 0.1,
    leakingPredictors: ['biopsy'],
  })
  const codes = findings.map(({ message }) => message.code.split('.')[2])
  expect(codes[0]).toBe('giveAway')
  expect(codes).toEqual(expect.arrayContaining(['tooHigh', 'rowsDropped', 'unstableSelection']))
})

test('risks of a common event can be too high, though observed / expected is above 0.8', () => {
  const common = drawCalibratedSample(1500, 1, 1, 2)
  const inflated = common.logOdds.map((logOdds) => sigmoid(logOdds + 1.5))
  const evaluation = evaluate(createGroundTruth(common.outcome), [createFold(inflated)])
  expect(evaluation.metrics.observedExpected?.value).toBeGreaterThan(0.8)
  expect(computeVerdict(evaluation, EXTERNAL_FACTS).findings[0].message.code).toBe(
    'metrics.verdict.tooHigh',
  )
})

test('of several classes, the verdict names those whose risks are off overall', () => {
  const threeClassCohort = createGroundTruth(
    createIndices(1800).map((row) => row % 3),
    { classCount: 3 },
  )
  const fold = createNoisyFold(threeClassCohort, 1)
  const listFindings = (scoreOffset: number) => {
    const scores = fold.risks.map(
      (risk, index) => Math.log(risk) + (index % 3 === 2 ? scoreOffset : 0),
    )
    const evaluation = evaluate(threeClassCohort, [{ ...fold, risks: softmax(scores, 3) }])
    return computeVerdict(evaluation, EXTERNAL_FACTS).findings.map(({ message }) => message)
  }
  expect(listFindings(0).map(({ code }) => code)).toContain('metrics.verdict.curvesAgree')
  expect(listFindings(2).slice(0, 2)).toEqual([
    { code: 'metrics.verdict.classesTooHigh', values: { classes: formatQuotedList(['c']) } },
    { code: 'metrics.verdict.classesTooLow', values: { classes: formatQuotedList(['a', 'b']) } },
  ])
})

test('the verdict groups thousands, and shows few events a parameter as more than 0', () => {
  const sampleSize = computeRileySampleSize({ parameters: 7129, classPatients: [47, 25] })
  const { findings } = computeVerdict(evaluate(), { ...EXTERNAL_FACTS, sampleSize })
  const small = findings.find(({ message }) => message.code.endsWith('smallSample'))
  expect(small?.message.values).toMatchObject({
    required: expect.stringMatching(/^\d+,\d{3}$/),
    events: '0.0035',
  })
})

test('with sites held out, the AUC counts only pairs within a site', () => {
  // Site 0 ranks 2 of its 3 pairs right and site 1 all 3; site 2 has no pair.
  const outcome = [1, 1, 1, 0, 1, 0, 0, 0, 0]
  const risks = [0.3, 0.25, 0.1, 0.2, 0.9, 0.6, 0.7, 0.8, 0.95]
  const heldOutSites = Int32Array.of(0, 0, 0, 0, 1, 1, 1, 1, 2)
  const folds = [0, 1, 2].map((fold) => {
    const rows = createIndices(9).filter((row) => heldOutSites[row] === fold)
    return createFold(
      Array.from(rows, (row) => risks[row]),
      { fold, rows },
    )
  })
  const cohort = createGroundTruth(outcome, { heldOutSites })
  const candidate = createCandidatePredictions(folds)
  expect(evaluateCandidate(cohort, candidate, 1).metrics.auc.value).toBeCloseTo(5 / 6, 12)
  const { ranking } = compareCandidates(cohort, [candidate], {
    metrics: classification.rankingMetrics,
    baseline: null,
    seed: 1,
  })
  expect(ranking[0].auc).toBeCloseTo(5 / 6, 12)
})
