// Validates a model on the cohorts that a study or the command line names.
import { catchUserError, UserError } from '../base/messages'
import { toNameKey } from '../import/text-normalization'
import { withoutPreparation } from '../model/inputs'
import type { Model } from '../model/model'
import { toCohortResults, type CohortResults, type ExternalResults } from '../model/validation'
import { isFileStep } from '../prepare/spec'
import { prepareTable } from '../prepare/prepared-table'
import type { Study } from '../spec/study'
import { resolveCohort, selectCohortSteps, type CohortSource } from './cohort-settings'
import type { ExternalDataset } from './overlap'
import { validateExternally } from './validate'

export interface NamedCohort extends CohortSource {
  name: string
  hash: string
}

export function validateOnCohort(
  model: Model,
  cohort: NamedCohort,
  sources?: ExternalDataset['sources'],
): CohortResults {
  const { plan, table, notes } = resolveCohort(model, cohort)
  const dataset = { name: cohort.name, hash: cohort.hash, table, sources }
  const validation = validateExternally(withoutPreparation(model), dataset, plan)
  return toCohortResults(cohort, plan, { ...validation, notes: [...notes, ...validation.notes] })
}

/** A cohort that cannot validate the model is recorded as a failure, so that the run is kept. */
export function validateOnCohorts(
  model: Model,
  cohorts: NamedCohort[],
  sources: ExternalDataset['sources'],
): ExternalResults {
  const results: ExternalResults = { external: [], externalFailures: [] }
  for (const cohort of cohorts) {
    const result = catchUserError(() => validateOnCohort(model, cohort, sources))
    if (result instanceof UserError)
      results.externalFailures.push({
        name: cohort.name,
        dataHash: cohort.hash,
        cause: result.detail,
      })
    else results.external.push(result)
  }
  return results
}

/** Before any fit: throws if `cohort` lacks a column that every model of `study` needs. */
export function checkCohortColumns(study: Study, cohort: NamedCohort): void {
  const { name, settings, dataset, otherTables } = cohort
  const inherited = study.prepare?.filter((step) => !isFileStep(step) && step.step !== 'filter')
  const { steps } = selectCohortSteps(cohort, inherited)
  const { columns } = prepareTable(dataset, steps, otherTables)
  const nameKeys = new Set(columns.map((column) => toNameKey(column.name)))
  const required = {
    outcome: settings.outcome ?? study.outcome,
    followUp: study.horizon && (settings.followUp ?? study.horizon.followUp),
    start: settings.start,
    patientId: settings.patientId,
  }
  for (const [key, column] of Object.entries(required))
    if (column && !nameKeys.has(toNameKey(column)))
      throw new UserError('external.errors.missingColumn', { cohort: name, column, key })
}
