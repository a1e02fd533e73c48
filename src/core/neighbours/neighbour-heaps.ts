// The nearest rows found so far. Each list is a max-heap on distance, so that
// replacing the farthest row takes logarithmic time.

export class NeighbourHeaps {
  /** Concatenated lists of `count` entries. An empty entry has the row −1. */
  readonly rows: Int32Array
  readonly totals: Float64Array
  /** For each query row, the distance total beyond which none of its lists accepts a row. */
  readonly radii: Float64Array
  readonly #count: number
  readonly #listsPerQuery: number

  constructor(queryCount: number, listsPerQuery: number, count: number) {
    this.rows = new Int32Array(queryCount * listsPerQuery * count).fill(-1)
    this.totals = new Float64Array(this.rows.length).fill(Infinity)
    this.radii = new Float64Array(queryCount).fill(Infinity)
    this.#count = count
    this.#listsPerQuery = listsPerQuery
  }

  insert(queryIndex: number, list: number, row: number, total: number): void {
    const { rows, totals } = this
    const count = this.#count
    const firstListIndex = queryIndex * this.#listsPerQuery
    const first = (firstListIndex + list) * count
    if (!isFarther(totals[first], rows[first], total, row)) return
    this.#replaceFarthest(first, count, row, total)
    let radius = 0
    for (
      let listIndex = firstListIndex;
      listIndex < firstListIndex + this.#listsPerQuery;
      listIndex++
    )
      if (totals[listIndex * count] > radius) radius = totals[listIndex * count]
    this.radii[queryIndex] = radius
  }

  /** Ends the search: puts the nearest first in every list. */
  sort(): void {
    const { rows, totals } = this
    for (let first = 0; first < rows.length; first += this.#count)
      for (let size = this.#count - 1; size > 0; size--) {
        const row = rows[first + size]
        const total = totals[first + size]
        rows[first + size] = rows[first]
        totals[first + size] = totals[first]
        this.#replaceFarthest(first, size, row, total)
      }
  }

  #replaceFarthest(first: number, size: number, row: number, total: number): void {
    const { rows, totals } = this
    const end = first + size
    let heapIndex = first
    for (let child = first + 1; child < end; child = 2 * heapIndex - first + 1) {
      if (child + 1 < end) {
        const left = totals[child]
        const right = totals[child + 1]
        // A sum, not a branch, because the processor could not predict it.
        if (left !== right) child += Number(right > left)
        else if (getTieRank(rows[child + 1]) > getTieRank(rows[child])) child++
      }
      if (!isFarther(totals[child], rows[child], total, row)) break
      rows[heapIndex] = rows[child]
      totals[heapIndex] = totals[child]
      heapIndex = child
    }
    rows[heapIndex] = row
    totals[heapIndex] = total
  }
}

/**
 * The `count` nearest eligible rows and all rows tied with the last of them, in row order.
 * A row whose distance is NaN or infinite is excluded.
 */
export function selectNearestWithTies(
  distances: Float64Array,
  count: number,
  isEligible: (row: number) => boolean,
): number[] {
  const heaps = new NeighbourHeaps(1, 1, count)
  const candidates: number[] = []
  let maxDistance = Number.MAX_VALUE
  for (let row = 0; row < distances.length; row++) {
    if (!(distances[row] <= maxDistance) || !isEligible(row)) continue
    candidates.push(row)
    heaps.insert(0, 0, row, distances[row])
    maxDistance = Math.min(maxDistance, heaps.radii[0])
  }
  return candidates.filter((row) => distances[row] <= maxDistance)
}

function isFarther(total: number, row: number, otherTotal: number, otherRow: number): boolean {
  return total > otherTotal || (total === otherTotal && getTieRank(row) > getTieRank(otherRow))
}

/**
 * Files are often sorted by outcome, so ties must not go to the earliest rows. Steps of the golden
 * ratio spread the selected rows evenly through the table.
 */
function getTieRank(row: number): number {
  return row < 0 ? Infinity : Math.imul(row + 1, 0x9e3779b1)
}
