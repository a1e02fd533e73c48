import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { createIndices, findIndices, mean, sum, countByCode } from '#core/numerics/vectors'
import { findMethod } from '#core/registry/methods'
import { clusterVectors, computeSquaredDistance } from '#core/methods/samplers/clusters'
import { ALL_SAMPLERS } from '#core/methods/samplers/family'
import { takeTrainingRows, type TrainingData } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'
import { binary, expectClose, expected, numeric } from './oracle'
import { toRowVectors } from '#core/table/standardise'

function rebalance(id: string, input: TrainingData, parameters = {}) {
  const method = findMethod(ALL_SAMPLERS, id)
  const context = createTestFitContext()
  const result = method.fit(input, method.parameters.parse(parameters), context)
  const synthetic = [...findIndices(result.origins.length, (row) => result.origins[row] < 0)]
  return { ...result, synthetic, notes: context.notes.map(({ code }) => code) }
}

const getRow = ({ frame }: TrainingData, row: number) => frame.columns.map((values) => values[row])

function isOnSegment(point: number[], from: number[], to: number[]) {
  const step = (point[0] - from[0]) / (to[0] - from[0])
  const isOnLine = point.every((x, j) => Math.abs(from[j] + step * (to[j] - from[j]) - x) < 1e-8)
  return isOnLine && step >= 0 && step <= 1
}

/** Spherical clusters along one axis, each given as [class, position, rows]. */
function createClusters(...groups: [number, number, number][]) {
  const random = new Random(1)
  const rows = groups.flatMap((group) => Array<typeof group>(group[2]).fill(group))
  const column = () => rows.map(([, position]) => position + random.normal())
  return createTrainingData(
    { x: column(), y: column() },
    rows.map(([k]) => k),
  )
}

describe.each(ALL_SAMPLERS.filter(({ id }) => id !== 'class-weights'))('$id', ({ id }) => {
  test('reaches the ratio, keeps real rows intact and invents no level or extreme', async () => {
    const cases = fc.record({
      seed: fc.nat(),
      classCount: fc.integer({ min: 2, max: 3 }),
      ratio: fc.constantFrom(0.1, 0.7, 1),
    })
    const property = fc.property(cases, ({ ratio, ...shape }) => {
      const input = createSyntheticData({ ...shape, categorical: 2, imbalance: 1, strength: 0.7 })
      const before = countByCode(input.outcome, input.classCount)
      fc.pre(Math.min(...before) >= 3)
      const { training, origins, synthetic } = rebalance(id, input, { ratio })
      expect(countByCode(training.outcome, input.classCount)).toEqual(
        before.map((size) =>
          id === 'undersample'
            ? Math.min(size, Math.round(Math.min(...before) / ratio))
            : Math.max(size, Math.round(Math.max(...before) * ratio)),
        ),
      )
      const real = findIndices(origins.length, (row) => origins[row] >= 0)
      expect(takeTrainingRows(training, real)).toEqual(
        takeTrainingRows(
          input,
          origins.filter((origin) => origin >= 0),
        ),
      )
      for (const row of synthetic) {
        const point = getRow(training, row)
        const sameClassRows = [...createIndices(120)]
          .filter((other) => input.outcome[other] === training.outcome[row])
          .map((other) => getRow(input, other))
        expect(input.outcome[training.patients[row]]).toBe(training.outcome[row])
        expect(sameClassRows.some((other) => other[6] === point[6] && other[7] === point[7])).toBe(
          true,
        )
        expect(
          point.every(
            (x, j) => sameClassRows.some((o) => o[j] <= x) && sameClassRows.some((o) => o[j] >= x),
          ),
        ).toBe(true)
      }
    })
    await fc.assert(property, { seed: 1, numRuns: 8 })
  })
})

const MULTI_PATIENT_SAMPLERS = [
  'smote',
  'borderline-smote',
  'kmeans-smote',
  'pdssd-smote',
  'undersample',
]

test.each(MULTI_PATIENT_SAMPLERS)('%s names a class that is a single patient', (id) => {
  const input = createClusters([0, 0, 30], [1, 3, 20], [2, 6, 4])
  input.patients.fill(50, 50)
  const values = expect.objectContaining({ classIndex: 2, count: 1 })
  expect(() => rebalance(id, input)).toThrow(
    expect.objectContaining({ detail: { code: 'methods.smote.errors.classTooSmall', values } }),
  )
})

test('class weights are inverse to class size, with a mean of 1', () => {
  const { weights } = rebalance('class-weights', numeric).training
  expectClose(
    weights ?? [],
    expected.y.map((k) => 90 / (3 * [50, 27, 13][k])),
  )
})

test('SMOTE puts rows between a seed and one of the neighbours that scikit-learn finds', () => {
  const { training, synthetic } = rebalance('smote', binary)
  const minority = findIndices(90, (row) => binary.outcome[row] === 1)
  expect(synthetic).toHaveLength(10)
  for (const row of synthetic) {
    const seed = training.patients[row]
    const isEndpoint = (other: number) =>
      isOnSegment(getRow(training, row), getRow(binary, seed), getRow(binary, other))
    expect(expected.classNeighbours[minority.indexOf(seed)].some(isEndpoint)).toBe(true)
  }
})

test('Borderline-SMOTE grows from the rows that imbalanced-learn finds in danger', () => {
  const { training } = rebalance('borderline-smote', binary)
  const seeds = new Set(training.patients.subarray(90))
  expect(seeds.size).toBe(Math.min(10, expected.border.length))
  expect(expected.border).toEqual(expect.arrayContaining([...seeds]))
})

test('Borderline-SMOTE adds a note when there is no border', () => {
  const { notes } = rebalance('borderline-smote', createClusters([0, 0, 50], [1, 30, 20]))
  expect(notes).toEqual(['methods.borderline-smote.notes.noBorder'])
})

test('k-means SMOTE skips outliers, and gives the sparser cluster more', () => {
  const input = createClusters([0, 0, 200], [1, 0, 5], [1, 40, 30], [1, 80, 10])
  const { training, synthetic, notes } = rebalance('kmeans-smote', input, { clusters: 3 })
  const clusterIndices = synthetic.map((row) => Math.round(getRow(training, row)[0] / 40))
  const [amongMajority, dense, sparse] = countByCode(clusterIndices, 3)
  expect([amongMajority, notes]).toEqual([0, []])
  expect(sparse).toBeGreaterThan(dense)
})

test('k-means SMOTE adds a note when no cluster is mostly minority', () => {
  const { notes } = rebalance('kmeans-smote', createClusters([0, 0, 300], [1, 0, 15]))
  expect(notes).toEqual(['methods.kmeans-smote.notes.noCluster'])
})

test('clusters are as tight as scikit-learn’s', () => {
  const vectors = toRowVectors(numeric.frame)
  const { memberships, centres } = clusterVectors(vectors, { count: 3, starts: 10 }, new Random(1))
  const inertia = sum(vectors.map((x, row) => computeSquaredDistance(x, centres[memberships[row]])))
  expect(inertia).toBeLessThanOrEqual(expected.inertia + 1e-6)
})

describe('PDSSD-SMOTE', () => {
  test('grows the middle region towards its centre', () => {
    const input = createClusters([0, 0, 100], [1, 10, 10], [1, 30, 12], [1, 60, 5])
    const { training, synthetic, regions = [], notes } = rebalance('pdssd-smote', input)
    expect([...regions]).toEqual(
      [100, 10, 12, 5].flatMap((rows, index) => Array(rows).fill(index - 1)),
    )
    const centre = input.frame.columns.map((values) => mean(values.subarray(110, 122)))
    for (const row of synthetic) {
      const seed = training.patients[row]
      expect(regions[seed]).toBe(1)
      expect(isOnSegment(getRow(training, row), centre, getRow(input, seed))).toBe(true)
    }
    expect([synthetic.length, notes]).toEqual([73, []])
  })

  test('uses the largest region, and adds a note, when the pure one is tiny', () => {
    const input = createClusters([0, 0, 100], [1, 10, 40], [1, 50, 3], [1, 90, 3])
    const { training, synthetic, regions = [], notes } = rebalance('pdssd-smote', input)
    expect(new Set(synthetic.map((row) => regions[training.patients[row]]))).toEqual(new Set([0]))
    expect(notes).toEqual(['methods.pdssd-smote.notes.smallPureRegion'])
  })
})
