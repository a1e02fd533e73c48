import { assert, describe, expect, test } from 'vitest'
import { decomposeTreeOutputs } from '#core/predictors/tree-contributions'
import { isTreeSum, treeSumPredictor } from '#core/predictors/tree-sum'
import { TREE_MODELS } from '#core/methods/models/trees/family'
import { randomForest } from '#core/methods/models/trees/random-forest'
import { computeMeanOutput, createShapleyExplainer } from '#core/predictors/tree-shapley'
import { findChild, LEAF, sumTreeOutputs, type Tree } from '#core/predictors/tree'
import { createIndices, sum } from '#core/numerics/vectors'
import type { Frame } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { withSimulatedOutcome } from '../../support/outcome-data'
import { createSyntheticData } from '../../support/synthetic'
import { fitTrees, computeMaxDifference, createNumericData } from '../../support/trees'

/** The tree's expected last output, conditional on the features in the bit set `known`. */
function computeConditionalOutput(tree: Tree, values: number[], known: number, node = 0): number {
  const feature = tree.features[node]
  const link = tree.links[node]
  const computeChildOutput = (child: number) => computeConditionalOutput(tree, values, known, child)
  if (feature === LEAF) return tree.values[link + tree.width - 1]
  if ((known >> feature) & 1) return computeChildOutput(findChild(tree, node, values[feature]))
  return (
    (tree.covers[link] * computeChildOutput(link) +
      tree.covers[link + 1] * computeChildOutput(link + 1)) /
    tree.covers[node]
  )
}

function computeExactShapley(trees: Tree[], values: number[]) {
  const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1))
  const count = values.length
  const subsetValues = Array.from(createIndices(2 ** count), (known) =>
    sum(trees.map((tree) => computeConditionalOutput(tree, values, known))),
  )
  const contributions = values.map((_, j) =>
    sum(
      subsetValues.map((subsetValue, known) => {
        const size = known.toString(2).replaceAll('0', '').length
        const weight = (factorial(size) * factorial(count - size - 1)) / factorial(count)
        return weight * (subsetValues[known | (1 << j)] - subsetValue)
      }),
    ),
  )
  return { expected: subsetValues[0], contributions }
}

/** Each output's Shapley values in one row, and the scores that they add up to. */
function explainOutputs(id: string, state: unknown, frame: Frame, row: number) {
  const { baselineOutputs, computeChanges, computeParts, toScores } = decomposeTreeOutputs(
    id,
    state,
    frame,
  )
  const parts = Array.from(baselineOutputs, (_, k) =>
    computeParts(
      row,
      baselineOutputs.map((_, output) => +(output === k)),
    ),
  )
  expect(computeMaxDifference(parts.map(sum), computeChanges(row))).toBeLessThan(1e-9)
  return { parts, scores: toScores(baselineOutputs.map((baseline, k) => baseline + sum(parts[k]))) }
}

test.each([2, 3])('with %i classes, they equal the sum over all subsets', (classCount) => {
  const training = createSyntheticData({ rows: 200, numeric: 5, categorical: 2, classCount })
  const { trees } = randomForest.fit(training, { trees: 10 }, createTestFitContext())
  const { frame } = createSyntheticData({ rows: 4, numeric: 5, categorical: 2, seed: 2 })
  for (const row of createIndices(4)) {
    const bruteForce = computeExactShapley(
      trees,
      frame.columns.map((values) => values[row]),
    )
    const lastOutput = Float64Array.from(classCount === 2 ? [1] : [0, 0, 1])
    const contributions = createShapleyExplainer(trees, frame)(row, lastOutput)
    expect(computeMeanOutput(trees, lastOutput.length - 1)).toBeCloseTo(bruteForce.expected, 10)
    expect(computeMaxDifference(contributions, bruteForce.contributions)).toBeLessThan(1e-10)
  }
})

test('they still add up on a path of over 60 features', () => {
  const columns = Array.from(createIndices(100), (j) =>
    Array.from(createIndices(300), (row) => +(row === j)),
  )
  const training = createNumericData(
    columns,
    Array.from(createIndices(300), (row) => +(row < 100)),
  )
  const { trees } = randomForest.fit(
    training,
    { trees: 10, featuresPerSplit: 100 },
    createTestFitContext(),
  )
  const expected = computeMeanOutput(trees, 0)
  const contributions = createShapleyExplainer(trees, training.frame)(5, Float64Array.of(1))
  expect(Math.max(...trees.map(({ values }) => values.length))).toBeGreaterThan(60)
  expect(expected + sum(contributions)).toBeCloseTo(sumTreeOutputs(trees, training.frame, 1)[5], 9)
})

describe.each([
  ['random-forest', { trees: 10 }],
  ['gradient-boosting', { rounds: 10, depth: 3 }],
  ['decision-tree', { complexity: 0 }],
])('%s', (id, settings) => {
  const classes = createSyntheticData({ rows: 200, numeric: 3, categorical: 2, classCount: 3 })
  const trainings = {
    survival: withSimulatedOutcome(classes, 'survival', { informative: 4, competingRate: 0.02 }),
    regression: withSimulatedOutcome(classes, 'regression', { informative: 4 }),
    ...(id !== 'random-forest' && { classes }),
  }

  test.each(Object.entries(trainings))('for %s, they are exact and give the scores', (_, input) => {
    const training = structuredClone(input)
    const { frame, classCount } = training
    if (id === 'gradient-boosting') for (const j of [0, 3]) frame.columns[j].fill(NaN, 0, 40)
    const { state, score } = fitTrees(id, training, settings)
    assert(isTreeSum(state))
    for (const row of [0, 199]) {
      const explained = explainOutputs(id, state, frame, row)
      const scores = score(frame).subarray(row * classCount, (row + 1) * classCount)
      expect(computeMaxDifference(explained.scores, scores)).toBeLessThan(1e-9)
      const values = frame.columns.map((column) => column[row])
      const bruteForce = computeExactShapley(state.trees, values).contributions.map(
        (part) => state.scale * part,
      )
      expect(computeMaxDifference(explained.parts.at(-1), bruteForce)).toBeLessThan(1e-9)
    }
  })
})

describe.each(TREE_MODELS.filter(({ score }) => score !== treeSumPredictor.score))(
  '$id',
  ({ id }) => {
    test.each([2, 3])('with %i classes, they add up to the model’s scores', (classCount) => {
      const training = createSyntheticData({ categorical: 2, classCount })
      const { state, score } = fitTrees(id, training, id === 'random-forest' ? { trees: 20 } : {})
      const scores = score(training.frame).subarray(9 * classCount, 10 * classCount)
      const explained = explainOutputs(id, state, training.frame, 9)
      expect(computeMaxDifference(explained.scores, scores)).toBeLessThan(1e-9)
    })
  },
)

test('one traversal gives the weighted sum of the classes’ values', () => {
  const training = createSyntheticData({ categorical: 2, classCount: 4 })
  const { state } = fitTrees('random-forest', training, { trees: 10 })
  const weights = Float64Array.of(0.5, -2, 0, 3)
  const { parts } = explainOutputs('random-forest', state, training.frame, 3)
  const expected = parts[0].map((_, j) => sum(parts.map((part, k) => weights[k] * part[j])))
  const { computeParts } = decomposeTreeOutputs('random-forest', state, training.frame)
  expect(computeMaxDifference(computeParts(3, weights), expected)).toBeLessThan(1e-12)
})
