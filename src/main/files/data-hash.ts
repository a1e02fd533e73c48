import { createHash } from 'node:crypto'
import type { Table } from '#core/table/table'

/** Hashes the parsed table, so equal data has the same hash in any file format. */
export function computeDataHash({ columns, cells }: Table): string {
  const schema = JSON.stringify(columns.map(({ name, type, levels }) => [name, type, levels]))
  return createHash('sha256').update(schema).update(cells).digest('hex')
}
