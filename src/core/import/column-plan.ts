// Which columns a table gets from a file's: one each, or two from a column of pairs.
import { formatQuotedList } from '../base/messages'
import type { ImportNote } from './imported'
import type { NamedColumn } from './interpret-table'
import { createColumnNote } from './notes'
import type { ColumnOptions } from './options'
import { planPairColumns, type PairPart } from './pairs'
import type { Cell } from './raw-cells'
import type { RawTable } from './raw-table'

export interface PlannedColumn extends NamedColumn {
  /** Set for a column that is one part of a column of pairs. */
  part?: PairPart
}

export function planColumns(
  rawTable: RawTable,
  namedColumns: NamedColumn[],
  getColumnOptions: (name: string) => ColumnOptions,
): { columns: PlannedColumn[]; notes: ImportNote[] } {
  const notes: ImportNote[] = []
  const usedNames = new Set(namedColumns.map(({ name }) => name))
  const columns = namedColumns.flatMap((column): PlannedColumn[] => {
    const { name: sourceName, fileIndex } = column
    const { splitPairs, type, dataChecks } = getColumnOptions(sourceName)
    if (!(splitPairs ?? (!type && dataChecks !== false))) return [column]
    const readCells = (): Cell[] =>
      Array.from({ length: rawTable.rowCount }, (_, row) => rawTable.getCell(row, fileIndex))
    const plan = planPairColumns(sourceName, rawTable.listWords(fileIndex), readCells, !!splitPairs)
    // A file that has both parts already needs no second copy of them.
    if (!plan || plan.names.some((name) => usedNames.has(name))) return [column]
    for (const name of plan.names) usedNames.add(name)
    const values = { example: plan.example, names: formatQuotedList(plan.names) }
    notes.push(createColumnNote(sourceName, 'files.notes.pairs', values, { splitPairs: false }))
    return ([0, 1] as const).map((part) => ({ name: plan.names[part], fileIndex, part }))
  })
  return { columns, notes }
}
