// Allocates short arrays as views of large buffers, since one buffer per array is slow.

const ARRAYS_PER_SLAB = 64
const MAX_SLAB_LENGTH = 16_384

export class Slab<TypedArray extends Float64Array | Int32Array> {
  readonly #ArrayType: new (length: number) => TypedArray
  #buffer: TypedArray
  #used = 0

  constructor(ArrayType: new (length: number) => TypedArray) {
    this.#ArrayType = ArrayType
    this.#buffer = new ArrayType(0)
  }

  /** A copy of the first `length` values. */
  copy(values: TypedArray, length: number): TypedArray {
    if (this.#used + length > this.#buffer.length) {
      this.#buffer = new this.#ArrayType(
        Math.max(length, Math.min(ARRAYS_PER_SLAB * length, MAX_SLAB_LENGTH)),
      )
      this.#used = 0
    }
    const copy = this.#buffer.subarray(this.#used, (this.#used += length)) as TypedArray
    copy.set(values.subarray(0, length))
    return copy
  }
}
