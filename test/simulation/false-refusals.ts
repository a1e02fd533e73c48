// How many genuine held-out patients the plausible range refuses, in 5-fold cross-validation over
// the public data sets. Run with `npm run -s tsx -- test/simulation/false-refusals.ts`.
import { readFileSync, readdirSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import Papa from 'papaparse'
import { computeDistribution } from '#core/model/describe'
import { computeInnerRange, computePlausibleRanges } from '#core/model/plausible-range'
import { roundExtremes } from '#core/table/extremes'
import { getPublicFile } from '../support/public-data'

const FOLD_COUNT = 5

function readNumericColumns(file: string) {
  const bytes = readFileSync(getPublicFile(file))
  const text = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString()
  const [header, ...rows] = Papa.parse<string[]>(text, {
    delimiter: ',',
    skipEmptyLines: true,
  }).data
  return header.slice(0, -1).flatMap((name, index) => {
    const isNumeric = rows.every((row) => !isNaN(Number(row[index])))
    const values = Float64Array.from(rows, (row) => (row[index] ? Number(row[index]) : NaN))
    return isNumeric && !/(^|_|^p)id$/i.test(name) ? { name, values } : []
  })
}

function describeColumn(name: string, values: Float64Array, version: number) {
  const sorted = values.filter((value) => !isNaN(value)).sort()
  const innerRange = version > 1 ? roundExtremes(computeInnerRange(sorted)) : undefined
  const distribution = computeDistribution(values, null)
  return { name, levels: null, unit: '', missingCodes: [], ...distribution, innerRange }
}

for (const file of readdirSync(getPublicFile('.')).filter((name) => name.includes('.csv'))) {
  const columns = readNumericColumns(file)
  if (columns.length === 0) continue
  const rowCount = columns[0].values.length
  const results = [1, 2].map((version) => {
    const refusals = new Map<number, string>()
    for (let fold = 0; fold < FOLD_COUNT; fold++) {
      const isTraining = (_: number, row: number) => row % FOLD_COUNT !== fold
      const predictors = columns.map(({ name, values }) =>
        describeColumn(name, values.filter(isTraining), version),
      )
      const development = { rows: columns[0].values.filter(isTraining).length }
      computePlausibleRanges({ predictors, development }).forEach((limits, index) => {
        const { name, values } = columns[index]
        for (let row = fold; limits && row < rowCount; row += FOLD_COUNT)
          if (values[row] < limits.min || values[row] > limits.max)
            refusals.set(row, `${name}=${values[row]}`)
      })
    }
    return `v${version}: ${refusals.size} (${[...refusals.values()].slice(0, 8).join(' ')})`
  })
  console.log(`${file}, ${rowCount} rows, ${columns.length} predictors; ${results.join('; ')}`)
}
