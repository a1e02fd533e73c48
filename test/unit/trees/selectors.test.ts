import { describe, expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { mean, standardDeviation, sum } from '#core/numerics/vectors'
import type { Parameters } from '#core/contracts/method'
import { findMethod } from '#core/registry/methods'
import { FOREST_SELECTORS } from '#core/methods/selectors/forest/family'
import type { MagDiagnostics } from '#core/methods/selectors/forest/mag'
import type { ShavingDiagnostics } from '#core/methods/selectors/forest/rf-shaving'
import type { TrainingData } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { lacksPublicData, loadPublicTraining } from '../../support/public-data'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'

function select(id: string, training: TrainingData, parameters: Parameters = { trees: 150 }) {
  const method = findMethod(FOREST_SELECTORS, id)
  const selection = method.fit(
    training,
    method.parameters.parse(parameters),
    createTestFitContext(),
  )
  const names = Array.from(selection.order, (feature) => training.frame.features[feature].name)
  return { ...selection, names, kept: names.slice(0, selection.keptCount) }
}

describe.each(FOREST_SELECTORS)('$id', ({ id }) => {
  test.each([2, 3])('recovers planted predictors of both types among %i classes', (classCount) => {
    const shape = { numeric: 20, categorical: 6, informative: 2, strength: 2.5 }
    const { names, kept } = select(id, createSyntheticData({ ...shape, rows: 400, classCount }))
    expect(names.slice(0, 4).sort()).toEqual(['c0', 'c1', 'x0', 'x1'])
    expect(kept.length).toBeGreaterThanOrEqual(4)
    expect(kept.length).toBeLessThan(20)
  })

  test('keeps something even of pure noise, so that a study can run', () => {
    const noise = createSyntheticData({ rows: 40, numeric: 2, informative: 0 })
    expect(select(id, noise).keptCount).toBeGreaterThan(0)
  })

  test.skipIf(lacksPublicData)('keeps a small part of leukemia’s thousands of genes', () => {
    const leukemia = loadPublicTraining('leukemia.csv.gz')
    const { keptCount } = select(id, leukemia, id === 'rf-shaving' ? { stepTrees: 20 } : {})
    expect(keptCount).toBeGreaterThan(0)
    expect(keptCount).toBeLessThan(leukemia.frame.features.length / 4)
  })
})

describe('mag', () => {
  const base = createSyntheticData({
    rows: 400,
    numeric: 30,
    categorical: 1,
    informative: 1,
    strength: 2.5,
  })
  const { features, columns } = base.frame
  const random = new Random(1)
  const withCopies = createTrainingData(
    {
      ...Object.fromEntries(columns.slice(0, 30).map((values, j) => [features[j].name, values])),
      mirror: columns[0].map((value) => 0.05 * random.normal() - value),
      stage: Array.from(columns[30], (level) => 'abc'[level]),
      relabelled: Array.from(columns[30], (level) => 'zxy'[level]),
    },
    base.outcome,
  )

  test('drops near-copies, and reports the kept feature for each', () => {
    const { kept, redundantWith } = select('mag', withCopies)
    for (const pair of [
      [0, 30],
      [31, 32],
    ]) {
      const [keptIndex, droppedIndex] = redundantWith[pair[0]] < 0 ? pair : pair.toReversed()
      expect(redundantWith[droppedIndex]).toBe(keptIndex)
      expect(kept).toContain(withCopies.frame.features[keptIndex].name)
      expect(kept).not.toContain(withCopies.frame.features[droppedIndex].name)
    }
  })

  test('keeps them at a correlation limit of 1', () => {
    const { kept } = select('mag', withCopies, { trees: 150, correlation: 1 })
    expect(kept).toEqual(expect.arrayContaining(['x0', 'mirror', 'stage', 'relabelled']))
  })

  test('reports both importances, and each cut with its size and error', () => {
    const { findings, scores } = select('mag', createSyntheticData({ rows: 60, numeric: 400 }))
    const { importances, segments, chosen } = findings as MagDiagnostics
    expect(sum(scores)).toBeCloseTo(1, 12)
    expect(importances).toHaveLength(200)
    for (const { feature, gini, permutation } of importances)
      expect(scores[feature]).toBe((gini + permutation) / 2)
    const positive = scores.filter((score) => score > 0)
    expect(segments.map(({ cut }) => cut)).toEqual(
      [-0.5, 0, 0.5, 1, 2].map((c) => mean(positive) + c * standardDeviation(positive)),
    )
    segments.forEach(({ cut, size, error }, index) => {
      expect(size).toBe(scores.filter((score) => score > cut).length)
      expect(error).toBeGreaterThanOrEqual(segments[chosen].error + (index > chosen ? 1e-9 : 0))
    })
  })
})

test('rf-shaving drops a tenth at a time, and keeps the smallest set with the least error', () => {
  const { findings, keptCount } = select('rf-shaving', createSyntheticData({ numeric: 25 }))
  const { steps, chosen } = findings as ShavingDiagnostics
  const sizes = [25, 22, 19, 17, 15, 13, 11, 9, 8, 7, 6, 5, 4, 3, 2, 1]
  expect(steps.map(({ size }) => size)).toEqual(sizes)
  const [best] = steps.toSorted((a, b) => a.error - b.error || a.size - b.size)
  expect([keptCount, steps[chosen].size]).toEqual([best.size, best.size])
})
