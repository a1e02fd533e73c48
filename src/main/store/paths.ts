// The names and permissions of the workspace's files.
export const DATABASE_FILE = 'workspace.sqlite'
/** Of the write-ahead log, its index and the rollback journal. */
export const JOURNAL_SUFFIXES = ['-shm', '-wal', '-journal']
export const BACKUPS_DIRECTORY = 'backups'
export const BACKUP_EXTENSION = 'auscult-backup'

export const OWNER_ONLY = { file: 0o600, directory: 0o700 }

/** Formats `time` for use in a file name on any platform. */
export function formatTimestamp(time: Date): string {
  return time.toISOString().replace(/[:.]/g, '-')
}
