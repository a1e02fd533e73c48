// Trees whose outputs are added together.
import { z } from 'zod'
import { listSplitFeatures, sumTreeOutputs, treeSchema, getOutputWidth, type Tree } from './tree'
import {
  createOneAgainstRestSchema,
  scoreOneAgainstRest,
  type OneAgainstRest,
} from './one-against-rest'
import type { Predictor } from './predictor'
import { isTreeSum, treeSumPredictor, type TreeSum } from './tree-sum'

const ensembleSchema = z
  .object({ classCount: z.int().min(2), trees: z.array(treeSchema) })
  .refine(({ classCount, trees }) =>
    trees.every(({ width }) => width === getOutputWidth(classCount)),
  )
export type Ensemble = z.infer<typeof ensembleSchema>

export type BinaryBoostingState = OneAgainstRest<Tree[]>

export type ForestState = Ensemble | TreeSum

/** A class's score is the logarithm of its proportion of the votes. Other outcomes have a `TreeSum`. */
export const forestPredictor: Predictor<ForestState> = {
  state: z.union([
    treeSumPredictor.state,
    // `link` must be absent, or a corrupt `TreeSum` would pass as votes.
    ensembleSchema
      .safeExtend({ link: z.never().optional() })
      .refine(({ trees }) => trees.length > 0),
  ]),
  score(state, frame) {
    if (isTreeSum(state)) return treeSumPredictor.score(state, frame)
    const { classCount, trees } = state
    const outputs = sumTreeOutputs(trees, frame, getOutputWidth(classCount))
    const proportions = computeVoteProportions(outputs, classCount, trees.length)
    return computeSmoothedLogs(proportions, trees.length)
  },
  scoreCurves: (state, frame) =>
    isTreeSum(state) ? treeSumPredictor.scoreCurves(state, frame) : null,

  listUsedFeatures: ({ trees }) => listSplitFeatures(trees),
}

/** A class's score is its sum of weighted votes. */
export const votePredictor: Predictor<Ensemble> = {
  state: ensembleSchema,
  // With two classes, the single output is the second class's vote margin.
  score({ classCount, trees }, frame) {
    const votes = sumTreeOutputs(trees, frame, getOutputWidth(classCount))
    if (classCount > 2) return votes
    const scores = new Float64Array(2 * votes.length)
    votes.forEach((margin, row) => (scores[2 * row + 1] = margin))
    return scores
  },

  listUsedFeatures: ({ trees }) => listSplitFeatures(trees),
}

/** Each class's trees sum to its log-odds against the rest. */
export const binaryBoostingPredictor: Predictor<BinaryBoostingState> = {
  state: createOneAgainstRestSchema(z.array(treeSchema.refine(({ width }) => width === 1))),
  score: (state, frame) =>
    scoreOneAgainstRest(state, frame.rowCount, (trees) => sumTreeOutputs(trees, frame, 1)),
  listUsedFeatures: ({ problems }) => listSplitFeatures(problems.flatMap(({ fit }) => fit)),
}

/** Each class's vote proportion, from the summed outputs of `voteCount` trees. */
export function computeVoteProportions(
  outputs: Float64Array,
  classCount: number,
  voteCount: number,
): Float64Array {
  if (classCount > 2) return outputs.map((votes) => votes / voteCount)
  const proportions = new Float64Array(2 * outputs.length)
  outputs.forEach((votes, row) => {
    proportions[2 * row + 1] = votes / voteCount
    proportions[2 * row] = 1 - proportions[2 * row + 1]
  })
  return proportions
}

/**
 * One more vote for every class keeps the logs finite. Out-of-bag votes get the same addition,
 * though fewer trees voted, so that a calibration fitted on them suits the whole forest.
 */
export function computeSmoothedLogs(proportions: Float64Array, treeCount: number): Float64Array {
  return proportions.map((proportion) => Math.log(proportion + 1 / treeCount))
}
