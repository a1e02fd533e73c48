import { expect, test } from 'vitest'
import { compareCandidates } from '#core/metrics/compare'
import { classification } from '#core/outcomes/classification/classification'
import { computeFoldError } from '#core/metrics/corrected-variance'
import { evaluateCandidate } from '#core/metrics/evaluate'
import type { Estimate } from '#core/metrics/evaluation'
import { logit, sigmoid } from '#core/numerics/log-odds'
import { createIndices, findIndices, mean } from '#core/numerics/vectors'
import oracle from '../../oracle/expected/corrected-t.json'
import { createSimulator, estimateMetrics } from '../../simulation/scenarios'
import {
  createCandidatePredictions,
  createFold,
  createGroundTruth,
} from '../../support/predictions'

const cohort = createGroundTruth(oracle.outcome)
const [first] = oracle.repeats
const getWidth = ({ low, high }: Estimate) => Number(high) - Number(low)
const toApproximateMatchers = (values: object) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 8)]))

function createFolds(foldOfRow: number[], risks: number[], repeat = 0) {
  return Array.from(new Set(foldOfRow), (fold) => {
    const rows = findIndices(risks.length, (row) => foldOfRow[row] === fold)
    return createFold(
      Array.from(rows, (row) => risks[row]),
      { repeat, fold, rows },
    )
  })
}

const evaluateFolds = (folds: ReturnType<typeof createFolds>) =>
  evaluateCandidate(cohort, createCandidatePredictions(folds), 1).metrics

test('the corrected resampled t of an AUC and of a paired difference agree with R', () => {
  const [model, comparator] = (['risks', 'rivalRisks'] as const).map((name) =>
    createCandidatePredictions(
      oracle.repeats.flatMap((split, repeat) => createFolds(split.folds, split[name], repeat)),
      name,
    ),
  )
  expect(evaluateFolds(model.folds).auc).toMatchObject({
    ...toApproximateMatchers(oracle.auc),
    method: 'correctedT',
  })
  const { ranking } = compareCandidates(cohort, [model, comparator], {
    metrics: classification.rankingMetrics,
    baseline: null,
    seed: 1,
  })
  expect(ranking[1].fromBest?.auc).toMatchObject(toApproximateMatchers(oracle.difference))
})

test('identical repeats narrow no interval', () => {
  const once = evaluateFolds(createFolds(first.folds, first.risks))
  const repeated = evaluateFolds(
    [0, 1].flatMap((repeat) => createFolds(first.folds, first.risks, repeat)),
  )
  for (const measure of ['auc', 'brier', 'calibrationSlope'] as const)
    expect(getWidth(repeated[measure])).toBeCloseTo(getWidth(once[measure]), 8)
})

test('the bootstrap variance is multiplied by 1 + K/(K − 1)', () => {
  const { brier } = evaluateFolds(createFolds(first.folds, first.risks))
  const oneSplit = evaluateFolds([createFold(first.risks)]).brier
  expect(brier.method).toBe('correctedBootstrap')
  expect(getWidth(brier) / getWidth(oneSplit)).toBeCloseTo(Math.sqrt(1 + 10 / 9), 1)
})

test('the AUC of three folds takes its variance from the bootstrap', () => {
  const foldOfRow = first.risks.map((_, row) => row % 3)
  expect(evaluateFolds(createFolds(foldOfRow, first.risks)).auc.method).toBe('correctedBootstrap')
})

test('hold-out splits take the variance between repeats, and skip undefined values', () => {
  const values = [0.6, 0.7, NaN, 0.8].map((value) => [{ value, size: 25 }])
  expect(
    computeFoldError(values, { effectiveFoldCount: 4, testToTrainingRatio: 1 / 3 }),
  ).toMatchObject(
    toApproximateMatchers({ standardError: 0.1 * Math.sqrt(1 / 4 + 1 / 3), degreesOfFreedom: 2 }),
  )
})

test('the interval of the slope is wider when the fold models differ in shrinkage', () => {
  const shrunk = first.risks.map((risk, row) =>
    sigmoid(logit(risk) * (first.folds[row] % 2 ? 1 : 0.3)),
  )
  const [uniform, mixed] = [first.risks, shrunk].map(
    (risks) => evaluateFolds(createFolds(first.folds, risks)).calibrationSlope,
  )
  expect(mixed.method).toBe('correctedT')
  expect(getWidth(mixed)).toBeGreaterThan(2 * getWidth(uniform))
})

test('a confident error in a separated fold leaves the interval of the slope bounded', () => {
  const risks = first.risks.map((risk, row) =>
    first.folds[row] === 0 ? sigmoid(row > 0 && oracle.outcome[row] ? 20 : -20) : risk,
  )
  risks[first.folds.indexOf(0)] = sigmoid(-20)
  expect(getWidth(evaluateFolds(createFolds(first.folds, risks)).calibrationSlope)).toBeLessThan(3)
})

test('intervals cover the true values of the final model', { timeout: 60_000 }, () => {
  const simulateStudy = createSimulator({
    patientCount: 100,
    candidates: [{ model: { method: 'logistic' } }],
    validation: { repeats: 1 },
  })
  const results = Array.from(createIndices(40), (seed) => simulateStudy(seed) ?? [])
    .flat()
    .map(({ observed, candidates: [{ predictions, truth }] }) => ({
      metrics: estimateMetrics(observed, predictions),
      truth,
    }))
  expect(results).toHaveLength(40)
  for (const measure of ['auc', 'brier', 'observedExpected', 'calibrationSlope'] as const) {
    const covered = results.filter(({ metrics, truth }) => {
      const { low, high } = metrics[measure] as Estimate
      return Number(low) <= truth[measure] && truth[measure] <= Number(high)
    })
    expect(covered.length, measure).toBeGreaterThanOrEqual(36)
  }
  expect(mean(results.map(({ metrics }) => getWidth(metrics.auc)))).toBeLessThan(0.42)
})
