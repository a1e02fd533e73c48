import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isKdTreeSuitable } from '#core/neighbours/kd-tree'
import { findNearest, findNearestWithin, listNeighbours } from '#core/neighbours/search'
import { DISTANCE_METRICS, fitSpace, embedRows, toPoints, type Space } from '#core/neighbours/space'
import { Random } from '#core/numerics/random'
import { createIndices, mean } from '#core/numerics/vectors'
import type { Frame } from '#core/table/frame'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'

function computeReferenceDistance({ metric, factors }: Space, frame: Frame, a: number, b: number) {
  const power = metric === 'euclidean' ? 2 : 1
  const differences = frame.columns.flatMap((x, j) => {
    if (Number.isNaN(x[a] - x[b])) return []
    return frame.features[j].levels ? Number(x[a] !== x[b]) : Math.abs(x[a] - x[b]) * factors[j]
  })
  return (
    (mean(differences.map((difference) => difference ** power)) * frame.columns.length) **
    (1 / power)
  )
}

const tables = fc.record({
  rows: fc.integer({ min: 1, max: 140 }),
  numeric: fc.integer({ min: 0, max: 5 }),
  categorical: fc.constantFrom(0, 1, 13),
  seed: fc.nat(),
  count: fc.integer({ min: 1, max: 8 }),
  metric: fc.constantFrom(...DISTANCE_METRICS),
  missing: fc.constantFrom(0, 0, 0.3),
  everyRow: fc.boolean(),
})

test('each list holds the nearest rows of its class from other patients', async () => {
  const agreesWithSorting = fc.property(
    tables,
    ({ count, metric, missing, everyRow, ...shape }) => {
      fc.pre(shape.numeric + shape.categorical > 0)
      const training = createSyntheticData({ ...shape, classCount: 3 })
      const { frame, outcome } = training
      const random = new Random(shape.seed)
      for (const x of frame.columns) x.set(x.map((v) => (random.uniform() < missing ? NaN : v)))
      const all = createIndices(shape.rows)
      const patients = all.map((row) => row % 50)
      const of = everyRow ? all : all.filter((row) => row % 3 === 0).reverse()
      const space = fitSpace(frame, metric, 'standard')
      const neighbours = findNearestWithin(embedRows(space, frame), {
        count,
        queryRows: of,
        patients,
        byClass: training,
      })
      for (let list = 0; list < of.length * 3; list += 2) {
        const row = of[Math.floor(list / 3)]
        const computeDistance = (other: number) =>
          computeReferenceDistance(space, frame, row, other)
        const allowed = all.filter((r) => outcome[r] === list % 3 && patients[r] !== patients[row])
        const nearest = Float64Array.from(allowed, computeDistance).filter(Number.isFinite).sort()
        const rows = listNeighbours(neighbours, list)
        expect(new Set(rows).size).toBe(Math.min(count, nearest.length))
        const isCorrect = (other: number, rank: number) =>
          allowed.includes(other) &&
          Math.abs(computeDistance(other) - nearest[rank]) < 1e-9 &&
          Math.abs(neighbours.distances[list * count + rank] - nearest[rank]) < 1e-9
        expect(rows.every(isCorrect)).toBe(true)
      }
    },
  )
  await fc.assert(agreesWithSorting, { seed: 1, numRuns: 40 })
})

test.each(DISTANCE_METRICS)('k-d tree pruning changes no %s neighbour', (metric) => {
  const training = createSyntheticData({ rows: 900, numeric: 2, categorical: 1, classCount: 3 })
  // Integers give many ties, including on k-d tree cell boundaries.
  for (const values of training.frame.columns) values.set(values.map(Math.round))
  const points = toPoints(training.frame, metric, 'standard')
  const search = {
    count: 12,
    patients: createIndices(900).map((row) => row % 400),
    byClass: training,
  }
  expect(isKdTreeSuitable(points, 900)).toBe(true)
  const kdTreeResult = findNearestWithin(points, search)
  // A few rows at a time are compared with every row.
  for (let start = 0; start < 900; start += 30) {
    const of = createIndices(30).map((row) => start + row)
    const { rows, distances } = findNearestWithin(points, { ...search, queryRows: of })
    expect(kdTreeResult.rows.slice(start * 36, (start + 30) * 36)).toEqual(rows)
    expect(kdTreeResult.distances.slice(start * 36, (start + 30) * 36)).toEqual(distances)
  }
})

test('ties do not depend on the order of the search', () => {
  const { frame } = createSyntheticData({ rows: 200, numeric: 0, categorical: 2 })
  const points = toPoints(frame, 'manhattan', 'range')
  const among = new Random(1).shuffle(createIndices(200))
  expect(findNearestWithin(points, { count: 5, referenceRows: among })).toEqual(
    findNearestWithin(points, { count: 5 }),
  )
})

test('ties favour neither end of a table sorted by outcome', () => {
  const outcome = createIndices(200).map((row) => Number(row >= 100))
  const { frame } = createTrainingData({ sex: Array(200).fill('f') }, outcome)
  const points = toPoints(frame, 'euclidean', 'range')
  const rows = listNeighbours(findNearest(points, points, { count: 20 }), 0)
  expect(Math.abs(mean(rows.map((row) => outcome[row])) - 0.5)).toBeLessThanOrEqual(0.1)
})
