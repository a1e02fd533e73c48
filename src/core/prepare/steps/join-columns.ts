// The columns that a join takes from the other table: its own, or one for each test of a long table.
import { formatQuotedList, UserError, type Message } from '../../base/messages'
import { createLevelMatcher } from '../../import/text-normalization'
import { gather } from '../../numerics/vectors'
import type { ColumnCells } from '../../table/table'
import { groupRows } from '../aggregate'
import { checkValues, interpretTexts } from '../interpret-texts'
import type { StepOf } from '../spec'
import { requireColumn, type WorkingTable } from '../working-table'
import { toLeveledColumn } from './recode'
import { getFileName } from './step'

const MAX_PIVOTED_COLUMNS = 2000

export interface JoinedColumn {
  /** Indexed by the other table's rows. */
  source: ColumnCells
  /** The rows of one test, in the order of `matchedRows`. Undefined for all rows. */
  rows?: Int32Array
  notes: Message[]
}

export function listJoinedColumns(
  other: WorkingTable,
  step: StepOf<'join'>,
  matchedRows: Int32Array,
): JoinedColumn[] {
  if (step.pivot) return pivotColumns(other, step, step.pivot, matchedRows)
  // Each column's first value may be from another row, so no single date belongs to them all.
  const omitted = [step.otherOn ?? step.on, step.orderBy ?? []]
    .flat()
    .map((name) => requireColumn(other, name, getFileName(step)))
  const sources =
    step.columns?.map((name) => requireColumn(other, name, getFileName(step))) ??
    other.columns.filter((source) => !omitted.includes(source))
  return sources.map((source) => ({ source, notes: [] }))
}

function pivotColumns(
  other: WorkingTable,
  step: StepOf<'join'>,
  pivot: { names: string; values: string },
  matchedRows: Int32Array,
): JoinedColumn[] {
  const file = getFileName(step)
  const tests = toLeveledColumn(requireColumn(other, pivot.names, file))
  const values = requireColumn(other, pivot.values, file)
  const { levels } = tests.column
  const match = createLevelMatcher(levels)
  const testCodes = step.columns?.map((name) => {
    const code = match(name)
    if (code !== undefined) return code
    throw new UserError('prepare.errors.unknownFileColumn', {
      name,
      file,
      columns: formatQuotedList(levels, 12),
    })
  }) ?? [...levels.keys()]
  if (testCodes.length > MAX_PIVOTED_COLUMNS)
    throw new UserError('prepare.errors.tooManyTests', {
      name: pivot.names,
      limit: MAX_PIVOTED_COLUMNS,
    })
  const codes = matchedRows.map((row) => (tests.cells[row] >= 0 ? tests.cells[row] : -1))
  const byTest = groupRows(matchedRows, codes, levels.length)
  // The tests' rows are disjoint, so their values share one array.
  const cells = new Float64Array(other.rowCount)
  return testCodes.map((code) => {
    const name = levels[code]
    const rows = byTest.rows.subarray(byTest.starts[code], byTest.starts[code + 1])
    const { type, levels: texts } = values.column
    const interpreted =
      texts.length === 0
        ? checkValues(
            { column: { name, type, levels: [] }, cells: gather(values.cells, rows) },
            step.dataChecks,
          )
        : interpretTexts(
            name,
            Array.from(rows, (row) => texts[values.cells[row]] ?? ''),
            step.dataChecks,
          )
    rows.forEach((row, index) => (cells[row] = interpreted.cells[index]))
    return { source: { column: interpreted.column, cells }, rows, notes: interpreted.notes }
  })
}
