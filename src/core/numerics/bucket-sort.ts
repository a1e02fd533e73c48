// Sorts many short columns several times faster than the built-in comparison sort, whose
// mispredicted branches would otherwise be a fifth of a forest's time on a wide table.

/** A bucket up to this size is left for the final insertion sort. */
const MAX_INSERTION_SORT_SIZE = 24
/** More would not stay in the processor's cache. */
const MAX_BUCKETS = 2048

export class BucketSorter {
  readonly #scratch: Float64Array
  readonly #buckets: Int32Array
  readonly #starts: Int32Array

  constructor(capacity: number) {
    this.#scratch = new Float64Array(capacity)
    this.#buckets = new Int32Array(capacity)
    this.#starts = new Int32Array(capacity + 1)
  }

  /** Sorts in place, ascending. */
  sort(values: Float64Array): void {
    this.#distribute(values, 0, values.length)
    for (let i = 1; i < values.length; i++) {
      const value = values[i]
      let index = i
      for (; index > 0 && values[index - 1] > value; index--) values[index] = values[index - 1]
      values[index] = value
    }
  }

  /** Distributes the values into equal-width buckets, and recurses into large buckets. */
  #distribute(values: Float64Array, start: number, end: number): void {
    let lowest = Infinity
    let highest = -Infinity
    for (let i = start; i < end; i++) {
      if (values[i] < lowest) lowest = values[i]
      if (values[i] > highest) highest = values[i]
    }
    if (lowest === highest) return
    const count = Math.min(end - start, MAX_BUCKETS)
    const scale = (count - 1) / (highest - lowest)
    // The range is too wide or too narrow for a double.
    if (!(scale > 0 && scale < Infinity)) return void values.subarray(start, end).sort()

    const scratch = this.#scratch
    const buckets = this.#buckets
    const starts = this.#starts.fill(0, 0, count + 1)
    for (let i = start; i < end; i++) {
      const bucket = ((values[i] - lowest) * scale) | 0
      scratch[i] = values[i]
      buckets[i] = bucket
      starts[bucket]++
    }
    for (let bucket = 0, total = start; bucket <= count; bucket++)
      starts[bucket] = total += starts[bucket]
    for (let i = start; i < end; i++) values[--starts[buckets[i]]] = scratch[i]

    const largeBuckets: number[] = []
    for (let bucket = 0; bucket < count; bucket++)
      if (starts[bucket + 1] - starts[bucket] > MAX_INSERTION_SORT_SIZE)
        largeBuckets.push(starts[bucket], starts[bucket + 1])
    for (let i = 0; i < largeBuckets.length; i += 2)
      this.#distribute(values, largeBuckets[i], largeBuckets[i + 1])
  }
}
