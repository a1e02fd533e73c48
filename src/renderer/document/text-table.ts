// Converts a table block to the text that it shows.
import type { TextCell, TextTable } from '#core/report/text-table'
import { t } from '../base/i18n'
import { getCellText } from '../components/columns'
import {
  isNote,
  listPresentBlocks,
  type RichCell,
  type TableBlock,
  type TableColumn,
} from './blocks'
import { formatLabel } from './numbering'

export function toTextTable(block: TableBlock): TextTable {
  const { columns, rows, hint, footnotes = [] } = block
  const remarks = listPresentBlocks(block.after)
    .filter(isNote)
    .map(({ text }) => ({ mark: '', text }))
  return {
    label: formatLabel(block),
    title: block.title,
    columns: columns.map(({ label, numeric = false }) => ({ label, isNumeric: numeric })),
    rows: rows.map((row) => columns.map((column) => toTextCell(column, row))),
    notes: [{ mark: '', text: hint ?? '' }, ...footnotes, ...remarks].filter(({ text }) => text),
  }
}

function toTextCell(column: TableColumn<unknown>, row: unknown): TextCell {
  const rich = column.cell ? (column.cell(row) ?? { text: '' }) : { text: getCellText(column, row) }
  const cell = fromRichCell(rich)
  const value = column.value?.(row)
  const isNumber = typeof value === 'number' && Number.isFinite(value)
  return isNumber && /^−?[\d,]+(\.\d+)?%?$/.test(cell.text) ? { ...cell, value } : cell
}

export function fromRichCell({ text, detail, mark, style }: RichCell): TextCell {
  if (style === 'todo') return { text, authorPrompt: detail }
  return {
    text: detail ? t('shell.format.estimate', { value: text, interval: detail }) : text,
    mark,
    isIndented: style === 'indented',
  }
}
