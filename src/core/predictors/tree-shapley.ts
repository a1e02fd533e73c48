// Exact Shapley values of a sum of trees: path-dependent TreeSHAP (Lundberg et al. 2020). A known
// feature sends the row down its own branch; an unknown one splits it as the covers do.
//
// For a leaf of value v, let o_j be 1 if the row passes all of the path's tests on feature j, and
// z_j the fraction of cover that does. With a_j(t) = t·o_j + (1 − t)·z_j, the leaf gives feature j
//   v · (o_j − z_j) · ∫₀¹ Π_{k≠j} a_k(t) dt.
// The integrand is a polynomial, so quadrature is exact, and one traversal serves all the leaves.
import type { Frame } from '../table/frame'
import { computeGaussLegendre, type Quadrature } from '../numerics/gauss-legendre'
import { findChild, LEAF, type Tree } from './tree'

/**
 * Returns a function that gives each feature's Shapley value in one row of `frame`, for the sum of
 * the trees' outputs weighted by `outputWeights`. One traversal serves any number of outputs.
 */
export function createShapleyExplainer(
  trees: readonly Tree[],
  frame: Frame,
): (row: number, outputWeights: Float64Array) => Float64Array {
  const depth = trees.reduce((deepest, tree) => Math.max(deepest, computeDepth(tree)), 1)
  return (row, outputWeights) => {
    const values = frame.columns.map((column) => column[row])
    const traversal = new ShapleyTraversal(values, outputWeights, depth)
    for (const tree of trees) traversal.visit(tree, 0, 0)
    return traversal.contributions
  }
}

/** The sum of the trees' means of one output, each over the rows that it was grown on. */
export function computeMeanOutput(trees: readonly Tree[], output: number): number {
  let total = 0
  for (const { features, links, covers, values } of trees)
    for (let node = 0; node < features.length; node++)
      if (features[node] === LEAF)
        total += (covers[node] * values[links[node] + output]) / covers[0]
  return total
}

class ShapleyTraversal {
  readonly contributions: Float64Array
  readonly #values: number[]
  readonly #outputWeights: Float64Array
  readonly #quadrature: Quadrature
  /** Per feature, o and z along the path so far. */
  readonly #passes: Uint8Array
  readonly #coverFractions: Float64Array
  /** Per depth and quadrature point: Π a along the path, and Σ v · Π a over the leaves below. */
  readonly #products: Float64Array[]
  readonly #totals: Float64Array[]

  constructor(values: number[], outputWeights: Float64Array, depth: number) {
    const pointCount = Math.ceil(Math.min(depth, values.length) / 2)
    const allocatePerDepth = (): Float64Array[] =>
      Array.from({ length: depth + 1 }, () => new Float64Array(pointCount).fill(1))
    this.contributions = new Float64Array(values.length)
    this.#values = values
    this.#outputWeights = outputWeights
    this.#quadrature = computeGaussLegendre(pointCount)
    this.#passes = new Uint8Array(values.length).fill(1)
    this.#coverFractions = new Float64Array(values.length).fill(1)
    this.#products = allocatePerDepth()
    this.#totals = allocatePerDepth()
  }

  visit(tree: Tree, node: number, depth: number): void {
    const total = this.#totals[depth]
    const products = this.#products[depth]
    const link = tree.links[node]
    const isLeaf = tree.features[node] === LEAF
    let value = 0
    if (isLeaf)
      for (let k = 0; k < tree.width; k++) value += this.#outputWeights[k] * tree.values[link + k]
    for (let i = 0; i < total.length; i++) total[i] = value * products[i]
    if (isLeaf) return
    this.#descend(tree, node, link, depth)
    this.#descend(tree, node, link + 1, depth)
  }

  #descend(tree: Tree, node: number, child: number, depth: number): void {
    const { points, weights } = this.#quadrature
    const feature = tree.features[node]
    const passed = this.#passes[feature]
    const lastFraction = this.#coverFractions[feature]
    const passes = findChild(tree, node, this.#values[feature]) === child ? passed : 0
    const fraction = (lastFraction * tree.covers[child]) / tree.covers[node]

    const products = this.#products[depth]
    const childProducts = this.#products[depth + 1]
    for (let i = 0; i < points.length; i++)
      childProducts[i] =
        (products[i] * computeFactor(points[i], passes, fraction)) /
        computeFactor(points[i], passed, lastFraction)
    this.#passes[feature] = passes
    this.#coverFractions[feature] = fraction
    this.visit(tree, child, depth + 1)
    this.#passes[feature] = passed
    this.#coverFractions[feature] = lastFraction

    // The second term takes back what an earlier test on this feature will credit for these leaves.
    // Once the row has failed such a test, the two terms cancel.
    const total = this.#totals[depth]
    const below = this.#totals[depth + 1]
    let contribution = 0
    for (let i = 0; i < points.length; i++) {
      total[i] += below[i]
      if (!passed) continue
      const factor = computeFactor(points[i], passes, fraction)
      const lastFactor = computeFactor(points[i], passed, lastFraction)
      const difference = (passes - fraction) * lastFactor - (passed - lastFraction) * factor
      contribution += (weights[i] * below[i] * difference) / (factor * lastFactor)
    }
    this.contributions[feature] += contribution
  }
}

function computeFactor(t: number, passes: number, fraction: number): number {
  return t * passes + (1 - t) * fraction
}

function computeDepth({ features, links }: Tree): number {
  const depths = new Int32Array(features.length)
  features.forEach((feature, node) => {
    if (feature !== LEAF) depths[links[node]] = depths[links[node] + 1] = depths[node] + 1
  })
  return depths.reduce((deepest, depth) => Math.max(deepest, depth))
}
