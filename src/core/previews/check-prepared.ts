// The data checks of a table after its preparation steps, each with the step that corrects it.
import type { Message } from '../base/messages'
import {
  checkColumn,
  createCheckOptions,
  describeFinding,
  type DataFinding,
} from '../checks/check-column'
import { quoteName } from '../prepare/formula/parse'
import { toSourceRows, type PreparedTable } from '../prepare/prepared-table'
import type { Step } from '../prepare/spec'
import { formatRowNumbers } from '../prepare/steps/step'
import { listIdentifierColumns, suggestRoles } from '../audit/roles'
import { getColumnCells } from '../table/table'

const MAX_FINDINGS = 30
const MAX_LISTED_VALUES = 20

export interface PreparedFinding {
  kind: DataFinding['kind']
  column: string
  message: Message
  /** The first of its rows, as numbers in the dataset. */
  rowNumbers: string
  fix: Step
}

export function checkPreparedTable(table: PreparedTable): PreparedFinding[] {
  const identifiers = listIdentifierColumns(suggestRoles(table).notPredictors)
  let negativeCount = 0
  for (const cell of table.cells) if (cell < 0) negativeCount++
  const checkOptions = createCheckOptions(negativeCount / table.cells.length, table.columns.length)
  const findings: PreparedFinding[] = []
  for (const [index, column] of table.columns.entries()) {
    if (findings.length >= MAX_FINDINGS) break
    if (identifiers.has(column.name)) continue
    const cells = getColumnCells(table, index)
    for (const finding of checkColumn(column, cells, checkOptions))
      findings.push({
        kind: finding.kind,
        column: column.name,
        message: describeFinding(column.name, finding),
        rowNumbers: formatRowNumbers(toSourceRows(table, Int32Array.from(finding.rows))),
        fix: createFix(column.name, finding, cells),
      })
  }
  return findings
}

function createFix(column: string, finding: DataFinding, cells: Float64Array): Step {
  const name = quoteName(column)
  if (finding.kind === 'levels')
    return { step: 'recode', column, map: Object.fromEntries(finding.merges) }
  if (finding.kind === 'unit') {
    const { factor, side, cutoff } = finding
    const where = side === 'below' ? `${name} > 0 and ${name} < ${cutoff}` : `${name} > ${cutoff}`
    return { step: 'convert', column, factor, where }
  }
  const { values } = finding
  const where =
    values.length <= MAX_LISTED_VALUES
      ? `in(${name}, ${values.join(', ')})`
      : formatTails(name, values, cells)
  return { step: 'set', column, where, value: null }
}

/** Many `values` lie in the tails. A new patient's value between a tail and the rest is kept. */
function formatTails(name: string, values: number[], cells: Float64Array): string {
  const flagged = new Set(values)
  const ordinary = cells.find((cell) => !Number.isNaN(cell) && !flagged.has(cell)) as number
  const sorted = Float64Array.from(values).sort()
  const [low, high] = [
    sorted.findLast((value) => value < ordinary),
    sorted.find((value) => value > ordinary),
  ]
  return [low !== undefined && `${name} <= ${low}`, high !== undefined && `${name} >= ${high}`]
    .filter(Boolean)
    .join(' or ')
}
