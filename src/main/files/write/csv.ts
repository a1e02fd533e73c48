import Papa from 'papaparse'

export type CsvCell = string | number | null | undefined

const FORMULA_PREFIX = /^[=+\-@\t\r＝＋－＠]/
/** A signed number with either decimal mark, or a test's result such as - or ++. */
const SAFE_SIGNED_VALUE = /^([+-](\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?|[+-]+)$/i
/** Excel treats these as delimiters in some locales. */
const OTHER_SEPARATOR = /[\t;]/
const CELLS_PER_CHUNK = 5000

/**
 * Rows as CSV in which no cell runs as a formula. NaN is an empty cell. Excel needs the byte order
 * mark to read Chinese; turn it off for a file that programs read.
 */
export function toCsvText(rows: readonly (readonly CsvCell[])[], { bom = true } = {}): string {
  const lines = Papa.unparse(
    rows.map((cells) => cells.map(escapeFormulaText)),
    { newline: '\n', quotes: (text: string) => OTHER_SEPARATOR.test(text) },
  )
  return `${bom ? Papa.BYTE_ORDER_MARK : ''}${lines}${rows.length > 0 ? '\n' : ''}`
}

/** As `toCsvText`, in chunks, for rows that together may be longer than a string or buffer can be. */
export function* generateCsvChunks(
  rows: Iterable<readonly CsvCell[]>,
  { bom = true } = {},
): Generator<string> {
  yield toCsvText([], { bom })
  const pending: (readonly CsvCell[])[] = []
  for (const row of rows)
    if (pending.push(row) * row.length >= CELLS_PER_CHUNK)
      yield toCsvText(pending.splice(0), { bom: false })
  yield toCsvText(pending, { bom: false })
}

export function toCsvBytes(rows: Iterable<readonly CsvCell[]>): Buffer {
  return Buffer.concat(Array.from(generateCsvChunks(rows), (chunk) => Buffer.from(chunk)))
}

/** Papa Parse's `escapeFormulae` would also escape negative numbers such as -1.5. */
function escapeFormulaText(cell: CsvCell): string {
  const text = Number.isNaN(cell) ? '' : String(cell ?? '')
  return FORMULA_PREFIX.test(text) && !SAFE_SIGNED_VALUE.test(text) ? `'${text}` : text
}
