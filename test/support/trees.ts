import { TREE_MODELS } from '#core/methods/models/trees/family'
import { argMax } from '#core/numerics/vectors'
import type { Parameters } from '#core/contracts/method'
import { findMethod } from '#core/registry/methods'
import type { Frame, TrainingData } from '#core/table/frame'
import { createTestFitContext } from './context'
import { createTrainingData } from './synthetic'

/** The proportion of rows whose observed class does not score highest. */
export function computeErrorRate(
  scores: Float64Array,
  { outcome, classCount }: TrainingData,
): number {
  const misclassified = outcome.filter(
    (k, row) => argMax(scores.subarray(row * classCount, (row + 1) * classCount)) !== k,
  )
  return misclassified.length / outcome.length
}

export function fitTrees(id: string, training: TrainingData, parameters: Parameters = {}) {
  const method = findMethod(TREE_MODELS, id)
  const state = method.fit(training, method.parameters.parse(parameters), createTestFitContext())
  return { state, score: (frame: Frame) => method.score(state, frame) }
}

/** Numeric columns x0, x1 …, as the oracles write them. */
export function createNumericData(
  columns: number[][],
  outcome = columns[0].map(() => 0),
): TrainingData {
  return createTrainingData(
    Object.fromEntries(columns.map((values, j) => [`x${j}`, values])),
    outcome,
  )
}

export function computeMaxDifference(
  actual: ArrayLike<number>,
  expected: ArrayLike<number>,
): number {
  if (actual.length !== expected.length) return Infinity
  return Math.max(...Array.from(actual, (value, i) => Math.abs(value - expected[i])))
}
