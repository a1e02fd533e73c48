import { createMessage, UserError } from '../../base/messages'
import { createLevelMatcher } from '../../import/text-normalization'
import type { Column } from '../../table/table'
import { parsePlainNumber, parseUnambiguousDate, type Value } from '../formula/expression'
import { listFormulaColumns } from '../formula/parse'
import { copyCells, requireColumn, withColumns } from '../working-table'
import { compileCondition, type StepDefinition } from './step'

export const setStep: StepDefinition<'set'> = {
  describe: ({ column, where, value }) =>
    value === null || value === ''
      ? createMessage('prepare.steps.setMissing', { column, where })
      : createMessage('prepare.steps.set', { column, where, value }),
  listInputs: ({ column, where }) => [column, ...listFormulaColumns(where)],
  apply(table, step, context) {
    const source = requireColumn(table, step.column)
    const evaluate = compileCondition(step.where, table, context)
    const rows = table.rows.filter((row) => evaluate(row) === 1)
    const { column, cell } = encodeValue(source.column, step.value)
    const cells = copyCells(source.cells)
    for (const row of rows) cells[row] = cell
    return {
      table: withColumns(table, [{ column, cells }]),
      affectedCount: rows.length,
      notes: rows.length === 0 ? [createMessage('prepare.notes.noRowMatches')] : [],
    }
  },
}

/** `value` as a cell of `column`, which gains a level if it needs one. */
function encodeValue(column: Column, value: Value): { column: Column; cell: number } {
  const text = String(value ?? '').trim()
  if (text === '') return { column, cell: NaN }
  const { name, type, levels } = column
  if (type === 'categorical' || type === 'text') {
    const cell = createLevelMatcher(levels)(text)
    if (cell !== undefined) return { column, cell }
    return { column: { ...column, levels: [...levels, text] }, cell: levels.length }
  }
  const cell = type === 'date' ? parseUnambiguousDate(text) : parsePlainNumber(text)
  if (Number.isNaN(cell))
    throw new UserError(`prepare.errors.${type === 'date' ? 'notDate' : 'notNumber'}`, {
      name,
      text,
    })
  return { column, cell }
}
