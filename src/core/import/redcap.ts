// REDCap's exports, which have a row for each event and each repeat of a form.
import { createMessage } from '../base/messages'
import { nameColumns } from './column-names'
import type { ImportNote } from './imported'
import type { NamedColumn } from './interpret-table'
import { checkTableSize, LIMITS } from './limits'
import type { ImportOptions } from './options'
import { BLANK, WORD, type Cell, type RawColumn } from './raw-cells'
import { getCellText, isFilled } from './rows'

/** Each as in an export of raw data, and of labels. */
const EVENT = /^(?:redcap[_ ])?event[_ ]name$/i
const INSTRUMENT = /^(?:redcap[_ ])?repeat[_ ]instrument$/i
const INSTANCE = /^(?:redcap[_ ])?repeat[_ ]instance$/i
const RECORD = /^record[_ ]id$/i
const FORM_STATUS = /[_ ]complete(?:_|$)|^complete\?/i
const ARM = /_arm_(\d+)$| \(Arm (\d+):.*\)$/
const ARM_COLUMN = 'redcap_arm'
/** These have one value per record, repeated on each of its rows. */
const RECORD_FIELD = /^(?:redcap_arm|redcap_data_access_group|Data Access Group)$/
const MAX_INSTANCE = 5
const MAX_COLUMNS_PER_FIELD = 20

export const isRedcapKeyName = (name: string): boolean =>
  [EVENT, INSTRUMENT, INSTANCE].some((pattern) => pattern.test(name))

/** The index of the record's column if the export has events or repeats, or else −1. */
export function findRedcapRecordIndex(names: readonly string[]): number {
  const keys = names.filter(isRedcapKeyName)
  if (keys.length === 0) return -1
  // Any list of adverse events can have an “Event name”; an export of labels has a status too.
  const isRedcap =
    keys.some((name) => /^redcap/i.test(name) || INSTANCE.test(name)) || names.includes('Complete?')
  if (!isRedcap) return -1
  // A renamed identifier is the column before the keys.
  const namedIndex = names.findIndex((name) => RECORD.test(name))
  return namedIndex >= 0 ? namedIndex : names.indexOf(keys[0]) - 1
}

export const hasRedcapRepeats = (names: readonly string[]): boolean =>
  findRedcapRecordIndex(names) >= 0

export const isRedcapExport = (names: readonly string[]): boolean =>
  RECORD.test(names[0]) || /^redcap_/i.test(names[1]) || hasRedcapRepeats(names)

/** A status is 0, 1 or 2 (complete). Without a 2, the column may be a user's yes-or-no field. */
export function isFormStatus(name: string, { values, shapes, words }: RawColumn): boolean {
  if (!FORM_STATUS.test(name)) return false
  if (words.length > 0)
    return words.every((word) => /^(?:Complete|Incomplete|Unverified)$/.test(word))
  const statuses = values.filter((_, row) => shapes[row] !== BLANK && shapes[row] !== WORD)
  return statuses.includes(2) && statuses.every((status) => [0, 1, 2].includes(status))
}

interface Occasion {
  event: string
  /** Empty for a form that does not repeat. */
  instance: string
}

/** A column of the export, with the result's column index for each occasion at which it is filled. */
interface Field extends NamedColumn {
  columnByOccasion: Map<Occasion, number>
}

interface RedcapTable {
  namedColumns: NamedColumn[]
  rows: Cell[][]
}

function findKeyIndex({ namedColumns }: RedcapTable, pattern: RegExp): number {
  return namedColumns.find(({ name }) => pattern.test(name))?.fileIndex ?? -1
}

/** Each row's occasion; rows of the same event and instance share one object, whatever their arm. */
function listRowOccasions(table: RedcapTable): Occasion[] {
  const [eventIndex, instanceIndex] = [EVENT, INSTANCE].map((name) => findKeyIndex(table, name))
  const occasions = new Map<string, Occasion>()
  return table.rows.map((cells) => {
    const event = getCellText(cells[eventIndex]).replace(ARM, '')
    const instance = getCellText(cells[instanceIndex]).replace(/\.0+$/, '')
    const key = `${event}\n${instance}`
    const occasion = occasions.get(key) ?? { event, instance }
    occasions.set(key, occasion)
    return occasion
  })
}

/** The fields and the result's column names. An event is named only where a field has several. */
function planFields(
  table: RedcapTable,
  rowOccasions: Occasion[],
): { fields: Field[]; names: string[] } {
  const [record, ...others] = table.namedColumns
  const eventOrder = [...new Set(rowOccasions.map(({ event }) => event))]
  const compareOccasions = (a: Occasion, b: Occasion): number =>
    eventOrder.indexOf(a.event) - eventOrder.indexOf(b.event) ||
    Number(a.instance) - Number(b.instance)
  const names = [record.name]
  const fields = others
    .filter(({ name }) => !isRedcapKeyName(name))
    .map(({ name, fileIndex }): Field => {
      const filled = rowOccasions.filter((_, row) => isFilled(table.rows[row][fileIndex]))
      if (filled.length === 0 || RECORD_FIELD.test(name)) {
        const column = names.push(name) - 1
        return { name, fileIndex, columnByOccasion: new Map(filled.map((key) => [key, column])) }
      }
      const occasions = [...new Set(filled)].sort(compareOccasions)
      const hasSeveralEvents = occasions.some(({ event }) => event !== occasions[0].event)
      const entries = occasions.map((occasion): [Occasion, number] => {
        const parts = [name, hasSeveralEvents ? occasion.event : '', occasion.instance]
        return [occasion, names.push(parts.filter(Boolean).join('_')) - 1]
      })
      return { name, fileIndex, columnByOccasion: new Map(entries) }
    })
  return { fields, names }
}

/** Undefined if two rows have different values for one cell, as for a record in two arms. */
function mergeRecordRows(
  { namedColumns, rows }: RedcapTable,
  rowOccasions: Occasion[],
  fields: Field[],
  width: number,
): Cell[][] | undefined {
  const records = new Map<string, Cell[]>()
  for (const [row, cells] of rows.entries()) {
    const id = getCellText(cells[namedColumns[0].fileIndex])
    if (id === '') return undefined
    const record = records.get(id) ?? [id, ...new Array<Cell>(width - 1).fill('')]
    records.set(id, record)
    for (const { fileIndex, columnByOccasion } of fields) {
      const column = columnByOccasion.get(rowOccasions[row])
      if (column === undefined || !isFilled(cells[fileIndex])) continue
      if (record[column] !== '' && record[column] !== cells[fileIndex]) return undefined
      record[column] = cells[fileIndex]
    }
  }
  return [...records.values()]
}

/** Adds a last column with each row's arm, if the events belong to several. */
function withArmColumn(table: RedcapTable): RedcapTable {
  const eventIndex = findKeyIndex(table, EVENT)
  const arms = table.rows.map(
    (cells) => ARM.exec(getCellText(cells[eventIndex]))?.slice(1).join('') ?? '',
  )
  if (new Set(arms).size < 2) return table
  const fileIndex = table.namedColumns[table.namedColumns.length - 1].fileIndex + 1
  return {
    namedColumns: [...table.namedColumns, { name: ARM_COLUMN, fileIndex }],
    rows: table.rows.map((cells, row) =>
      Object.assign([...cells], { [fileIndex]: `arm ${arms[row]}` }),
    ),
  }
}

function withRecordFirst({ namedColumns, rows }: RedcapTable, recordIndex: number): RedcapTable {
  return {
    namedColumns: [namedColumns[recordIndex], ...namedColumns.toSpliced(recordIndex, 1)],
    rows,
  }
}

/** One row per record where each field has few occasions; otherwise the rows as they are. */
export function reshapeRedcapRows(
  exported: RedcapTable,
  { redcapRepeats }: ImportOptions,
): RedcapTable & { notes: ImportNote[] } {
  const recordIndex = findRedcapRecordIndex(exported.namedColumns.map(({ name }) => name))
  // The column before the keys was unnamed and empty, so it is gone.
  if (recordIndex < 0) return { ...exported, notes: [] }
  const table = withRecordFirst(withArmColumn(exported), recordIndex)
  const idIndex = table.namedColumns[0].fileIndex
  const records = new Set(table.rows.map((cells) => getCellText(cells[idIndex]))).size
  const noteValues = { rows: table.rows.length, records }
  const rowOccasions = listRowOccasions(table)
  const { fields, names } = planFields(table, rowOccasions)
  const hasFewOccasions =
    rowOccasions.every(({ instance }) => Number(instance) <= MAX_INSTANCE) &&
    fields.every(
      ({ columnByOccasion }) => new Set(columnByOccasion.values()).size <= MAX_COLUMNS_PER_FIELD,
    ) &&
    records * names.length <= LIMITS.cells
  if (redcapRepeats) checkTableSize(records, names.length)
  const rows =
    (redcapRepeats || hasFewOccasions) && mergeRecordRows(table, rowOccasions, fields, names.length)
  if (!rows) {
    const note = createMessage('files.notes.redcapRows', noteValues)
    return { ...exported, notes: [{ ...note, reverse: { redcapRepeats: 'columns' } }] }
  }
  const { namedColumns, notes } = nameColumns(names, () => true)
  namedColumns[0].isRedcapRecord = true
  const note = createMessage('files.notes.redcapColumns', noteValues)
  return { namedColumns, rows, notes: [{ ...note, reverse: { redcapRepeats: 'rows' } }, ...notes] }
}
