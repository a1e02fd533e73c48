import { createMessage, formatQuotedList, type Message } from '../base/messages'

const MAX_LISTED_ROWS = 100
const MAX_EXAMPLES = 5

export type FindingDetail =
  | { kind: 'codes' | 'errors'; values: number[] }
  /** Positive values on `side` of `cutoff`, multiplied by `factor`, are in the column's unit. */
  | { kind: 'unit'; factor: number; side: 'below' | 'above'; cutoff: number }
  | { kind: 'levels'; merges: [from: string, to: string][] }

/** If `isCertain`, the fix is safe by default; otherwise the user must decide. */
export type Suspicion = FindingDetail & { isCertain: boolean }

export type DataFinding = Suspicion & {
  /** The first `MAX_LISTED_ROWS` row indices. */
  rows: number[]
  count: number
}

/** Returns a test of whether a cell of a column with `levels` is covered by `detail`. */
export function createCellPredicate(
  detail: FindingDetail,
  levels: readonly string[],
): (cell: number) => boolean {
  if (detail.kind === 'unit') {
    const { side, cutoff } = detail
    return (cell) => cell > 0 && (side === 'below' ? cell < cutoff : cell > cutoff)
  }
  const cells = new Set(
    detail.kind === 'levels' ? detail.merges.map(([from]) => levels.indexOf(from)) : detail.values,
  )
  return (cell) => cells.has(cell)
}

export function locateRows(
  cells: Float64Array,
  isMatch: (cell: number, row: number) => boolean,
): Pick<DataFinding, 'rows' | 'count'> {
  const rows: number[] = []
  let count = 0
  for (let row = 0; row < cells.length; row++)
    if (isMatch(cells[row], row) && count++ < MAX_LISTED_ROWS) rows.push(row)
  return { rows, count }
}

function formatFindingExamples(detail: FindingDetail): string {
  if (detail.kind === 'unit') return `${detail.side === 'below' ? '<' : '>'} ${detail.cutoff}`
  if (detail.kind === 'levels')
    return formatQuotedList(detail.merges.map(([from, to]) => `${from} → ${to}`))
  return formatQuotedList(detail.values.map(String), MAX_EXAMPLES)
}

/** States what was found in the column `name`, without saying that anything was changed. */
export function describeFinding(name: string, finding: DataFinding): Message {
  return createMessage(`checks.findings.${finding.kind}`, {
    column: name,
    count: finding.count,
    examples: formatFindingExamples(finding),
    ...(finding.kind === 'unit' && { factor: finding.factor }),
  })
}
