// The Rotterdam and GBSG breast cancer cohorts, as development and validation data.
import { readFileSync } from 'node:fs'
import Papa from 'papaparse'
import { getPublicFile } from './public-data'

export type Row = Record<string, number | string | null>

export const ROTTERDAM_STUDY = {
  outcome: 'rfs',
  horizon: { followUp: 'rfstime', time: 1826 },
  predictors: ['age', 'meno', 'size', 'nodes', 'pgr', 'er', 'hormon'],
  validation: { folds: 2, repeats: 1 },
  candidates: [{ name: 'logistic', model: { method: 'logistic' } }],
}

export function readPublicRows(name: string): Row[] {
  const options = { header: true, dynamicTyping: true, skipEmptyLines: true }
  return Papa.parse<Row>(readFileSync(getPublicFile(name), 'utf8'), options).data
}

/** With tumour size cut into Rotterdam's bands. */
export function readGbsgRows(): Row[] {
  const toBand = (size: number) => (size <= 20 ? '<=20' : size <= 50 ? '20-50' : '>50')
  return readPublicRows('gbsg.csv').map((row) => ({ ...row, size: toBand(Number(row.size)) }))
}

export function toColumns(rows: Row[]) {
  return Object.fromEntries(
    Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]),
  )
}
