// What a study's cohort keeps of its preparation, from which each saved model takes what it needs.
import { listIdentifierColumns, suggestRoles } from '../audit/roles'
import { createIndices, gather } from '../numerics/vectors'
import type { AppliedStep } from '../prepare/apply-steps'
import { listValueTests } from '../prepare/formula/parse'
import { getCondition, isRecordSpecific, listComputedColumns } from '../prepare/lineage'
import { toSourceRows, type PreparedTable } from '../prepare/prepared-table'
import type { Step } from '../prepare/spec'
import { compileCondition } from '../prepare/steps/step'
import { MIN_CELL_PATIENTS } from '../table/small-cells'
import type { ColumnCells } from '../table/table'

/** A numeric column with more distinct values is a measurement. */
const MAX_CODE_COUNT = 10

export interface CohortStep {
  step: Step
  /** The step concerns particular records: it applies to no other data, and is not shared. */
  isRecordSpecific: boolean
  /** The columns that it read, on the cohort's rows. */
  inputs: ColumnCells[]
}

/** For each of the study's steps, whether it corrects or excludes particular records. */
export function flagRecordSpecificSteps(table: PreparedTable, patientId: string | null): boolean[] {
  const applied = table.preparation?.applied ?? []
  const hasCondition = applied.some(({ step }) => getCondition(step) !== undefined)
  const identifiers = listIdentifierColumns(hasCondition ? suggestRoles(table).notPredictors : [])
  if (patientId !== null) identifiers.add(patientId)
  const isFlagged = (entry: AppliedStep): boolean =>
    isRecordSpecific(entry.step, identifiers) || testsRareValue(entry)
  const flags = applied.map(isFlagged)
  // A column that starts as a constant and is filled in by record is data, and so an input.
  const isFilledIn = (name: string): boolean =>
    applied.some(({ step }, index) => flags[index] && step.step === 'set' && step.column === name)
  return applied.map(
    ({ step, inputs }, index) =>
      flags[index] || (step.step === 'derive' && inputs.length === 0 && isFilledIn(step.name)),
  )
}

/** Whether a step that affects few rows selects them by a value of their own, such as a birth date. */
function testsRareValue({ step, inputs, affectedCount }: AppliedStep): boolean {
  const condition = getCondition(step)
  if (condition === undefined || (affectedCount ?? 0) >= MIN_CELL_PATIENTS) return false
  return listValueTests(condition).some((test) => {
    const source = inputs.find(({ column }) => column.name === test.column) as ColumnCells
    const { column, cells } = source
    if (column.type === 'categorical' || new Set(cells).size <= MAX_CODE_COUNT) return false
    const rows = createIndices(cells.length)
    const table = { rowCount: cells.length, rows, columns: [source] }
    const evaluate = compileCondition(test.condition, table, { isScoring: true, onInvalid() {} })
    const matchCount = rows.filter((row) => evaluate(row) === 1).length
    return matchCount > 0 && matchCount < MIN_CELL_PATIENTS
  })
}

export function collectCohortSteps(
  table: PreparedTable,
  rows: Int32Array,
  patientId: string | null,
): CohortStep[] {
  const applied = table.preparation?.applied ?? []
  const sourceRows = toSourceRows(table, rows)
  const flags = flagRecordSpecificSteps(table, patientId)
  const computed = new Set(applied.flatMap(({ step }) => listComputedColumns(step)))
  const takeInput = ({ column, cells }: ColumnCells): ColumnCells => {
    // A later label still gives the unit, unless a step has changed the values in between.
    const final = computed.has(column.name)
      ? column
      : table.columns.find(({ name }) => name === column.name)
    const levels = column.type === 'text' ? [] : column.levels
    return { column: { ...column, levels, unit: final?.unit }, cells: gather(cells, sourceRows) }
  }
  return applied.map(({ step, inputs }, index) => ({
    step,
    isRecordSpecific: flags[index],
    inputs: flags[index] || step.step === 'label' ? [] : inputs.map(takeInput),
  }))
}
