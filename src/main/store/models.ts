import { UserError } from '#core/base/messages'
import type { ModelLocation } from '#core/workspace/library'
import { containsPatientRows } from '#core/model/model'
import type { ModelEntry, ModelHeadline } from '#core/workspace/records'
import { openStoredModel } from '../files/model-file'
import { listModelCautions, retainVerdicts } from './adverse-verdicts'
import { deleteRow, requireRow, type Database } from './database'
import { findColumnLabels } from '#core/table/labels'
import { addStudyValidations } from './validations'

/** Annotating a model changes its checksum, so lookups match all of its past checksums. */
const SELECT_ID_BY_CHECKSUM = 'SELECT model_id FROM model_checksums WHERE checksum = ?'
const INSERT_CHECKSUM = 'INSERT OR IGNORE INTO model_checksums (checksum, model_id) VALUES (?, ?)'

/** Adds a model to the library, from its .auscult text, unless it is there. Returns its id. */
export function addModel(database: Database, text: string, runId: number | null): number {
  const { model, checksum } = openStoredModel(text)
  const existingId = database.prepare<[string], number>(SELECT_ID_BY_CHECKSUM).pluck().get(checksum)
  if (existingId !== undefined) return existingId
  const { name, purpose, createdAt, outcome, classes, predictors, development } = model
  const headline: ModelHeadline = {
    outcome,
    outcomeLabel: findColumnLabels(model.labels, outcome)?.label,
    classes,
    method: development.candidate.model.method,
    predictorCount: predictors.length,
    rows: development.rows,
    r2: model.performance.metrics.r2?.value,
    cIndex: model.performance.metrics.cIndex?.value,
    auc: model.performance.metrics.auc?.value ?? null,
  }
  return database.transaction(() => {
    const { lastInsertRowid: id } = database
      .prepare(
        `INSERT INTO models (run_id, checksum, name, purpose, data_hash, holds_patient_rows,
           created_at, headline, file)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      )
      .run(
        runId,
        checksum,
        name,
        purpose,
        development.dataHash,
        Number(containsPatientRows(model)),
        createdAt,
        JSON.stringify(headline),
        text,
      )
    database.prepare(INSERT_CHECKSUM).run(checksum, id)
    if (runId !== null && !model.isThresholdPicked)
      addStudyValidations(database, Number(id), {
        runId,
        candidate: development.candidate.name ?? '',
      })
    return Number(id)
  })()
}

/** `text` is the same model with a new annotation. */
export function reviseModel(database: Database, id: number, text: string): void {
  const { model, checksum } = openStoredModel(text)
  const update = database.prepare(
    'UPDATE models SET checksum = ?, name = ?, purpose = ?, file = ? WHERE id = ?',
  )
  database.transaction(() => {
    const { changes } = update.run(checksum, model.name, model.purpose, text, id)
    if (changes === 0) throw new UserError('run.workspace.gone')
    database.prepare(INSERT_CHECKSUM).run(checksum, id)
  })()
}

export function listModels(database: Database): ModelEntry[] {
  return database
    .prepare<[], Omit<ModelEntry, 'headline' | 'cautions'> & { headline: string }>(
      `SELECT id, run_id AS runId, checksum, name, purpose, created_at AS createdAt, headline
       FROM models ORDER BY id DESC`,
    )
    .all()
    .map((row) => ({
      ...row,
      headline: JSON.parse(row.headline),
      cautions: listModelCautions(database, row.id),
    }))
}

interface ModelFile {
  name: string
  checksum: string
  text: string
}

export function getModelFile(database: Database, id: number): ModelFile {
  return requireRow(
    database
      .prepare<[number], ModelFile>('SELECT name, checksum, file AS text FROM models WHERE id = ?')
      .get(id),
  )
}

export function getModelLocation(
  database: Database,
  id: number,
  dataHash: string,
  parentChecksum: string | null,
): ModelLocation {
  return requireRow(
    database
      .prepare<[string | null, string, number], ModelLocation>(
        `SELECT id, checksum, run_id AS runId, (${SELECT_ID_BY_CHECKSUM}) AS parentId,
           (SELECT name FROM datasets WHERE hash = ?) AS datasetName
         FROM models WHERE id = ?`,
      )
      .get(parentChecksum, dataHash, id),
  )
}

export function deleteModel(database: Database, id: number): void {
  retainVerdicts(database, { modelId: id })
  deleteRow(database, 'models', id)
}
