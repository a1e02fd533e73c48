// A backup is the whole database in one file, without its free pages or its journal.
import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Database } from 'better-sqlite3'
import { UserError } from '#core/base/messages'
import { toWriteError } from '../files/write/atomic'
import { Staging } from '../files/write/staging'
import { isDiskFullError } from './errors'
import { BACKUP_EXTENSION, BACKUPS_DIRECTORY, OWNER_ONLY, formatTimestamp } from './paths'

/** Writes a complete backup, or leaves the existing file at `path` unchanged. */
export function writeBackup(database: Database, path: string): void {
  let staging: Staging | undefined
  try {
    staging = new Staging(dirname(path))
    const stagedPath = staging.getStagedPath(basename(path))
    writeFileSync(stagedPath, '', { mode: OWNER_ONLY.file })
    database.prepare('VACUUM INTO ?').run(stagedPath)
    staging.commitOne(basename(path))
  } catch (error) {
    if (isDiskFullError(error)) throw new UserError('shell.write.diskFull', { path })
    throw toWriteError(error, path)
  } finally {
    staging?.close()
  }
}

/** Returns the path for an automatic backup of the database at `path`. */
export function getSafetyCopyPath(
  path: string,
  reason: 'before-upgrade' | 'replaced',
  time: Date,
): string {
  const directory = join(dirname(path), BACKUPS_DIRECTORY)
  mkdirSync(directory, { recursive: true, mode: OWNER_ONLY.directory })
  return join(directory, `${reason}-${formatTimestamp(time)}.${BACKUP_EXTENSION}`)
}
