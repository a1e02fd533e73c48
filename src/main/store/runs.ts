import { parsePlain, stringifyPlain } from '#core/base/serialization'
import { getRunHeadline, type AnalysedRows, type RunPredictions } from '#core/run/results'
import { parseRun, type RunAsText, type RunEntry, type StoredRun } from '#core/workspace/records'
import type { Run } from '../jobs/run-data'
import { deleteRow, requireRow, type Database } from './database'
import { addModel } from './models'
import { addCandidate, readFolds } from './predictions'
import { dropUnfinishedRun } from './unfinished-runs'

const ENTRY_COLUMNS =
  'runs.id, study_id AS studyId, dataset_id AS datasetId, runs.created_at AS createdAt'
const JOINED_TABLES = 'runs JOIN studies ON studies.id = study_id'

/** Stores the run, and puts its recommended model in the library. Returns the run's id. */
export function addRun(database: Database, studyId: number, run: Run): number {
  const { results, predictions, models } = run
  const { tableRows, outcome, values, followUp } = predictions
  return database.transaction(() => {
    const { lastInsertRowid } = database
      .prepare(
        `INSERT INTO runs (study_id, created_at, headline, results, analysed_rows)
         VALUES (?, ?, ?, ?, ?)`,
      )
      .run(
        studyId,
        results.createdAt,
        JSON.stringify(getRunHeadline(results)),
        JSON.stringify(results),
        stringifyPlain({ tableRows, outcome, values, followUp } satisfies AnalysedRows),
      )
    const id = Number(lastInsertRowid)
    models.forEach(({ name, text: modelText }, index) =>
      addCandidate(database, id, { name, modelText, folds: predictions.candidates[index].folds }),
    )
    addModel(database, getRunModelText(database, id, results.comparison.recommended), id)
    dropUnfinishedRun(database, studyId)
    return id
  })()
}

export function listRuns(database: Database): RunEntry[] {
  return database
    .prepare<[], Omit<RunEntry, 'headline'> & { headline: string }>(
      `SELECT ${ENTRY_COLUMNS}, headline FROM ${JOINED_TABLES} ORDER BY runs.id DESC`,
    )
    .all()
    .map((row) => ({ ...row, headline: JSON.parse(row.headline) }))
}

export function getRunAsText(database: Database, id: number): RunAsText {
  return requireRow(
    database
      .prepare<[number], RunAsText>(
        `SELECT ${ENTRY_COLUMNS}, datasets.name AS datasetName, results
         FROM ${JOINED_TABLES} JOIN datasets ON datasets.id = dataset_id WHERE runs.id = ?`,
      )
      .get(id),
  )
}

export function getRun(database: Database, id: number): StoredRun {
  return parseRun(getRunAsText(database, id))
}

/** Returns the predictions of `candidate`, or of all candidates if it is omitted. */
export function getRunPredictions(
  database: Database,
  id: number,
  candidate?: string,
): RunPredictions {
  const { rows, classes } = requireRow(
    database
      .prepare<[number], { rows: string; classes: string }>(
        `SELECT analysed_rows AS rows, results -> 'classes' AS classes FROM runs WHERE id = ?`,
      )
      .get(id),
  )
  const candidates = database
    .prepare<[number, string | null], { name: string; layout: string }>(
      `SELECT name, predictions AS layout FROM run_candidates
       WHERE run_id = ? AND name = coalesce(?, name) ORDER BY rowid`,
    )
    .all(id, candidate ?? null)
    .map((row) => ({ name: row.name, folds: readFolds(database, id, row) }))
  return { ...(parsePlain(rows) as AnalysedRows), classes: JSON.parse(classes), candidates }
}

/** The .auscult text of one candidate's final model. */
export function getRunModelText(database: Database, id: number, candidate: string): string {
  return requireRow(
    database
      .prepare<[number, string], string>(
        'SELECT model FROM run_candidates WHERE run_id = ? AND name = ?',
      )
      .pluck()
      .get(id, candidate),
  )
}

/** Identifies a stored analysis of a run. An unused key is ''. */
export interface AnalysisName {
  runId: number
  kind: 'importance' | 'contributions' | 'dependence' | 'instability' | 'stress-test' | 'threshold'
  candidate: string
  /** The class index for contributions, and the predictor for dependence. */
  subject: string
}

/** `analysis` is plain JSON. */
export function saveAnalysis(database: Database, name: AnalysisName, analysis: unknown): void {
  database
    .prepare('INSERT OR REPLACE INTO run_analyses VALUES (@runId, @kind, @candidate, @subject, ?)')
    .run(name, JSON.stringify(analysis))
}

/** Null if there is none yet. */
export function getAnalysis(database: Database, name: AnalysisName): unknown {
  const text = database
    .prepare<[AnalysisName], string>(
      `SELECT analysis FROM run_analyses
       WHERE run_id = @runId AND kind = @kind AND candidate = @candidate AND subject = @subject`,
    )
    .pluck()
    .get(name)
  return text === undefined ? null : JSON.parse(text)
}

export function deleteRun(database: Database, id: number): void {
  deleteRow(database, 'runs', id)
}
