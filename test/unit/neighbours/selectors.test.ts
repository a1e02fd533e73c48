import { describe, expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { createIndices } from '#core/numerics/vectors'
import { findMethod } from '#core/registry/methods'
import {
  toCodedColumn,
  discretiseFeature,
  computeMutualInformation,
} from '#core/methods/selectors/information'
import { RELIEF_SELECTORS } from '#core/methods/selectors/relief/family'
import { dropRedundant, createSelection } from '#core/methods/selectors/selection'
import { createSimilarity } from '#core/methods/selectors/similarity'
import { takeTrainingRows, type TrainingData } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { lacksPublicData, loadPublicTraining } from '../../support/public-data'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'
import { binary, expectClose, expected, mixed, createNamedData } from './oracle'

function select(id: string, training: TrainingData, parameters = {}, depth = 0) {
  const method = findMethod(RELIEF_SELECTORS, id)
  const selection = method.fit(
    training,
    method.parameters.parse(parameters),
    createTestFitContext(1, depth),
  )
  return { ...selection, kept: [...selection.order.subarray(0, selection.keptCount)] }
}

test('a selection lists the kept features, then the rest by score', () => {
  const { kept, redundantWith } = dropRedundant([3, 1, 0], 4, (a, b) => a === 3 && b === 1)
  const selection = createSelection(Float64Array.of(2, 3, 1, 4), kept, redundantWith)
  expect([...selection.order]).toEqual([3, 0, 1, 2])
  expect([...selection.redundantWith]).toEqual([-1, 3, -1, -1])
})

test('similarities match NumPy and SciPy', () => {
  const similarity = createSimilarity(mixed.frame)
  const pairs = Array.from(createIndices(100), (cell) =>
    similarity(Math.floor(cell / 10), cell % 10),
  )
  expectClose(pairs, expected.similarity)
})

test('mutual information matches scikit-learn', () => {
  const classes = toCodedColumn(mixed.outcome)
  const computeInformation = (j: number) =>
    computeMutualInformation(discretiseFeature(mixed.frame, j), classes)
  expectClose(Array.from(createIndices(10), computeInformation), expected.information)
})

test.each([0, 1])('a rare value %i of a numeric flag gets its own bin', (rare) => {
  const flag = createIndices(100).map((row) => (row < 2 ? rare : 1 - rare))
  expect([...discretiseFeature(createTrainingData({ flag }, flag).frame, 0).counts]).toEqual([
    2, 98,
  ])
})

describe('ReliefF weights', () => {
  test('follow a worked example', () => {
    // Hits differ by 0.1 in x and always in c; misses by 0.9 in x and never in c.
    const training = createTrainingData({ x: [0, 1, 9, 10], c: [...'abab'] }, [0, 0, 1, 1])
    expectClose(select('relieff', training, { neighbours: 1 }).scores, [0.8, -1])
  })

  test('match skrebate', () => expectClose(select('relieff', binary).scores, expected.skrebate))

  test('match NumPy for three classes and mixed types', () => {
    expectClose(select('relieff', mixed).scores, expected.relieff)
    expectClose(select('s-relieff', mixed).scores, expected.sRelieff)
  })

  test('gain nothing from repeated rows of a patient', () => {
    const once = createSyntheticData({ rows: 60, informative: 0 })
    const triplicated = takeTrainingRows(
      once,
      createIndices(180).map((row) => row % 60),
    )
    const computeWeights = (training: TrainingData, neighbours: number) =>
      select('relieff', training, { neighbours }).scores
    expectClose(computeWeights(triplicated, 9), computeWeights(once, 3))
  })

  test('need a class with two patients', () => {
    expect(() => select('relieff', createTrainingData({ x: [1, 2] }, [0, 1]))).toThrow(
      'tooFewPatients',
    )
  })

  test('find two features that matter only together', () => {
    const { frame } = createSyntheticData({ rows: 300, numeric: 10 })
    const [a, b] = frame.columns
    const training = createTrainingData(
      createNamedData('x', frame.columns),
      a.map((x, i) => Number(x > 0 !== b[i] > 1)),
    )
    expect([...select('relieff', training).order.slice(0, 2).sort()]).toEqual([0, 1])
  })
})

test('SC-ReliefF keeps what the full similarity matrix gives', () => {
  expect(select('sc-relieff', mixed).kept).toEqual(expected.scRelieff)
})

test('a larger eta removes fewer features', () => {
  const training = createSyntheticData({ numeric: 40 })
  expect(select('sc-relieff', training, { eta: 1 }).keptCount).toBeGreaterThan(
    select('sc-relieff', training).keptCount,
  )
})

test('mRMR takes features in the order of the plain greedy search', () => {
  expect(select('mrmr', mixed).kept).toEqual(expected.mrmr)
})

test('a larger depth extends mRMR’s order without changing keptCount', () => {
  const { order, keptCount } = select('mrmr', mixed, { limit: 2 }, 4)
  expect(keptCount).toBe(2)
  expect([...order.slice(0, 4)]).toEqual(expected.mrmr.slice(0, 4))
})

describe.each(RELIEF_SELECTORS)('$id', ({ id }) => {
  test.each([1, 2, 3])('ranks planted predictors first (seed %i)', (seed) => {
    const shape = { numeric: 30, categorical: 4, informative: 1, strength: 3 }
    const { order } = select(id, createSyntheticData({ rows: 400, ...shape, seed }))
    expect([...order.slice(0, 2).sort()]).toEqual([0, 30])
  })

  test.skipIf(lacksPublicData)('selects among the genes of SRBCT', () => {
    const { keptCount } = select(id, loadPublicTraining('srbct.csv.gz'))
    expect(keptCount).toBeGreaterThan(10)
    expect(keptCount).toBeLessThan(2308)
  })
})

test.each(['sc-relieff', 'mrmr'])('%s drops a near-copy and names the kept feature', (id) => {
  const training = createSyntheticData({ rows: 300, numeric: 12, strength: 3 })
  const random = new Random(1)
  const { columns } = training.frame
  columns[11].set(columns[0].map((x) => -5 * x + 0.1 * random.normal()))
  const { kept, redundantWith } = select(id, training)
  const keptDuplicates = kept.filter((j) => j === 0 || j === 11)
  expect(keptDuplicates).toHaveLength(1)
  expect(redundantWith[11 - keptDuplicates[0]]).toBe(keptDuplicates[0])
})
