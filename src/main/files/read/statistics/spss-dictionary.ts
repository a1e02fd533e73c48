// The records of an SPSS system file that precede its data, as GNU PSPP's developer guide
// describes them.
import { checkTableSize, LIMITS } from '#core/import/limits'
import type { Cell } from '#core/import/raw-cells'
import { checkFormat, type ByteReader } from './byte-reader'
import type { Variable } from './statistics-file'

/** A row is a sequence of 8-byte slots. */
export const SLOT_BYTES = 8

export interface SpssVariable extends Variable {
  /** A string's bytes; 0 for a number. */
  width: number
  /** Its byte offset in a row. */
  offset: number
}

export interface SpssDictionary {
  variables: SpssVariable[]
  rowBytes: number
  /** By subtype. */
  extensions: Map<number, ByteReader>
}

const RECORD = { variable: 2, labels: 3, labelTargets: 4, document: 6, extension: 7, end: 999 }
const CONTINUATION_WIDTH = -1
const DOCUMENT_LINE_BYTES = 80
/** DATE, DATETIME, ADATE, JDATE, MOYR, QYR, WKYR, EDATE, SDATE and YMDHMS. */
const DATE_FORMATS = new Set([20, 22, 23, 24, 28, 29, 30, 38, 39, 41])
/** TIME, DTIME and MTIME. */
const DURATION_FORMATS = new Set([21, 25, 40])
/** Dates are seconds since 1582-10-14. */
const EPOCH_SECONDS = 12_219_379_200

const toEpochDays = (seconds: number): number => (seconds - EPOCH_SECONDS) / 86_400

export const countSlots = (byteCount: number): number => Math.ceil(byteCount / SLOT_BYTES)

/** Reads text without its trailing spaces and NULs. `trimEnd` would also remove byte 0xA0. */
export function readPaddedText(reader: ByteReader, byteCount: number): string {
  const start = reader.skip(byteCount)
  let end = reader.offset
  while (end > start && (reader.bytes[end - 1] === 0x20 || reader.bytes[end - 1] === 0)) end--
  return reader.bytes.toString('latin1', start, Math.min(end, start + 0xffff))
}

const readSlot = (reader: ByteReader, width: number): Cell =>
  width > 0 ? readPaddedText(reader, SLOT_BYTES) : reader.readFloat64()

export function readDictionary(reader: ByteReader): SpssDictionary {
  const variables: SpssVariable[] = []
  const variableBySlot = new Map<number, SpssVariable>()
  const extensions = new Map<number, ByteReader>()
  let [slotCount, expectedSlotCount] = [0, 0]
  for (let type; (type = reader.readInt32()) !== RECORD.end;) {
    if (type === RECORD.variable) {
      const variable = readVariable(reader, SLOT_BYTES * slotCount++)
      const isContinuation = variable.width === CONTINUATION_WIDTH
      checkFormat(isContinuation === slotCount <= expectedSlotCount)
      if (isContinuation) continue
      expectedSlotCount += countSlots(variable.width) || 1
      variableBySlot.set(slotCount, variable)
      checkTableSize(0, variables.push(variable))
    } else if (type === RECORD.labels) readValueLabels(reader, variableBySlot)
    else if (type === RECORD.document) reader.skip(reader.readInt32() * DOCUMENT_LINE_BYTES)
    else {
      checkFormat(type === RECORD.extension)
      const subtype = reader.readUnsigned(4)
      const section = reader.readSection(reader.readUnsigned(4) * reader.readUnsigned(4))
      if (subtype < 32) extensions.set(subtype, section)
    }
  }
  reader.skip(4)
  checkFormat(slotCount === expectedSlotCount)
  return { variables, rowBytes: slotCount * SLOT_BYTES, extensions }
}

function readVariable(reader: ByteReader, offset: number): SpssVariable {
  const width = reader.readInt32()
  const hasLabel = reader.readInt32()
  const missingCount = reader.readInt32()
  const formatType = (reader.readInt32() >> 16) & 0xff
  checkFormat(width >= CONTINUATION_WIDTH && width <= 255 && Math.abs(missingCount) <= 3)
  reader.skip(4)
  const name = readPaddedText(reader, 8)
  const labelBytes = hasLabel ? reader.readInt32() : 0
  const label = readPaddedText(reader, labelBytes)
  reader.skip(-labelBytes & 3)
  const variable: SpssVariable = { name, label, width, offset }

  const codes = Array.from({ length: Math.abs(missingCount) }, () => readSlot(reader, width))
  // A negative count means that the first two values bound a range.
  const [low, high] = missingCount < 0 ? codes.splice(0, 2) : [NaN, NaN]
  if (missingCount !== 0)
    variable.isUserMissing = (cell) => (cell >= low && cell <= high) || codes.includes(cell)
  if (width === 0 && DATE_FORMATS.has(formatType)) variable.toEpochDays = toEpochDays
  if (width === 0 && DURATION_FORMATS.has(formatType)) variable.unit = 's'
  return variable
}

/** A record of labels, and the record after it that lists their variables. */
function readValueLabels(reader: ByteReader, variableBySlot: Map<number, SpssVariable>): void {
  const labelCount = reader.readUnsigned(4)
  checkFormat(labelCount <= LIMITS.rows)
  const start = reader.offset
  const readLabel = (): string => {
    const byteCount = reader.readUnsigned(1)
    const label = readPaddedText(reader, byteCount)
    reader.skip(-(byteCount + 1) & 7)
    return label
  }
  // The codes' type is known only from the variables, so the labels are read twice.
  for (let index = 0; index < labelCount; index++) {
    reader.skip(SLOT_BYTES)
    readLabel()
  }
  checkFormat(reader.readInt32() === RECORD.labelTargets)
  const valueLabels = new Map<Cell, string>()
  let width = 0
  for (let count = reader.readUnsigned(4); count > 0; count--) {
    const variable = variableBySlot.get(reader.readInt32())
    checkFormat(variable)
    variable.valueLabels = valueLabels
    width = variable.width
  }
  const end = reader.offset
  reader.offset = start
  for (let index = 0; index < labelCount; index++)
    valueLabels.set(readSlot(reader, width), readLabel())
  reader.offset = end
}
