// Numbers the values of key columns, so that two tables' rows can be matched.
import { toLevelKey } from '../import/text-normalization'
import type { ColumnCells } from '../table/table'

const DIGITS = /^\d{1,15}$/

/** The numbers that `levels` spell in several ways, such as "0017" and "17". */
function findAmbiguousNumbers(levels: string[]): Set<number> {
  const padded = levels.filter((level) => level.length > 1 && level[0] === '0')
  const numbers = padded.length > 0 ? levels.filter((level) => DIGITS.test(level)).map(Number) : []
  const seen = new Set<number>()
  return new Set(numbers.filter((number) => seen.has(number) || !seen.add(number)))
}

export class KeyEncoder {
  readonly #codes = new Map<string | number, number>()
  /** Numbers the parts of a key of several columns. */
  readonly #partEncoders: KeyEncoder[] = []
  /** Of the first table that was encoded. */
  #ambiguousNumbers: Set<number> | undefined

  get size(): number {
    return this.#codes.size
  }

  /** For each of `rows`, a code below `size`, or -1 where part of the key is missing. */
  encode(columns: ColumnCells[], rows: Int32Array): Int32Array {
    const [{ column, cells }] = columns
    this.#ambiguousNumbers ??= findAmbiguousNumbers(columns.length === 1 ? column.levels : [])
    if (columns.length === 1 && column.levels.length > 0) {
      // A long table repeats each level, so its code is looked up once.
      const codes: number[] = new Array(column.levels.length)
      return rows.map((row) =>
        cells[row] >= 0
          ? (codes[cells[row]] ??= this.#getCode(this.#toKey(column.levels[cells[row]])))
          : -1,
      )
    }
    if (columns.length === 1)
      return rows.map((row) => (Number.isNaN(cells[row]) ? -1 : this.#getCode(cells[row])))
    const parts = columns.map((source, index) =>
      (this.#partEncoders[index] ??= new KeyEncoder()).encode([source], rows),
    )
    return rows.map((_, index) =>
      parts.some((codes) => codes[index] < 0)
        ? -1
        : this.#getCode(parts.map((codes) => codes[index]).join()),
    )
  }

  /** A spreadsheet drops leading zeros, so "0017" and 17 are one key unless the table has both. */
  #toKey(level: string): string | number {
    const key = toLevelKey(level)
    const isDistinct = key[0] === '0' && this.#ambiguousNumbers?.has(Number(key))
    return DIGITS.test(key) && !isDistinct ? Number(key) : key
  }

  #getCode(key: string | number): number {
    const code = this.#codes.get(key)
    if (code === undefined) this.#codes.set(key, this.size)
    return code ?? this.size - 1
  }
}
