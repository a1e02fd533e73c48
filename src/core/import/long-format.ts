// Recognises a laboratory export in long format: one value column for many tests.
import { mean } from '../numerics/vectors'
import { parseIdentifierName } from './identifier-names'
import type { NamedColumn } from './interpret-table'
import { isMissingCode } from './missing-codes'
import { parseNumber } from './number-text'
import type { ColumnOptions } from './options'
import type { Cell } from './raw-cells'
import type { RawTable } from './raw-table'

const MAX_COLUMNS = 40
/** In a wider table, only a column that is named as an identifier can be one. */
const MAX_COLUMNS_WITHOUT_IDENTIFIER = 8
const MAX_SAMPLED_ROWS = 2000
const MAX_SAMPLED_PATIENTS = 200
const MIN_ROWS_PER_PATIENT = 1.5
/** The proportion of variance between tests (ω²) from which the test determines the value. */
const MIN_EXPLAINED_VARIANCE = 0.4
/** The least ratio between the geometric means of two tests. */
const MIN_TEST_RATIO = 2

/** Whether the first cells are long numbers, codes with a number, or count up from 1. */
function hasIdentifierCells(rawTable: RawTable, fileIndex: number): boolean {
  const length = Math.min(rawTable.rowCount, MAX_SAMPLED_PATIENTS)
  const cells = new Set(Array.from({ length }, (_, row) => rawTable.getCell(row, fileIndex)))
  return [...cells].every((cell, index) =>
    typeof cell === 'string'
      ? cell === '' || /^[a-z_-]*\d[\w-]*$/i.test(cell)
      : Number.isInteger(cell) && (cell > 100 || cell === index + 1),
  )
}

/** Every row of the first patients, or none if patients do not repeat. */
function samplePatientRows(rawTable: RawTable, fileIndex: number): number[][] {
  const rowsByPatient = new Map<Cell, number[]>()
  let count = 0
  for (let row = 0; row < rawTable.rowCount && count < MAX_SAMPLED_ROWS; row++) {
    const patient = rawTable.getCell(row, fileIndex)
    if (patient !== '' && rowsByPatient.size < MAX_SAMPLED_PATIENTS && !rowsByPatient.has(patient))
      rowsByPatient.set(patient, [])
    if (rowsByPatient.get(patient)?.push(row)) count++
  }
  return count >= MIN_ROWS_PER_PATIENT * rowsByPatient.size ? [...rowsByPatient.values()] : []
}

/** The range of the group means of `values` if `keys` explain them, otherwise 0. NaN is skipped. */
function computeExplainedRange(values: number[], keys: Cell[]): number {
  const indices = values.flatMap((value, index) => (Number.isNaN(value) ? [] : index))
  const groups = [...Map.groupBy(indices, (index) => keys[index]).values()].map((group) =>
    group.map((index) => values[index]),
  )
  const computeSquares = (group: number[]): number => {
    const centre = mean(group)
    return group.reduce((total, value) => total + (value - centre) ** 2, 0)
  }
  const within = groups.reduce((total, group) => total + computeSquares(group), 0)
  const totalVariance = computeSquares(groups.flat()) / (indices.length - 1)
  const explained = 1 - within / (indices.length - groups.length) / totalVariance
  const means = groups.map((group) => mean(group))
  return explained >= MIN_EXPLAINED_VARIANCE ? Math.max(...means) - Math.min(...means) : 0
}

/**
 * Options for each column whose magnitude, or whose being a word, depends on a column of test names
 * that varies within patients. No value of such a column may be cleared.
 */
export function findLongFormatOptions(
  rawTable: RawTable,
  namedColumns: NamedColumn[],
): Map<string, ColumnOptions> {
  const optionsByName = new Map<string, ColumnOptions>()
  if (namedColumns.length < 3 || namedColumns.length > MAX_COLUMNS) return optionsByName
  const identifiers = namedColumns.filter(({ name }) => parseIdentifierName(name))
  const isNarrow = namedColumns.length <= MAX_COLUMNS_WITHOUT_IDENTIFIER
  if (
    identifiers.length === 0 &&
    isNarrow &&
    hasIdentifierCells(rawTable, namedColumns[0].fileIndex)
  )
    identifiers.push(namedColumns[0])
  for (const identifier of identifiers.slice(0, 3)) {
    const patients = samplePatientRows(rawTable, identifier.fileIndex)
    const rows = patients.flat()
    const columns = namedColumns
      .filter((column) => rows.length > 0 && !identifiers.includes(column))
      .map((column) => ({
        ...column,
        cells: rows.map((row) => rawTable.getCell(row, column.fileIndex)),
      }))
    const testColumns = columns.filter(({ cells, fileIndex, name }) => {
      const countTests = (patientRows: number[]): number =>
        new Set(patientRows.map((row) => rawTable.getCell(row, fileIndex))).size
      const isNominal =
        cells.some((cell) => typeof cell === 'string' && /\p{L}|\d-\d$/u.test(cell)) ||
        /test|item|code|项目|代码/i.test(name)
      return (
        isNominal &&
        new Set(cells).size <= 0.75 * rows.length &&
        mean(patients.map(countTests)) >= MIN_ROWS_PER_PATIENT
      )
    })
    for (const { name, fileIndex, cells } of testColumns.length > 0 ? columns : []) {
      const values = cells.map((cell) =>
        typeof cell === 'number' ? cell : (parseNumber(cell)?.value['.'] ?? NaN),
      )
      if (values.every(Number.isNaN)) continue
      const logs = values.map((value) => (value > 0 ? Math.log(value) : NaN))
      const isWord = cells.map((cell, index) =>
        cell === '' || isMissingCode(String(cell)) ? NaN : Number(Number.isNaN(values[index])),
      )
      const testColumn = testColumns.find(
        (other) =>
          other.name !== name &&
          (computeExplainedRange(logs, other.cells) >= Math.log(MIN_TEST_RATIO) ||
            computeExplainedRange(isWord, other.cells) >= 0.5),
      )
      if (!testColumn) continue
      const hasWords = rawTable.listWords(fileIndex).some((word) => {
        return word.trim() !== '' && !isMissingCode(word)
      })
      const options = { dataChecks: false, extremeMissingCodes: false }
      optionsByName.set(name, hasWords ? { ...options, type: 'text' } : options)
    }
  }
  return optionsByName
}
