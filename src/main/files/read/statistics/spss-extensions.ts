// The extension records of an SPSS system file, which complete its variables.
import type { Cell } from '#core/import/raw-cells'
import { LIMITS } from '#core/import/limits'
import { checkFormat, type ByteReader } from './byte-reader'
import { readPaddedText, type SpssDictionary, type SpssVariable } from './spss-dictionary'

const SUBTYPE = {
  machine: 3,
  display: 11,
  longNames: 13,
  veryLongStrings: 14,
  rowCount: 16,
  encoding: 20,
  stringLabels: 21,
  stringMissing: 22,
}
const ORDINAL_MEASURE = 2
/** A very long string has one segment for each 252 bytes of its width. */
const WIDTH_PER_SEGMENT = 252
const ENCODING_BY_CODE_PAGE = new Map([
  [932, 'shift_jis'],
  [936, 'gb18030'],
  [949, 'euc-kr'],
  [950, 'big5'],
  [54_936, 'gb18030'],
  [65_001, 'utf-8'],
])

/** A variable as the user sees it. Only a string wider than 255 bytes has several `segments`. */
export interface JoinedVariable extends SpssVariable {
  segments: SpssVariable[]
}

export function applyExtensions({ variables, extensions }: SpssDictionary): JoinedVariable[] {
  const display = extensions.get(SUBTYPE.display)
  const displayBytes = (display?.remainingBytes ?? 0) / variables.length
  if (display && (displayBytes === 8 || displayBytes === 12))
    for (const variable of variables)
      variable.isOrdinal = display.readSection(displayBytes).readInt32() === ORDINAL_MEASURE

  const longNames = readAssignments(extensions.get(SUBTYPE.longNames))
  const widths = readAssignments(extensions.get(SUBTYPE.veryLongStrings))
  const joined: JoinedVariable[] = []
  const variableByName = new Map<string, JoinedVariable>()
  for (let index = 0; index < variables.length;) {
    const first = variables[index]
    const width = first.width === 255 ? Number(widths.get(first.name) ?? 255) : first.width
    const segmentCount = width > 255 ? Math.ceil(width / WIDTH_PER_SEGMENT) : 1
    const segments = variables.slice(index, (index += segmentCount))
    checkFormat(width >= first.width && segments.length === segmentCount)
    const variable = { ...first, name: longNames.get(first.name) ?? first.name, width, segments }
    joined.push(variable)
    variableByName.set(first.name, variableByName.get(first.name) ?? variable)
    variableByName.set(variable.name, variable)
  }

  const readTarget = (reader: ByteReader): JoinedVariable => {
    const variable = variableByName.get(readCountedText(reader))
    checkFormat(variable)
    return variable
  }
  for (const reader = extensions.get(SUBTYPE.stringLabels); reader?.remainingBytes;)
    readTarget(reader).valueLabels = readStringLabels(reader)
  for (const reader = extensions.get(SUBTYPE.stringMissing); reader?.remainingBytes;)
    readTarget(reader).isUserMissing = readStringMissingCodes(reader)
  return joined
}

const readCountedText = (reader: ByteReader): string => readPaddedText(reader, reader.readInt32())

/** Parses tab-separated `KEY=value` pairs. */
function readAssignments(reader?: ByteReader): Map<string, string> {
  const pairs = reader?.readText(reader.remainingBytes).replaceAll('\0', '').split('\t') ?? []
  return new Map(pairs.map((pair) => pair.split('=', 2) as [string, string]))
}

function readStringLabels(reader: ByteReader): Map<Cell, string> {
  reader.skip(4)
  const labelCount = reader.readUnsigned(4)
  checkFormat(labelCount <= LIMITS.rows)
  const labels = new Map<Cell, string>()
  for (let index = 0; index < labelCount; index++)
    labels.set(readCountedText(reader), readCountedText(reader))
  return labels
}

function readStringMissingCodes(reader: ByteReader): (cell: Cell) => boolean {
  const codeCount = reader.readUnsigned(1)
  const lengthField = reader.readText(4)
  reader.offset -= 4
  const byteCount = reader.readInt32()
  const codes: Cell[] = Array.from({ length: codeCount }, (_, index) => {
    // Old versions of PSPP repeat the length before each code.
    if (index > 0) reader.acceptText(lengthField)
    return readPaddedText(reader, byteCount)
  })
  return (cell) => codes.includes(cell)
}

export function readDeclaredEncoding({ extensions }: SpssDictionary): string | undefined {
  const named = extensions.get(SUBTYPE.encoding)
  if (named) return readPaddedText(named, named.remainingBytes)
  const machine = extensions.get(SUBTYPE.machine)
  machine?.skip(28)
  // Old versions write 2, “ASCII”, whatever the text's encoding.
  const codePage = machine?.readInt32() ?? 0
  const isWindows = codePage >= 1250 && codePage <= 1258
  return isWindows ? `windows-${codePage}` : ENCODING_BY_CODE_PAGE.get(codePage)
}

/** For a header whose row count is -1. Undefined if the count is unknown here too. */
export function readExtendedRowCount({ extensions }: SpssDictionary): number | undefined {
  const reader = extensions.get(SUBTYPE.rowCount)
  reader?.skip(8)
  const rowCount = reader?.readUnsigned(8)
  return Number.isSafeInteger(rowCount) ? rowCount : undefined
}
