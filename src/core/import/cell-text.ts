import { formatDateText } from './date-text'
import type { Column, Table } from '../table/table'

/** A cell at full precision, or null if it is missing. */
export function formatCell(table: Table, row: number, column: number): string | null {
  return formatCellValue(table.columns[column], table.cells[column * table.rowCount + row])
}

export function formatCellValue({ type, levels }: Column, value: number): string | null {
  if (Number.isNaN(value)) return null
  if (type === 'numeric') return String(value)
  return type === 'date' ? formatDateText(value) : levels[value]
}

/** A computed value such as 24.221453287197235 is shown as 24.2215. */
export function roundLongDecimal(text: string): string {
  return /^-?\d+\.\d{10,}$/.test(text) ? String(Number(Number(text).toPrecision(6))) : text
}
