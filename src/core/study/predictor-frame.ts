// A study's predictors as numeric or categorical features, with their levels in order.
import { UserError, formatQuotedList, createMessage, type Message } from '../base/messages'
import { resolveCoding } from '../preprocess/ranks'
import { getColumnSettings, type Preprocess } from '../preprocess/spec'
import {
  MAX_KEPT_LEVELS,
  MAX_UNPOOLED_LEVELS,
  MIN_KEPT_LEVEL_ROWS,
} from '../preprocess/steps/recode'
import type { Feature, Frame } from '../table/frame'
import type { Table } from '../table/table'
import type { ColumnCells } from '../table/table'
import type { StudyColumns } from '../spec/columns'
import { getDefaultType, getDeclaredPredictorType } from './type-overrides'
import { findCodeColumns, toCodeLevels } from './integer-codes'
import { withLevelOrder } from '../spec/ordered-column'
import type { Study } from '../spec/study'

/** The named columns on all the table's rows. */
export function buildPredictorFrame(
  table: Table,
  columns: StudyColumns,
  study: Study,
  names: readonly string[],
): Frame {
  const codeColumns = findCodeColumns(table)
  const readPredictor = (name: string): ColumnCells => {
    const imported = columns.get(name, 'predictors')
    const isCode = codeColumns.has(name)
    const type =
      getDeclaredPredictorType(study, name) ??
      getDefaultType(study, { type: imported.column.type, isCode })
    if (type === 'date') throw new UserError('study.errors.datePredictor', { name })
    if (isCode && type === 'categorical') return toCodeLevels(imported)
    return columns.get(name, 'predictors', type)
  }

  const frame: Frame = { rowCount: table.rowCount, features: [], columns: [] }
  for (const name of names) {
    const { column, cells } = withLevelOrder(readPredictor(name), study)
    const levels = column.type === 'numeric' ? null : column.levels
    const { order = column.order } = getColumnSettings(study.preprocess, name)
    const hasStatedOrder = order && levels?.every((level) => order.includes(level))
    const feature: Feature = {
      name,
      source: name,
      levels,
      ...(hasStatedOrder && { hasStatedOrder }),
    }
    const { unit, absentAsZero } = column
    if (unit !== undefined || absentAsZero !== undefined) feature.reading = { unit, absentAsZero }
    frame.features.push(feature)
    frame.columns.push(cells)
  }
  return frame
}

/** The predictors that `preprocess` codes as ranks, but whose order is unknown. */
export function listUnorderedPredictors(features: Feature[], preprocess: Preprocess): string[] {
  return features
    .filter((feature) => {
      const settings = getColumnSettings(preprocess, feature.name)
      return resolveCoding(feature, settings).coding !== settings.coding
    })
    .map(({ name }) => name)
}

/** Names the integer columns that became categories by default, `unordered`, and those pooled. */
export function describeCoding(
  table: Table,
  study: Study,
  features: Feature[],
  unordered: ReadonlySet<string>,
): Message[] {
  const codeColumns = findCodeColumns(table)
  // Two values give an equivalent model as either type.
  const detected = features
    .filter(({ name, levels }) => codeColumns.has(name) && (levels?.length ?? 0) > 2)
    .map(({ name }) => name)
    .filter((name) => getDeclaredPredictorType(study, name) === undefined)
  const notes: Message[] = []
  if (detected.length > 0)
    notes.push(createMessage('study.notes.codes', { names: formatQuotedList(detected) }))
  if (unordered.size > 0)
    notes.push(
      createMessage('study.notes.unknownOrder', { names: formatQuotedList([...unordered]) }),
    )
  const pooled = features.filter(
    ({ name, levels }) =>
      (levels?.length ?? 0) > MAX_UNPOOLED_LEVELS &&
      (getColumnSettings(study.preprocess, name).coding !== 'ordinal' || unordered.has(name)),
  )
  if (pooled.length > 0)
    notes.push(
      createMessage('study.notes.manyLevels', {
        names: formatQuotedList(pooled.map(({ name }) => name)),
        keptCount: MAX_KEPT_LEVELS,
        minRowCount: MIN_KEPT_LEVEL_ROWS,
      }),
    )
  return notes
}
