// Which rows of a validation table belong to patients that the model was fitted or recalibrated on.
import { createLevelMatcher, toNameKey } from '../import/text-normalization'
import { UserError, createMessage, type Message } from '../base/messages'
import { gather, findIndices } from '../numerics/vectors'
import { StudyColumns } from '../spec/columns'
import { type ColumnCells } from '../table/table'
import type { Table } from '../table/table'
import { computeDistribution } from '../model/describe'
import { matchColumns } from '../scoring/match'
import type { Model } from '../model/model'
import { NO_MAPPING } from '../model/requests'
import { estimateOverlap, type PatientRows } from '../model/membership-sketch'
import { adjustValue, findAdjustment, readNumericValues, type ColumnPlan } from './predictor-values'
import { linkRecords, type LinkField } from './record-linkage'
import { countValues, toCanonicalValues } from '../model/row-keys'
import { computeStandardisedDifference } from './shift'
import type { PreparedTable } from '../prepare/prepared-table'

const MAX_FIELD_COUNT = 32
const MAX_DECIMALS = 6
/** A source column with more unmatched levels than this was mapped, and cannot be compared. */
const MAX_UNMATCHED_PROPORTION = 0.1

export interface ExternalDataset {
  name: string
  hash: string
  table: PreparedTable
  /**
   * The model's development and recalibration datasets that the workspace holds, prepared. One
   * `isPartial` if its steps are not all known, so that it may lack appended rows.
   */
  sources?: { hash: string; table: Table; isPartial?: boolean }[]
}

export interface Overlap {
  /** 1 for every row of a patient that the model has seen. */
  isSeen: Uint8Array
  notes: Message[]
}

/** `rows` holds all rows of `dataset`. Throws where the overlap cannot be excluded row by row. */
export function findOverlap(model: Model, dataset: ExternalDataset, rows: PatientRows): Overlap {
  const { frame, patients } = rows
  const seenPatients = new Set<number>()
  const noteCodes = new Set<'sketchOnly' | 'unchecked'>()
  const unavailableSteps = []
  for (const step of [model.development, ...model.recalibrations]) {
    const source = dataset.sources?.find(({ hash }) => hash === step.dataHash)
    // A study that excluded some of a dataset's patients can be validated on those.
    if (
      step.dataHash === dataset.hash &&
      (!source || source.isPartial || !dataset.table.preparation)
    )
      throw new UserError('library.overlap.sameData')
    const { columns = [], adjustments } = 'method' in step ? step : {}
    const plan = { mapping: { ...NO_MAPPING, columns }, adjustments }
    const fields = source && collectFields(model, source.table, plan, dataset.table, rows)
    if (!source || !fields || fields.predictors.length === 0) {
      unavailableSteps.push(step)
      continue
    }
    if (source.isPartial) unavailableSteps.push(step)
    const { isLinked, status } = linkRecords(fields.predictors, fields.others)
    if (status === 'inseparable') throw new UserError('library.overlap.inseparable')
    if (status === 'too-coarse' && step.dataHash === dataset.hash)
      throw new UserError('library.overlap.sameData')
    if (status === 'too-coarse') noteCodes.add('unchecked')
    isLinked.forEach((flag, row) => flag && seenPatients.add(patients[row]))
  }
  if (hasDevelopmentMoments(model, rows)) throw new UserError('library.overlap.sameData')

  for (const { membership } of unavailableSteps) {
    const estimate = membership && estimateOverlap(membership, model.fitted.preprocess, rows)
    if (estimate?.isSignificant)
      throw new UserError('library.overlap.estimated', {
        percent: Math.round(100 * estimate.proportion),
      })
    noteCodes.add(estimate?.hasPower ? 'sketchOnly' : 'unchecked')
  }
  return {
    isSeen: Uint8Array.from({ length: frame.rowCount }, (_, row) =>
      Number(seenPatients.has(patients[row])),
    ),
    notes: Array.from(noteCodes, (code) => createMessage(`library.overlap.${code}`)),
  }
}

/** Recognises a complete copy even where predictors are coarse, or the model has no sketch. */
function hasDevelopmentMoments(
  { development, predictors }: Model,
  { frame }: PatientRows,
): boolean {
  return (
    frame.rowCount === development.rows &&
    predictors.length > 0 &&
    predictors.every((predictor, index) => {
      const distribution = computeDistribution(frame.columns[index], predictor.levels)
      return Math.abs(computeStandardisedDifference(predictor, distribution) ?? 1) < 1e-6
    })
  )
}

function collectFields(
  model: Model,
  source: Table,
  sourcePlan: ColumnPlan,
  target: Table,
  { frame }: PatientRows,
): { predictors: LinkField[]; others: LinkField[] } {
  const [sourceColumns, targetColumns] = [source, target].map((table) => new StudyColumns(table))
  const names = source.columns.map(({ name }) => name)
  const columnIndices = matchColumns(model, names, sourcePlan.mapping)
  // The model was not fitted on rows without an outcome.
  const outcome = names.includes(model.outcome) && sourceColumns.get(model.outcome, 'outcome')
  const sourceRows = findIndices(
    source.rowCount,
    (row) => !outcome || !Number.isNaN(outcome.cells[row]),
  )

  const predictors: LinkField[] = []
  for (const [index, columnIndex] of columnIndices.entries()) {
    if (predictors.length === MAX_FIELD_COUNT) break
    const values =
      columnIndex >= 0 &&
      readSourceValues(model, index, sourceColumns, names[columnIndex], sourcePlan)
    if (values) predictors.push(alignPrecision(gather(values, sourceRows), frame.columns[index]))
  }

  const predictorColumnIndices = new Set(columnIndices)
  const targetNames = new Map(target.columns.map(({ name }) => [toNameKey(name), name]))
  const others: LinkField[] = []
  for (const [columnIndex, name] of names.entries()) {
    if (others.length === MAX_FIELD_COUNT) break
    const targetName = targetNames.get(toNameKey(name))
    if (predictorColumnIndices.has(columnIndex) || targetName === undefined) continue
    const sourceColumn = sourceColumns.get(name, 'mapping')
    const targetColumn = targetColumns.get(targetName, 'mapping')
    if (sourceColumn.column.levels.length > 0 !== targetColumn.column.levels.length > 0) continue
    const sourceValues = gather(toComparableValues(sourceColumn), sourceRows)
    others.push(alignPrecision(sourceValues, toComparableValues(targetColumn)))
  }
  return { predictors, others }
}

/** Coded as the model's input is. Null where the levels do not match the model's. */
function readSourceValues(
  model: Model,
  predictorIndex: number,
  columns: StudyColumns,
  name: string,
  plan: ColumnPlan,
): Float64Array | null {
  const { levels } = model.predictors[predictorIndex]
  const adjustment = findAdjustment(plan, name)
  if (!levels)
    return readNumericValues(model, predictorIndex, columns, name).map((value) =>
      adjustValue(value, adjustment),
    )
  const { column, cells } = columns.get(name, 'mapping', 'categorical')
  const match = createLevelMatcher(levels)
  const codes = column.levels.map((level) =>
    match(adjustment?.codes ? String(adjustValue(Number(level), adjustment)) : level),
  )
  const values = cells.map((level) => codes[level] ?? NaN)
  const countMissing = (cellValues: Float64Array): number => countValues(cellValues).get(NaN) ?? 0
  const unmatchedCount = countMissing(values) - countMissing(cells)
  return unmatchedCount > MAX_UNMATCHED_PROPORTION * cells.length ? null : values
}

function toComparableValues({ column: { levels }, cells }: ColumnCells): Float64Array {
  return levels.length > 0 ? toCanonicalValues(cells, levels) : cells
}

/** Rounds both columns to the decimals of the coarser, since saving a file can drop digits. */
function alignPrecision(source: Float64Array, target: Float64Array): LinkField {
  const isRoundedTo = (values: Float64Array, scale: number): boolean =>
    values.every((value) => !(Math.abs(value * scale - Math.round(value * scale)) > 1e-6))
  let scale = 1
  while (scale < 10 ** MAX_DECIMALS && !isRoundedTo(source, scale) && !isRoundedTo(target, scale))
    scale *= 10
  const roundValue = (value: number): number => Math.round(value * scale + 1e-6)
  return { source: source.map(roundValue), target: target.map(roundValue) }
}
