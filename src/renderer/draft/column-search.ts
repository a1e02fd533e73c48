import type { SchemaColumn } from '#core/study/table-schema'
import { findColumnMatches } from '../components/search'

/** Returns `columns` uncopied for an empty `query`: a step has several lists of up to 100,000. */
export function filterColumns(
  columns: readonly SchemaColumn[],
  query: string,
): readonly SchemaColumn[] {
  if (query === '') return columns
  const names = columns.map(({ name }) => name)
  return findColumnMatches(names, query).map((index) => columns[index])
}
