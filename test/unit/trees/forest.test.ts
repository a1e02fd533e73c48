import { describe, expect, test } from 'vitest'
import { UserError } from '#core/base/messages'
import { growForest, prepareForest } from '#core/methods/models/trees/forest'
import { computeForestDiagnostics } from '#core/methods/models/trees/forest-findings'
import { OutOfBagVotes } from '#core/methods/models/trees/out-of-bag'
import { PermutationImportance } from '#core/methods/models/trees/permutation-importance'
import { randomForest } from '#core/methods/models/trees/random-forest'
import { findLeaf, getLeafVote, type Tree } from '#core/predictors/tree'
import { softmax } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { createIndices, mean, sum } from '#core/numerics/vectors'
import { takeRows, takeTrainingRows, type TrainingData } from '#core/table/frame'
import oracle from '../../oracle/expected/forest.json'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData } from '../../support/synthetic'
import {
  computeErrorRate,
  fitTrees,
  computeMaxDifference,
  createNumericData,
} from '../../support/trees'

function fitOutOfBag(training: TrainingData, trees: number) {
  const fitted = randomForest.fitOutOfBag?.(training, { trees }, createTestFitContext())
  if (!fitted) throw new Error('`randomForest.fitOutOfBag` returned no result.')
  return fitted
}

test.each(oracle)('error, votes and importances agree with ranger, table %#', (expected) => {
  const training = prepareForest(createNumericData(expected.columns, expected.outcome))
  const random = new Random(1)
  const votes = new OutOfBagVotes(training)
  const permutation = new PermutationImportance(training, random)
  const gini = growForest(training, { trees: 3000 }, random, [votes, permutation])
  const { classCount } = training
  const proportions = votes
    .getVoteProportions()
    .filter((_, index) => index % classCount === classCount - 1)

  expect(Math.abs(votes.computeError() - expected.error)).toBeLessThan(0.025)
  expect(
    mean(
      proportions.map((proportion, row) => Math.abs(proportion - expected.lastClassShares[row])),
    ),
  ).toBeLessThan(0.025)
  expect(
    computeMaxDifference(
      gini.map((gain, j) => gain / expected.gini[j]),
      gini.map(() => 1),
    ),
  ).toBeLessThan(0.1)
  expect(computeMaxDifference(permutation.signed(), expected.permutation)).toBeLessThan(0.01)
})

test('permutation importance equals permuting each whole column and predicting again', () => {
  const training = prepareForest(createSyntheticData({ categorical: 2, classCount: 3 }))
  const fast = new PermutationImportance(training, new Random('donors'))
  const donorStream = new Random('donors')
  const losses: number[][] = training.frame.columns.map(() => [])
  const observe = (tree: Tree, rows: Int32Array) => {
    const originalColumns = takeRows(training.frame, rows).columns
    const permuted = takeRows(training.frame, donorStream.shuffle(rows.slice())).columns
    const computeAccuracy = (columns: Float64Array[]) =>
      mean(
        rows.map(
          (row, i) => +(getLeafVote(tree, findLeaf(tree, columns, i)) === training.outcome[row]),
        ),
      )
    losses.forEach((list, j) =>
      list.push(
        computeAccuracy(originalColumns) - computeAccuracy(originalColumns.with(j, permuted[j])),
      ),
    )
  }
  growForest(training, { trees: 20 }, new Random(1), [fast, { observe }])
  expect(computeMaxDifference(fast.signed(), losses.map(mean))).toBeLessThan(1e-12)
  expect(
    computeMaxDifference(
      fast.absolute(),
      losses.map((list) => mean(list.map(Math.abs))),
    ),
  ).toBeLessThan(1e-12)
})

describe('rows of one patient', () => {
  const noise = createSyntheticData({ rows: 100, informative: 0 })
  const repeated = takeTrainingRows(
    noise,
    createIndices(300).map((row) => row % 100),
  )
  repeated.patients = repeated.patients.map((patient) => 7 * patient + 3)

  test('are in a bag together or not at all', () => {
    const observe = (_tree: Tree, outOfBag: Int32Array) =>
      expect(outOfBag.length).toBe(3 * new Set(outOfBag.map((row) => row % 100)).size)
    growForest(prepareForest(repeated), { trees: 20 }, new Random(1), [{ observe }])
  })

  test('do not leak into out-of-bag scores', () => {
    const computeError = (training: TrainingData) =>
      computeErrorRate(fitOutOfBag(training, 100).scores, training)
    expect(computeError(repeated)).toBeGreaterThan(0.35)
    expect(computeError({ ...repeated, patients: createIndices(300) })).toBeLessThan(0.1)
  })
})

test('the out-of-bag fit is the same forest, and estimates its error on new rows', () => {
  const training = createSyntheticData({ rows: 1000, categorical: 2 })
  const testData = createSyntheticData({ rows: 2000, categorical: 2, seed: 2 })
  const { state, scores } = fitOutOfBag(training, 100)
  expect(state).toStrictEqual(fitTrees('random-forest', training, { trees: 100 }).state)
  const onNewRows = computeErrorRate(randomForest.score(state, testData.frame), testData)
  expect(Math.abs(computeErrorRate(scores, training) - onNewRows)).toBeLessThan(0.04)
  const risks = softmax(scores, 2).filter((_, index) => index % 2 === 1)
  expect(Math.abs(mean(risks) - mean(training.outcome))).toBeLessThan(0.02)
})

test('a row that every tree saw still gets finite scores', () => {
  const training = createSyntheticData({ rows: 30 })
  training.patients.fill(5)
  const risks = softmax(fitOutOfBag(training, 10).scores, 2)
  expect(risks[1]).toBeCloseTo((mean(training.outcome) + 0.1) / 1.2, 12)
})

test('a row of no weight does not reach a leaf', () => {
  const training = createSyntheticData({ rows: 60 })
  training.weights = Float64Array.from(training.outcome, (_, row) => +(row < 2))
  const flipped = { ...training, outcome: training.outcome.map((k, row) => (row < 2 ? k : 1 - k)) }
  const fitState = (rows: TrainingData) => fitTrees('random-forest', rows, { trees: 10 }).state
  expect(fitState(flipped)).toEqual(fitState(training))
})

test('features outside featuresUsed have no effect', () => {
  const training = createSyntheticData({ numeric: 60 })
  const state = randomForest.fit(training, { trees: 10, depth: 2 }, createTestFitContext())
  const used = Array.from(randomForest.listUsedFeatures?.(state) ?? [])
  const columns = training.frame.columns.map((values, j) =>
    used.includes(j) ? values : values.map(() => NaN),
  )
  expect(used.length).toBeLessThanOrEqual(30)
  expect(randomForest.score(state, { ...training.frame, columns })).toEqual(
    randomForest.score(state, training.frame),
  )
})

test('the size of a default forest is bounded, and one too large to save is refused', () => {
  const { trees } = randomForest.fit(
    createSyntheticData({ rows: 20_000 }),
    { trees: 10 },
    createTestFitContext(),
  )
  expect(sum(trees.map(({ values }) => values.length))).toBeLessThan(10 * 1000)
  const shape = { rows: 1_000_000, terms: 50, classCount: 6 }
  expect(() => randomForest.checkSize?.(shape, { trees: 500 })).not.toThrow()
  expect(() => randomForest.checkSize?.(shape, { trees: 500, leafSize: 1 })).toThrow(UserError)
})

test('findings rank the planted predictors first, and give an error only if it is unbiased', () => {
  const training = createSyntheticData({ rows: 300, numeric: 10 })
  const { importances, outOfBagError } = computeForestDiagnostics(training, { trees: 100 }, true)
  expect(
    importances
      .slice(0, 3)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['x0', 'x1', 'x2'])
  expect(outOfBagError).toBeGreaterThan(0.1)
  expect(outOfBagError).toBeLessThan(0.3)
  expect(computeForestDiagnostics(training, { trees: 10 }, false).outOfBagError).toBeNull()
})
