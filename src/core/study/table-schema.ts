// The column metadata that the wizard uses in place of the cells.
import { suggestRoles, type Roles } from '../audit/roles'
import { countByCode } from '../numerics/vectors'
import { dropMissingValues } from '../preprocess/missing-codes'
import { getColumnCells, type ColumnType, type Table } from '../table/table'
import { StudyColumns } from '../spec/columns'
import { findCodeColumns } from './integer-codes'
import { withLevelOrder } from '../spec/ordered-column'
import { countMissing } from '../table/missingness'
import { listColumnLabels, toLabelsField, type ColumnLabels } from '../table/labels'
import { isMeasurement } from '../outcomes/regression/measurement-column'

const MAX_LEVELS = 200

export interface SchemaColumn {
  name: string
  /** As imported. A study's `types` may change it. */
  type: ColumnType
  /** 0 for numbers and dates. */
  levelCount: number
  missingCount: number
  /** Why it is not a predictor by default. */
  reason: Roles['notPredictors'][number]['reason'] | null
  /** Numbers that look like category codes. */
  isCode: boolean
  /** As an outcome, it is continuous by default. */
  isMeasurement: boolean
}

export interface TableSchema {
  rowCount: number
  columns: SchemaColumn[]
  /** The identifier that repeats, which is the patient column by default. */
  patientId: string | null
  labels?: ColumnLabels[]
}

export interface LevelCount {
  level: string
  count: number
}

export function describeTable(table: Table): TableSchema {
  const roles = suggestRoles(table)
  const reasons = new Map(roles.notPredictors.map(({ column, reason }) => [column, reason]))
  const codes = findCodeColumns(table)
  const columns = table.columns.map(({ name, type, levels }, index) => ({
    name,
    type,
    levelCount: levels.length,
    missingCount: countMissing(getColumnCells(table, index)),
    reason: reasons.get(name) ?? null,
    isCode: codes.has(name),
    isMeasurement: isMeasurement({
      column: table.columns[index],
      cells: getColumnCells(table, index),
    }),
  }))
  const labels = toLabelsField(listColumnLabels(table))
  return { rowCount: table.rowCount, columns, patientId: roles.patientId, ...labels }
}

/** A column's values as levels, with their rows. Null where there are too many to list. */
export function countColumnLevels(table: Table, name: string): LevelCount[] | null {
  const { column, cells } = withLevelOrder(
    new StudyColumns(table).get(name, 'predictors', 'categorical'),
  )
  if (column.levels.length > MAX_LEVELS) return null
  const counts = countByCode(dropMissingValues(cells), column.levels.length)
  return column.levels.map((level, index) => ({ level, count: counts[index] }))
}
