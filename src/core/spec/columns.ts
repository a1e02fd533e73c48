// Finds a study's columns in its table, as the types that the study gives them.
import { toNameKey } from '../import/text-normalization'
import { retypeColumn } from '../import/retype'
import { UserError, formatQuotedList, type Message } from '../base/messages'
import { getColumnCells, type ColumnCells, type ColumnType, type Table } from '../table/table'
import { toSourceRows } from '../prepare/prepared-table'
import { formatRowNumbers } from '../prepare/steps/step'

export class StudyColumns {
  /** The notes from type conversions. */
  readonly notes: Message[] = []
  readonly #table: Table
  readonly #indexByName: Map<string, number>

  constructor(table: Table) {
    this.#table = table
    this.#indexByName = new Map(table.columns.map(({ name }, index) => [name, index]))
  }

  /** `key` is the study's key that names the column, for the message if there is no such column. */
  get(name: string, key: string, type?: ColumnType): ColumnCells {
    const index = this.#indexByName.get(name)
    if (index === undefined) throw this.#createUnknownColumnError(name, key)
    const imported = {
      column: this.#table.columns[index],
      cells: getColumnCells(this.#table, index),
    }
    if (type === undefined || type === imported.column.type) return imported
    const { column, cells, notes } = retypeColumn(imported.column, imported.cells, type)
    this.notes.push(...notes)
    return { column, cells }
  }

  /** The dataset's numbers for the first few of the table's `rows`, for a message. */
  formatRows(rows: Int32Array): string {
    return formatRowNumbers(toSourceRows(this.#table, rows))
  }

  #createUnknownColumnError(name: string, key: string): UserError {
    const names = [...this.#indexByName.keys()]
    const similar = names.find((other) => toNameKey(other) === toNameKey(name))
    return similar === undefined
      ? new UserError('study.errors.unknownColumn', {
          name,
          key,
          columns: formatQuotedList(names, 12),
        })
      : new UserError('study.errors.misspeltColumn', { name, key, similar })
  }
}
