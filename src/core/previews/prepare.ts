// What the preparation screen shows of a list of steps. The table is not copied.
import type { Message } from '../base/messages'
import { applySteps, type StepReport } from '../prepare/apply-steps'
import type { Step } from '../prepare/spec'
import type { OtherTables } from '../prepare/steps/step'
import type { WorkingTable } from '../prepare/working-table'
import type { Table } from '../table/table'

export interface StepsPreview {
  /** Of the steps before the one that failed, if any did. */
  reports: StepReport[]
  error: Message | null
}

export function previewSteps(
  dataset: Table,
  steps: Step[],
  otherTables: OtherTables,
): StepsPreview & { table: WorkingTable } {
  const { table, applied, error } = applySteps(dataset, steps, otherTables)
  return { table, error, reports: applied.map(({ step, inputs, ...report }) => report) }
}

export interface StepSelection {
  steps: Step[]
  skipped: { step: Step; error: Message }[]
}

/** Those of another dataset's `steps` that `dataset` has the columns for. */
export function selectApplicableSteps(dataset: Table, steps: Step[]): StepSelection {
  const skipped: StepSelection['skipped'] = []
  const { applied } = applySteps(dataset, steps, new Map(), (step, error) =>
    skipped.push({ step, error }),
  )
  return { steps: applied.map(({ step }) => step), skipped }
}
