import { appendFileSync, chmodSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import Sqlite from 'better-sqlite3'
import { UserError } from '#core/base/messages'
import { getSafetyCopyPath, writeBackup } from './backup'
import { numberDuplicateDatasets } from './dataset-names'
import { isDiskFullError, toStorageError } from './errors'
import { migrateDatabase, readSchemaVersion } from './migrate'
import { MIGRATIONS } from './migrations'
import { isNetworkPath } from './network-path'
import { OWNER_ONLY } from './paths'

export type Database = Sqlite.Database

/** SQLite's maximum page size, since a table's cells are stored as large blobs. */
const PAGE_BYTES = 65_536
/** After a large import, the journal shrinks back to this. */
const JOURNAL_BYTES = 64 * 1024 * 1024

export function openDatabase(path: string, migrations = MIGRATIONS): Database {
  let database: Database | undefined
  try {
    mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY.directory })
    appendFileSync(path, '', { mode: OWNER_ONLY.file })
    // A manually copied file may be world-readable. The journal inherits these permissions.
    chmodSync(path, OWNER_ONLY.file)
    database = new Sqlite(path)
    const isRemote = isNetworkPath(path)
    // Set before the first read, this uses no shared memory, and keeps other computers out.
    if (isRemote) database.pragma('locking_mode = EXCLUSIVE')
    const version = readSchemaVersion(database)
    if (version === null) throw new UserError('run.workspace.damaged', { path })
    if (version > migrations.length) throw new UserError('run.workspace.newer', { path })
    if (version === 0) initializeDatabase(database)
    configureDatabase(database, isRemote)
    if (version > 0 && version < migrations.length)
      writeBackup(database, getSafetyCopyPath(path, 'before-upgrade', new Date()))
    migrateDatabase(database, version, migrations)
    numberDuplicateDatasets(database)
    // The process may have been killed between a deletion and the journal's truncation.
    truncateJournal(database)
    return database
  } catch (error) {
    database?.close()
    throw toStorageError(error, path)
  }
}

/** These can be set only before the first table is made. */
function initializeDatabase(database: Database): void {
  database.pragma(`page_size = ${PAGE_BYTES}`)
  database.pragma('auto_vacuum = FULL')
}

function configureDatabase(database: Database, isRemote: boolean): void {
  // WAL is unsafe on a network file system. TRUNCATE leaves no deleted values in the journal.
  database.pragma(`journal_mode = ${isRemote ? 'TRUNCATE' : 'WAL'}`)
  if (isRemote) database.exec('BEGIN EXCLUSIVE; COMMIT')
  database.pragma(`journal_size_limit = ${JOURNAL_BYTES}`)
  database.pragma('synchronous = FULL')
  database.pragma('foreign_keys = ON')
  database.pragma('secure_delete = ON')
}

/** Moves the journal into the database. If the disk is full, it is deferred. */
export function truncateJournal(database: Database): void {
  try {
    database.pragma('wal_checkpoint(TRUNCATE)')
  } catch (error) {
    if (!isDiskFullError(error)) throw error
  }
}

/** Throws if a row requested by id has since been deleted. */
export function requireRow<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new UserError('run.workspace.gone')
  return row
}

/** Deletes a row with all that depends on it, and leaves no copy in the journal. */
export function deleteRow(
  database: Database,
  table: 'datasets' | 'studies' | 'runs' | 'models' | 'model_validations',
  id: number,
): void {
  database.prepare(`DELETE FROM ${table} WHERE id = ?`).run(id)
  truncateJournal(database)
}

export function getTimestamp(): string {
  return new Date().toISOString()
}
