// The external validations of library models.
import { isRunRiskOverstated, withdrawBiasedVerdict } from '#core/bedside/censoring-bias'
import { dropRepeatedCohorts, toCohortResults, type CohortResults } from '#core/model/validation'
import type { StoredValidation } from '#core/workspace/library'
import { deleteRow, getTimestamp, type Database } from './database'

/** Returns its id. */
export function addValidation(
  database: Database,
  validation: Pick<StoredValidation, 'modelId' | 'datasetId' | 'plan' | 'results'>,
): number {
  const { modelId, datasetId, plan, results } = validation
  const { lastInsertRowid } = database
    .prepare(
      `INSERT INTO model_validations (model_id, dataset_id, created_at, plan, results)
       VALUES (?, ?, ?, ?, ?)`,
    )
    .run(modelId, datasetId, getTimestamp(), JSON.stringify(plan), JSON.stringify(results))
  return Number(lastInsertRowid)
}

/** Copies the validations of a run's candidate on its study's cohorts to that candidate's model. */
export function addStudyValidations(
  database: Database,
  modelId: number,
  candidateRef: { runId: number; candidate: string },
): void {
  database
    .prepare(
      `INSERT INTO model_validations (model_id, dataset_id, created_at, plan, results)
       SELECT @modelId, datasets.id, runs.created_at, cohort.value -> 'plan', cohort.value
       FROM runs, json_each(runs.results, '$.candidates') AS candidate,
         json_each(candidate.value, '$.external') AS cohort
       JOIN datasets ON datasets.hash = cohort.value ->> 'dataHash'
       WHERE runs.id = @runId AND candidate.value ->> 'name' = @candidate`,
    )
    .run({ ...candidateRef, modelId })
}

/** The latest first. A study's cohort keeps the name that the study gave it. */
export function listValidations(database: Database, modelId: number): StoredValidation[] {
  return database
    .prepare<
      [number],
      Omit<StoredValidation, 'plan' | 'results'> & { plan: string; results: string }
    >(
      `SELECT validation.id, model_id AS modelId, dataset_id AS datasetId, hash AS dataHash,
         coalesce(results ->> 'name', name) AS datasetName,
         validation.created_at AS createdAt, plan, results
       FROM model_validations AS validation JOIN datasets ON datasets.id = dataset_id
       WHERE model_id = ? ORDER BY validation.id DESC`,
    )
    .all(modelId)
    .map((row) => ({
      ...row,
      plan: JSON.parse(row.plan),
      results: withdrawBiasedVerdict(JSON.parse(row.results)),
    }))
}

/** Those that a report may show, the earliest first. Version 1 stored some that are not valid. */
export function listModelCohorts(database: Database, modelId: number): CohortResults[] {
  const cohorts = listValidations(database, modelId)
    .filter(({ results }) => !results.isOwnData && !isRunRiskOverstated(results))
    .map(({ datasetName: name, dataHash: hash, plan, results }) =>
      toCohortResults({ name, hash }, plan, results),
    )
  return dropRepeatedCohorts(cohorts.reverse())
}

/** As `listModelCohorts`, for a candidate's model. Empty if that is not in the library. */
export function listCandidateCohorts(
  database: Database,
  runId: number,
  candidate: string,
): CohortResults[] {
  const modelId = database
    .prepare<[number, string], number>(
      `SELECT model_id FROM model_checksums WHERE checksum =
         (SELECT model ->> 'checksum' FROM run_candidates WHERE run_id = ? AND name = ?)`,
    )
    .pluck()
    .get(runId, candidate)
  return modelId === undefined ? [] : listModelCohorts(database, modelId)
}

export function deleteValidation(database: Database, id: number): void {
  deleteRow(database, 'model_validations', id)
}
