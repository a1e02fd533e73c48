// Suggests the non-predictor columns and the patient identifier, without reading the outcome.
import { getColumnCells, type Column, type Table } from '../table/table'
import {
  parseIdentifierName,
  isRowNumberName,
  isSharedEntityName,
  type IdentifierEntity,
} from '../import/identifier-names'
import { findRedcapRecordIndex, isRedcapKeyName } from '../import/redcap'
import { findPatientColumn } from './patient-column'
import {
  isPatientCounter,
  isRowCounter,
  isWrittenOncePerPatient,
  isIncreasingSequence,
} from './row-order'

export interface Roles {
  notPredictors: { column: string; reason: 'identifier' | 'row-number' | 'text' | 'date' }[]
  patientId: string | null
}

/** A column of integers, or of level codes. */
interface IntegerSummary {
  cells: Float64Array
  observedCount: number
  min: number
  max: number
}

interface Identifier {
  column: string
  entity: IdentifierEntity
  observedCount: number
  distinctCount: number
  hasRepeats: boolean
}

const MAX_CODES = 10
/** With fewer distinct values, a column may be categorical. */
const MIN_SERIAL_COUNT = 20
/** Upper bound on the number of consecutive integers in an age column. */
const MAX_AGE_SPAN = 120
const MAX_ROWS_PER_UNKNOWN_ENTITY = 10
const NUMBERED_ENTITIES: IdentifierEntity[] = ['patient', 'unstated', 'visit']
const PREFERRED_ENTITIES: IdentifierEntity[] = [...NUMBERED_ENTITIES, 'name', 'unknown']

export function suggestRoles(table: Table): Roles {
  const notPredictors: Roles['notPredictors'] = []
  const identifiers: Identifier[] = []
  table.columns.forEach((tableColumn, index) => {
    const { name: column, type } = tableColumn
    const cells = getColumnCells(table, index)
    const integers = type === 'date' ? null : summarizeIntegers(cells)
    const entity = integers
      ? findIdentifierEntity(tableColumn, integers)
      : findEntityByName(column, cells)
    if (entity) {
      identifiers.push(createIdentifier(column, entity, cells))
      notPredictors.push({ column, reason: 'identifier' })
    } else if (type === 'text' || type === 'date') notPredictors.push({ column, reason: type })
    else if (type !== 'numeric' || !integers) return
    else if (isRowNumbering(column, integers)) notPredictors.push({ column, reason: 'row-number' })
  })
  const names = table.columns.map(({ name }) => name)
  const recordIndex = findRedcapRecordIndex(names)
  if (recordIndex >= 0) {
    const keys = names.filter((name, index) => index === recordIndex || isRedcapKeyName(name))
    const others = notPredictors.filter(({ column }) => !keys.includes(column))
    const keyRoles = keys.map((column) => ({ column, reason: 'identifier' as const }))
    return { notPredictors: [...keyRoles, ...others], patientId: names[recordIndex] }
  }
  const namedPatientId = choosePatientId(identifiers)
  if (namedPatientId) return { notPredictors, patientId: namedPatientId }
  const patientId = findPatientColumn(table, listIdentifierColumns(notPredictors))
  if (patientId === null) return { notPredictors, patientId }
  const others = notPredictors.filter(({ column }) => column !== patientId)
  return { notPredictors: [...others, { column: patientId, reason: 'identifier' }], patientId }
}

export function listIdentifierColumns(notPredictors: Roles['notPredictors']): Set<string> {
  const identifiers = notPredictors.filter(({ reason }) => reason !== 'text' && reason !== 'date')
  return new Set(identifiers.map(({ column }) => column))
}

function summarizeIntegers(cells: Float64Array): IntegerSummary | null {
  let observedCount = 0
  let min = Infinity
  let max = -Infinity
  for (let row = 0; row < cells.length; row++) {
    const value = cells[row]
    if (Number.isNaN(value)) continue
    if (!Number.isInteger(value)) return null
    observedCount++
    if (value < min) min = value
    if (value > max) max = value
  }
  return observedCount > 0 ? { cells, observedCount, min, max } : null
}

function countDistinct({ cells }: Pick<IntegerSummary, 'cells'>): number {
  const values = new Set(cells)
  values.delete(NaN)
  return values.size
}

function createIdentifier(
  column: string,
  entity: IdentifierEntity,
  cells: Float64Array,
): Identifier {
  const observedCount = cells.filter((cell) => !Number.isNaN(cell)).length
  const distinctCount = countDistinct({ cells })
  const needsForwardFill = entity !== 'unknown' && isWrittenOncePerPatient(cells)
  const hasRepeats = distinctCount > 1 && (distinctCount < observedCount || needsForwardFill)
  return { column, entity, observedCount, distinctCount, hasRepeats }
}

/** A patient's number can read as a date (20200114) or a measurement (1.01: site 1, subject 1). */
function findEntityByName(name: string, cells: Float64Array): IdentifierEntity | null {
  const parsedName = parseIdentifierName(name)
  if (!parsedName || parsedName.isAmbiguous || !NUMBERED_ENTITIES.includes(parsedName.entity))
    return null
  return countDistinct({ cells }) > MAX_CODES ? parsedName.entity : null
}

/** The entity that the column identifies, or null if it is not an identifier. */
function findIdentifierEntity(column: Column, integers: IntegerSummary): IdentifierEntity | null {
  const parsedName = parseIdentifierName(column.name)
  // “PID” and “ID” also abbreviate diseases, in which case the column is binary.
  const isBinary = integers.max - integers.min === 1 && integers.observedCount > MAX_CODES
  if (parsedName && !parsedName.isAmbiguous && (!isBinary || parsedName.entity === 'other'))
    return parsedName.entity
  const isPlausible = (): boolean =>
    integers.min >= 0 && countDistinct(integers) > Math.min(MAX_CODES, integers.observedCount / 2)
  if (parsedName && isPlausible()) return parsedName.entity
  const hasIdentifierValues =
    column.type === 'numeric'
      ? areLongSerials(integers) || areIncreasingSerials(integers) || isPatientNumbering(integers)
      : areSerialLabels(column, integers)
  if (!hasIdentifierValues) return null
  return isSharedEntityName(column.name) ? 'other' : 'unknown'
}

/** Eight digits or more, all of one length, and not rounded as large counts are. */
function areLongSerials(integers: IntegerSummary): boolean {
  const { cells, min, max } = integers
  if (min < 1e7 || max >= 2 * min) return false
  return cells.some((value) => value % 10 > 0) && countDistinct(integers) >= MIN_SERIAL_COUNT
}

/** Distinct, increasing and sparse. A sorted measurement almost always has a tie. */
function areIncreasingSerials(integers: IntegerSummary): boolean {
  const { cells, observedCount, min, max } = integers
  if (min < 0 || max - min < 2 * observedCount || !isIncreasingSequence(cells)) return false
  return cells.some((value) => value % 10 > 0) && countDistinct(integers) === observedCount
}

function isPatientNumbering({ cells, observedCount, max }: IntegerSummary): boolean {
  return observedCount <= max * MAX_ROWS_PER_UNKNOWN_ENTITY && isPatientCounter(cells)
}

/** P001, P002 …, or a category with a level for nearly every row. */
function areSerialLabels({ type, levels }: Column, { observedCount }: IntegerSummary): boolean {
  if (levels.length < MIN_SERIAL_COUNT) return false
  const getLabelPattern = (level: string): string => level.replace(/\d+x?/gi, '0')
  const labelPattern = getLabelPattern(levels[0])
  const isSerial =
    /^[\p{L}_ -]*0([_-]0)?$/u.test(labelPattern) &&
    levels.every((level) => getLabelPattern(level) === labelPattern)
  // Diagnosis codes such as C18 and C50 are short, and do not count up from 1.
  const isSequential = levels.some((level) => /\d{3}|(?<!\d)0*1$/.test(level))
  if (isSerial && isSequential) return levels.length * MAX_ROWS_PER_UNKNOWN_ENTITY >= observedCount
  return type === 'categorical' && levels.length > 0.9 * observedCount
}

/** Distinct and nearly consecutive, in any order, since rows may have been sorted or deleted. */
function isRowNumbering(name: string, integers: IntegerSummary): boolean {
  const { cells, observedCount, min, max } = integers
  const span = max - min + 1
  if (span >= MIN_SERIAL_COUNT && isRowCounter(cells)) return true
  if (observedCount < 3 || span < observedCount) return false
  const isConsecutive = span === observedCount && (min === 0 || min === 1)
  const isInOrder = (): boolean => cells.every((value, row) => value === min + row)
  const isSuspect =
    (isConsecutive && (observedCount >= MIN_SERIAL_COUNT || isInOrder())) ||
    (observedCount > MAX_AGE_SPAN && span <= 2 * observedCount) ||
    isRowNumberName(name)
  return isSuspect && countDistinct(integers) === observedCount
}

function choosePatientId(identifiers: Identifier[]): string | null {
  const canIdentifyPatients = ({ entity, observedCount, distinctCount }: Identifier): boolean =>
    entity === 'patient' ||
    entity === 'unstated' ||
    (distinctCount > Math.min(MAX_CODES, observedCount / 4) &&
      observedCount <= distinctCount * MAX_ROWS_PER_UNKNOWN_ENTITY)
  // A patient identifier takes precedence over names, which different patients can share.
  const hasPatientIdentifier = identifiers.some(
    ({ entity, distinctCount }) => entity === 'patient' && distinctCount > 1,
  )
  const entities = hasPatientIdentifier ? NUMBERED_ENTITIES : PREFERRED_ENTITIES
  const [best] = identifiers
    .filter(
      (identifier) =>
        entities.includes(identifier.entity) &&
        identifier.hasRepeats &&
        canIdentifyPatients(identifier),
    )
    .sort(
      (a, b) =>
        entities.indexOf(a.entity) - entities.indexOf(b.entity) ||
        a.distinctCount - b.distinctCount,
    )
  return best?.column ?? null
}
