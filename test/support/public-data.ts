// The public data sets are not part of the repository. They are read from AUSCULT_DATA, or else
// from shared/data beside the checkout.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import Papa from 'papaparse'
import { createTrainingData } from './synthetic'

const DATA_DIRECTORY =
  process.env.AUSCULT_DATA ?? fileURLToPath(new URL('../../../shared/data', import.meta.url))

/** For `skipIf`. Never true in CI, where missing data must fail. */
export const lacksPublicData = !existsSync(DATA_DIRECTORY) && !process.env.CI

export const getPublicFile = (name: string) => join(DATA_DIRECTORY, name)

/** The header, and then each row's cells. */
export function readPublicRows(name: string): string[][] {
  const bytes = readFileSync(getPublicFile(name))
  const text = (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString()
  return Papa.parse<string[]>(text, { delimiter: ',', skipEmptyLines: true }).data
}

/** A public table with its last column as the outcome. Rows with a missing value are left out. */
export function loadPublicTraining(name: string, { categorical = false, without = ['id'] } = {}) {
  const [header, ...allRows] = readPublicRows(name)
  const rows = allRows.filter((row) => !row.includes(''))
  const columns = header.slice(0, -1).flatMap((column, j) => {
    if (without.includes(column)) return []
    const cells = rows.map((row) => row[j])
    const isCoded = categorical && new Set(cells).size <= 10
    return [[column, isCoded || cells.some((cell) => isNaN(+cell)) ? cells : cells.map(Number)]]
  })
  const labels = rows.map((row) => row[header.length - 1])
  const classes = [...new Set(labels)].sort()
  return createTrainingData(
    Object.fromEntries(columns),
    labels.map((label) => classes.indexOf(label)),
  )
}
