// A fitted decision tree as plain data, and how a row descends it.
import { z } from 'zod'
import { float64s, int32s } from '../base/serialization'
import { createIndices } from '../numerics/vectors'
import type { Frame } from '../table/frame'

export const LEAF = -1
export const NO_LEVEL_SET = -1
/** Few enough that their values stay in the processor's cache from tree to tree. */
const BLOCK_ROWS = 4096

const treeShape = z.object({
  /** Per node, the root first: the feature that it splits on, or LEAF. */
  features: int32s,
  /** Per node: its left child, which the right one follows, or where a leaf's `values` start. */
  links: int32s,
  /** Per node: a number above its threshold goes right. */
  thresholds: float64s,
  /** Per node: where a categorical split's entry in `levelSets` starts, or NO_LEVEL_SET. */
  levelSetStarts: int32s,
  /** Per node: the weight of the training rows that reached it. */
  covers: float64s,
  /**
   * Per categorical split, a count of words and then a bit for each level that goes left. The left
   * child is the lighter, so a level that the node never saw goes with most of its rows.
   */
  levelSets: int32s,
  /** Per node, in a tree grown with missing values: 1 if they go right, 0 if left. */
  missingSides: int32s.optional(),
  /** `width` outputs per leaf. */
  values: float64s,
  width: z.int().min(1),
  /** Of a survival tree, leaf-major: the rise in risk from one curve time to the next. */
  riskSteps: int32s.optional(),
})
export type Tree = z.infer<typeof treeShape>
export const treeSchema = treeShape.refine(isValidTree)

/** Every child follows its one parent, so a corrupt file cannot cause an infinite loop. */
function isValidTree(tree: Tree): boolean {
  const { features, links, thresholds, levelSetStarts, covers, levelSets, values, width } = tree
  const { missingSides } = tree
  const hasParent = new Uint8Array(features.length)
  const isValidNode = (feature: number, node: number): boolean => {
    const link = links[node]
    if (feature === LEAF) return link >= 0 && link + width <= values.length
    const set = levelSetStarts[node]
    return (
      feature >= 0 &&
      link > node &&
      hasParent[link]++ + hasParent[link + 1]++ === 0 &&
      (set === NO_LEVEL_SET || set + levelSets[set] < levelSets.length)
    )
  }
  return (
    features.length > 0 &&
    [links, thresholds, levelSetStarts, covers].every(({ length }) => length === features.length) &&
    [thresholds, covers, values].every((numbers) => numbers.every(Number.isFinite)) &&
    covers.every((cover) => cover > 0) &&
    (!missingSides ||
      (missingSides.length === features.length &&
        missingSides.every((side) => side >>> 1 === 0))) &&
    features.every(isValidNode)
  )
}

/** Two classes need one output, the second's proportion; more need one each. */
export function getOutputWidth(classCount: number): number {
  return classCount === 2 ? 1 : classCount
}

/** The child of a split that a row with this value of its feature goes to. */
export function findChild(tree: Tree, node: number, value: number): number {
  if (Number.isNaN(value)) return tree.links[node] + (tree.missingSides?.[node] ?? 0)
  return tree.links[node] + goesRight(tree, tree.levelSetStarts[node], tree.thresholds[node], value)
}

/** 1 or 0. */
function goesRight(tree: Tree, set: number, threshold: number, value: number): number {
  if (set === NO_LEVEL_SET) return +(value > threshold)
  const word = value >>> 5
  return word < tree.levelSets[set] ? ~(tree.levelSets[set + 1 + word] >>> value) & 1 : 1
}

/** Where the values of the row's leaf start. */
export function findLeaf(tree: Tree, columns: Float64Array[], row: number): number {
  const { features } = tree
  let node = 0
  while (features[node] !== LEAF) node = findChild(tree, node, columns[features[node]][row])
  return tree.links[node]
}

/**
 * Adds the tree's outputs for these rows to `outputs`, which holds `width` values per row. The rows
 * descend together, with no branch to mispredict for each, and are left in another order.
 */
export function addOutputs(
  tree: Tree,
  { columns }: Frame,
  rows: Int32Array,
  outputs: Float64Array,
): void {
  const { features, links, values, width } = tree
  // A node, and where its rows start and end, for each branch still to be followed.
  const pending = [0, 0, rows.length]
  for (let top = 3; top > 0;) {
    let end = pending[--top]
    const start = pending[--top]
    let node = pending[--top]
    for (; start < end && features[node] !== LEAF; node = links[node]) {
      const middle = partitionRows(tree, node, columns[features[node]], rows, start, end)
      pending[top++] = links[node] + 1
      pending[top++] = middle
      pending[top++] = end
      end = middle
    }
    for (let k = 0; k < width && start < end; k++) {
      const value = values[links[node] + k]
      // In a forest, most leaves hold one class.
      if (value !== 0) for (let i = start; i < end; i++) outputs[rows[i] * width + k] += value
    }
  }
}

/** Row-major, `width` values per row. */
export function sumTreeOutputs(trees: readonly Tree[], frame: Frame, width: number): Float64Array {
  const rows = createIndices(frame.rowCount)
  const outputs = new Float64Array(frame.rowCount * width)
  for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
    const block = rows.subarray(start, start + BLOCK_ROWS)
    for (const tree of trees) addOutputs(tree, frame, block, outputs)
  }
  return outputs
}

export function listSplitFeatures(trees: readonly Tree[]): Int32Array {
  const used = new Set<number>()
  for (const { features } of trees) for (const feature of features) used.add(feature)
  used.delete(LEAF)
  return Int32Array.from(used).sort()
}

/** Moves the rows that go left to the front, and returns where they end. */
function partitionRows(
  tree: Tree,
  node: number,
  values: Float64Array,
  rows: Int32Array,
  start: number,
  end: number,
): number {
  const set = tree.levelSetStarts[node]
  const threshold = tree.thresholds[node]
  const missingSide = tree.missingSides?.[node] ?? 0
  let middle = start
  for (let i = start; i < end; i++) {
    const row = rows[i]
    rows[i] = rows[middle]
    rows[middle] = row
    const value = values[row]
    const side = Number.isNaN(value) ? missingSide : goesRight(tree, set, threshold, value)
    middle = (middle + 1 - side) | 0
  }
  return middle
}

/** The class with the largest proportion in a leaf of a classification tree. */
export function getLeafVote({ values, width }: Tree, leaf: number): number {
  if (width === 1) return +(values[leaf] > 0.5)
  let vote = 0
  for (let k = 1; k < width; k++) if (values[leaf + k] > values[leaf + vote]) vote = k
  return vote
}
