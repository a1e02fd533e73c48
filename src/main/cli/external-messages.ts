// The messages of `run` and `validate` about external cohorts.
import { createMessage, UserError } from '#core/base/messages'
import type { CohortResults } from '#core/model/validation'
import type { RunResults } from '#core/run/results'
import { getCohortName } from '#core/spec/external'
import type { Terminal } from './terminal'

const PRINTED_METRICS = ['cIndex', 'auc', 'observedExpected', 'r2', 'rmse'] as const

export function printCohort(model: string, cohort: CohortResults, terminal: Terminal): void {
  const { name, rows: count, metrics } = cohort
  const estimates = PRINTED_METRICS.flatMap((id) => {
    const value = metrics[id]?.value?.toFixed(3)
    const metric = terminal.translate(createMessage(`metrics.measures.${id}.name`))
    return value === undefined ? [] : `${metric} ${value}`
  })
  terminal.printMessage(
    createMessage('external.cli.done', { model, name, count, estimates: estimates.join(', ') }),
  )
}

export function printExternalSummary({ candidates }: RunResults, terminal: Terminal): void {
  const notes = candidates.flatMap(({ external = [] }) => external.flatMap(({ notes }) => notes))
  for (const note of new Map(notes.map((note) => [JSON.stringify(note), note])).values())
    terminal.printMessage(note)
  for (const { name: model, external = [], externalFailures = [] } of candidates) {
    for (const cohort of external) printCohort(model, cohort, terminal)
    for (const { name, cause } of externalFailures)
      terminal.printMessage(
        createMessage('external.cli.failed', { model, name, cause: terminal.translate(cause) }),
      )
  }
}

/** Throws if a cohort validated no candidate. */
export function assertCohortsValidated({ study, candidates }: RunResults): void {
  const validated = candidates.flatMap(({ external = [] }) => external.map(({ name }) => name))
  const name = study.external?.map(getCohortName).find((cohort) => !validated.includes(cohort))
  if (name !== undefined) throw new UserError('external.cli.notValidated', { name })
}
