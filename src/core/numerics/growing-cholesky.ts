// The Cholesky factor L of a positive definite matrix that gains and loses a row and column at a
// time, each change in quadratic time.

export class GrowingCholesky {
  size = 0
  /** The lower triangle, packed in row-major order. */
  readonly #cells: Float64Array

  constructor(capacity: number) {
    this.#cells = new Float64Array(getRowOffset(capacity))
  }

  /** The factor of `matrix` + diag(`ridge`), of which only the lower triangle is read. */
  static of(matrix: readonly Float64Array[], ridge: (row: number) => number): GrowingCholesky {
    const factor = new GrowingCholesky(matrix.length)
    const pair = [new Float64Array(matrix.length), new Float64Array(matrix.length)]
    for (let first = 0; first < matrix.length; first += 2) {
      const rows = matrix.slice(first, first + 2)
      rows.forEach((row, index) => pair[index].set(row.subarray(0, first + index)))
      factor.#solveLowerTwice(pair[0], pair[1])
      for (let i = first; i < first + rows.length; i++) {
        const pivot = factor.propose(pair[i - first], matrix[i][i] + ridge(i), first)
        // No pivot is below its ridge, except by rounding.
        factor.accept(Math.max(pivot, ridge(i)))
      }
    }
    return factor
  }

  copyFrom(other: GrowingCholesky): void {
    this.size = other.size
    this.#cells.set(other.#cells.subarray(0, getRowOffset(other.size)))
  }

  /** Prepares one more row. Returns its squared pivot, which is 0 if it depends on the others. */
  propose(entries: Float64Array, diagonal: number, solved = 0): number {
    const row = this.#cells.subarray(getRowOffset(this.size), getRowOffset(this.size) + this.size)
    for (let i = 0; i < row.length; i++) row[i] = entries[i]
    this.solveLower(row, solved)
    let pivot = diagonal
    for (let i = 0; i < row.length; i++) pivot -= row[i] * row[i]
    return pivot
  }

  /** Adds the row last proposed. */
  accept(squaredPivot: number): void {
    this.#cells[getRowOffset(this.size) + this.size++] = Math.sqrt(squaredPivot)
  }

  /** Moves the later rows up, and restores the triangle by Givens rotations. */
  remove(position: number): void {
    const cells = this.#cells
    const cosines: number[] = []
    const sines: number[] = []
    this.size--
    for (let row = position; row < this.size; row++) {
      const from = getRowOffset(row + 1) + position
      const to = getRowOffset(row) + position
      const earlier = row - position
      cells.copyWithin(to - position, from - position, from)
      let carried = cells[from]
      for (let k = 0; k < earlier; k++) {
        const next = cells[from + k + 1]
        cells[to + k] = cosines[k] * carried + sines[k] * next
        carried = cosines[k] * next - sines[k] * carried
      }
      const last = cells[from + earlier + 1]
      const pivot = Math.sqrt(carried * carried + last * last)
      cosines.push(carried / pivot)
      sines.push(last / pivot)
      cells[to + earlier] = pivot
    }
  }

  /** Overwrites `values` with (L Lᵀ)⁻¹ values. */
  solve(values: Float64Array): Float64Array {
    this.solveLower(values)
    this.solveUpper(values)
    return values
  }

  // Both substitutions take two rows at a time, which halves the reads of `values`.

  /** Overwrites `values` with L⁻¹ values, of which the first `solved` are already done. */
  solveLower(values: Float64Array, solved = 0): void {
    const cells = this.#cells
    for (let row = solved; row < this.size; row += 2) {
      const hasNext = row + 1 < this.size
      const start = getRowOffset(row)
      const nextStart = hasNext ? getRowOffset(row + 1) : start
      let known = 0
      let nextKnown = 0
      for (let k = 0; k < row; k++) {
        const value = values[k]
        known += cells[start + k] * value
        nextKnown += cells[nextStart + k] * value
      }
      values[row] = (values[row] - known) / cells[start + row]
      if (!hasNext) return
      nextKnown += cells[nextStart + row] * values[row]
      values[row + 1] = (values[row + 1] - nextKnown) / cells[nextStart + row + 1]
    }
  }

  /** `solveLower` of two vectors for the same reads of L, whose size must be even. */
  #solveLowerTwice(a: Float64Array, b: Float64Array): void {
    const cells = this.#cells
    for (let row = 0; row < this.size; row += 2) {
      const start = getRowOffset(row)
      const nextStart = getRowOffset(row + 1)
      // prettier-ignore
      let knownA = 0, knownB = 0, nextA = 0, nextB = 0
      for (let k = 0; k < row; k++) {
        const cell = cells[(start + k) | 0]
        const nextCell = cells[(nextStart + k) | 0]
        const valueA = a[k]
        const valueB = b[k]
        knownA += cell * valueA
        knownB += cell * valueB
        nextA += nextCell * valueA
        nextB += nextCell * valueB
      }
      nextA += cells[nextStart + row] * (a[row] = (a[row] - knownA) / cells[start + row])
      nextB += cells[nextStart + row] * (b[row] = (b[row] - knownB) / cells[start + row])
      a[row + 1] = (a[row + 1] - nextA) / cells[nextStart + row + 1]
      b[row + 1] = (b[row + 1] - nextB) / cells[nextStart + row + 1]
    }
  }

  /** Overwrites `values` with L⁻ᵀ values. */
  solveUpper(values: Float64Array): void {
    const cells = this.#cells
    for (let row = this.size - 1; row >= 0; row -= 2) {
      const start = getRowOffset(row)
      const value = (values[row] /= cells[start + row])
      if (row === 0) return
      const above = row - 1
      const aboveStart = getRowOffset(above)
      const aboveValue = (values[above] - cells[start + above] * value) / cells[aboveStart + above]
      values[above] = aboveValue
      for (let k = 0; k < above; k++)
        values[k] -= cells[start + k] * value + cells[aboveStart + k] * aboveValue
    }
  }
}

function getRowOffset(row: number): number {
  return (row * (row + 1)) >> 1
}
