import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { binFrame } from '#core/methods/models/trees/bins'
import { BucketSorter } from '#core/numerics/bucket-sort'
import { createClassTargets } from '#core/methods/models/trees/node-rows'
import { SmallDraws } from '#core/methods/models/trees/small-draws'
import {
  createExhaustiveSearch,
  createRandomFeatureSearch,
  type SplitSearchFactory,
} from '#core/methods/models/trees/split-search'
import { LEAF, findLeaf, sumTreeOutputs, treeSchema, type Tree } from '#core/predictors/tree'
import { TreeLearner } from '#core/methods/models/trees/tree-learner'
import { Random } from '#core/numerics/random'
import { createIndices, sum } from '#core/numerics/vectors'
import type { Frame, TrainingData } from '#core/table/frame'
import oracle from '../../oracle/expected/trees.json'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'
import { computeMaxDifference, createNumericData } from '../../support/trees'

function growTree(
  { frame, outcome, classCount, weights }: TrainingData,
  { depth = 30, minLeafWeight = 0, search = createExhaustiveSearch as SplitSearchFactory } = {},
) {
  const learner = new TreeLearner(binFrame(frame), {
    targets: createClassTargets(outcome, classCount),
    weights: weights ?? new Float64Array(frame.rowCount).fill(1),
    search,
    depth,
    minLeafWeight: minLeafWeight,
  })
  const tree = learner.grow()
  const predictOutputs = (rows: Frame) => sumTreeOutputs([tree], rows, tree.width)
  return { tree, gains: learner.gains, outputs: predictOutputs }
}

describe.each(oracle.tables)('against scikit-learn, table %#', (table) => {
  const training = {
    ...createNumericData(table.columns, table.outcome),
    weights: Float64Array.from(table.weights),
  }
  test.each([
    ['all features', createExhaustiveSearch],
    [
      'a draw of every feature',
      createRandomFeatureSearch(createIndices(5), 5, new SmallDraws(new Random(1))),
    ],
  ])('a tree that tries %s has the same leaves and Gini decreases', (_name, search) => {
    const minLeafWeight = 0.04 * sum(table.weights)
    const {
      tree,
      gains,
      outputs: predictOutputs,
    } = growTree(training, { depth: 3, minLeafWeight, search })
    const proportions = table.treeShares.flatMap((row) => row.slice(-tree.width))
    expect(
      computeMaxDifference(predictOutputs(createNumericData(table.newColumns).frame), proportions),
    ).toBeLessThan(1e-9)
    expect(computeMaxDifference(gains, table.treeGains)).toBeLessThan(1e-4)
  })
})

test.each([2, 4])('with %i classes, both searches fit mixed rows identically', (classCount) => {
  const training = createSyntheticData({ rows: 300, categorical: 3, classCount })
  const random = new Random(2)
  training.weights = Float64Array.from(training.outcome, () => 0.5 + random.uniform())
  const settings = { depth: 6, minLeafWeight: 3 }
  const drawn = growTree(training, {
    ...settings,
    search: createRandomFeatureSearch(createIndices(9), 9, new SmallDraws(random)),
  })
  const { outputs: predictOutputs } = growTree(training, settings)
  expect(
    computeMaxDifference(drawn.outputs(training.frame), predictOutputs(training.frame)),
  ).toBeLessThan(1e-9)
})

test('packed sums grow the tree that a sum for each class does, with every bin in use', () => {
  const training = createSyntheticData({ rows: 20_000, numeric: 9, categorical: 2, informative: 7 })
  const settings = { depth: 5, minLeafWeight: 50 }
  const packed = growTree(training, settings).outputs(training.frame)
  const byClass = growTree({ ...training, classCount: 3 }, settings).outputs(training.frame)
  expect(packed).toEqual(byClass.filter((_, index) => index % 3 === 1))
})

test('packed sums keep each gain to five digits, whatever the scale of weights and responses', async () => {
  const { frame } = createSyntheticData({ rows: 500, numeric: 3 })
  const bins = binFrame(frame)
  const scales = fc.integer({ min: -3, max: 6 }).map((power) => 10 ** power)
  await fc.assert(
    fc.property(fc.nat(), scales, scales, (seed, weightScale, responseScale) => {
      const random = new Random(seed)
      const weights = frame.columns[0].map(() => weightScale * Math.exp(2 * random.normal()))
      const responses = frame.columns[0].map((x) => responseScale * (x + random.normal()))
      const plan = { weights, search: createExhaustiveSearch, depth: 1, minLeafWeight: 0 }
      const learner = new TreeLearner(bins, { ...plan, targets: { responses } })
      const { covers, values } = learner.grow()
      const exact = (2 * covers[1] * covers[2] * (values[0] - values[1]) ** 2) / covers[0]
      expect(sum(learner.gains) / exact).toBeCloseTo(1, 5)
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('small draws are uniform, and so are their successive pairs', () => {
  const draws = new SmallDraws(new Random(1))
  const counts = new Float64Array(7 * 13)
  for (let i = 0; i < 91_000; i++) counts[13 * draws.below(7) + draws.below(13)]++
  // χ² on 90 degrees of freedom exceeds 137 once in a thousand times.
  expect(sum(counts.map((count) => (count - 1000) ** 2 / 1000))).toBeLessThan(137)
})

test('rows that descend together reach the leaves that each does alone', () => {
  const { tree, outputs: predictOutputs } = growTree(
    createSyntheticData({ rows: 300, categorical: 3, classCount: 3 }),
  )
  const { frame } = createSyntheticData({ rows: 5000, categorical: 3, seed: 2 })
  const alone = Array.from(createIndices(5000), (row) => findLeaf(tree, frame.columns, row))
  expect([...predictOutputs(frame)]).toEqual(
    alone.flatMap((leaf) => [...tree.values.slice(leaf, leaf + 3)]),
  )
})

test('covers add up, and no leaf is below the minimum weight', () => {
  const { tree } = growTree(createSyntheticData({ rows: 400, categorical: 2 }), {
    minLeafWeight: 6,
  })
  expect(tree.covers[0]).toBe(400)
  expect(Math.min(...tree.covers)).toBe(7)
  tree.features.forEach((feature, node) => {
    const left = tree.links[node]
    if (feature !== LEAF) expect(sum(tree.covers.subarray(left, left + 2))).toBe(tree.covers[node])
  })
})

describe('categorical features', () => {
  test('one split finds the best of all groupings', () => {
    const random = new Random(3)
    const levels = Array.from({ length: 200 }, () => random.below(6))
    const outcome = levels.map(
      (level) => +(random.uniform() < [0.2, 0.7, 0.4, 0.9, 0.1, 0.5][level]),
    )
    const computeImpurity = (classes: number[]) =>
      2 * sum(classes) * (1 - sum(classes) / classes.length)
    const computeGain = (grouping: number) =>
      computeImpurity(outcome) -
      computeImpurity(outcome.filter((_, row) => (grouping >> levels[row]) & 1)) -
      computeImpurity(outcome.filter((_, row) => !((grouping >> levels[row]) & 1)))
    const best = Math.max(...Array.from({ length: 62 }, (_, i) => computeGain(i + 1)))
    const { gains } = growTree(createTrainingData({ ward: levels.map(String) }, outcome), {
      depth: 1,
    })
    expect(gains[0]).toBeCloseTo(best, 9)
  })

  test.each([0, 1])(
    'a level without training rows goes with most rows, of class %i',
    (majorityClass) => {
      const training = createTrainingData(
        { ward: [...'aaaaaabbz'] },
        [...'aaaaaabbz'].map((ward) => (ward === 'a' ? majorityClass : 1 - majorityClass)),
      )
      training.weights = Float64Array.of(1, 1, 1, 1, 1, 1, 1, 1, 0)
      expect(growTree(training).outputs(training.frame).slice(5)).toEqual(
        Float64Array.of(majorityClass, 1 - majorityClass, 1 - majorityClass, majorityClass),
      )
    },
  )

  test('with more levels than bins, rows descend as they were split', () => {
    const levels = Array.from({ length: 4000 }, (_, row) => (row < 3000 ? row % 250 : row % 600))
    const outcome = levels.map((level) => +(level < 250 && level % 3 === 0))
    const training = createTrainingData({ code: levels.map(String) }, outcome)
    expect([...growTree(training).outputs(training.frame)]).toEqual(outcome)
  })

  test('noise with many levels does not win the split from a real effect', () => {
    const training = createSyntheticData({ rows: 300, numeric: 1, strength: 1 })
    const random = new Random(4)
    const site = Array.from(training.outcome, () => String(random.below(120)))
    const both = createTrainingData({ site, marker: training.frame.columns[0] }, training.outcome)
    expect(growTree(both, { depth: 1 }).tree.features[0]).toBe(1)
  })
})

describe('numeric features', () => {
  const columns = fc.array(
    fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer({ min: -3, max: 3 })),
    { minLength: 1, maxLength: 300, size: 'max' },
  )
  const seeded = { seed: 1, numRuns: 60 }

  test('the bucket sort agrees with the built-in one', async () => {
    await fc.assert(
      fc.property(columns, (cells) => {
        const values = Float64Array.from(cells, (cell) => cell + 0)
        const expected = values.toSorted()
        new BucketSorter(values.length).sort(values)
        expect(values).toEqual(expected)
      }),
      seeded,
    )
  })

  test('codes never fall as values rise', async () => {
    await fc.assert(
      fc.property(columns, (cells) => {
        const { codes, counts } = binFrame(
          createNumericData([cells.toSorted((a, b) => a - b)]).frame,
        )
        expect(codes).toEqual(codes.toSorted())
        expect(counts[0]).toBe(codes[codes.length - 1] + 1)
      }),
      seeded,
    )
  })

  test.each([
    [1, 1 + Number.EPSILON],
    [1 + Number.EPSILON, 1 + 2 * Number.EPSILON],
    [-Number.MAX_VALUE, Number.MAX_VALUE],
    [0, Number.MIN_VALUE],
  ])('a threshold separates %d from %d', (low, high) => {
    const training = createNumericData([[low, high]], [0, 1])
    expect([...growTree(training).outputs(training.frame)]).toEqual([0, 1])
  })

  test('a rare outcome in the far tail of a large table is still found', () => {
    const values = [...new Random(5).shuffle(createIndices(50_000))]
    const training = createNumericData(
      [values],
      values.map((value) => +(value >= 49_950)),
    )
    const predictions = growTree(training).outputs(training.frame)
    const missed = training.outcome.filter((k, row) => k !== Math.round(predictions[row]))
    expect(missed.length).toBeLessThan(15)
  })
})

describe('a damaged tree is refused', () => {
  const createValidTree = () => growTree(createSyntheticData({ numeric: 0, categorical: 3 })).tree
  const findLastSplit = ({ features }: Tree) =>
    features.findLastIndex((feature) => feature !== LEAF)

  test('but a valid one is not', () =>
    expect(treeSchema.safeParse(createValidTree()).success).toBe(true))

  test.each<[string, (tree: Tree) => unknown]>([
    ['a loop', (tree) => (tree.links[findLastSplit(tree)] = 0)],
    ['a child past the end', (tree) => (tree.links[0] = tree.links.length - 1)],
    ['a shared child', (tree) => (tree.links[0] = tree.links[findLastSplit(tree)])],
    ['missing leaf values', (tree) => (tree.values = tree.values.slice(1))],
    ['a value that is no number', (tree) => (tree.values[0] = NaN)],
    ['a missing level set', (tree) => (tree.levelSets = new Int32Array())],
    ['a short array', (tree) => (tree.thresholds = tree.thresholds.slice(1))],
    ['a node without cover', (tree) => (tree.covers[1] = 0)],
  ])('%s', (_name, corruptTree) => {
    const tree = createValidTree()
    corruptTree(tree)
    expect(treeSchema.safeParse(tree).success).toBe(false)
  })
})
