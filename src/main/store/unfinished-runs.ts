// A run is recorded from its start, with each fit as it finishes, until its results are saved.
// Fits are in V8's own serialisation, which is exact. Only the build that wrote them reads them.
import { deserialize, serialize } from 'node:v8'
import type { Study } from '#core/spec/study'
import type { FinishedFit } from '../jobs/run-data'
import { requireRow, type Database } from './database'

export interface UnfinishedRun {
  id: number
  /** Elapsed fitting time. */
  seconds: number
}

/** Returns the study's unfinished run if `study` and `build` match, or else inserts a new one. */
export function beginRun(
  database: Database,
  studyId: number,
  study: Study,
  build: string,
): UnfinishedRun {
  const run = { studyId, study: JSON.stringify(study), build }
  return database.transaction(() => {
    database
      .prepare(
        `DELETE FROM unfinished_runs
         WHERE study_id = @studyId AND (study != @study OR build != @build)`,
      )
      .run(run)
    database
      .prepare(
        `INSERT OR IGNORE INTO unfinished_runs (study_id, study, build)
         SELECT id, @study, @build FROM studies WHERE id = @studyId`,
      )
      .run(run)
    return requireRow(
      database
        .prepare<[number], UnfinishedRun>(
          'SELECT id, seconds FROM unfinished_runs WHERE study_id = ?',
        )
        .get(studyId),
    )
  })()
}

export function addFinishedFits(
  database: Database,
  { id, seconds }: UnfinishedRun,
  fits: FinishedFit[],
): void {
  const insert = database.prepare('INSERT OR IGNORE INTO finished_fits VALUES (?, ?, ?, ?)')
  database.transaction(() => {
    database.prepare('UPDATE unfinished_runs SET seconds = ? WHERE id = ?').run(seconds, id)
    for (const fit of fits) insert.run(id, fit.name, fit.splitIndex, serialize(fit.result))
  })()
}

export function listFinishedFits(database: Database, id: number): FinishedFit[] {
  const rows = database.prepare<[number], { name: string; splitIndex: number; fit: Buffer }>(
    `SELECT candidate AS name, split AS splitIndex, fit FROM finished_fits
     WHERE unfinished_run_id = ?`,
  )
  return Array.from(rows.iterate(id), ({ fit, ...fitKey }) => ({
    ...fitKey,
    result: deserialize(fit),
  }))
}

/** `fitsKept` counts only the fits that this build can use. */
export function listUnfinishedRuns(
  database: Database,
  build: string,
): { studyId: number; fitsKept: number }[] {
  return database
    .prepare<[string], { studyId: number; fitsKept: number }>(
      `SELECT study_id AS studyId,
         (SELECT count(*) FROM finished_fits WHERE unfinished_run_id = id AND build = ?) AS fitsKept
       FROM unfinished_runs`,
    )
    .all(build)
}

/** The study as it was when its unfinished run began. */
export function getUnfinishedStudy(database: Database, studyId: number): unknown {
  const text = database
    .prepare<[number], string>('SELECT study FROM unfinished_runs WHERE study_id = ?')
    .pluck()
    .get(studyId)
  return JSON.parse(requireRow(text))
}

export function dropUnfinishedRun(database: Database, studyId: number): void {
  database.prepare('DELETE FROM unfinished_runs WHERE study_id = ?').run(studyId)
}
