import type { Database } from 'better-sqlite3'

/** "AUSC", in the header of every workspace and backup. */
const APPLICATION_ID = 0x41555343

/** 0 for an empty file, and null for another program's database. */
export function readSchemaVersion(database: Database): number | null {
  const tableCount = database.prepare('SELECT count(*) FROM sqlite_schema').pluck().get()
  if (tableCount === 0) return 0
  if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID) return null
  return database.pragma('user_version', { simple: true }) as number
}

/** Applies the migrations after `version` in one transaction, so a failure changes nothing. */
export function migrateDatabase(
  database: Database,
  version: number,
  migrations: readonly string[],
): void {
  if (version === migrations.length) return
  // Otherwise a step that rebuilds a table would delete everything that refers to it.
  database.pragma('foreign_keys = OFF')
  database.transaction(() => {
    for (const step of migrations.slice(version)) database.exec(step)
    if (hasOrphans(database))
      throw new Error('The migration would violate a foreign key constraint.')
    database.pragma(`application_id = ${APPLICATION_ID}`)
    database.pragma(`user_version = ${migrations.length}`)
  })()
  database.pragma('foreign_keys = ON')
}

export function hasOrphans(database: Database): boolean {
  return database.prepare('PRAGMA foreign_key_check').get() !== undefined
}
