// Cloning 100,000 column names blocks the main thread, and the wizard sends its table to a worker
// after every edit. A wide table is therefore serialized once, as a `SharedPayload`.
import type { Table } from '#core/table/table'
import { packPayload, createPayloadReader, type SharedPayload } from './shared-payload'

const MIN_WIDE_COLUMN_COUNT = 5000

interface PackedTable {
  packedTable: SharedPayload<Table>
}

const packed = new WeakMap<Table, PackedTable>()
const unpackTable = createPayloadReader<Table>()

export function packIfWideTable(argument: unknown): unknown {
  if (!isWideTable(argument)) return argument
  if (!packed.has(argument)) packed.set(argument, { packedTable: packPayload(argument) })
  return packed.get(argument)
}

export function unpackIfTable(argument: unknown): unknown {
  const payload = (argument as Partial<PackedTable> | null)?.packedTable
  return payload ? unpackTable(payload) : argument
}

function isWideTable(value: unknown): value is Table {
  const { cells, columns } = (value ?? {}) as Partial<Table>
  return (
    cells instanceof Float64Array &&
    columns !== undefined &&
    columns.length >= MIN_WIDE_COLUMN_COUNT
  )
}
