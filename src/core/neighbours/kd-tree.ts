// A k-d tree (Bentley 1975): rows are split recursively along their widest numeric feature, so
// that a search can prune every node beyond its radius.
import { argMax, createIndices } from '../numerics/vectors'
import { BLOCK_SIZE, type Block } from './distances'
import { getDimensionCount, type Points } from './space'

export interface KdNode {
  /** Per numeric feature, the range of the rows inside. */
  lowerBounds: Float64Array
  upperBounds: Float64Array
  contents: Block | [KdNode, KdNode]
}

/** The tree prunes well only with enough rows to split on most features. */
export function isKdTreeSuitable(points: Points, rowCount: number): boolean {
  const width = getDimensionCount(points)
  return !points.knownBits && width > 0 && rowCount >= 2 * BLOCK_SIZE * 1.5 ** width
}

/** Reorders `rows`. */
export function buildKdTree(
  points: Points,
  rows: Int32Array,
  positions = createIndices(rows.length),
): KdNode {
  const { numbers } = points
  const width = getDimensionCount(points)
  const lowerBounds = new Float64Array(width).fill(Infinity)
  const upperBounds = new Float64Array(width).fill(-Infinity)
  const sums = new Float64Array(width)
  for (let i = 0; i < rows.length; i++)
    for (let index = 0; index < width; index++) {
      const value = numbers[rows[i] * width + index]
      if (value < lowerBounds[index]) lowerBounds[index] = value
      if (value > upperBounds[index]) upperBounds[index] = value
      sums[index] += value
    }
  const block = { points, rows, positions, size: rows.length }
  if (rows.length <= BLOCK_SIZE) return { lowerBounds, upperBounds, contents: block }

  const widest = argMax(upperBounds.map((value, index) => value - lowerBounds[index]))
  const mean = sums[widest] / rows.length
  const below = moveToFront(block, (row) => numbers[row * width + widest] < mean)
  // Identical rows are split at the midpoint.
  const cut = below > 0 && below < rows.length ? below : rows.length >> 1
  const buildSubtree = (from: number, to: number): KdNode =>
    buildKdTree(points, rows.subarray(from, to), positions.subarray(from, to))
  return {
    lowerBounds,
    upperBounds,
    contents: [buildSubtree(0, cut), buildSubtree(cut, rows.length)],
  }
}

export function listLeafBlocks({ contents }: KdNode): Block[] {
  return Array.isArray(contents) ? contents.flatMap(listLeafBlocks) : [contents]
}

/** Visits each leaf block, with the query rows whose search radius intersects it. */
export function visitWithinRadius(
  node: KdNode,
  queryBlock: Block,
  radii: Float64Array,
  visit: (queryBlock: Block, block: Block) => void,
): void {
  const { points, rows, positions } = queryBlock
  const size = moveToFront(
    queryBlock,
    (row, position) => computeLowerBound(node, points, row) <= radii[position],
  )
  if (size === 0) return
  const near = { points, rows, positions, size }
  if (!Array.isArray(node.contents)) return visit(near, node.contents)
  // Visit the nearer child first, since its rows shrink the search radius.
  const [first, second] = node.contents
  const isInOrder =
    computeLowerBound(first, points, rows[0]) <= computeLowerBound(second, points, rows[0])
  visitWithinRadius(isInOrder ? first : second, near, radii, visit)
  visitWithinRadius(isInOrder ? second : first, near, radii, visit)
}

/** Summed in the order of `fillDistances`, so that the bound holds under rounding. */
function computeLowerBound(
  { lowerBounds, upperBounds }: KdNode,
  { numbers, metric }: Points,
  row: number,
): number {
  const width = lowerBounds.length | 0
  const isSquared = metric === 'euclidean'
  let total = 0
  for (let index = 0; index < width; index++) {
    const value = numbers[row * width + index]
    const below = lowerBounds[index] - value
    const above = value - upperBounds[index]
    // max(below, above, 0), without a branch that the processor could not predict.
    const difference = (below + Math.abs(below) + (above + Math.abs(above))) / 2
    total += isSquared ? difference * difference : difference
  }
  // An infinite value gives NaN, for which the only valid bound is 0.
  return total || 0
}

/** Partitions the rows with the matching ones first, and returns their count. */
function moveToFront(
  { rows, positions, size }: Block,
  predicate: (row: number, position: number) => boolean,
): number {
  let count = 0
  for (let i = 0; i < size; i++) {
    const row = rows[i]
    const position = positions[i]
    if (!predicate(row, position)) continue
    rows[i] = rows[count]
    positions[i] = positions[count]
    rows[count] = row
    positions[count++] = position
  }
  return count
}
