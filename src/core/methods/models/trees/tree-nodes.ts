// Passes over the nodes of a grown tree. A child's index is always above its parent's.
import { createIndices } from '../../../numerics/vectors'
import { findChild, LEAF, type Tree } from '../../../predictors/tree'
import type { Frame } from '../../../table/frame'

/** Per node, the sum of `getLeafAmount` over the leaves below it. */
export function sumOverLeaves(
  { features, links }: Tree,
  getLeafAmount: (node: number) => number,
): Float64Array {
  const sums = new Float64Array(features.length)
  for (let node = features.length - 1; node >= 0; node--)
    sums[node] =
      features[node] === LEAF ? getLeafAmount(node) : sums[links[node]] + sums[links[node] + 1]
  return sums
}

/** Per node, the weighted sum of target `output` over its rows. The leaves must hold means. */
export function sumTargets(tree: Tree, output = 0): Float64Array {
  return sumOverLeaves(tree, (node) => tree.covers[node] * tree.values[tree.links[node] + output])
}

/** Per node, the rows of `frame` that reach it. */
export function listNodeRows(tree: Tree, { rowCount, columns }: Frame): Int32Array[] {
  const nodeRows = [createIndices(rowCount)]
  tree.features.forEach((feature, node) => {
    if (feature === LEAF) return
    for (const child of [tree.links[node], tree.links[node] + 1])
      nodeRows[child] = nodeRows[node].filter(
        (row) => findChild(tree, node, columns[feature][row]) === child,
      )
  })
  return nodeRows
}
