import { allocateCells, type Column, type Table } from '#core/table/table'
import { toDistinctName } from '#core/workspace/distinct-names'
import type { DatasetDependants, DatasetEntry, DatasetOrigin } from '#core/workspace/records'
import { retainVerdicts } from './adverse-verdicts'
import { deleteRow, requireRow, getTimestamp, type Database } from './database'
import { readParts, writeParts, type Part } from './parts'
import { formatQuotedList, UserError } from '#core/base/messages'

const SELECT_ENTRIES = `
  SELECT id, hash, name, row_count AS rowCount, column_count AS columnCount, created_at AS createdAt,
    (SELECT count(*) FROM studies WHERE dataset_id = datasets.id) AS studyCount
  FROM datasets`

export interface NewDataset {
  name: string
  hash: string
  table: Table
  origin: DatasetOrigin
}

/** `name`, numbered if a dataset other than `ownId` has it. */
function toUnusedName(database: Database, name: string, ownId = 0): string {
  const query = database.prepare<[number], string>('SELECT name FROM datasets WHERE id != ?')
  return toDistinctName(name, query.pluck().all(ownId))
}

/** Returns its id. The same table imported again keeps its id, name and studies. */
export function addDataset(database: Database, { name, hash, table, origin }: NewDataset): number {
  const { rowCount, columns, cells } = table
  const existingId = database
    .prepare<[string], number>('SELECT id FROM datasets WHERE hash = ?')
    .pluck()
    .get(hash)
  if (existingId !== undefined) {
    database
      .prepare('UPDATE datasets SET origin = ? WHERE id = ?')
      .run(JSON.stringify(origin), existingId)
    return existingId
  }

  return database.transaction(() => {
    const { lastInsertRowid: id } = database
      .prepare(
        `INSERT INTO datasets (hash, name, row_count, column_count, created_at, origin, columns)
         VALUES (?, ?, ?, ?, ?, ?, ?)`,
      )
      .run(
        hash,
        toUnusedName(database, name),
        rowCount,
        columns.length,
        getTimestamp(),
        JSON.stringify(origin),
        JSON.stringify(columns),
      )
    const addPart = database.prepare('INSERT INTO dataset_cells VALUES (?, ?, ?, ?)')
    writeParts([cells], (...part) => addPart.run(id, ...part))
    return Number(id)
  })()
}

export function listDatasets(database: Database): DatasetEntry[] {
  return database.prepare<[], DatasetEntry>(`${SELECT_ENTRIES} ORDER BY id DESC`).all()
}

export function getDataset(
  database: Database,
  id: number,
): DatasetEntry & { origin: DatasetOrigin } {
  const entry = requireRow(
    database.prepare<[number], DatasetEntry>(`${SELECT_ENTRIES} WHERE id = ?`).get(id),
  )
  const origin = database.prepare('SELECT origin FROM datasets WHERE id = ?').pluck().get(id)
  return { ...entry, origin: JSON.parse(origin as string) }
}

export function loadTable(database: Database, id: number): Table {
  const { rowCount, columnsJson } = requireRow(
    database
      .prepare<[number], { rowCount: number; columnsJson: string }>(
        'SELECT row_count AS rowCount, columns AS columnsJson FROM datasets WHERE id = ?',
      )
      .get(id),
  )
  const columns: Column[] = JSON.parse(columnsJson)
  const cells = allocateCells(rowCount, columns.length)
  const parts = database.prepare<[number], Part>(
    'SELECT checksum, bytes FROM dataset_cells WHERE dataset_id = ? ORDER BY part',
  )
  readParts(parts.iterate(id), [cells])
  return { rowCount, columns, cells }
}

export function getDatasetDependants(database: Database, id: number): DatasetDependants {
  const queryRows = <Row>(sql: string): Row[] => database.prepare<[number], Row>(sql).all(id)
  const studies = queryRows<{ id: number; title: string }>(
    'SELECT id, title FROM studies WHERE dataset_id = ?',
  )
  const runs = queryRows(
    'SELECT 1 FROM runs JOIN studies ON studies.id = study_id WHERE dataset_id = ?',
  )
  const models = queryRows<{ name: string; containsRows: number }>(
    `SELECT models.name, holds_patient_rows AS containsRows
     FROM models JOIN datasets ON hash = data_hash WHERE datasets.id = ?`,
  )
  return {
    studies,
    runCount: runs.length,
    models: models.map(({ name, containsRows }) => ({
      name,
      holdsPatientRows: containsRows === 1,
    })),
    validationCount: queryRows('SELECT 1 FROM model_validations WHERE dataset_id = ?').length,
  }
}

export function renameDataset(database: Database, id: number, name: string): void {
  database
    .prepare('UPDATE datasets SET name = ? WHERE id = ?')
    .run(toUnusedName(database, name, id), id)
}

/** Cascades to its studies, their runs and its validations, but not to library models. */
export function deleteDataset(database: Database, id: number): void {
  // Another dataset's study or run that joins or appends it could no longer be opened.
  const titles = database
    .prepare<{ id: number }, string>(
      `SELECT DISTINCT coalesce(nullif(title, ''), owner.name) FROM studies
       JOIN datasets AS owner ON owner.id = dataset_id
       JOIN datasets AS joined ON joined.id = @id AND owner.id != @id
       LEFT JOIN runs ON study_id = studies.id
       WHERE instr(study, joined.hash) OR instr(results -> '$.study.prepare', joined.hash)`,
    )
    .pluck()
    .all({ id })
  if (titles.length > 0)
    throw new UserError('prepare.errors.datasetInUse', { studies: formatQuotedList(titles) })
  retainVerdicts(database, { datasetId: id })
  deleteRow(database, 'datasets', id)
}
