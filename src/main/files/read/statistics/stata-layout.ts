// The sections of a Stata file, as `help dta` describes each release. From release 117 they are
// enclosed in tags.
import { UserError } from '#core/base/messages'
import { checkTableSize, LIMITS } from '#core/import/limits'
import type { Cell } from '#core/import/raw-cells'
import { checkFormat, type ByteReader } from './byte-reader'
import { toIntegerCell } from './stata-values'

const RELEASES = [110, 111, 113, 114, 115, 117, 118, 119, 120, 121]
export const FIRST_TAGGED_RELEASE = 117
const MAX_LABEL_BYTES = 32_000

export interface StataHeader {
  release: number
  columnCount: number
  rowCount: number
}

export interface StataDescriptors {
  typeCodes: number[]
  names: string[]
  formats: string[]
  labelSetNames: string[]
  labels: string[]
}

/** Releases 119 and 121 allow more than 32,767 variables. */
export const getColumnIndexBytes = (release: number): number =>
  release === 119 || release === 121 ? 4 : 2
const getNameBytes = (release: number): number => (release >= 118 ? 129 : 33)

/** Reads a fixed-width field up to its first NUL. */
export function readTerminatedText(reader: ByteReader, byteCount: number): string {
  const text = reader.readText(byteCount)
  const end = text.indexOf('\0')
  return end < 0 ? text : text.slice(0, end)
}

export function readTagged<Result>(
  reader: ByteReader,
  release: number,
  tag: string,
  readContent: () => Result,
): Result {
  if (release < FIRST_TAGGED_RELEASE) return readContent()
  reader.expectText(`<${tag}>`)
  const result = readContent()
  reader.expectText(`</${tag}>`)
  return result
}

/** Also sets the byte order of `reader`. */
export function readHeader(reader: ByteReader): StataHeader {
  const isTagged = reader.acceptText('<stata_dta><header><release>')
  checkFormat(isTagged || !reader.acceptText('<'))
  const release = isTagged ? Number(reader.readText(3)) : reader.readUnsigned(1)
  if (!RELEASES.includes(release)) throw new UserError('files.errors.stata')
  checkFormat(isTagged === release >= FIRST_TAGGED_RELEASE)
  if (isTagged) {
    reader.expectText('</release><byteorder>')
    reader.isLittleEndian = !reader.acceptText('MSF')
    reader.expectText(`${reader.isLittleEndian ? 'LSF' : ''}</byteorder>`)
  } else {
    reader.isLittleEndian = reader.readUnsigned(1) === 2
    reader.skip(2)
  }
  const readCount = (tag: string, byteCount: number): number =>
    readTagged(reader, release, tag, () => reader.readUnsigned(byteCount))
  const columnCount = readCount('K', getColumnIndexBytes(release))
  const rowCount = readCount('N', release >= 118 ? 8 : 4)
  if (columnCount === 0) throw new UserError('files.errors.empty')
  checkTableSize(rowCount, columnCount)

  const skipText = (tag: string, lengthBytes: number, fixedBytes: number): number =>
    readTagged(reader, release, tag, () =>
      reader.skip(isTagged ? reader.readUnsigned(lengthBytes) : fixedBytes),
    )
  skipText('label', release >= 118 ? 2 : 1, 81)
  skipText('timestamp', 1, 18)
  if (isTagged) {
    reader.expectText('</header>')
    readTagged(reader, release, 'map', () => reader.skip(14 * 8))
  }
  return { release, columnCount, rowCount }
}

export function readDescriptors(
  reader: ByteReader,
  { release, columnCount }: StataHeader,
): StataDescriptors {
  const isTagged = release >= FIRST_TAGGED_RELEASE
  const readList = <Item>(tag: string, readItem: () => Item): Item[] =>
    readTagged(reader, release, tag, () => Array.from({ length: columnCount }, readItem))
  const readTexts = (tag: string, byteCount: number): string[] =>
    readList(tag, () => readTerminatedText(reader, byteCount))

  const typeCodes = readList('variable_types', () => reader.readUnsigned(isTagged ? 2 : 1))
  const names = readTexts('varnames', getNameBytes(release))
  readTagged(reader, release, 'sortlist', () =>
    reader.skip((columnCount + 1) * getColumnIndexBytes(release)),
  )
  const formats = readTexts('formats', release >= 118 ? 57 : release >= 114 ? 49 : 12)
  const labelSetNames = readTexts('value_label_names', getNameBytes(release))
  const labels = readTexts('variable_labels', release >= 118 ? 321 : 81)
  readTagged(reader, release, 'characteristics', () => {
    while (isTagged ? reader.acceptText('<ch>') : reader.readUnsigned(1) !== 0) {
      reader.skip(reader.readUnsigned(4))
      if (isTagged) reader.expectText('</ch>')
    }
    if (!isTagged) reader.skip(4)
  })
  return { typeCodes, names, formats, labelSetNames, labels }
}

/** The strL strings, by column number and then row number. */
export function readLongStrings(
  reader: ByteReader,
  { release, columnCount, rowCount }: StataHeader,
): Map<number, string>[] {
  const stringsByColumn: Map<number, string>[] = []
  readTagged(reader, release, 'strls', () => {
    while (release >= FIRST_TAGGED_RELEASE && reader.acceptText('GSO')) {
      const columnNumber = reader.readUnsigned(4)
      const rowNumber = reader.readUnsigned(release >= 118 ? 8 : 4)
      checkFormat(columnNumber <= columnCount && rowNumber <= rowCount)
      reader.skip(1)
      const strings = (stringsByColumn[columnNumber] ??= new Map())
      strings.set(rowNumber, readTerminatedText(reader, reader.readUnsigned(4)))
    }
  })
  return stringsByColumn
}

/** The sets of value labels, by name. They end the file. */
export function readLabelSets(reader: ByteReader, release: number): Map<string, Map<Cell, string>> {
  const isTagged = release >= FIRST_TAGGED_RELEASE
  const labelSets = new Map<string, Map<Cell, string>>()
  readTagged(reader, release, 'value_labels', () => {
    while (isTagged ? reader.acceptText('<lbl>') : reader.remainingBytes > 0) {
      const byteCount = reader.readUnsigned(4)
      const name = readTerminatedText(reader, getNameBytes(release))
      reader.skip(3)
      labelSets.set(name, readLabelSet(reader.readSection(byteCount)))
      if (isTagged) reader.expectText('</lbl>')
    }
  })
  if (isTagged) reader.expectText('</stata_dta>')
  return labelSets
}

function readLabelSet(reader: ByteReader): Map<Cell, string> {
  const labelCount = reader.readUnsigned(4)
  const textBytes = reader.readUnsigned(4)
  checkFormat(labelCount <= LIMITS.rows)
  const offsets = reader.readSection(4 * labelCount)
  const codes = reader.readSection(4 * labelCount)
  const text = reader.readText(textBytes)
  const labels = new Map<Cell, string>()
  // Overlapping offsets must not multiply the text.
  let remainingBytes = 16 * reader.bytes.length
  for (let index = 0; index < labelCount; index++) {
    const start = offsets.readUnsigned(4)
    const length = text.indexOf('\0', start) - start
    checkFormat(length >= 0 && length <= MAX_LABEL_BYTES && (remainingBytes -= length) >= 0)
    labels.set(toIntegerCell(codes.readInt32(), 4), text.slice(start, start + length))
  }
  return labels
}
