// The columns of a validation table whose unit or codes need the user's answer before any result.
import { toNameKey } from '../import/text-normalization'
import { catchUserError, UserError } from '../base/messages'
import { gather, findIndices } from '../numerics/vectors'
import { dropMissingValues } from '../preprocess/missing-codes'
import { StudyColumns } from '../spec/columns'
import { findUncensoredRows } from '../table/censoring'
import { takeRows } from '../table/frame'
import type { Table } from '../table/table'
import { computeDistribution } from '../model/describe'
import { matchColumns } from '../scoring/match'
import type { Distribution, Model, ModelPredictor } from '../model/model'
import type { ColumnAdjustment, Conversion, ExternalPlan } from '../model/requests'
import { scorePatients } from '../scoring/score'
import { isSameUnit, parseUnitFromName } from '../import/units'
import {
  findCodeMismatch,
  isEffectReversed,
  listCodes,
  MAX_CODE_COUNT,
  type CodeMismatch,
} from './code-check'
import {
  findTimeMismatch,
  readOutcomes,
  suggestTimeConversion,
  type ExternalOutcomes,
  type TimeMismatch,
} from './outcomes'
import { adjustValue, findAdjustment, readNumericValues, toPatients } from './predictor-values'
import { countValues } from '../model/row-keys'
import { findScaleMismatch, suggestConversion, type ScaleMismatch } from '../scoring/unit-check'

/** Bounds the cost of `isEffectReversed`, which predicts twice for each predictor. */
const MAX_EFFECT_ROWS = 5000
const MAX_EFFECT_PREDICTORS = 30

type Mismatch = ScaleMismatch | CodeMismatch | TimeMismatch

export interface ColumnReview {
  column: string
  /** Null for the follow-up column, and for a continuous outcome. */
  predictor: string | null
  /** After the plan's conversion or recoding. */
  mismatch: Mismatch | null
  isResolved: boolean
  expectedRange: Distribution['range']
  actualRange: Distribution['range']
  /** Present where the column is recoded, not converted. */
  codes: { expected: number[]; actual: { code: number; count: number }[] } | null
  suggestion: Conversion | null
}

/** Every column with a mismatch, and every column that the plan adjusts. */
export function reviewColumns(model: Model, table: Table, plan: ExternalPlan): ColumnReview[] {
  // The validation itself reports why an incomplete plan has no outcomes.
  const outcomes = catchUserError(() => readOutcomes(model, table, plan))
  return listReviews(model, table, plan, outcomes instanceof UserError ? null : outcomes)
}

function listReviews(
  model: Model,
  table: Table,
  plan: ExternalPlan,
  outcomes: ExternalOutcomes | null,
): ColumnReview[] {
  const columns = new StudyColumns(table)
  const names = table.columns.map(({ name }) => name)
  const inputs = matchColumns(model, names, plan.mapping).flatMap((columnIndex, index) => {
    const predictor = model.predictors[index]
    const codes = listCodes(predictor)
    if (columnIndex < 0 || (predictor.levels && !codes)) return []
    const column = names[columnIndex]
    const values = readNumericValues(model, index, columns, column)
    const adjustment = findAdjustment(plan, column)
    const mismatch = findMismatch(predictor, column, values, adjustment)
    return [{ index, predictor, codes, column, values, adjustment, mismatch }]
  })
  const reviews: ColumnReview[] = []
  const followUpReview =
    outcomes &&
    catchUserError(
      () => reviewFollowUp(model, outcomes, plan) ?? reviewMeasurements(model, outcomes, plan),
    )
  if (followUpReview && !(followUpReview instanceof UserError)) reviews.push(followUpReview)

  const binaryInputs = inputs.filter(({ codes, mismatch }) => codes?.length === 2 && !mismatch)
  const sample =
    outcomes &&
    !outcomes.values &&
    binaryInputs.length > 0 &&
    catchUserError(() => sampleRows(model, table, plan, outcomes))
  if (sample && !(sample instanceof UserError))
    for (const input of binaryInputs.slice(0, MAX_EFFECT_PREDICTORS))
      if (input.codes && isEffectReversed(model, input.index, input.codes, sample))
        input.mismatch = { kind: 'reversed', canConfirm: true }

  for (const { predictor, codes, column, values, adjustment, mismatch } of inputs) {
    if (!mismatch && !adjustment) continue
    const actualRange = computeDistribution(values, null).range
    const counts = countValues(dropMissingValues(values).sort())
    const isRecoded = codes && counts.size <= MAX_CODE_COUNT && !adjustment?.conversion
    const actual = Array.from(counts, ([code, count]) => ({ code, count }))
    const { name, range } = predictor
    reviews.push({
      column,
      predictor: name,
      mismatch,
      isResolved: isResolved(mismatch, adjustment),
      expectedRange: range,
      actualRange,
      codes: isRecoded ? { expected: codes, actual } : null,
      suggestion:
        range && actualRange && suggestConversion(`${name} ${column}`, range, actualRange),
    })
  }
  return reviews
}

export function requireResolvedColumns(
  model: Model,
  table: Table,
  plan: ExternalPlan,
  outcomes: ExternalOutcomes,
): void {
  for (const { column, mismatch, isResolved } of listReviews(model, table, plan, outcomes))
    if (mismatch && !isResolved) throw new UserError(`library.columns.${mismatch.kind}`, { column })
}

function isResolved(mismatch: Mismatch | null, adjustment?: ColumnAdjustment): boolean {
  return !mismatch || (mismatch.canConfirm && adjustment?.isConfirmed === true)
}

/** Whether the name of `column` states another unit than the model's. */
function findUnitConflict(
  { name, unit }: Pick<ModelPredictor, 'name' | 'unit'>,
  column: string,
  adjustment?: ColumnAdjustment,
): ScaleMismatch | null {
  const columnUnit = unit && toNameKey(column) !== toNameKey(name) ? parseUnitFromName(column) : ''
  const isConflict = columnUnit && !isSameUnit(columnUnit, unit) && !adjustment?.conversion
  return isConflict ? { kind: 'unit', canConfirm: false } : null
}

function findMismatch(
  predictor: ModelPredictor,
  column: string,
  rawValues: Float64Array,
  adjustment?: ColumnAdjustment,
): Mismatch | null {
  const { range } = predictor
  const conflict = findUnitConflict(predictor, column, adjustment)
  if (conflict) return conflict
  const values = adjustment ? rawValues.map((value) => adjustValue(value, adjustment)) : rawValues
  const codes = listCodes(predictor)
  const codeMismatch = codes && findCodeMismatch(predictor, codes, values)
  if (codeMismatch || codes?.length === 2) return codeMismatch
  return range && findScaleMismatch(range, values)
}

function reviewFollowUp(
  model: Model,
  outcomes: ExternalOutcomes,
  plan: ExternalPlan,
): ColumnReview | null {
  const { timeToEvent } = outcomes
  if (!timeToEvent) return null
  const column = timeToEvent.horizon.followUp
  const adjustment = findAdjustment(plan, column)
  const mismatch = findTimeMismatch(model, outcomes, plan)
  if (!mismatch && !adjustment) return null
  return {
    column,
    predictor: null,
    mismatch,
    isResolved: isResolved(mismatch, adjustment),
    expectedRange: null,
    actualRange: computeDistribution(timeToEvent.rawTimes, null).range,
    codes: null,
    suggestion: suggestTimeConversion(model, timeToEvent),
  }
}

function reviewMeasurements(
  { outcome: name, development: { measurement } }: Model,
  { rawValues, values }: ExternalOutcomes,
  plan: ExternalPlan,
): ColumnReview | null {
  if (!measurement || !rawValues || !values) return null
  const { outcome: column } = plan
  const adjustment = findAdjustment(plan, column)
  const mismatch =
    findUnitConflict({ name, unit: measurement.unit }, column, adjustment) ??
    findScaleMismatch(measurement.range, values)
  if (!mismatch && !adjustment) return null
  const actualRange = computeDistribution(rawValues, null).range
  return {
    column,
    predictor: null,
    mismatch,
    isResolved: isResolved(mismatch, adjustment),
    expectedRange: measurement.range,
    actualRange,
    codes: null,
    suggestion:
      actualRange && suggestConversion(`${name} ${column}`, measurement.range, actualRange),
  }
}

/** Evenly spaced rows that have a risk and a known status. */
function sampleRows(
  model: Model,
  table: Table,
  plan: ExternalPlan,
  { codes, followUp }: ExternalOutcomes,
): Parameters<typeof isEffectReversed>[3] {
  const { patients, readOptions } = toPatients(model, table, plan)
  const step = Math.ceil(table.rowCount / MAX_EFFECT_ROWS)
  const tableRows = findUncensoredRows({ outcome: codes, followUp }).filter(
    (row, index) => codes[row] >= 0 && index % step === 0,
  )
  const columns = patients.columns.map((texts) =>
    texts.length > 0 ? Array.from(tableRows, (row) => texts[row]) : texts,
  )
  const sample = { ...patients, columns, rowCount: tableRows.length }
  const { frame, statuses } = scorePatients(model, sample, readOptions)
  const rows = findIndices(sample.rowCount, (row) => statuses[row] !== 'not-scored')
  const outcome = gather(gather(codes, tableRows), rows)
  return { frame: takeRows(frame, rows), outcome, classCount: model.classes.length }
}
