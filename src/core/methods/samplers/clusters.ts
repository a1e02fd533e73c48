// k-means by the dynamic sum of squared deviations (Hartigan's rule): a row moves whenever that
// lowers the total, and both centres follow at once.
import { sampleRowIndices } from '../../neighbours/sample'
import type { Random } from '../../numerics/random'
import { addScaled, argMax, dot, createIndices, sum, countByCode } from '../../numerics/vectors'

/** Restarts run on at most this many rows; the best is then refined on all rows. */
const MAX_ROWS_PER_START = 2000
/** A pass that moves less than this fraction of rows ends the search: none, up to 2,000 rows. */
const MIN_MOVED_FRACTION = 1 / MAX_ROWS_PER_START
const MAX_PASSES = 100
/** Rounding must not send a row back and forth between two equally good clusters. */
const MIN_GAIN = 1e-9

export interface Clusters {
  memberships: Int32Array
  centres: Float64Array[]
  sizes: Int32Array
}

/** With fewer distinct rows than `count`, some clusters stay empty. */
export function clusterVectors(
  vectors: Float64Array[],
  { count, starts }: { count: number; starts: number },
  random: Random,
): Clusters {
  const sample = takeVectors(
    vectors,
    sampleRowIndices(createIndices(vectors.length), MAX_ROWS_PER_START, random),
  )
  const runs = Array.from({ length: starts }, () =>
    refineClusters(sample, drawSeeds(sample, count, random)),
  )
  const best = runs[argMax(runs.map(computeExplainedSquares))]
  return sample.length < vectors.length ? refineClusters(vectors, best.centres) : best
}

export function takeVectors(vectors: Float64Array[], rows: Int32Array): Float64Array[] {
  return Array.from(rows, (row) => vectors[row])
}

export function computeCentroid(vectors: Float64Array[]): Float64Array {
  const centre = new Float64Array(vectors[0].length)
  for (const vector of vectors) addScaled(centre, 1 / vectors.length, vector)
  return centre
}

export function computeSquaredDistance(a: Float64Array, b: Float64Array): number {
  let total = 0
  const length = a.length | 0
  for (let i = 0; i < length; i++) {
    const difference = a[i] - b[i]
    total += difference * difference
  }
  return total
}

/** k-means++: each seed is drawn in proportion to its squared distance from the earlier ones. */
function drawSeeds(vectors: Float64Array[], count: number, random: Random): Float64Array[] {
  const seeds = [vectors[random.below(vectors.length)]]
  let distances = vectors.map(() => Infinity)
  while (seeds.length < count) {
    const latest = seeds[seeds.length - 1]
    distances = distances.map((distance, row) =>
      Math.min(distance, computeSquaredDistance(vectors[row], latest)),
    )
    let remaining = random.uniform() * sum(distances)
    const drawn = distances.findIndex((distance) => (remaining -= distance) < 0)
    seeds.push(drawn < 0 ? latest : vectors[drawn])
  }
  return seeds
}

function refineClusters(vectors: Float64Array[], seeds: Float64Array[]): Clusters {
  const memberships = Int32Array.from(vectors, (vector) =>
    argMax(seeds.map((seed) => -computeSquaredDistance(vector, seed))),
  )
  const sizes = countByCode(memberships, seeds.length)
  const centres = seeds.map((seed) => new Float64Array(seed.length))
  memberships.forEach((k, row) => addScaled(centres[k], 1 / sizes[k], vectors[row]))
  const clusters = { memberships, centres, sizes }
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let moveCount = 0
    for (let row = 0; row < vectors.length; row++)
      if (moveIfBetter(clusters, row, vectors[row])) moveCount++
    if (moveCount < MIN_MOVED_FRACTION * vectors.length) break
  }
  return clusters
}

/** From k to l when n_l/(n_l + 1)·d²(x, c_l) < n_k/(n_k − 1)·d²(x, c_k). */
function moveIfBetter(clusters: Clusters, row: number, vector: Float64Array): boolean {
  const { memberships, centres, sizes } = clusters
  const from = memberships[row]
  if (sizes[from] === 1) return false
  let to = from
  let minCost =
    (sizes[from] / (sizes[from] - 1)) * computeSquaredDistance(vector, centres[from]) - MIN_GAIN
  for (let k = 0; k < centres.length; k++) {
    if (k === from) continue
    const cost = (sizes[k] / (sizes[k] + 1)) * computeSquaredDistance(vector, centres[k])
    if (cost >= minCost) continue
    minCost = cost
    to = k
  }
  if (to === from) return false
  moveTowards(centres[from], vector, -1 / --sizes[from])
  moveTowards(centres[to], vector, 1 / ++sizes[to])
  memberships[row] = to
  return true
}

function moveTowards(centre: Float64Array, vector: Float64Array, step: number): void {
  for (let i = 0; i < centre.length; i++) centre[i] += step * (vector[i] - centre[i])
}

/** Σ n_k·‖c_k‖², which is largest where the sum of squares within clusters is least. */
function computeExplainedSquares({ centres, sizes }: Clusters): number {
  return sum(centres.map((centre, k) => sizes[k] * dot(centre, centre)))
}
