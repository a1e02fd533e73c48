import { expect, test } from 'vitest'
import { knn } from '#core/methods/models/neighbours/knn'
import { softmax } from '#core/numerics/log-odds'
import { createTestFitContext } from '../../support/context'
import { createTrainingData } from '../../support/synthetic'
import { expectClose, expected, mixed, createNamedData, numeric } from './oracle'

const defaults = knn.parameters.parse({})

test.each(Object.entries(expected.knn))('%s votes match scikit-learn', (name, proportions) => {
  const [metric, voting] = name.split(' ')
  const settings = knn.parameters.parse({ neighbours: 7, metric, voting })
  const state = knn.fit(numeric, settings, createTestFitContext())
  const { frame } = createTrainingData(
    createNamedData('x', expected.new),
    expected.new[0].map(() => 0),
  )
  const smoothed = proportions.map(
    (proportion, index) => (7 * proportion + state.prevalence[index % 3]) / 8,
  )
  expectClose(softmax(knn.score(state, frame), 3), smoothed)
})

test('settings fitted together score as they do alone', () => {
  const settings = (['euclidean', 'manhattan'] as const).flatMap(
    (metric) => knn.settings?.(mixed, { ...defaults, metric }) ?? [],
  )
  const together = [...(knn.fitAllSettings?.(mixed, settings, createTestFitContext()) ?? [])]
  expect(together.map(({ neighbours }) => neighbours).slice(0, 5)).toEqual([25, 15, 9, 5, 3])
  expect(together.map((state) => knn.score(state, mixed.frame))).toEqual(
    settings.map((setting) =>
      knn.score(knn.fit(mixed, setting, createTestFitContext()), mixed.frame),
    ),
  )
})

test('more neighbours than rows, and a value out of all range, give finite scores', () => {
  const settings = { ...defaults, neighbours: 50, voting: 'distance' as const }
  const state = knn.fit(
    createTrainingData({ x: [1, 2, 3] }, [0, 1, 1]),
    settings,
    createTestFitContext(),
  )
  const scores = knn.score(state, createTrainingData({ x: [2, 1e300] }, [0, 0]).frame)
  expect(scores.every(Number.isFinite)).toBe(true)
})

test('a table that would take too long is refused', () => {
  const check = (rowCount: number) => () =>
    knn.checkSize?.({ rows: rowCount, terms: 50, classCount: 2 }, defaults)
  expect(check(50_000)).not.toThrow()
  expect(check(50_001)).toThrow('tooManyRows')
})
