// Moves the workspace from an earlier release's directory, which may be on another volume.
import { closeSync, copyFileSync, existsSync, fsyncSync, mkdirSync, openSync } from 'node:fs'
import { readdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { renameWithRetry } from '../files/write/rename'
import { isCorruptionError, toStorageError } from './errors'
import { BACKUPS_DIRECTORY, DATABASE_FILE, JOURNAL_SUFFIXES, OWNER_ONLY } from './paths'
import { recoverReplacement } from './replace'

/**
 * Does nothing if the database at `path` exists. That file is created last, and the originals are
 * removed only then, so an interrupted move starts again.
 */
export function moveWorkspace(path: string, sourceDirectory: string): void {
  if (existsSync(path)) return
  const sourcePath = join(sourceDirectory, DATABASE_FILE)
  try {
    recoverReplacement(sourcePath)
    if (!existsSync(sourcePath)) return
    checkpointExclusively(sourcePath)
  } catch (error) {
    throw toStorageError(error, sourcePath)
  }
  const names = listWorkspaceFiles(sourceDirectory)
  for (const name of names) copyDurably(join(sourceDirectory, name), join(dirname(path), name))
  for (const name of names.toReversed()) rmSync(join(sourceDirectory, name), { maxRetries: 3 })
}

/** Throws SQLITE_BUSY if another process has the database open. A damaged one is moved as it is. */
function checkpointExclusively(path: string): void {
  const database = new Sqlite(path, { timeout: 0 })
  try {
    database.pragma('locking_mode = EXCLUSIVE')
    database.pragma('journal_mode = DELETE')
  } catch (error) {
    if (!isCorruptionError(error)) throw error
  } finally {
    database.close()
  }
}

/** Relative to `directory`, with the database last. */
function listWorkspaceFiles(directory: string): string[] {
  const backupDirectory = join(directory, BACKUPS_DIRECTORY)
  const backups = (
    existsSync(backupDirectory) ? readdirSync(backupDirectory, { withFileTypes: true }) : []
  )
    .filter((entry) => entry.isFile())
    .map(({ name }) => join(BACKUPS_DIRECTORY, name))
  const journals = JOURNAL_SUFFIXES.map((suffix) => DATABASE_FILE + suffix)
  return [...backups, ...journals, DATABASE_FILE].filter((name) =>
    existsSync(join(directory, name)),
  )
}

function copyDurably(from: string, to: string): void {
  const partialPath = `${to}.moving`
  mkdirSync(dirname(to), { recursive: true, mode: OWNER_ONLY.directory })
  try {
    copyFileSync(from, partialPath)
    const descriptor = openSync(partialPath, 'r+')
    try {
      fsyncSync(descriptor)
    } finally {
      closeSync(descriptor)
    }
    renameWithRetry(partialPath, to)
  } finally {
    rmSync(partialPath, { force: true })
  }
}
