// Stores, transfers, reads back and exports predictions at a size that is too slow for `npm test`.
// npm run -s tsx -- test/simulation/large-predictions.ts [REPEATS] [EXPORTED_REPEATS]
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { generatePredictionsCsv } from '#main/files/run-files'
import { writeAtomically } from '#main/files/write/atomic'
import { shareArrays } from '#main/jobs/shared-arrays'
import { openDatabase } from '#main/store/database'
import { addCandidate, readFolds } from '#main/store/predictions'

const ROW_COUNT = 1_000_000
const [repeatCount = 60, exportedCount = 13] = process.argv.slice(2).map(Number)
const directory = mkdtempSync(join(tmpdir(), 'auscult-predictions-'))

async function measure<Result>(label: string, action: () => Result): Promise<Awaited<Result>> {
  const start = performance.now()
  const result = await action()
  console.log(`${label}: ${((performance.now() - start) / 1000).toFixed(1)} s`)
  return result
}

const toBytes = (array: ArrayBufferView) =>
  Buffer.from(array.buffer, array.byteOffset, array.byteLength)

try {
  const tableRows = new Int32Array(ROW_COUNT).map((_, row) => row)
  const folds = Array.from({ length: repeatCount }, (_, repeat) => {
    const risks = new Float64Array(2 * ROW_COUNT)
    for (let index = 0; index < risks.length; index++) risks[index] = 1 / (index + repeat + 3)
    return { repeat, fold: 0, rows: tableRows.slice(), risks, threshold: 0.5 }
  })
  // `structuredClone` serialises as a message between threads does.
  const received = await measure('Transfer', () => structuredClone(shareArrays(folds)))

  const database = openDatabase(join(directory, 'workspace.sqlite'))
  database.pragma('foreign_keys = OFF')
  const name = 'large'
  const store = database.transaction(addCandidate)
  await measure('Store', () => store(database, 1, { name, modelText: '', folds: received }))
  const layout = database.prepare('SELECT predictions FROM run_candidates').pluck().get() as string
  const stored = await measure('Read', () => readFolds(database, 1, { name, layout }))
  database.close()
  assert.equal(stored.length, repeatCount)
  for (const [index, fold] of stored.entries())
    for (const key of ['rows', 'risks'] as const)
      assert(toBytes(fold[key]).equals(toBytes(folds[index][key])))
  console.log(`${repeatCount} million predictions were read back exactly.`)

  const candidates = [{ name, folds: stored.slice(0, exportedCount) }]
  const outcome = tableRows.map((row) => row % 2)
  const predictions = { classes: ['0', '1'], tableRows, outcome, candidates }
  const path = join(directory, 'predictions.csv')
  await measure('Export', () =>
    writeAtomically(path, generatePredictionsCsv(predictions, { bom: false })),
  )
  console.log(`${exportedCount} million lines: ${Math.round(statSync(path).size / 1e6)} MB`)
} finally {
  rmSync(directory, { recursive: true })
}
