// A stable least-significant-digit radix sort on the bits of float64 values.
const DIGIT_BITS = 11
const DIGIT_MASK = (1 << DIGIT_BITS) - 1

/** Sorts `indices` from the largest of `values` to the smallest. It may return another array. */
export function radixSortDescending(indices: Int32Array, values: ArrayLike<number>): Int32Array {
  const count = indices.length
  const offsets = new Int32Array(DIGIT_MASK + 1)
  let source = indices
  let target: Int32Array = new Int32Array(count)
  for (const keys of toDescendingKeys(values))
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      offsets.fill(0)
      for (let i = 0; i < count; i++) offsets[(keys[i] >>> shift) & DIGIT_MASK]++
      for (let digit = 0, start = 0; digit <= DIGIT_MASK; digit++) {
        const size = offsets[digit]
        offsets[digit] = start
        start += size
      }
      for (let i = 0; i < count; i++) {
        const index = source[i]
        target[offsets[(keys[index] >>> shift) & DIGIT_MASK]++] = index
      }
      ;[source, target] = [target, source]
    }
  return source
}

/** The low and high words of unsigned keys that rise as `values` fall. */
function toDescendingKeys(values: ArrayLike<number>): [Int32Array, Int32Array] {
  const lowWords = new Int32Array(values.length)
  const highWords = new Int32Array(values.length)
  const bits = new DataView(new ArrayBuffer(8))
  for (let i = 0; i < values.length; i++) {
    // Adding 0 makes −0 equal to 0.
    bits.setFloat64(0, values[i] + 0)
    const high = bits.getInt32(0)
    // A negative value's bits already rise as it falls; the others' are inverted below the sign.
    const mask = high < 0 ? 0 : -1
    lowWords[i] = bits.getInt32(4) ^ mask
    highWords[i] = high ^ (mask & 0x7fff_ffff)
  }
  return [lowWords, highWords]
}
