// Removes from a regression table the rows and names of rare levels.
import type { Condition } from '../explain/effects'
import type { RegressionRow, RegressionTable } from '../explain/regression-table'
import type { TrainingData } from '../table/frame'
import { includesTerm, listRareTerms, redactNote } from './shared-results'

/** `rows` are the raw rows that the table was estimated from. */
export function toSharedRegressionTable(
  table: RegressionTable,
  rows: TrainingData,
): RegressionTable {
  const rareTerms = listRareTerms(rows)
  const redactRow = (row: RegressionRow): RegressionRow[] => {
    const { predictor, change } = row
    if (!change) return includesTerm(predictor, rareTerms) ? [] : [row]
    if (change.kind !== 'groups') return [row]
    const isShown = (condition: Condition): boolean =>
      !('level' in condition && rareTerms.has(`${predictor} = ${condition.level}`))
    const [to, from] = [change.to.filter(isShown), change.from.filter(isShown)]
    return to.length > 0 && from.length > 0 ? [{ ...row, change: { ...change, to, from } }] : []
  }
  return {
    ...table,
    rows: table.rows.flatMap(redactRow),
    separatingTerms: table.separatingTerms.filter((name) => !includesTerm(name, rareTerms)),
    failure: table.failure && redactNote(table.failure, rareTerms),
  }
}
