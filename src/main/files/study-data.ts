// The data file of an exported study, which must parse to a table with the same hash.
import { formatDateText } from '#core/import/date-text'
import { patchOptions, type ColumnOptions, type ImportOptions } from '#core/import/options'
import { isPasswordError } from '#core/import/password'
import { sortIndicesNaturally, toLevelKey } from '#core/import/text-normalization'
import { UserError } from '#core/base/messages'
import type { Column, Table } from '#core/table/table'
import type { DatasetOrigin } from '#core/workspace/records'
import { computeDataHash } from './data-hash'
import { readTable } from './read/read-table'
import { writeAtomically } from './write/atomic'
import { generateCsvChunks, toCsvBytes, type CsvCell } from './write/csv'

/** Disables all detection and normalization. */
const LITERAL_IMPORT_OPTIONS: ImportOptions = {
  encoding: 'utf-8',
  separator: ',',
  headerRow: 1,
  headerRows: 1,
  footerRows: 0,
  keepInnerRows: true,
  decimalMark: '.',
  dateOrder: 'ymd',
  usualMissingCodes: false,
  extremeMissingCodes: false,
  mergeLevels: false,
  dataChecks: false,
}

/** Options that reproduce `hash` from the source file, or null if it is missing or changed. */
export async function resolveSourceOptions(
  { path, options, settings, questions }: DatasetOrigin,
  hash: string,
): Promise<ImportOptions | null> {
  // The window allows an unanswered question; the command line does not.
  const columns = questions.flatMap(({ column }) =>
    column === undefined ? [] : { name: column, type: 'text' as const },
  )
  const resolvedOptions = patchOptions(options, { sheet: settings.sheet, columns })
  return path !== null && (await matchesDataHash(path, resolvedOptions, hash))
    ? resolvedOptions
    : null
}

/** Writes the table as CSV, and returns the options that read it back. */
export async function writeTable(table: Table, path: string): Promise<ImportOptions> {
  const missingCode = chooseMissingCode(table.columns)
  await writeAtomically(path, generateCsvChunks(generateLines(table, missingCode)))
  const columns = table.columns.map(toColumnOptions)
  const options = { ...LITERAL_IMPORT_OPTIONS, missingCodes: [missingCode], columns }
  if (await matchesDataHash(path, options, computeDataHash(table))) return options
  throw new UserError('wizard.errors.dataNotFaithful', { path })
}

/** For a spreadsheet: a missing value is an empty cell. */
export function formatTableCsv(table: Table): Uint8Array {
  return toCsvBytes(generateLines(table, ''))
}

/** What a CSV file cannot say about a column. */
function toColumnOptions({
  name,
  type,
  levels,
  order,
  label,
  unit,
}: Column): ColumnOptions & { name: string } {
  const isNaturalOrder = sortIndicesNaturally(levels).every(
    (levelIndex, rank) => levelIndex === rank,
  )
  return {
    name,
    type,
    ...(!isNaturalOrder && { levels }),
    ...(order && { ordinal: true }),
    ...(label && { label }),
    ...(unit && { unit }),
  }
}

async function matchesDataHash(
  path: string,
  options: ImportOptions,
  hash: string,
): Promise<boolean> {
  try {
    const { table, questions } = await readTable({ path }, options)
    // An open question about the whole file would stop the command line.
    return questions.every(({ column }) => column !== undefined) && computeDataHash(table) === hash
  } catch (error) {
    // A password-protected source cannot be compared, and a copy of it would be unencrypted.
    if (error instanceof UserError) return isPasswordError(error.detail)
    throw error
  }
}

/** Never the empty string, since the reader skips a row of empty cells. */
function chooseMissingCode(columns: Column[]): string {
  let code = 'NA'
  const isExistingLevel = (key: string): boolean =>
    columns.some(({ levels }) => levels.some((level) => toLevelKey(level) === key))
  while (isExistingLevel(toLevelKey(code))) code += '_'
  return code
}

function* generateLines(
  { rowCount, columns, cells }: Table,
  missingCode: string,
): Generator<CsvCell[]> {
  const toCsvCell = ({ type, levels }: Column, value: number): CsvCell => {
    if (Number.isNaN(value)) return missingCode
    if (type === 'numeric') return value
    return type === 'date' ? formatDateText(value) : escapeFormula(levels[value])
  }
  yield columns.map(({ name }) => escapeFormula(name))
  for (let row = 0; row < rowCount; row++)
    yield columns.map((column, index) => toCsvCell(column, cells[index * rowCount + row]))
}

/** A space keeps “++” from running as a formula and, unlike an apostrophe, is not read back. */
function escapeFormula(text: string): string {
  return /^[=+\-@＝＋－＠]/.test(text) ? ` ${text}` : text
}
