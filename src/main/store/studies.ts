import { toDistinctName } from '#core/workspace/distinct-names'
import type { StoredStudy, StudyEntry } from '#core/workspace/records'
import type { StudyDraft } from '#core/spec/draft'
import { deleteRow, requireRow, getTimestamp, type Database } from './database'

const ENTRY_COLUMNS = `studies.id, dataset_id AS datasetId, datasets.name AS datasetName, title,
  updated_at AS updatedAt`
const JOINED_TABLES = 'studies JOIN datasets ON datasets.id = dataset_id'

/** A title that another study has is numbered. */
export function addStudy(database: Database, datasetId: number, draft: StudyDraft): number {
  const usedTitles = listStudies(database).map(({ title }) => title)
  const study = draft.title ? { ...draft, title: toDistinctName(draft.title, usedTitles) } : draft
  const { lastInsertRowid } = database
    .prepare('INSERT INTO studies (dataset_id, title, updated_at, study) VALUES (?, ?, ?, ?)')
    .run(datasetId, study.title ?? '', getTimestamp(), JSON.stringify(study))
  return Number(lastInsertRowid)
}

export function updateStudy(database: Database, id: number, study: StudyDraft): void {
  database
    .prepare('UPDATE studies SET title = ?, updated_at = ?, study = ? WHERE id = ?')
    .run(study.title ?? '', getTimestamp(), JSON.stringify(study), id)
}

export function listStudies(database: Database): StudyEntry[] {
  return database
    .prepare<[], StudyEntry>(
      `SELECT ${ENTRY_COLUMNS} FROM ${JOINED_TABLES} ORDER BY updated_at DESC`,
    )
    .all()
}

export function getStudy(database: Database, id: number): StoredStudy {
  const row = requireRow(
    database
      .prepare<[number], StudyEntry & { study: string }>(
        `SELECT ${ENTRY_COLUMNS}, study FROM ${JOINED_TABLES} WHERE studies.id = ?`,
      )
      .get(id),
  )
  return { ...row, study: JSON.parse(row.study) }
}

/** Cascades to its runs, but not to library models. */
export function deleteStudy(database: Database, id: number): void {
  deleteRow(database, 'studies', id)
}
