// Reads a column that a step has separated from others as an import would have read it.
import type { Message } from '../base/messages'
import { applyDataChecks } from '../import/data-checks'
import { NO_SEPARATOR_COUNTS } from '../import/decimal-separator'
import { interpretColumn } from '../import/interpret-column'
import { toRawColumn, type Cell } from '../import/raw-cells'
import { allocateCells, type ColumnCells } from '../table/table'

export type NotedColumn = ColumnCells & { notes: Message[] }

function toMessages(messages: (Message | undefined)[]): Message[] {
  return messages.filter((message) => !!message).map(({ code, values }) => ({ code, values }))
}

/** An open question leaves the column as text, with a note. */
export function interpretTexts(name: string, texts: Cell[], dataChecks = true): NotedColumn {
  const cells = allocateCells(texts.length, 1)
  const context = { name, options: {}, separatorCounts: NO_SEPARATOR_COUNTS }
  const { column, notes, question } = interpretColumn(toRawColumn(texts), context, cells)
  const checked = checkValues({ column, cells }, dataChecks)
  return { ...checked, notes: [...toMessages([question, ...notes]), ...checked.notes] }
}

/** Clears missing codes and gross errors from numeric `cells`, in place. A doubt becomes a note. */
export function checkValues({ column, cells }: ColumnCells, dataChecks = true): NotedColumn {
  if (column.type !== 'numeric') return { column, cells, notes: [] }
  const { notes, questions } = applyDataChecks(column, cells, { dataChecks }, {})
  return { column, cells, notes: toMessages([...questions, ...notes]) }
}
