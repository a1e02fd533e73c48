// The record stream of an .xls: what SheetJS neither exposes nor validates.
import { CFB } from '@e965/xlsx'

export interface BiffHeader {
  /** Before Excel 97, text is stored as bytes in a code page. */
  hasByteStrings: boolean
  /** The name of the declared code page. */
  encoding?: string
  isEncrypted: boolean
}

const RECORD_TYPES = {
  bof5: 0x0809,
  eof: 0x000a,
  filePass: 0x002f,
  codePage: 0x0042,
  ignored: 0x00d7,
}
const BOF_TYPES = [0x0009, 0x0209, 0x0409, 0x0809]
const FORMULA_TYPES = [0x0006, 0x0206, 0x0406]
/** The other records that cells depend on. One with a text must reach past the text's length. */
const MIN_RECORD_LENGTHS = new Map([
  [0x0004, 8], // Label, in BIFF2
  [0x0204, 8], // Label
  [0x00d6, 8], // RString
  [0x0007, 1], // String, in BIFF2
  [0x0207, 2], // String
  [0x001e, 1], // Format, in BIFF2 and BIFF3
  [0x041e, 3], // Format
  [0x0085, 7], // BoundSheet
  [0x008f, 5], // SheetHeader, in BIFF4
  [0x00fc, 8], // SST
  // Continue, Date1904, CodePage, Dimensions, Row, MergeCells and the versions of XF.
  ...[
    0x003c, 0x0022, 0x0042, 0x0000, 0x0200, 0x0208, 0x00e5, 0x0043, 0x0044, 0x0243, 0x0443, 0x00e0,
  ].map((type) => [type, 0] as const),
  // Integer, Number, BoolErr, RK, MulRk and LabelSst cells.
  ...[0x0002, 0x0003, 0x0203, 0x0005, 0x0205, 0x027e, 0x00bd, 0x00fd].map(
    (type) => [type, 8] as const,
  ),
])
const BIFF8_VERSION = 0x0600
/** Code page 1252 is absent: export libraries declare it whatever bytes they write. */
const CODE_PAGE_ENCODINGS = new Map<number, string>([
  [932, 'shift_jis'],
  [936, 'gb18030'],
  [949, 'euc-kr'],
  [950, 'big5'],
  [10_000, 'macintosh'],
  [32_768, 'macintosh'],
  ...[874, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258].map(
    (codePage) => [codePage, `windows-${codePage}`] as const,
  ),
])

export function readBiffHeader(stream: Buffer): BiffHeader {
  const isBiff8 =
    stream.readUInt16LE(0) === RECORD_TYPES.bof5 && stream.readUInt16LE(4) === BIFF8_VERSION
  const header: BiffHeader = { hasByteStrings: !isBiff8, isEncrypted: false }
  for (let offset = 0; offset + 6 <= stream.length; offset += 4 + stream.readUInt16LE(offset + 2)) {
    const type = stream.readUInt16LE(offset)
    if (type === RECORD_TYPES.eof) break
    if (type === RECORD_TYPES.filePass) return { ...header, isEncrypted: true }
    if (type === RECORD_TYPES.codePage)
      header.encoding = CODE_PAGE_ENCODINGS.get(stream.readUInt16LE(offset + 4))
  }
  return header
}

/**
 * Returns a copy of `stream` in which only the records that make up cells remain, without formula
 * tokens. SheetJS can loop forever when it reads past the end of a record, so this throws for a
 * record that is too short, and for a truncated stream.
 */
export function sanitizeBiffStream(stream: Buffer): Buffer {
  const copy = Buffer.from(stream)
  const firstType = copy.readUInt16LE(0)
  const isBiff2 = firstType === BOF_TYPES[0]
  const tokenLengthOffset = firstType === RECORD_TYPES.bof5 ? 20 : 16
  let depth = 0
  for (let offset = 0; depth > 0 || offset + 4 <= copy.length;) {
    const [type, length] = [copy.readUInt16LE(offset), copy.readUInt16LE(offset + 2)]
    const body = copy.subarray(offset + 4, offset + 4 + length)
    if (BOF_TYPES.includes(type)) depth++
    else if (depth === 0) break
    else if (type === RECORD_TYPES.eof) depth--
    else if (FORMULA_TYPES.includes(type)) body.writeUIntLE(0, tokenLengthOffset, isBiff2 ? 1 : 2)
    else if (!MIN_RECORD_LENGTHS.has(type)) copy.writeUInt16LE(RECORD_TYPES.ignored, offset)
    if (body.length < Math.max(length, MIN_RECORD_LENGTHS.get(type) ?? 0))
      throw new Error(`The BIFF record at offset ${offset} is too short.`)
    offset += 4 + length
  }
  return copy
}

/** Returns a lookup of the streams of a compound file, by name. */
export function openCompoundFile(bytes: Buffer): (name: string) => Buffer | undefined {
  const container = CFB.read(bytes, { type: 'buffer' })
  return (name) => {
    const content = CFB.find(container, `/${name}`)?.content
    return content && Buffer.from(content)
  }
}
