// Stata data files: .dta.
import type { Cell } from '#core/import/raw-cells'
import { ByteReader, checkFormat, createDamageError } from './byte-reader'
import {
  FIRST_TAGGED_RELEASE,
  getColumnIndexBytes,
  readDescriptors,
  readHeader,
  readLabelSets,
  readLongStrings,
  readTagged,
  readTerminatedText,
} from './stata-layout'
import { findDateConverter, listNumericTypes, type StorageType } from './stata-values'
import type { StatisticsFile, Variable } from './statistics-file'

const LONG_STRING_TYPE = 32_768
/** A view of a variable in another frame, with no data in this file. */
const ALIAS_TYPE = 65_525
const MAX_STRING_BYTES = 2045

/** The codes of byte, int, long, float and double. */
function listNumericTypeCodes(release: number): number[] {
  if (release >= FIRST_TAGGED_RELEASE) return [65_530, 65_529, 65_528, 65_527, 65_526]
  return release > 110 ? [251, 252, 253, 254, 255] : [...Buffer.from('bilfd')]
}

const isExtendedMissing = (cell: Cell): boolean => typeof cell === 'string'

export function parseStata(bytes: Buffer): StatisticsFile {
  const reader = new ByteReader(bytes)
  const header = readHeader(reader)
  const { release, rowCount } = header
  const { typeCodes, names, formats, labelSetNames, labels } = readDescriptors(reader, header)
  const numericCodes = listNumericTypeCodes(release)
  const numericTypes = listNumericTypes(release >= 113)

  // A strL cell is a column number and a row number in 8 bytes. Release 119 gives the former 3
  // bytes, but haven writes 2 there too, so the first string decides.
  let splitOptions = release === 117 ? [4] : getColumnIndexBytes(release) === 4 ? [3, 2] : [2]
  function readLongString(row: ByteReader): string {
    const start = row.offset
    for (const columnNumberBytes of splitOptions) {
      row.offset = start
      const columnNumber = row.readUnsigned(columnNumberBytes)
      const rowNumber = row.readUnsigned(8 - columnNumberBytes)
      if (columnNumber === 0 && rowNumber === 0) return ''
      const text = longStrings[columnNumber]?.get(rowNumber)
      if (text === undefined) continue
      splitOptions = [columnNumberBytes]
      return text
    }
    throw createDamageError()
  }
  const types = typeCodes.map((code): StorageType => {
    if (numericCodes.includes(code)) return numericTypes[numericCodes.indexOf(code)]
    if (code === LONG_STRING_TYPE) return { byteCount: 8, readCell: readLongString }
    if (code === ALIAS_TYPE) return { byteCount: 0, readCell: () => '' }
    const byteCount = release > 110 ? code : code - 0x7f
    checkFormat(byteCount > 0 && byteCount <= MAX_STRING_BYTES)
    return { byteCount, readCell: (row) => readTerminatedText(row, byteCount) }
  })

  const rowBytes = types.reduce((sum, { byteCount }) => sum + byteCount, 0)
  checkFormat(rowBytes > 0)
  const data = readTagged(reader, release, 'data', () => reader.readSection(rowCount * rowBytes))
  const longStrings = readLongStrings(reader, header)
  const labelSets = readLabelSets(reader, release)

  const variables = names.map((name, index): Variable => {
    const variable = { name, label: labels[index] }
    if (!numericCodes.includes(typeCodes[index])) return variable
    return {
      ...variable,
      valueLabels: labelSets.get(labelSetNames[index]),
      isUserMissing: isExtendedMissing,
      toEpochDays: findDateConverter(formats[index]),
    }
  })
  function* readRows(): Generator<Cell[]> {
    const rows = new ByteReader(data.bytes, data.isLittleEndian)
    while (rows.remainingBytes > 0) yield types.map((type) => type.readCell(rows))
  }
  return { variables, declaredEncoding: release >= 118 ? 'utf-8' : undefined, readRows }
}
