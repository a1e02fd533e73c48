import type { Random } from '../numerics/random'

/** All the rows, or a random `limit` of them in their order, to keep work linear in the rows. */
export function sampleRowIndices(rows: Int32Array, limit: number, random: Random): Int32Array {
  return rows.length <= limit ? rows : random.shuffle(rows.slice()).slice(0, limit).sort()
}
