import { expect, test } from 'vitest'
import { mean } from '#core/numerics/vectors'
import type { RunResults } from '#core/run/results'
import { extrapolateSeconds, type Size } from '#core/previews/pilot'
import { previewCorrection, previewSelection } from '#core/previews/stage-preview'
import {
  computeMeanRisk,
  listPairedCandidates,
} from '../../../src/renderer/imbalance/paired-candidates'
import { computeSizeCurves } from '../../../src/renderer/candidates/size-curve'
import { captureRefusal, runInProcess } from '../../support/run'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createStudy, createTable } from '../../support/tables'

const table = createTable(toColumns(createSyntheticData({ rows: 150 })))
const model = { method: 'logistic' }

async function runCandidates(candidates: object[]) {
  const run = await runInProcess(table, { candidates, validation: { method: 'cv', folds: 3 } })
  const results = {
    study: run.plan.study,
    candidates: run.candidates.map((candidate) => candidate.results),
  }
  return { run, results: results as RunResults }
}

test('the preview of a chain is the selection that the final model will make', async () => {
  const select = [
    { method: 't-filter', keep: 5 },
    { method: 'rf-gini', trees: 20, keep: 2 },
  ]
  const { results } = await runCandidates([{ select, model }])
  const { data } = previewSelection(table, createStudy(), select)
  expect(data.map(({ keptCount }) => keptCount)).toEqual([5, 2])
  expect(data).toEqual(results.candidates[0].final.selections)
})

test('the preview of a correction gives counts, and names a class that is too small', () => {
  const createRareEventTable = (eventCount: number) =>
    createTable({
      x: Array.from({ length: 40 }, (_, row) => Math.sin(row)),
      y: Array.from({ length: 40 }, (_, row) => (row < eventCount ? 'yes' : 'no')),
    })
  const { data } = previewCorrection(createRareEventTable(8), createStudy(), [
    { method: 'smote', ratio: [0.5, 1] },
  ])
  expect([...data.countsBefore, ...data.countsAfter]).toEqual([32, 8, 32, 16])
  const refusal = captureRefusal(() =>
    previewCorrection(createRareEventTable(2), createStudy(), [{ method: 'pdssd-smote' }]),
  )
  expect(refusal.values.class).toBe('yes')
})

test('the curve has a point for each size, and marks the size that the model has', async () => {
  const select = [{ method: 'relieff', neighbours: [3, 5], keep: [1, 0.5, 'all', 999] }]
  const { results, run } = await runCandidates([{ select, model }, { model }])
  const [curve, ...others] = computeSizeCurves(results)
  const predictorCount = run.summary.predictorCount
  expect(others).toEqual([])
  expect(curve.points.map(({ size }) => size)).toEqual([
    1,
    Math.round(predictorCount / 2),
    predictorCount,
  ])
  expect(curve.chosen.size).toBe(results.candidates[0].final.featureCount)
  expect(Math.min(...curve.points.map(({ trial }) => trial.deviance.mean))).toBe(
    curve.chosen.trial.deviance.mean,
  )
})

test('candidates pair by correction, and the mean risk matches the predictions', async () => {
  const { results, run } = await runCandidates([
    { rebalance: { method: 'smote' }, model },
    { model: { method: 'lda' } },
    { model },
  ])
  const [corrected, unrelated, twin] = results.candidates
  expect(listPairedCandidates(results, corrected)).toEqual([twin, corrected])
  expect(listPairedCandidates(results, twin)).toEqual([twin, corrected])
  expect(listPairedCandidates(results, unrelated)).toEqual([unrelated])
  const risks = run.candidates[0].folds.flatMap((fold) => [...fold.risks])
  expect(computeMeanRisk(corrected.classes[0])).toBeCloseTo(
    mean(risks.filter((_, index) => index % 2)),
    10,
  )
})

test.each([
  [
    'linear',
    { rowCount: 1e6, featureCount: 40 },
    (size: Size) => 1e-5 * size.rowCount * size.featureCount,
  ],
  ['quadratic', { rowCount: 20_000, featureCount: 10 }, (size: Size) => 1e-6 * size.rowCount ** 2],
  [
    'forest’s',
    { rowCount: 700, featureCount: 800 },
    (size: Size) => 2e-3 * size.rowCount * size.featureCount ** 0.5,
  ],
  [
    'wide',
    { rowCount: 200, featureCount: 1e5 },
    (size: Size) => 1e-5 * size.rowCount * size.featureCount,
  ],
])('pilots of a few seconds recover a %s cost', (_, full, cost) => {
  let elapsedSeconds = 0
  const estimate = extrapolateSeconds(full, (size) => ((elapsedSeconds += cost(size)), cost(size)))
  expect(estimate / cost(full)).toBeCloseTo(1, 5)
  expect(elapsedSeconds).toBeLessThan(10)
})
