// Trees whose scaled sum passes through a link function. It is the state of gradient boosting, of a
// decision tree, and of a forest for a survival or continuous outcome.
import { z } from 'zod'
import type { Frame } from '../table/frame'
import type { Predictor } from './predictor'
import { findLeaf, getOutputWidth, listSplitFeatures, sumTreeOutputs, treeSchema } from './tree'

/** A tree's `riskSteps` are integers, in units of 1 / RISK_RESOLUTION, which keeps files small. */
export const RISK_RESOLUTION = 1_000_000
/** Keeps the link of a risk of 0 or 1 finite. */
const MIN_RISK = 1e-7

const clipRisk = (risk: number): number => Math.min(Math.max(risk, MIN_RISK), 1 - MIN_RISK)

const LINKS = {
  identity: (output: number): number => output,
  log: (risk: number): number => Math.log(clipRisk(risk)),
  logit: (risk: number): number => Math.log(clipRisk(risk) / (1 - clipRisk(risk))),
  cloglog: (risk: number): number => Math.log(-Math.log1p(-clipRisk(risk))),
}

const treeSumShape = z.object({
  /** Scores per row: 1 for a continuous outcome, 2 for survival, or the number of classes. */
  classCount: z.int().min(1),
  /** Output k is `offsets[k]` + `scale` · the sum of the trees' outputs k. */
  offsets: z.array(z.number()),
  scale: z.number(),
  /** From an output to a score. Of two scores, the first is 0. */
  link: z.enum(['identity', 'log', 'logit', 'cloglog']),
  trees: z.array(treeSchema),
  /** Present where each leaf holds a risk curve: the number of curve times. */
  timeCount: z.int().min(1).optional(),
  /** What gradient boosting chose, and each feature's total gain. */
  boosting: z
    .object({
      rounds: z.int(),
      depth: z.int(),
      learningRate: z.number(),
      gains: z.array(z.number()),
    })
    .optional(),
})
export type TreeSum = z.infer<typeof treeSumShape>

export const treeSumPredictor = {
  state: treeSumShape.refine(isValidTreeSum),
  score(state, frame) {
    const { offsets, scale, trees } = state
    const width = offsets.length
    const sums = sumTreeOutputs(trees, frame, width)
    return toTreeScores(
      state,
      sums.map((total, index) => offsets[index % width] + scale * total),
    )
  },
  scoreCurves,
  listUsedFeatures: ({ trees }) => listSplitFeatures(trees),
} satisfies Predictor<TreeSum>

/** Whether `state`, of any model method, is a `TreeSum`. */
export function isTreeSum(state: unknown): state is TreeSum {
  return typeof state === 'object' && state !== null && 'trees' in state && 'link' in state
}

/** Row-major scores from row-major outputs. */
export function toTreeScores(
  { classCount, link }: Pick<TreeSum, 'classCount' | 'link'>,
  outputs: Float64Array,
): Float64Array {
  const linked = outputs.map(LINKS[link])
  if (classCount !== 2) return linked
  const scores = new Float64Array(2 * linked.length)
  linked.forEach((score, row) => (scores[2 * row + 1] = score))
  return scores
}

function isValidTreeSum({ classCount, offsets, trees, timeCount = 0 }: TreeSum): boolean {
  return (
    offsets.length === getOutputWidth(classCount) &&
    (timeCount === 0 || classCount === 2) &&
    trees.every(
      ({ width, values, riskSteps = [] }) =>
        width === offsets.length && riskSteps.length === values.length * timeCount,
    )
  )
}

function scoreCurves({ trees, scale, timeCount }: TreeSum, frame: Frame): Float64Array | null {
  if (!timeCount) return null
  const curves = new Float64Array(frame.rowCount * timeCount)
  for (const tree of trees) {
    const riskSteps = tree.riskSteps as Int32Array
    for (let row = 0; row < frame.rowCount; row++) {
      const from = findLeaf(tree, frame.columns, row) * timeCount
      const to = row * timeCount
      for (let index = 0; index < timeCount; index++) curves[to + index] += riskSteps[from + index]
    }
  }
  for (let index = 0, total = 0; index < curves.length; index++) {
    total = curves[index] + (index % timeCount === 0 ? 0 : total)
    curves[index] = LINKS.cloglog((scale * total) / RISK_RESOLUTION)
  }
  return curves
}
