// Groups the rows of a table that has no patient column into patients, from their values.
import { profileColumns } from '../audit/agreement'
import { linkNearDuplicates } from '../audit/near-duplicates'
import { findStableColumns, linkByStableColumns } from '../audit/stable-columns'
import { formatQuotedList, createMessage, type Message } from '../base/messages'
import { createIndices, countByCode } from '../numerics/vectors'
import type { Table } from '../table/table'
import { joinPatients } from './patients'

export interface InferredPatients {
  /** The patient number of each table row. */
  patients: Int32Array
  evidence: Message
}

/** A larger cluster is a site or a common profile, and its rows stay separate. */
const MAX_CLUSTER = { rowCount: 50, proportion: 0.1 }
const MIN_CLUSTER_COUNT = 5

/** Null where the rows look independent. `ignored` holds the outcome and any row identifiers. */
export function inferPatients(table: Table, ignored: ReadonlySet<string>): InferredPatients | null {
  const { rowCount } = table
  const columns = profileColumns(table, ignored)
  const stable = findStableColumns(columns)
  const exact = stable.length > 0 && clusterRows(linkByStableColumns(stable, rowCount), rowCount)
  const patients = exact || clusterRows(linkNearDuplicates(columns, rowCount), rowCount)
  if (!patients) return null
  const counts = { rows: rowCount, patients: new Set(patients).size }
  const names = formatQuotedList(stable.map(({ name }) => name))
  const evidence = exact
    ? createMessage('audit.patients.stableColumns', { ...counts, names })
    : createMessage('audit.patients.nearDuplicates', counts)
  return { patients, evidence }
}

function clusterRows(links: [number, number][], rowCount: number): Int32Array | null {
  if (links.length === 0) return null
  const clusters = joinPatients(createIndices(rowCount), links)
  const sizes = countByCode(clusters, rowCount)
  const maxSize = Math.min(MAX_CLUSTER.rowCount, MAX_CLUSTER.proportion * rowCount)
  if (sizes.filter((size) => size > 1 && size <= maxSize).length < MIN_CLUSTER_COUNT) return null
  const retained = links.filter(([row]) => sizes[clusters[row]] <= maxSize)
  return retained.length < links.length / 2 ? null : joinPatients(createIndices(rowCount), retained)
}
