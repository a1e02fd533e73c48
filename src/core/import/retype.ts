import { UserError, type Message } from '../base/messages'
import { allocateCells, type Column, type ColumnType } from '../table/table'
import { formatDateText } from './date-text'
import { fillDates } from './dates'
import { NO_SEPARATOR_COUNTS } from './decimal-separator'
import { fillLevels } from './levels'
import { clearCells, isMissingCode, isPlaceholder } from './missing-codes'
import { fillNumbers } from './numbers'
import { createCountedNote } from './notes'
import { toRawColumn, type Cell } from './raw-cells'

const hasLevels = (type: ColumnType): boolean => type === 'categorical' || type === 'text'

/**
 * An imported column as another type. No value is lost: one that does not fit throws a
 * `UserError`.
 */
export function retypeColumn(
  column: Column,
  cells: Float64Array,
  type: ColumnType,
): { column: Column; cells: Float64Array; notes: Message[] } {
  const { name } = column
  const keepsCells = hasLevels(column.type) ? hasLevels(type) : type === 'numeric'
  if (type === column.type || keepsCells) return { column: { ...column, type }, cells, notes: [] }

  const toCell = (value: number): Cell => {
    if (Number.isNaN(value)) return ''
    if (hasLevels(column.type)) return column.levels[value]
    return column.type === 'date' ? formatDateText(value) : value
  }
  const rawColumn = toRawColumn(Array.from(cells, toCell))
  const context = { name, options: {}, separatorCounts: NO_SEPARATOR_COUNTS }
  const output = allocateCells(cells.length, 1)
  if (hasLevels(type)) {
    const { levels } = fillLevels(rawColumn, context, output)
    return { column: { name, type, levels }, cells: output, notes: [] }
  }

  const cleared = clearCells(rawColumn, (word) => isMissingCode(word) || isPlaceholder(word))
  // The text of a column that waits for an answer must not be guessed at here.
  const separatorCounts = { ...NO_SEPARATOR_COUNTS, hasSemicolons: column.type === 'text' }
  const fill = type === 'date' ? fillDates : fillNumbers
  const { notes, question, unreadable } = fill(rawColumn, { ...context, separatorCounts }, output)
  if (question) throw new UserError(question.code, question.values)
  for (const value of unreadable.keys())
    throw new UserError(`files.errors.${type === 'date' ? 'notDate' : 'notNumber'}`, {
      column: name,
      value,
    })
  notes.push(...createCountedNote(name, 'files.notes.missingCodes', cleared))
  return { column: { name, type, levels: [] }, cells: output, notes }
}
