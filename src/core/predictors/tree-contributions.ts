// Every tree model as outputs that are sums of trees, so that one routine explains them all.
import { addScaled } from '../numerics/vectors'
import type { Frame } from '../table/frame'
import {
  computeSmoothedLogs,
  computeVoteProportions,
  forestPredictor,
  votePredictor,
  type BinaryBoostingState,
  type Ensemble,
} from './ensemble'
import { scoreOneAgainstRest } from './one-against-rest'
import { getPredictor } from './registry'
import { getOutputWidth, sumTreeOutputs, type Tree } from './tree'
import { computeMeanOutput, createShapleyExplainer } from './tree-shapley'
import { isTreeSum, toTreeScores } from './tree-sum'

/** A model's outputs on some rows, as exact sums over its features. */
export interface OutputDecomposition {
  /** The outputs at the baseline. */
  baselineOutputs: Float64Array
  /** The row's outputs less those. */
  computeChanges(row: number): Float64Array
  /** What each feature adds to the sum of the row's outputs, weighted by `weights`. */
  computeParts(row: number, weights: Float64Array): Float64Array
  /** From row-major outputs to row-major scores. */
  toScores(outputs: Float64Array): Float64Array
}

interface TreeOutputs extends Pick<OutputDecomposition, 'toScores'> {
  /** Each group of trees gives the next `width` outputs. */
  groups: Tree[][]
  width: number
  /** An output is its offset, or 0, plus `scale` times its trees' sum. */
  offsets?: number[]
  scale: number
}

/** `method` is the id of a tree model, and `state` what it fitted. The baseline is the mean output. */
export function decomposeTreeOutputs(
  method: string,
  state: unknown,
  frame: Frame,
): OutputDecomposition {
  const { groups, width, offsets, scale, toScores } = describeTreeOutputs(method, state)
  const mapOutputs = (compute: (group: number, k: number) => number): Float64Array =>
    new Float64Array(groups.length * width).map((_, output) =>
      compute(Math.floor(output / width), output % width),
    )
  const means = mapOutputs((group, k) => computeMeanOutput(groups[group], k))
  const sums = groups.map((trees) => sumTreeOutputs(trees, frame, width))
  const explainers = groups.map((trees) => createShapleyExplainer(trees, frame))
  return {
    baselineOutputs: means.map((mean, output) => (offsets?.[output] ?? 0) + scale * mean),
    computeChanges: (row) =>
      mapOutputs((group, k) => scale * (sums[group][row * width + k] - means[group * width + k])),
    computeParts(row, weights) {
      const parts = new Float64Array(frame.features.length)
      explainers.forEach((explain, group) =>
        addScaled(parts, scale, explain(row, weights.subarray(group * width, (group + 1) * width))),
      )
      return parts
    },
    toScores,
  }
}

/** Explaining one row visits each of them once. */
export function countTreeNodes(method: string, state: unknown): number {
  const trees = describeTreeOutputs(method, state).groups.flat()
  return trees.reduce((count, { features }) => count + features.length, 0)
}

function describeTreeOutputs(method: string, state: unknown): TreeOutputs {
  if (isTreeSum(state)) {
    const { trees, offsets, scale } = state
    const toScores = (outputs: Float64Array): Float64Array => toTreeScores(state, outputs)
    return { groups: [trees], width: offsets.length, offsets, scale, toScores }
  }
  const predictor = getPredictor(method)
  if (predictor !== forestPredictor && predictor !== votePredictor)
    return describeBinaryBoosting(state as BinaryBoostingState)
  const { classCount, trees } = state as Ensemble
  const isForest = predictor === forestPredictor
  return {
    groups: [trees],
    width: getOutputWidth(classCount),
    scale: isForest ? 1 / trees.length : 1,
    toScores: (outputs) =>
      isForest
        ? computeSmoothedLogs(computeVoteProportions(outputs, classCount, 1), trees.length)
        : toTreeScores({ classCount, link: 'identity' }, outputs),
  }
}

function describeBinaryBoosting(state: BinaryBoostingState): TreeOutputs {
  const groups = state.problems.map(({ fit }) => fit)
  return {
    groups,
    width: 1,
    scale: 1,
    toScores: (outputs) =>
      scoreOneAgainstRest(state, outputs.length / groups.length, (_trees, problem) =>
        outputs.filter((_, index) => index % groups.length === problem),
      ),
  }
}
