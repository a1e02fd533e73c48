import { createMessage, UserError } from '../../base/messages'
import { listFormulaColumns } from '../formula/parse'
import type { StepOf } from '../spec'
import { compileCondition, type Exclusion, type StepDefinition } from './step'

export function getExclusionReason({ reason, keep }: StepOf<'filter'>): string {
  return reason?.trim() || `not (${keep})`
}

export const filterStep: StepDefinition<'filter'> = {
  describe: ({ reason, keep }) =>
    reason
      ? createMessage('prepare.steps.filter', { reason, keep })
      : createMessage('prepare.steps.filterWithoutReason', { keep }),
  listInputs: ({ keep }) => listFormulaColumns(keep),
  apply(table, step, context) {
    const evaluate = compileCondition(step.keep, table, context)
    const keepsUndecided = step.ifMissing === 'keep'
    let [failedCount, undecidedCount] = [0, 0]
    const rows = table.rows.filter((row) => {
      const isMet = evaluate(row)
      if (isMet === 0) failedCount++
      if (isMet === null) undecidedCount++
      return isMet === null ? keepsUndecided : isMet === 1
    })
    if (rows.length === 0) throw new UserError('prepare.errors.noRowsLeft')
    const reason = getExclusionReason(step)
    const exclusions: Exclusion[] = [{ kind: 'criterion', reason, count: failedCount }]
    if (undecidedCount > 0 && !keepsUndecided)
      exclusions.push({ kind: 'undecided', reason, count: undecidedCount })
    const code = keepsUndecided ? 'undecidedKept' : 'undecidedExcluded'
    return {
      table: { ...table, rows },
      affectedCount: table.rows.length - rows.length,
      exclusions,
      notes: undecidedCount
        ? [createMessage(`prepare.notes.${code}`, { count: undecidedCount })]
        : [],
    }
  },
}
