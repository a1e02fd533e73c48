import { readFileSync } from 'node:fs'
import { createIndices } from '#core/numerics/vectors'
import { takeRows, takeTrainingRows } from '#core/table/frame'
import { createTrainingData } from '../../support/synthetic'

interface OracleTable {
  /** How many of the rows are for training; the rest are held out. */
  rows: number
  columns: Record<string, (number | string)[]>
  outcome: number[]
  weights?: number[] | null
  patients?: number[] | null
}

export function listOracleCases<Expected>(name: string) {
  const file = new URL(`../../oracle/expected/${name}.json`, import.meta.url)
  const cases: Record<string, OracleTable & Expected> = JSON.parse(readFileSync(file, 'utf8'))
  return Object.entries(cases).map(([title, table]) => {
    const all = createTrainingData(table.columns, table.outcome)
    const rows = createIndices(table.outcome.length)
    const training = takeTrainingRows(all, rows.subarray(0, table.rows))
    if (table.weights) training.weights = Float64Array.from(table.weights)
    if (table.patients) training.patients = Int32Array.from(table.patients)
    return { ...table, title, training, heldOut: takeRows(all.frame, rows.subarray(table.rows)) }
  })
}

export function computeMaxDifference(actual: ArrayLike<number>, expected: ArrayLike<number>) {
  if (actual.length !== expected.length) return Infinity
  return Array.from(actual).reduce(
    (maxDifference, value, index) => Math.max(maxDifference, Math.abs(value - expected[index])),
    0,
  )
}
