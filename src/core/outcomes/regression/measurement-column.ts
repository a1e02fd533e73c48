// From a numeric outcome column to a measurement for each row.
import { UserError } from '../../base/messages'
import type { StudyColumns } from '../../spec/columns'
import type { Study } from '../../spec/study'
import type { ColumnCells } from '../../table/table'
import { MAX_CLASSES, NO_OUTCOME } from '../classification/outcome-column'
import type { TableOutcome } from '../outcome-type'

const CLASS_KEYS = ['event', 'noEvent', 'classes', 'horizon', 'prevalence', 'riskBands'] as const

/** Whether a column is numeric, with more distinct values than an outcome may have classes. */
export function isMeasurement({ column, cells }: ColumnCells): boolean {
  if (column.type !== 'numeric') return false
  const distinctValues = new Set<number>()
  return cells.some((value) => !Number.isNaN(value) && distinctValues.add(value).size > MAX_CLASSES)
}

export function readMeasurements(columns: StudyColumns, study: Study): TableOutcome {
  const { outcome: name, unknown = [], threshold } = study
  const key = CLASS_KEYS.find((classKey) => study[classKey] !== undefined)
  if (key || threshold !== 'prevalence')
    throw new UserError('study.errors.notForContinuous', { name, key: key ?? 'threshold' })
  const unknownValues = new Set([unknown].flat().map(Number))
  const values = columns
    .get(name, 'outcome', 'numeric')
    .cells.map((value) => (unknownValues.has(value) ? NaN : value))
  if (values.every(Number.isNaN)) throw new UserError('study.errors.noMeasurements', { name })
  return {
    classes: [name],
    levels: [],
    codes: Int32Array.from(values, (value) => (Number.isNaN(value) ? NO_OUTCOME : 0)),
    values,
    levelNotes: [],
    followUpNotes: [],
  }
}
