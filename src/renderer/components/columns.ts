// DataTable column definitions, row sorting and CSV export.
import type { Cell } from '#ipc/exports'
import {
  type Estimate,
  formatEstimate,
  formatNumber,
  type Formatter,
  isDefined,
} from '../base/format'
import { getLanguageTag, t } from '../base/i18n'

export interface Column<Row> {
  /** Also names the slot that may draw the column's cells. */
  key: string
  label: string
  /** The sort and export value. A column without it is neither sortable nor exported. */
  value?: (row: Row) => Cell
  /** What is shown, if not the value itself. */
  text?: (row: Row) => string
  /** Right-aligned; wraps only before an interval. */
  numeric?: boolean
  help?: string
  /** Further columns that only the CSV has. */
  extraExportColumns?: Pick<Column<Row>, 'label' | 'value'>[]
}

export interface Sort {
  key: string
  descending: boolean
}

export function createNumberColumn<Row>(
  key: string,
  label: string,
  value: (row: Row) => number | null | undefined,
  format: Formatter = formatNumber,
): Column<Row> {
  return { key, label, value, text: (row) => format(value(row)), numeric: true }
}

/** A value with its interval: one cell on screen, three in the CSV. */
export function createEstimateColumn<Row>(
  key: string,
  label: string,
  estimate: (row: Row) => Estimate | undefined,
  format?: Formatter,
): Column<Row> {
  return {
    ...createNumberColumn(key, label, (row: Row) => estimate(row)?.value),
    text: (row) => formatEstimate(estimate(row) ?? { value: null }, format),
    extraExportColumns: (['low', 'high'] as const).map((limit) => ({
      label: t(`shell.format.${limit}`, { name: label }),
      value: (row) => estimate(row)?.[limit],
    })),
  }
}

export function getCellText<Row>({ text, value }: Column<Row>, row: Row): string {
  if (text) return text(row)
  const cell = value?.(row) ?? ''
  return typeof cell === 'string' ? cell : formatNumber(cell)
}

/** Undefined values come last in either direction. */
export function sortRows<Row>(
  rows: readonly Row[],
  value: (row: Row) => Cell,
  descending: boolean,
): Row[] {
  const collator = new Intl.Collator(getLanguageTag(), { numeric: true })
  const isKnown = ({ cell }: { cell: Cell }): boolean => typeof cell === 'string' || isDefined(cell)
  const compare = (a: Cell, b: Cell): number =>
    typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(`${a}`, `${b}`)
  const keyed = rows.map((row) => ({ row, cell: value(row) }))
  const known = keyed
    .filter(isKnown)
    .sort((a, b) => (descending ? -1 : 1) * compare(a.cell, b.cell))
  return [...known, ...keyed.filter((entry) => !isKnown(entry))].map(({ row }) => row)
}

export function toCsvRows<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Cell[][] {
  const exported = columns
    .flatMap((column) => [column, ...(column.extraExportColumns ?? [])])
    .filter(({ value }) => value)
  return [
    exported.map(({ label }) => label),
    ...rows.map((row) => exported.map(({ value }) => value?.(row))),
  ]
}
