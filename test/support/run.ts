import { UserError } from '#core/base/messages'
import { concludeCandidate, collectPredictions } from '#core/run/candidate-results'
import { fitSplit } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import { summariseCohort } from '#core/study/summary'
import type { Table } from '#core/table/table'
import { fitCandidates } from '#main/application/fit-all'
import { createStudy } from './tables'

export const SILENT_OPTIONS = { threads: 1, onProgress: () => {} }

/** Runs a study on this thread, through the same steps as the app. */
export async function runInProcess(table: Table, settings: object = {}) {
  const plan = planRun(table, createStudy(settings))
  const { fits, failures } = await fitCandidates(
    plan,
    async (job) => fitSplit(job, () => {}),
    SILENT_OPTIONS,
  )
  const summary = summariseCohort(plan.cohort)
  const facts = { ...plan, summary, appVersion: '0', createdAt: '2027-01-01', dataHash: '' }
  const candidates = fits.map((fit) => {
    const predictions = collectPredictions(fit, plan.splits)
    return { ...concludeCandidate(facts, fit, predictions), folds: predictions.folds }
  })
  return { plan, summary, candidates, failures }
}

/** Returns the `detail` of the `UserError` that `action` throws. */
export function captureRefusal(action: () => unknown) {
  try {
    action()
  } catch (error) {
    if (error instanceof UserError) return error.detail
    throw error
  }
  throw new Error('Expected `action` to throw a UserError.')
}
