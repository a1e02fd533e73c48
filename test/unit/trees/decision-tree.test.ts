import { assert, describe, expect, test } from 'vitest'
import { decisionTree } from '#core/methods/models/trees/decision-tree'
import type {
  DecisionTreeDiagnostics,
  TreeNodeSummary,
} from '#core/methods/models/trees/decision-tree-findings'
import { Random } from '#core/numerics/random'
import { createIndices } from '#core/numerics/vectors'
import { findLeaf } from '#core/predictors/tree'
import type { Frame, TrainingData } from '#core/table/frame'
import oracle from '../../oracle/expected/outcome-trees.json'
import { createTestFitContext } from '../../support/context'
import { runInProcess } from '../../support/run'
import { createTrainingData } from '../../support/synthetic'
import { createTable } from '../../support/tables'
import { createRegressionData, createSurvivalData } from '../../support/tree-cohorts'

const columns = { ...oracle.columns, site: oracle.site }
const statuses = oracle.statuses.map((status) => status % 2)
const TRAINING = {
  regression: createRegressionData(columns, oracle.values),
  binary: createTrainingData(
    columns,
    oracle.classes.map((k) => +(k === 2)),
  ),
  survival: createSurvivalData(columns, oracle.times, statuses, [oracle.horizon]),
}

const fit = (training: TrainingData, complexity: number) =>
  decisionTree.fit(training, { complexity, depth: 4, leafSize: 10 }, createTestFitContext())

/** Each row's leaf, numbered by first appearance. */
const renumber = (leaves: number[]) => leaves.map((leaf) => [...new Set(leaves)].indexOf(leaf))

/** Follows the described conditions, as a reader of the picture does. */
function findDescribedLeaf(node: TreeNodeSummary, frame: Frame, row: number): number[] {
  if ('scores' in node) return node.scores
  const j = frame.features.findIndex(({ name }) => name === node.feature)
  const value = frame.columns[j][row]
  const matches = node.branches.filter(({ condition }) =>
    'levels' in condition
      ? condition.levels.some(({ level }) => level === frame.features[j].levels[value])
      : value > condition.threshold === condition.isAbove,
  )
  assert(matches.length === 1)
  return findDescribedLeaf(matches[0].node, frame, row)
}

describe.each(['regression', 'binary', 'survival'] as const)('%s', (name) => {
  const training = TRAINING[name]
  const { frame } = training

  test.each(oracle.trees[name])(
    'the leaves at $complexity equal rpart’s',
    ({ complexity, leaves }) => {
      const [tree] = fit(training, complexity).trees
      expect(renumber(leaves.map((_, row) => findLeaf(tree, frame.columns, row)))).toEqual(
        renumber(leaves),
      )
    },
  )

  test('the described rules give the model’s scores, with thresholds of few digits', () => {
    const state = fit(training, 0)
    const { root } = decisionTree.findings(
      state,
      training,
      { depth: 4 },
      false,
    ) as DecisionTreeDiagnostics
    const described = [...createIndices(frame.rowCount)].flatMap((row) =>
      findDescribedLeaf(root, frame, row),
    )
    expect(described).toEqual([...decisionTree.score(state, frame)])
    for (const threshold of state.trees[0].thresholds)
      expect(String(threshold)).toMatch(/^-?\d(\.\d\d?)?$/)
  })
})

test('the inner folds keep a true split and prune those that fit noise', async () => {
  const random = new Random(1)
  const [age, noise] = [0, 1].map(() => Array.from({ length: 400 }, () => 40 + random.below(50)))
  const y = age.map((years) => +(random.uniform() < (years > 70 ? 0.7 : 0.1)))
  const { candidates } = await runInProcess(createTable({ age, noise, y }), {
    validation: { folds: 2 },
    candidates: [{ model: { method: 'decision-tree' } }],
  })
  const { root } = candidates[0].results.final.findings as DecisionTreeDiagnostics
  const leaf = { scores: expect.anything() }
  expect(root).toMatchObject({
    feature: 'age',
    patientCount: 400,
    branches: [
      {
        condition: { threshold: expect.toSatisfy((age: number) => Math.abs(age - 70.5) <= 2) },
        node: leaf,
      },
      { node: leaf },
    ],
  })
})
