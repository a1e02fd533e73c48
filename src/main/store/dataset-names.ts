import type { Database } from 'better-sqlite3'
import { toDistinctNames } from '#core/workspace/distinct-names'

/** Version 1 allowed several datasets with one name. The oldest keeps it. */
export function numberDuplicateDatasets(database: Database): void {
  const rows = database
    .prepare<[], { id: number; name: string }>('SELECT id, name FROM datasets ORDER BY id')
    .all()
  const update = database.prepare('UPDATE datasets SET name = ? WHERE id = ?')
  toDistinctNames(rows.map(({ name }) => name)).forEach((name, index) => {
    if (name !== rows[index].name) update.run(name, rows[index].id)
  })
}
