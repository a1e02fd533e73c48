// Electron aborts when a message between threads exceeds 1 GiB. Shared memory does not count to it.
type NumberArray = Float64Array | Int32Array

const MIN_SHARED_BYTES = 64 * 1024 * 1024
const SLAB_BYTES = 64 * 1024 * 1024

/**
 * Moves the typed arrays nested in `value` into shared memory, in place, if together they have at
 * least `minBytes`. Returns `value`.
 */
export function shareArrays<Value>(value: Value, minBytes = MIN_SHARED_BYTES): Value {
  const slots: [holder: Record<string, NumberArray>, key: string][] = []
  let totalBytes = 0
  const visit = (container: unknown): void => {
    if (typeof container !== 'object' || container === null || ArrayBuffer.isView(container)) return
    for (const [key, item] of Object.entries(container)) {
      if (!(item instanceof Float64Array || item instanceof Int32Array)) visit(item)
      else if (!(item.buffer instanceof SharedArrayBuffer)) {
        slots.push([container as Record<string, NumberArray>, key])
        totalBytes += item.byteLength
      }
    }
  }
  visit(value)
  if (totalBytes < minBytes) return value

  let slab = new SharedArrayBuffer(0)
  let offset = 0
  for (const [container, key] of slots) {
    const array = container[key]
    // A multiple of 8 keeps the next array aligned.
    const byteCount = 8 * Math.ceil(array.byteLength / 8)
    if (offset + byteCount > slab.byteLength) {
      slab = new SharedArrayBuffer(Math.max(SLAB_BYTES, byteCount))
      offset = 0
    }
    container[key] =
      array instanceof Float64Array
        ? new Float64Array(slab, offset, array.length)
        : new Int32Array(slab, offset, array.length)
    container[key].set(array)
    offset += byteCount
  }
  return value
}
