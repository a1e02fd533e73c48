import { retypeColumn } from '#core/import/retype'
import { prepareTable } from '#core/prepare/prepared-table'
import { stepsSchema } from '#core/prepare/spec'
import { getColumnCells } from '#core/table/table'
import { createTable } from '../../support/tables'
import { readContent } from '../import/support'

export type Columns = Record<string, (number | string | null)[]>

/** A column of ISO dates gets the date type. */
export function createDatedTable(columns: Columns) {
  const table = createTable(columns)
  table.columns.forEach((column, index) => {
    if (!/^\d{4}-\d\d-\d\d/.test(column.levels[0] ?? '')) return
    const retyped = retypeColumn(column, getColumnCells(table, index), 'date')
    table.columns[index] = retyped.column
    getColumnCells(table, index).set(retyped.cells)
  })
  return table
}

/** Every join and append step reads `other`. */
export function prepareColumns(columns: Columns, steps: object[], other?: Columns) {
  const otherTables = new Map(other ? [['other', createDatedTable(other)]] : [])
  const withFiles = steps.map((step) =>
    /join|append/.test(step.step) ? { data: 'other.csv', hash: 'other', ...step } : step,
  )
  const table = prepareTable(createDatedTable(columns), stepsSchema.parse(withFiles), otherTables)
  const notes = table.preparation?.applied.flatMap((applied) => applied.notes) ?? []
  const counts = Object.fromEntries(
    notes.map(({ code, values }) => [code.split('.').at(-1), values.count]),
  )
  return { table, content: readContent({ table }), counts }
}

export function evaluateFormula(formula: string, columns: Columns) {
  return prepareColumns(columns, [{ step: 'derive', name: 'result', formula }]).content.result
}
