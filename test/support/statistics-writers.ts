// Writes the SPSS and Stata files that haven cannot: big-endian, GBK, 32-bit floats, hostile sizes.
// Texts are given as bytes, one character each.
import { deflateSync } from 'node:zlib'

type Value = number | string

/** The benchmark encodes the same few values millions of times. */
function memoize(defaultByteCount: number, encode: (value: number, byteCount: number) => Buffer) {
  const caches = Array.from({ length: 9 }, () => new Map<number, Buffer>())
  return (value: number, byteCount = defaultByteCount) => {
    const cache = caches[byteCount]
    if (!cache.has(value)) cache.set(value, encode(value, byteCount))
    return cache.get(value) as Buffer
  }
}

function createEncoder(isBigEndian: boolean) {
  const toFileOrder = (bytes: Buffer) => (isBigEndian ? bytes : bytes.reverse())
  return {
    integer: memoize(4, (value, byteCount) => {
      const bytes = Buffer.alloc(8)
      bytes.writeBigInt64BE(BigInt(value))
      return toFileOrder(bytes.subarray(8 - byteCount))
    }),
    float: memoize(8, (value, byteCount) => {
      const bytes = Buffer.alloc(byteCount)
      bytes[byteCount === 8 ? 'writeDoubleBE' : 'writeFloatBE'](value)
      return toFileOrder(bytes)
    }),
  }
}

const encodeText = (text: string, byteCount = text.length, padding = '\0') =>
  Buffer.from(text.padEnd(byteCount, padding), 'latin1')

interface FileSpec<Variable> {
  variables: (Variable & { name: string; label?: string; labels?: [number, string][] })[]
  rows: Value[][]
  isBigEndian?: boolean
  /** The header's row count. */
  rowCount?: number
}

interface SpssSpec extends FileSpec<{ isString?: boolean; missingCodes?: number[] }> {
  compression?: 'none' | 'bytecode' | 'zlib'
  codePage?: number
  /** The bytes in a zlib block, before compression. */
  blockBytes?: number
}

/** Strings are 8 bytes wide. */
export function writeSpss(spec: SpssSpec): Buffer {
  const { variables, rows, compression = 'none', rowCount = rows.length } = spec
  const { integer, float } = createEncoder(!!spec.isBigEndian)
  const encodeIntegers = (...values: number[]) => values.map((value) => integer(value))
  const encodeSlot = (value: Value) =>
    typeof value === 'string' ? encodeText(value, 8, ' ') : float(value)
  const dictionary = Buffer.concat([
    encodeText(compression === 'zlib' ? '$FL3' : '$FL2', 64, ' '),
    ...encodeIntegers(2, variables.length, ['none', 'bytecode', 'zlib'].indexOf(compression)),
    ...encodeIntegers(0, rowCount),
    float(100),
    encodeText('', 84, ' '),
    ...variables.flatMap(({ name, label = '', isString, missingCodes = [] }) => [
      ...encodeIntegers(2, isString ? 8 : 0, 1, missingCodes.length, 0x50800, 0x50800),
      encodeSlot(name),
      integer(label.length),
      encodeText(label, Math.ceil(label.length / 4) * 4),
      ...missingCodes.map(encodeSlot),
    ]),
    ...variables.flatMap(({ labels = [] }, index) => [
      ...encodeIntegers(3, labels.length),
      ...labels.flatMap(([code, label]) => [
        float(code),
        integer(label.length, 1),
        encodeText(label, label.length | 7),
      ]),
      ...encodeIntegers(4, 1, index + 1),
    ]),
    ...encodeIntegers(7, 3, 4, 8, 20, 0, 0, 0, 1, 1, 2, spec.codePage ?? 2, 999, 0),
  ])
  const cells = rows.flat()
  const isSmall = (cell: Value) => Number.isInteger(cell) && Math.abs(Number(cell)) < 100
  const parts: Buffer[] = []
  for (let start = 0; start < cells.length; start += 8) {
    const group = cells.slice(start, start + 8)
    const codes = group.map((cell) => (isSmall(cell) ? Number(cell) + 100 : 253))
    const slots = compression === 'none' ? group : group.filter((cell) => !isSmall(cell))
    const prefix = compression === 'none' ? [] : [encodeText(String.fromCharCode(...codes), 8)]
    parts.push(Buffer.concat([...prefix, ...slots.map(encodeSlot)]))
  }
  const data = Buffer.concat(parts)
  if (compression !== 'zlib') return Buffer.concat([dictionary, data])

  const { blockBytes = 0x3ff000 } = spec
  const [blocks, entries]: Buffer[][] = [[], []]
  let offset = dictionary.length + 24
  for (let start = 0; start < data.length; start += blockBytes) {
    const input = data.subarray(start, start + blockBytes)
    const block = deflateSync(input)
    blocks.push(block)
    entries.push(integer(dictionary.length + start, 8), integer(offset, 8))
    entries.push(...encodeIntegers(input.length, block.length))
    offset += block.length
  }
  return Buffer.concat([
    dictionary,
    ...[dictionary.length, offset, 24 * (blocks.length + 1)].map((value) => integer(value, 8)),
    ...blocks,
    ...[integer(-100, 8), integer(0, 8), ...encodeIntegers(blockBytes, blocks.length)],
    ...entries,
  ])
}

/** Each type's bytes, its code in release 115 and its code in release 118. */
const STATA_TYPES = {
  byte: [1, 251, 65_530],
  int: [2, 252, 65_529],
  long: [4, 253, 65_528],
  float: [4, 254, 65_527],
  double: [8, 255, 65_526],
  str: [8, 8, 8],
  strL: [8, 0, 32_768],
}

interface StataSpec extends FileSpec<{ type: keyof typeof STATA_TYPES; format?: string }> {
  release?: 115 | 118 | 119
}

export function writeStata(spec: StataSpec): Buffer {
  const { variables, rows, isBigEndian = false, release = 118, rowCount = rows.length } = spec
  const { integer, float } = createEncoder(isBigEndian)
  const isTagged = release >= 118
  const [countBytes, columnBytes] = release === 119 ? [4, 3] : [2, 2]
  const [nameBytes, formatBytes, labelBytes] = isTagged ? [129, 57, 321] : [33, 49, 81]
  const enclose = (tag: string, parts: Buffer[]) =>
    Buffer.concat(isTagged ? [encodeText(`<${tag}>`), ...parts, encodeText(`</${tag}>`)] : parts)
  const encodeList = (tag: string, encode: (variable: StataSpec['variables'][0]) => Buffer) =>
    enclose(tag, variables.map(encode))

  const referenceByText = new Map<string, Buffer>()
  const longStrings: Buffer[] = []
  function encodeCell(cell: Value, rowIndex: number, columnIndex: number) {
    const { type } = variables[columnIndex]
    const [byteCount] = STATA_TYPES[type]
    if (typeof cell === 'number')
      return (type === 'float' || type === 'double' ? float : integer)(cell, byteCount)
    if (type === 'str') return encodeText(cell, byteCount)
    const reference =
      referenceByText.get(cell) ??
      Buffer.concat([integer(columnIndex + 1, columnBytes), integer(rowIndex + 1, 8 - columnBytes)])
    if (!referenceByText.has(cell)) {
      longStrings.push(encodeText('GSO'), integer(columnIndex + 1), integer(rowIndex + 1, 8))
      longStrings.push(integer(130, 1), integer(cell.length + 1), encodeText(`${cell}\0`))
    }
    referenceByText.set(cell, reference)
    return reference
  }
  function encodeLabelSet({ name, labels }: StataSpec['variables'][0]) {
    if (!labels) return Buffer.alloc(0)
    let text = ''
    const offsets = labels.map(([, label]) => (text += `${label}\0`).length - label.length - 1)
    const numbers = [labels.length, text.length, ...offsets, ...labels.map(([code]) => code)]
    const table = Buffer.concat([...numbers.map((value) => integer(value)), encodeText(text)])
    return enclose('lbl', [integer(table.length), encodeText(name, nameBytes + 3), table])
  }

  const header = enclose('header', [
    enclose('release', [isTagged ? encodeText(String(release)) : integer(release, 1)]),
    enclose('byteorder', [
      isTagged ? encodeText(isBigEndian ? 'MSF' : 'LSF') : Buffer.of(isBigEndian ? 1 : 2, 1, 0),
    ]),
    enclose('K', [integer(variables.length, countBytes)]),
    enclose('N', [integer(rowCount, isTagged ? 8 : 4)]),
    enclose('label', [Buffer.alloc(isTagged ? 2 : 81)]),
    enclose('timestamp', [Buffer.alloc(isTagged ? 1 : 18)]),
  ])
  const data = rows.map((cells, rowIndex) =>
    Buffer.concat(cells.map((cell, columnIndex) => encodeCell(cell, rowIndex, columnIndex))),
  )
  return enclose('stata_dta', [
    header,
    enclose('map', [Buffer.alloc(isTagged ? 112 : 0)]),
    encodeList('variable_types', ({ type }) =>
      isTagged ? integer(STATA_TYPES[type][2], 2) : integer(STATA_TYPES[type][1], 1),
    ),
    encodeList('varnames', ({ name }) => encodeText(name, nameBytes)),
    enclose('sortlist', [Buffer.alloc(countBytes * (variables.length + 1))]),
    encodeList('formats', ({ format = '%9.0g' }) => encodeText(format, formatBytes)),
    encodeList('value_label_names', ({ name, labels }) =>
      encodeText(labels ? name : '', nameBytes),
    ),
    encodeList('variable_labels', ({ label = '' }) => encodeText(label, labelBytes)),
    enclose('characteristics', [Buffer.alloc(isTagged ? 0 : 5)]),
    enclose('data', data),
    enclose('strls', longStrings),
    encodeList('value_labels', encodeLabelSet),
  ])
}
