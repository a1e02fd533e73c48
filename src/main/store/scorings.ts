// The log of scorings: when, with which model and how many. It never holds a patient's value.
import type { ScoringLogEntry } from '#core/workspace/library'
import { getTimestamp, type Database } from './database'

/** A form is scored on every keystroke, so scorings within this interval share one entry. */
const MERGE_INTERVAL_MS = 30_000
const MAX_LISTED_ENTRIES = 50_000

export function logScoring(database: Database, scoring: Omit<ScoringLogEntry, 'scoredAt'>): void {
  const entry = { ...scoring, scoredAt: getTimestamp() }
  const { changes } = database
    .prepare(
      `UPDATE scorings SET scored = scored + @scored
       WHERE id = (SELECT max(id) FROM scorings) AND kind = 'form' AND kind = @kind
         AND checksum = @checksum AND scored_at BETWEEN @since AND @scoredAt`,
    )
    .run({ ...entry, since: new Date(Date.now() - MERGE_INTERVAL_MS).toISOString() })
  if (changes > 0) return
  database
    .prepare(
      `INSERT INTO scorings (scored_at, kind, model_name, checksum, scored, not_scored)
       VALUES (@scoredAt, @kind, @modelName, @checksum, @scored, @notScored)`,
    )
    .run(entry)
}

/** The latest first. */
export function listScorings(database: Database): ScoringLogEntry[] {
  return database
    .prepare<[number], ScoringLogEntry>(
      `SELECT scored_at AS scoredAt, kind, model_name AS modelName, checksum, scored,
         not_scored AS notScored
       FROM scorings ORDER BY id DESC LIMIT ?`,
    )
    .all(MAX_LISTED_ENTRIES)
}
