import { z } from 'zod'
import { COLUMN_TYPES } from '../table/table'

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'gb18030', 'big5', 'windows-1252']
export const DECIMAL_MARKS = ['.', ','] as const
export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const
export const DURATION_UNITS = ['years', 'months', 'weeks', 'days', 'hours'] as const
export type DurationUnit = (typeof DURATION_UNITS)[number]
export const HIDDEN_ROW_MODES = ['include', 'exclude'] as const
export type DecimalMark = (typeof DECIMAL_MARKS)[number]
export type DateOrder = (typeof DATE_ORDERS)[number]

/** How cells are read. Each can be set for the whole file and again for one column. */
const cellOptions = {
  decimalMark: z.enum(DECIMAL_MARKS).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  /** Texts and numbers to read as missing, besides the usual ones. */
  missingCodes: z.array(z.string()).optional(),
  /** Whether NA, NULL and the like are missing. */
  usualMissingCodes: z.boolean().optional(),
  /** Whether 999 and the like are missing when they lie far from every other value. */
  extremeMissingCodes: z.boolean().optional(),
  /** Whether an SPSS or Stata variable's codes are read as their labels. */
  valueLabels: z.boolean().optional(),
  /** Whether its user-missing values, and labelled codes among measurements, are missing. */
  declaredMissingCodes: z.boolean().optional(),
  /** Whether <0.5 is read as 0.5. */
  limits: z.boolean().optional(),
  /** Whether 45%, 70 kg and 12.5↑ are read as 45, 70 and 12.5. */
  units: z.boolean().optional(),
  /** Whether Yes and YES are one level. */
  mergeLevels: z.boolean().optional(),
  /** False reads values as format version 1 did, without the checks that the next three answer. */
  dataChecks: z.boolean().optional(),
  /** What becomes of values that lie far from all others, such as age 650. */
  outliers: z.enum(['missing', 'keep']).optional(),
  /** What becomes of values in a second unit, such as 1.72 among centimetres. */
  secondUnit: z.enum(['convert', 'missing', 'keep']).optional(),
  /** Whether synonyms and misspellings are one level. */
  mergeSimilarLevels: z.boolean().optional(),
  /** The unit of a column of durations: 3y 6m is converted to it, and a bare number is in it. */
  durationUnit: z.enum(DURATION_UNITS).optional(),
  /** Whether 无 and “not detected” among numbers are 0, or else missing. */
  absentAsZero: z.boolean().optional(),
  /** Whether 120/80 is two numeric columns. */
  splitPairs: z.boolean().optional(),
}

const columnOptionsSchema = z.strictObject({
  name: z.string(),
  type: z.enum(COLUMN_TYPES).optional(),
  /** The sequence of the levels. Unlisted levels follow in natural order. */
  levels: z.array(z.string()).optional(),
  /** Whether that sequence is a ranking. */
  ordinal: z.boolean().optional(),
  label: z.string().optional(),
  unit: z.string().optional(),
  ...cellOptions,
})

export const importOptionsSchema = z.strictObject({
  sheet: z.string().optional(),
  /** Whether a sheet's filtered-out and hidden rows are data. */
  hiddenRows: z.enum(HIDDEN_ROW_MODES).optional(),
  /** Whether formulas without a saved result are read as missing, without a question. */
  allowUncalculatedFormulas: z.boolean().optional(),
  /** One of ENCODINGS, or another name that TextDecoder knows. */
  encoding: z.string().min(1).optional(),
  separator: z
    .string()
    .regex(/^[^"\r\n]{1,4}$/)
    .optional(),
  /** The line or sheet row, from 1, at which the table starts. */
  headerRow: z.int().min(1).max(1000).optional(),
  /** How many rows hold the column names; 0 for none. */
  headerRows: z.int().min(0).max(5).optional(),
  /** How many filled rows at the end are not data. */
  footerRows: z.int().min(0).max(1000).optional(),
  /** Whether subtotals and repeats of the header inside the table are kept as data. */
  keepInnerRows: z.boolean().optional(),
  /** Whether last rows that hold sums or other statistics of the rest are kept as data. */
  keepSummaryRows: z.boolean().optional(),
  /** Whether a REDCap record's events and repeat instances become columns or stay rows. */
  redcapRepeats: z.enum(['columns', 'rows']).optional(),
  ...cellOptions,
  /** A list, because a column may be called anything, `__proto__` included. */
  columns: z.array(columnOptionsSchema).optional(),
})

export type ImportOptions = z.infer<typeof importOptionsSchema>
export type ColumnOptions = Omit<z.infer<typeof columnOptionsSchema>, 'name'>

/** The options after a question's answer, or a note's reversal, is applied. */
export function patchOptions(options: ImportOptions, patch: ImportOptions): ImportOptions {
  const columns = new Map<string, ColumnOptions & { name: string }>()
  for (const column of [...(options.columns ?? []), ...(patch.columns ?? [])])
    columns.set(column.name, { ...columns.get(column.name), ...column })
  return { ...options, ...patch, ...(columns.size > 0 && { columns: [...columns.values()] }) }
}

/** Returns a lookup of a column's options merged over the file's. */
export function createColumnOptionsLookup(options: ImportOptions): (name: string) => ColumnOptions {
  const shared = Object.fromEntries(Object.entries(options).filter(([key]) => key in cellOptions))
  const optionsByColumn = new Map(options.columns?.map((column) => [column.name, column]))
  return (name) =>
    optionsByColumn.has(name) ? { ...shared, ...optionsByColumn.get(name) } : shared
}
