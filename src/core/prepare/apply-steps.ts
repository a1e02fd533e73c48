// Applies a study's preparation steps to a dataset, which itself never changes.
import { catchUserError, createMessage, UserError, type Message } from '../base/messages'
import type { ColumnCells, Table } from '../table/table'
import type { Step } from './spec'
import { getStepDefinition } from './steps/registry'
import { formatRowNumbers, type Exclusion, type OtherTables, type StepContext } from './steps/step'
import { findColumn, toWorkingTable, type WorkingTable } from './working-table'

/** With more rows than this lacking a result, a column or a unit in the formula is wrong. */
const MAX_INVALID_PROPORTION = 0.5

export interface StepReport {
  affectedCount: number | null
  /** The rows that remain after the step. */
  rowCount: number
  exclusions: Exclusion[]
  notes: Message[]
  /** The columns that it added or changed. */
  outputs: string[]
}

export interface AppliedStep extends StepReport {
  step: Step
  /** The columns that it read, as they were before it. */
  inputs: ColumnCells[]
}

export interface Preparation {
  /** After the last step that succeeded. */
  table: WorkingTable
  applied: AppliedStep[]
  /** Of the step after those in `applied`. */
  error: Message | null
}

/** Stops at the first step that fails, unless `onError` is passed to skip it. */
export function applySteps(
  dataset: Table,
  steps: readonly Step[],
  otherTables: OtherTables,
  onError?: (step: Step, error: Message) => void,
): Preparation {
  const preparation: Preparation = { table: toWorkingTable(dataset), applied: [], error: null }
  for (const [index, step] of steps.entries()) {
    const result = catchUserError(() => applyStep(preparation, step, otherTables))
    if (!(result instanceof UserError)) {
      preparation.table = result.table
      preparation.applied.push(result.applied)
    } else if (onError) onError(step, result.detail)
    else return { ...preparation, error: withStepNumber(result.detail, index) }
  }
  return preparation
}

export function withStepNumber({ code, values }: Message, stepIndex: number): Message {
  return { code, values: { ...values, stepNumber: stepIndex + 1 } }
}

function applyStep(
  { table: before, applied: earlier }: Preparation,
  step: Step,
  otherTables: OtherTables,
): { table: WorkingTable; applied: AppliedStep } {
  // Appended rows would have missed an earlier exclusion or conversion.
  const isLate = earlier.some((other) => !['append', 'label'].includes(other.step.step))
  if (step.step === 'append' && isLate) throw new UserError('prepare.errors.appendFirst')
  const invalidRows = new Set<number>()
  const context: StepContext = {
    isScoring: false,
    onInvalid: (row) => invalidRows.add(row),
    otherTables,
  }
  const definition = getStepDefinition(step)
  const result = definition.apply(before, step, context)
  const { table, affectedCount = null, exclusions = [], notes = [] } = result
  if (invalidRows.size > 0) {
    const values = { count: invalidRows.size, rows: formatRowNumbers([...invalidRows]) }
    if (invalidRows.size > MAX_INVALID_PROPORTION * before.rows.length)
      throw new UserError('prepare.errors.mostlyInvalid', values)
    notes.push(createMessage('prepare.notes.invalid', values))
  }
  const unchanged = new Set(before.columns)
  const outputs = table.columns.flatMap((source) =>
    unchanged.has(source) ? [] : source.column.name,
  )
  const inputs = [...new Set(definition.listInputs(step))].flatMap(
    (name) => findColumn(before, name) ?? [],
  )
  const rowCount = table.rows.length
  return { table, applied: { step, inputs, outputs, affectedCount, rowCount, exclusions, notes } }
}
