import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compareCandidates } from '#core/metrics/compare'
import { classification } from '#core/outcomes/classification/classification'
import { evaluateCandidate } from '#core/metrics/evaluate'
import type { Curves, Metrics, GroundTruth } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import { logit, sigmoid } from '#core/numerics/log-odds'
import { createIndices, mean, groupIndicesByCode, sum } from '#core/numerics/vectors'
import oracle from '../../oracle/expected/weighted-measures.json'
import {
  createCandidatePredictions,
  createFold,
  createGroundTruth,
} from '../../support/predictions'

function splitIntoFolds(risks: number[], foldOfRow: number[], repeat = 0) {
  return groupIndicesByCode(foldOfRow, Math.max(...foldOfRow) + 1).map((rows, fold) =>
    createFold(
      Array.from(rows, (row) => risks[row]),
      { repeat, fold, rows },
    ),
  )
}

function evaluateFolds(cohort: GroundTruth, folds: ReturnType<typeof createFold>[]) {
  return evaluateCandidate(cohort, createCandidatePredictions(folds), 1)
}

function computeAreas({ roc, precisionRecall }: Curves) {
  const trapezoids = roc.slice(1).map((point, index) => {
    const width = point.falsePositiveRate - roc[index].falsePositiveRate
    return (width * (point.sensitivity + roc[index].sensitivity)) / 2
  })
  const steps = precisionRecall.map(
    ({ recall, precision }, index) =>
      precision * (recall - (precisionRecall[index - 1]?.recall ?? 0)),
  )
  return { auc: sum(trapezoids), averagePrecision: sum(steps) }
}

describe('under censoring', () => {
  const { horizon, times, outcome, risks, ward, all, wards } = oracle.censored
  const cohort = createGroundTruth(outcome, {
    followUp: { horizon, times: Float64Array.from(times) },
    groups: [{ name: 'ward', levels: ['a', 'b'], codes: Int32Array.from(ward) }],
  })
  const folds = [createFold(risks, { threshold: 0.3 })]
  const evaluation = evaluateFolds(cohort, folds)
  const expectMeasures = (metrics: Metrics, expected: Record<string, number>) => {
    for (const [name, value] of Object.entries(expected))
      expect(metrics[name as MetricId]?.value, name).toBeCloseTo(value, 5)
  }

  test('measures agree with riskRegression, survival and glm, without DeLong’s interval', () => {
    expectMeasures(evaluation.metrics, all)
    expect(evaluation.metrics.auc.method).not.toBe('delong')
  })

  test('each subgroup has its own censoring curve', () => {
    wards.forEach((expected, level) =>
      expectMeasures(evaluation.subgroups[0].levels[level].metrics, expected),
    )
  })

  test('a hold-out set has its own censoring curve', () => {
    const holdOut = { ...splitIntoFolds(risks, ward)[1], threshold: 0.3 }
    expectMeasures(evaluateFolds({ ...cohort, groups: [] }, [holdOut]).metrics, wards[1])
  })

  test('counts, curves and comparisons treat no censored row as a non-event', () => {
    const eventFreeCount = times.filter((time, row) => time >= horizon && !outcome[row]).length
    expect(evaluation.classPatients).toEqual([eventFreeCount, sum(outcome)])
    expect(evaluation.censoredRows).toBe(times.length - eventFreeCount - sum(outcome))
    const kaplanMeierRisk = all.observedExpected * mean(risks)
    expect(sum(evaluation.confusion[1]) / times.length).toBeCloseTo(kaplanMeierRisk, 9)
    const [curves] = evaluation.classes
    expect(curves.prevalence).toBeCloseTo(kaplanMeierRisk, 9)
    const row = curves.thresholds.find(({ threshold }) => threshold === 0.3)
    expect(row?.netBenefit).toBeCloseTo(all.netBenefit, 9)
    expect(computeAreas(curves).auc).toBeCloseTo(all.auc, 3)
    const { ranking } = compareCandidates(cohort, [createCandidatePredictions(folds)], {
      metrics: classification.rankingMetrics,
      baseline: null,
      seed: 1,
    })
    expect([ranking[0].auc, ranking[0].brier]).toEqual([
      expect.closeTo(all.auc, 9),
      expect.closeTo(all.brier, 9),
    ])
  })

  test('nothing is measured when no tested row is followed to the horizon', () => {
    const followUp = { horizon: 10, times: Float64Array.of(1, 2, 3, 4) }
    const { metrics, classes } = evaluateFolds(createGroundTruth([1, 0, 1, 0], { followUp }), [
      createFold([0.8, 0.3, 0.6, 0.2]),
    ])
    for (const { value, reason } of Object.values(metrics))
      expect([value, reason?.code]).toEqual([null, 'metrics.undefined.noFollowUp'])
    expect(classes[0]).toMatchObject({ roc: [], calibration: { smoothed: [] } })
  })
})

describe('within folds', () => {
  const { outcome, risks, ward, withinWardAuc } = oracle.censored

  test('the AUC is the stratified concordance, whatever the level of each fold’s risks', () => {
    const shifted = risks.map((risk, row) => sigmoid(logit(risk) + 2 * ward[row]))
    const { metrics } = evaluateFolds(createGroundTruth(outcome), splitIntoFolds(shifted, ward))
    expect(metrics.auc.value).toBeCloseTo(withinWardAuc, 9)
    const unshifted = evaluateFolds(createGroundTruth(outcome), splitIntoFolds(risks, ward)).metrics
    expect(metrics.averagePrecision.value).toBeCloseTo(Number(unshifted.averagePrecision.value), 2)
  })

  test.each([15, 4])('a model with no predictors scores chance, with %i events', (eventCount) => {
    const labels = Array.from(createIndices(60), (row) => Number(row < eventCount))
    const foldOfRow = labels.map((_, row) => row % 10)
    const trainingPrevalences = foldOfRow.map((fold) =>
      mean(labels.filter((_, row) => foldOfRow[row] !== fold)),
    )
    const folds = splitIntoFolds(trainingPrevalences, foldOfRow)
    const { metrics } = evaluateFolds(createGroundTruth(labels), folds)
    expect(metrics.auc.value).toBe(0.5)
    expect(metrics.averagePrecision.value).toBeCloseTo(eventCount / 60, 12)
    expect(metrics.calibrationSlope.reason?.code).toBe('metrics.undefined.noFit')
  })

  test('folds of one row each have no AUC, and report the reason', () => {
    const folds = splitIntoFolds([0.2, 0.4, 0.3, 0.5], [0, 1, 2, 3])
    const { auc } = evaluateFolds(createGroundTruth([1, 0, 1, 0]), folds).metrics
    expect([auc.value, auc.reason?.code]).toEqual([null, 'metrics.undefined.noPairs'])
  })

  test('the areas under the curves are the reported metrics', async () => {
    const rows = fc.array(fc.tuple(fc.nat(9), fc.nat(3)), { minLength: 24, maxLength: 24 })
    const labels = Array.from(createIndices(24), (row) => Number(row % 3 === 0))
    const property = fc.property(fc.tuple(rows, rows), (repeats) => {
      const folds = repeats.flatMap((cells, repeat) =>
        splitIntoFolds(
          cells.map(([level]) => (level + 0.5) / 10),
          cells.map(([, fold]) => fold),
          repeat,
        ).filter((fold) => fold.rows.length > 0),
      )
      const { metrics, classes } = evaluateFolds(createGroundTruth(labels), folds)
      const { auc, averagePrecision } = computeAreas(classes[0])
      expect(auc).toBeCloseTo(Number(metrics.auc.value), 3)
      expect(averagePrecision).toBeCloseTo(Number(metrics.averagePrecision.value), 9)
    })
    await fc.assert(property, { seed: 1, numRuns: 8 })
  })
})

test.each(oracle.curves)('ICI and E90 agree with val.prob: ICI $ici', (expected) => {
  const { metrics } = evaluateFolds(createGroundTruth(expected.outcome), [
    createFold(expected.risks),
  ])
  expect(Math.abs(Number(metrics.ici?.value) - expected.ici)).toBeLessThan(2e-4)
  expect(Math.abs(Number(metrics.e90?.value) - expected.e90)).toBeLessThan(1e-3)
})

test('pairwise AUCs agree with pROC, in one test set and within folds', () => {
  const { outcome, votes, folds, aucs, withinFoldAucs } = oracle.pairs
  const computePairAucs = (testSets: Int32Array[]) => {
    const predictions = testSets.map((rows, fold) => {
      const risks = [...rows].flatMap((row) => votes[row].map((vote) => vote / sum(votes[row])))
      return { repeat: 0, fold, rows, risks: Float64Array.from(risks), threshold: null }
    })
    const { classPairs } = evaluateFolds(createGroundTruth(outcome, { classCount: 4 }), predictions)
    return classPairs?.map(({ auc }) => auc.value)
  }
  const toMatchers = (values: number[]) => values.map((value) => expect.closeTo(value, 9))
  expect(computePairAucs([createIndices(outcome.length)])).toEqual(toMatchers(aucs))
  expect(computePairAucs(groupIndicesByCode(folds, 3))).toEqual(toMatchers(withinFoldAucs))
})
