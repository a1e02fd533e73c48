// Replaces the database with a backup, or with an empty one, and keeps the one replaced.
// The replacement is written under a temporary name; renaming it commits the change.
// The swap runs on opening, in idempotent steps that the next opening completes after a crash.
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import Sqlite from 'better-sqlite3'
import { UserError } from '#core/base/messages'
import { renameWithRetry } from '../files/write/rename'
import { recoverAbandonedStagings } from '../files/write/staging'
import { getSafetyCopyPath, writeBackup } from './backup'
import type { Database } from './database'
import { CorruptionError, isCorruptionError } from './errors'
import { hasOrphans, migrateDatabase, readSchemaVersion } from './migrate'
import { MIGRATIONS } from './migrations'
import { checkParts } from './parts'
import { JOURNAL_SUFFIXES, OWNER_ONLY } from './paths'

export interface BackupContents {
  datasets: number
  studies: number
  runs: number
  models: number
}

const getPreparedPath = (path: string): string => `${path}.prepared`
const getIncomingPath = (path: string): string => `${path}.incoming`

/** Checks a backup and copies it beside the database at `path`, which does not change yet. */
export function prepareRestore(
  path: string,
  backup: string,
  migrations = MIGRATIONS,
): BackupContents {
  try {
    const version = verifyAndCopy(backup, getPreparedPath(path), migrations.length)
    return upgradeCopy(getPreparedPath(path), version, migrations)
  } catch (error) {
    abandonReplacement(path)
    throw isCorruptionError(error)
      ? new UserError('workspace.restore.damaged', { path: backup })
      : error
  }
}

export function prepareFreshStart(path: string): void {
  writeFileSync(getPreparedPath(path), '', { mode: OWNER_ONLY.file })
}

export function commitReplacement(path: string): void {
  renameWithRetry(getPreparedPath(path), getIncomingPath(path))
}

export function abandonReplacement(path: string): void {
  for (const suffix of ['', '-journal']) rmSync(getPreparedPath(path) + suffix, { force: true })
  recoverAbandonedStagings(dirname(path))
}

/** Completes a committed replacement, and removes an uncommitted one. */
export function recoverReplacement(path: string): void {
  abandonReplacement(path)
  if (!existsSync(getIncomingPath(path))) return
  // Named by the replacement's timestamp, so that every attempt puts the journal beside its own
  // database.
  const safetyCopyPath = getSafetyCopyPath(path, 'replaced', statSync(getIncomingPath(path)).mtime)
  for (const suffix of [...JOURNAL_SUFFIXES, ''])
    if (existsSync(path + suffix)) renameWithRetry(path + suffix, safetyCopyPath + suffix)
  renameWithRetry(getIncomingPath(path), path)
}

/** Returns the backup's version. */
function verifyAndCopy(path: string, copy: string, newestVersion: number): number {
  let backup: Database | undefined
  try {
    backup = new Sqlite(path, { readonly: true })
    const version = readSchemaVersion(backup)
    if (!version) throw new UserError('workspace.restore.notABackup', { path })
    if (version > newestVersion) throw new UserError('workspace.restore.newer', { path })
    if (backup.pragma('integrity_check', { simple: true }) !== 'ok' || hasOrphans(backup))
      throw new CorruptionError()
    backup.pragma('synchronous = FULL')
    writeBackup(backup, copy)
    return version
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error
    if (error.code === 'SQLITE_NOTADB')
      throw new UserError('workspace.restore.notABackup', { path })
    throw isCorruptionError(error) ? error : new UserError('workspace.restore.unreadable', { path })
  } finally {
    backup?.close()
  }
}

function upgradeCopy(path: string, version: number, migrations: readonly string[]): BackupContents {
  const copy = new Sqlite(path)
  try {
    migrateDatabase(copy, version, migrations)
    checkParts(copy)
    const countRows = (table: keyof BackupContents): number =>
      copy.prepare(`SELECT count(*) FROM ${table}`).pluck().get() as number
    return {
      datasets: countRows('datasets'),
      studies: countRows('studies'),
      runs: countRows('runs'),
      models: countRows('models'),
    }
  } finally {
    copy.close()
  }
}
