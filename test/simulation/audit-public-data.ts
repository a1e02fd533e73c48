// Prints the patient clusters and suspected leaks that a default study finds in each public table.
import { readdirSync } from 'node:fs'
import { buildCohort } from '#core/study/cohort'
import { parseStudy } from '#core/spec/study'
import { readTable } from '#main/files/read/read-table'
import { getPublicFile } from '../support/public-data'

const EVENTS: Record<string, object> = {
  'liver-waiting-list.csv': { event: 'death', noEvent: ['ltx', 'censored', 'withdraw'] },
}

for (const file of readdirSync(getPublicFile('.')).filter((name) => name.includes('.csv'))) {
  const { table } = await readTable({ path: getPublicFile(file) }, {})
  const { name: outcome, levels } = table.columns[table.columns.length - 1]
  const event = levels.length === 2 ? { event: levels[0], noEvent: levels[1] } : {}
  const study = parseStudy({ outcome, duplicateRows: 'separate', ...event, ...EVENTS[file] })
  const tables = [table]
  // Again without the identifier, which is the first column.
  if (buildCohort(table, study).patientId)
    tables.push({
      ...table,
      columns: table.columns.slice(1),
      cells: table.cells.subarray(table.rowCount),
    })
  for (const variant of tables) {
    const { training, patientId, leaks, notes } = buildCohort(variant, study)
    const evidence = notes.find(({ code }) => code.startsWith('audit.patients.'))
    const withheld = leaks.withheld.map(({ column }) => column).join(' ')
    const patientCount = new Set(training.patients).size
    console.log(
      file,
      table.rowCount,
      patientCount,
      patientId,
      evidence?.values.names ?? '',
      withheld,
    )
  }
}
