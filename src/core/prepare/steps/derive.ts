import { createMessage } from '../../base/messages'
import { isRecordName } from '../../import/identifier-names'
import type { ColumnCells } from '../../table/table'
import { compileFormula } from '../formula/compile'
import type { Expression } from '../formula/expression'
import {
  createFormulaError,
  findRowCall,
  listFormulaColumns,
  listValueTests,
} from '../formula/parse'
import { allocateColumn, buildTextColumn, withColumns, type WorkingTable } from '../working-table'
import type { StepDefinition } from './step'

export const deriveStep: StepDefinition<'derive'> = {
  describe: ({ name, formula }) => createMessage('prepare.steps.derive', { name, formula }),
  listInputs: ({ formula }) => listFormulaColumns(formula),
  apply(table, { name, formula }, context) {
    const rowCall = findRowCall(formula)
    if (rowCall) throw createFormulaError('rowNumber', rowCall)
    const identifierTest = listValueTests(formula).find(({ column }) => isRecordName(column))
    if (identifierTest) throw createFormulaError('identifierTest', identifierTest)
    const derived = evaluateColumn(table, name, compileFormula(formula, table, context))
    let affectedCount = 0
    for (const row of table.rows) if (!Number.isNaN(derived.cells[row])) affectedCount++
    return { table: withColumns(table, [derived]), affectedCount }
  },
}

function evaluateColumn(table: WorkingTable, name: string, expression: Expression): ColumnCells {
  const { type, evaluate, levels, isOrdered } = expression
  if (type === 'text') {
    const getText = evaluate as (row: number) => string | null
    const { column, cells } = buildTextColumn(table, name, getText, isOrdered ? levels : undefined)
    return { column: { ...column, ...(isOrdered && { order: column.levels }) }, cells }
  }
  const cells = allocateColumn(table.rowCount)
  for (const row of table.rows) cells[row] = (evaluate(row) as number | null) ?? NaN
  return { column: { name, type: type === 'date' ? 'date' : 'numeric', levels: [] }, cells }
}
