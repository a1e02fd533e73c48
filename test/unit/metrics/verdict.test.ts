import { expect, test } from 'vitest'
import { evaluateCandidate } from '#core/metrics/evaluate'
import type { Evaluation } from '#core/metrics/evaluation'
import { computeVerdict } from '#core/metrics/verdict'
import { softmax } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { createIndices } from '#core/numerics/vectors'
import { type CALIBRATION_SHAPES, drawMiscalibratedSample } from '../../support/miscalibration'
import {
  createCandidatePredictions,
  createFold,
  createGroundTruth,
} from '../../support/predictions'
import { EXTERNAL_FACTS } from '../../support/verdict-facts'

function evaluateShape(shape: keyof typeof CALIBRATION_SHAPES, rowCount: number) {
  const { risks, outcome } = drawMiscalibratedSample(shape, rowCount, 1)
  return evaluateCandidate(
    createGroundTruth(outcome),
    createCandidatePredictions([createFold(risks)]),
    1,
  )
}

function listCodes(evaluation: Evaluation) {
  return computeVerdict(evaluation, EXTERNAL_FACTS).findings.map(({ message }) => message.code)
}

test('correct risks in a large sample are reported as calibrated', () => {
  const evaluation = evaluateShape('correct', 3000)
  expect(evaluation.metrics.ici?.low).toBe(0)
  expect(listCodes(evaluation)).toContain('metrics.verdict.curveAgrees')
  expect(computeVerdict(evaluation, EXTERNAL_FACTS).headline.code).toBe('metrics.headlines.good')
})

test('a U-shaped curve fails, although its slope and observed / expected are 1', () => {
  const evaluation = evaluateShape('uShaped', 3000)
  expect(Math.abs(Number(evaluation.metrics.calibrationSlope.value) - 1)).toBeLessThan(0.1)
  expect(evaluation.metrics.observedExpected?.value).toBeCloseTo(1, 1)
  expect(listCodes(evaluation)[0]).toBe('metrics.verdict.curveDeparts')
})

test('a small sample is neither passed nor failed on its slope alone', () => {
  const evaluation = evaluateShape('correct', 150)
  for (const [value, low, high] of [
    [1, 0.9, 1.1],
    [0.6, 0.3, 0.9],
    [1.8, 1.2, 2.4],
  ]) {
    const calibrationSlope = { ...evaluation.metrics.calibrationSlope, value, low, high }
    const altered = { ...evaluation, metrics: { ...evaluation.metrics, calibrationSlope } }
    expect(listCodes(altered)).toContain('metrics.verdict.curveUncertain')
    expect(computeVerdict(altered, EXTERNAL_FACTS).headline.code).toBe('metrics.headlines.info')
  }
})

test('a small sample fails where the curve confirms the slope', () => {
  expect(listCodes(evaluateShape('tooExtreme', 200))).toContain('metrics.verdict.tooExtreme')
})

test('the verdict names the classes that are not discriminated', () => {
  const random = new Random('classes')
  const outcome = createIndices(600).map((row) => row % 3)
  // Classes b and c have one distribution of scores.
  const scores = [...outcome].flatMap((k) => [
    random.normal() + (k === 0 ? 3 : -3),
    random.normal() / 10,
    random.normal() / 10,
  ])
  const fold = createFold(outcome, {
    risks: softmax(Float64Array.from(scores), 3),
    threshold: null,
  })
  const cohort = createGroundTruth(outcome, { classCount: 3 })
  const evaluation = evaluateCandidate(cohort, createCandidatePredictions([fold]), 1)
  expect(evaluation.metrics.auc.value).toBeGreaterThan(0.8)
  const { findings } = computeVerdict(evaluation, EXTERNAL_FACTS)
  expect(findings).toContainEqual({
    severity: 'warning',
    message: {
      code: 'metrics.verdict.confusedClasses',
      values: { pairs: expect.stringMatching(/^“b” \/ “c” \(AUC 0\.[45]\d\d\)$/) },
    },
  })
})
