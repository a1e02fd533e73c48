import { describe, expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { createIndices, allocateColumns } from '#core/numerics/vectors'
import { SPARSE_SELECTORS } from '#core/methods/selectors/sparse/family'
import { fsSrc } from '#core/methods/selectors/sparse/fs-src'
import { takeFeatures, type TrainingData } from '#core/table/frame'
import expected from '../../oracle/expected/sparse.json'
import { createTestFitContext } from '../../support/context'
import { lacksPublicData, loadPublicTraining } from '../../support/public-data'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'

const IDS = SPARSE_SELECTORS.map(({ id }) => id)

function select(id: string, training: TrainingData, parameters = {}) {
  const [method] = SPARSE_SELECTORS.filter((method) => method.id === id)
  const selection = method.fit(
    training,
    method.parameters.parse(parameters),
    createTestFitContext(),
  )
  return { ...selection, kept: [...selection.order.subarray(0, selection.keptCount)] }
}

describe.each(expected.selections)('with $classCount classes', (table) => {
  const columns = Object.fromEntries(table.columns.map((values, j) => [`x${j}`, values]))

  // The SVM behind fs-src stops at libsvm's usual tolerance.
  test.each([
    ['fs-src', 2],
    ['fs-pcc', 7],
    ['t-filter', 7],
  ] as const)('%s matches the oracle', (id, digits) => {
    const { scores, kept } = select(id, createTrainingData(columns, table.outcome))
    table[id].scores.forEach((score, j) => expect(scores[j]).toBeCloseTo(score, digits))
    expect(kept.toSorted()).toEqual(table[id].kept.toSorted())
  })
})

test('fs-su matches a worked example', () => {
  const columns = { partial: [...'aaaaaabb'], unrelated: [...'abababab'], same: [...'aaaabbbb'] }
  const { scores, kept, redundantWith } = select(
    'fs-su',
    createTrainingData(columns, [0, 0, 0, 0, 1, 1, 1, 1]),
  )
  // In bits, H(partial) = 2 − ¾·log₂3, H(outcome) = 1 and their joint entropy is 1.5.
  const entropy = 2 - 0.75 * Math.log2(3)
  const expectedScores = [(2 * (entropy - 0.5)) / (entropy + 1), 0, 1]
  expectedScores.forEach((score, j) => expect(scores[j]).toBeCloseTo(score, 12))
  expect([kept, [...redundantWith]]).toEqual([[2], [2, -1, -1]])
})

describe.each(IDS)('%s', (id) => {
  test.each([2, 3])('finds planted predictors of both types among %i classes', (classCount) => {
    const shape = { rows: 600, numeric: 30, categorical: 6, informative: 2, strength: 2 }
    const { kept } = select(id, createSyntheticData({ ...shape, classCount }))
    expect(new Set(kept.slice(0, 4))).toEqual(new Set([0, 1, 30, 31]))
  })

  test('units do not matter', () => {
    const training = createSyntheticData({ numeric: 12 })
    const columns = training.frame.columns.map((x, j) => x.map((value) => value * 10 ** (j - 6)))
    const rescaled = { ...training, frame: { ...training.frame, columns } }
    expect(select(id, rescaled).kept).toEqual(select(id, training).kept)
  })

  test.skipIf(lacksPublicData).each(['leukemia.csv.gz', 'gastro-lesions.csv'])(
    'keeps a small part of %s',
    (file) => {
      const training = loadPublicTraining(file)
      const { keptCount } = select(id, training)
      expect(keptCount).toBeGreaterThan(2)
      expect(keptCount).toBeLessThan(training.frame.features.length / 2)
    },
  )
})

describe.each(['fs-src', 'fs-su', 'fs-pcc'])('%s', (id) => {
  test.each([
    { rows: 300, numeric: 12 },
    { rows: 60, numeric: 150 },
  ])('keeps one of two near-copies in $rows rows, and names it', (shape) => {
    const training = createSyntheticData({ ...shape, categorical: 2, informative: 1, strength: 3 })
    const { columns } = training.frame
    const random = new Random('copies')
    columns[5].set(columns[0].map((value) => value + 0.03 * random.normal()))
    columns[shape.numeric + 1].set(columns[shape.numeric])
    const { kept, redundantWith } = select(id, training)
    for (const pair of [
      [0, 5],
      [shape.numeric, shape.numeric + 1],
    ]) {
      const [keptIndex, copy] = kept.includes(pair[0]) ? pair : pair.toReversed()
      expect([kept.includes(keptIndex), kept.includes(copy)]).toEqual([true, false])
      expect(redundantWith[copy]).toBe(keptIndex)
    }
  })

  test('k bounds the features kept', () => {
    expect(select(id, createSyntheticData({ rows: 300 }), { k: 2 }).keptCount).toBe(2)
  })
})

test('fs-src refuses a table that is both long and wide', () => {
  const check = (terms: number) => () =>
    fsSrc.checkSize?.({ rows: 5000, terms, classCount: 2 }, { k: 220 })
  expect(check(5000)).toThrow('tooLarge')
  expect(check(1000)).not.toThrow()
})

test('t-filter then fs-src finds the planted loci among 100,000 genotypes', () => {
  const rowCount = 210
  const random = new Random('genotypes')
  const outcome = createIndices(rowCount).map((row) => row % 3)
  const columns = allocateColumns(rowCount, 100_000)
  columns.forEach((genotypes, locus) => {
    for (let row = 0; row < rowCount; row++) {
      const frequency = locus === outcome[row] ? 0.9 : 0.2
      const draw = random.uniform()
      genotypes[row] = Number(draw < frequency ** 2) + Number(draw < frequency * (2 - frequency))
    }
  })
  const features = columns.map((_, j) => ({ name: `g${j}`, source: `g${j}`, levels: null }))
  const training = { ...createTrainingData({}, outcome), frame: { rowCount, features, columns } }
  const filtered = select('t-filter', training).kept
  expect(filtered.length).toBe(1000)
  const frame = takeFeatures(training.frame, filtered)
  const { kept } = select('fs-src', { ...training, frame }, { k: 20 })
  expect(
    kept
      .slice(0, 3)
      .map((index) => filtered[index])
      .toSorted(),
  ).toEqual([0, 1, 2])
}, 60_000)
