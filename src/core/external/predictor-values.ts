// Reads a stored table's columns as a model's predictors, with the user's conversions applied.
import { findDurationUnit } from '../import/durations'
import { findExtremeCodes } from '../import/missing-codes'
import { maskMissingCodes } from '../preprocess/missing-codes'
import { StudyColumns } from '../spec/columns'
import { formatCell } from '../import/cell-text'
import type { Table } from '../table/table'
import { matchColumns, type Patients, type ReadOptions } from '../scoring/match'
import type { Model } from '../model/model'
import type { ColumnAdjustment, ExternalPlan } from '../model/requests'
import { roundToPrecision } from '../numerics/round-numbers'

export type ColumnPlan = Pick<ExternalPlan, 'mapping' | 'adjustments'>

export function findAdjustment(
  { adjustments = [] }: Pick<ExternalPlan, 'adjustments'>,
  column: string,
): ColumnAdjustment | undefined {
  return adjustments.find((adjustment) => adjustment.column === column)
}

export function adjustValue(value: number, adjustment?: ColumnAdjustment): number {
  const { conversion, codes } = adjustment ?? {}
  if (conversion) return roundToPrecision(value * conversion.factor + conversion.offset)
  const code = codes?.find(({ from }) => from === value)
  return code ? (code.to ?? NaN) : value
}

/** The numbers in `column` before any adjustment. Missing-value codes are NaN. */
export function readNumericValues(
  { predictors, fitted }: Model,
  predictorIndex: number,
  columns: StudyColumns,
  column: string,
): Float64Array {
  const { levels, missingCodes, range } = predictors[predictorIndex]
  const { cells, column: source } = columns.get(column, 'mapping', 'numeric')
  if (levels) return cells
  const isOutside = (code: number): boolean => !range || code < range.min || code > range.max
  return maskMissingCodes(cells, [
    ...(fitted.preprocess.gapRules[predictorIndex]?.codes ?? []),
    ...missingCodes.filter((code) => code.trim() !== '').map(Number),
    ...findExtremeCodes(cells).filter(
      (code) => isOutside(code) && !source.limitValues?.includes(code),
    ),
  ])
}

/** Formats the model's input columns as text, so that they are validated as in batch scoring. */
export function toPatients(
  model: Model,
  table: Table,
  plan: ColumnPlan,
): { patients: Patients; readOptions: ReadOptions } {
  const names = table.columns.map(({ name }) => name)
  const columns = names.map((): string[] => [])
  const mapping = { ...plan.mapping, columns: [...plan.mapping.columns] }
  const numericColumns: { name: string; decimalMark: '.'; extremeMissingCodes: boolean }[] = []
  const studyColumns = new StudyColumns(table)
  matchColumns(model, [...names], plan.mapping).forEach((columnIndex, predictorIndex) => {
    if (columnIndex < 0) return
    const { name, type, limitValues } = table.columns[columnIndex]
    const adjustment = findAdjustment(plan, name)
    const isAdjusted = Boolean(adjustment?.conversion ?? adjustment?.codes)
    const values = isAdjusted ? readNumericValues(model, predictorIndex, studyColumns, name) : null
    // A duration carries its unit, so that scoring converts it to the model's.
    const durationUnit = type === 'numeric' && findDurationUnit(table.columns[columnIndex])
    const modelUnit = findDurationUnit(model.predictors[predictorIndex])
    const unitSuffix =
      durationUnit && modelUnit && durationUnit !== modelUnit ? ` ${durationUnit}` : ''
    columns[columnIndex] = Array.from({ length: table.rowCount }, (_, row) => {
      const text = formatCell(table, row, columnIndex) ?? ''
      if (!values) return text && text + unitSuffix
      if (Number.isNaN(values[row])) return type === 'numeric' ? '' : text
      const value = adjustValue(values[row], adjustment)
      return Number.isNaN(value) ? '' : String(value)
    })
    if (adjustment?.conversion) {
      // A unit at the end of the column's name no longer applies.
      names[columnIndex] = `${name} ×${adjustment.conversion.factor}`
      const predictor = model.predictors[predictorIndex].name
      mapping.columns.push({ predictor, column: names[columnIndex] })
    }
    if (type === 'numeric' || isAdjusted)
      numericColumns.push({
        name: names[columnIndex],
        decimalMark: '.',
        extremeMissingCodes: !limitValues,
      })
  })
  return {
    patients: { names, rowCount: table.rowCount, columns },
    readOptions: { mapping, options: { columns: numericColumns } },
  }
}
