// Runs a study, and validates each candidate's final model on the study's external cohorts.
import pLimit from 'p-limit'
import { UserError } from '#core/base/messages'
import type { NamedCohort } from '#core/external/study-cohorts'
import type { OtherTables } from '#core/prepare/steps/step'
import { getCohortName } from '#core/spec/external'
import type { Study } from '#core/spec/study'
import type { Table } from '#core/table/table'
import type { Pool } from '../jobs/pool'
import type { Run } from '../jobs/run-data'
import { runStudy } from './run-study'

/** Each validation holds a cohort's cells as text, so few run at once. */
const MAX_CONCURRENT_VALIDATIONS = 2

/** `otherTables` holds the table of each cohort, and of each file that a cohort's steps read. */
export async function runStudyWithCohorts(
  pool: Pool,
  { table, otherTables }: { table: Table; otherTables: OtherTables },
  study: Study,
  options: Parameters<typeof runStudy>[3],
): Promise<Run> {
  const workers = pool.getTasks(options.signal)
  const cohorts = listCohorts(study, otherTables)
  for (const cohort of cohorts) await workers.checkCohortColumns(study, cohort)
  const run = await runStudy(pool, table, study, options)
  if (cohorts.length === 0) return run

  const concurrency = Math.min(options.threads ?? Infinity, MAX_CONCURRENT_VALIDATIONS)
  const validated = await pLimit(concurrency).map(run.models, ({ text }) =>
    workers.validateOnCohorts(text, cohorts, table),
  )
  const candidates = run.results.candidates.map((candidate, index) => ({
    ...candidate,
    ...validated[index].results,
  }))
  return {
    ...run,
    results: { ...run.results, candidates },
    models: run.models.map((model, index) => ({ ...model, text: validated[index].modelText })),
  }
}

function listCohorts({ external = [] }: Study, otherTables: OtherTables): NamedCohort[] {
  const names = external.map(getCohortName)
  return external.map((settings, index) => {
    const { hash = '' } = settings
    const name = names[index]
    const dataset = otherTables.get(hash)
    if (!dataset) throw new UserError('external.errors.datasetAbsent', { cohort: name })
    if (names.indexOf(name) < index)
      throw new UserError('external.errors.repeatedName', { cohort: name })
    return { name, hash, settings, dataset, otherTables }
  })
}
