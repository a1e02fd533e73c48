import { expect, test } from 'vitest'
import { createIndices, sum } from '#core/numerics/vectors'
import { findMethod } from '#core/registry/methods'
import { ALL_SAMPLERS } from '#core/methods/samplers/family'
import { previewRebalance } from '#core/previews/rebalance'
import type { TrainingData } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'
import { expectClose, expected, mixed, numeric } from './oracle'

const createPreview = (training: TrainingData, id?: string) =>
  previewRebalance(training, id ? findMethod(ALL_SAMPLERS, id) : null, {}, createTestFitContext())

test('the projection matches scikit-learn’s principal components', () => {
  const { explainedVariance, points } = createPreview(numeric).projection
  expectClose(explainedVariance, expected.explained)
  const byClass = [...createIndices(90)].sort((a, b) => expected.y[a] - expected.y[b])
  const first = [...createIndices(10)].map((row) => points[byClass.indexOf(row)])
  expectClose(
    first.flatMap(({ x, y }) => [x, y].map(Math.abs)),
    expected.components,
    7,
  )
})

test('counts, regions, synthetic rows and dropped rows are shown', () => {
  const {
    countsBefore: before,
    countsAfter: after,
    projection,
  } = createPreview(mixed, 'pdssd-smote')
  expect({ before, after }).toEqual({ before: [50, 27, 13], after: [50, 50, 50] })
  expect(projection.points.filter(({ isSynthetic }) => isSynthetic)).toHaveLength(60)
  expect(projection.points.filter(({ region }) => region)).toHaveLength(40)
  const { points } = createPreview(mixed, 'undersample').projection
  expect(points.filter(({ isDropped }) => isDropped)).toHaveLength(90 - 39)
  expectClose(createPreview(mixed, 'class-weights').weightAfter ?? [], [30, 30, 30])
})

test('overlap runs from 0 for separated classes to about 1 for random labels', () => {
  const outcome = createIndices(60).map((row) => Number(row < 20))
  const { mixing } = createPreview(
    createTrainingData({ x: outcome.map((k, row) => 1000 * k + row) }, outcome),
  )
  expect(mixing.overlap).toEqual([0, 0])
  expect(mixing.clusters.map(String).sort()).toEqual(['0,20', '40,0'])
  const randomMixing = createPreview(
    createSyntheticData({ rows: 500, informative: 0, imbalance: 1 }),
  ).mixing
  for (const overlap of randomMixing.overlap) expect(overlap).toBeGreaterThan(0.85)
})

test.each([
  ['tall', createSyntheticData({ rows: 8000, imbalance: 3 })],
  ['wide', createSyntheticData({ rows: 30, numeric: 2000, imbalance: 1 })],
  ['one-column', createSyntheticData({ numeric: 1, imbalance: 1 })],
  ['constant', createTrainingData({ x: [1, 1, 1, 1, 1] }, [0, 0, 0, 1, 1], 3)],
])('a %s table gives small plain data', (_name, training) => {
  const result = createPreview(training, 'smote')
  const text = JSON.stringify(result)
  expect(text).not.toMatch(/"[xy]":null/)
  expect(result.projection.points.length).toBeLessThanOrEqual(1600)
  expect(sum(result.projection.explainedVariance)).toBeLessThanOrEqual(1 + 1e-9)
})
