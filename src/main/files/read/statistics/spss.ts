// SPSS system files: .sav and .zsav.
import { UserError } from '#core/base/messages'
import { checkTableSize, checkUnpackedSize } from '#core/import/limits'
import type { Cell } from '#core/import/raw-cells'
import { ByteReader, checkFormat } from './byte-reader'
import { expandBytecode, inflateBlocks, splitRows } from './spss-compression'
import { readDictionary, readPaddedText } from './spss-dictionary'
import {
  applyExtensions,
  readDeclaredEncoding,
  readExtendedRowCount,
  type JoinedVariable,
} from './spss-extensions'
import type { StatisticsFile } from './statistics-file'

const COMPRESSION = { none: 0, bytecode: 1, zlib: 2 }
const SYSTEM_MISSING = -Number.MAX_VALUE

export function parseSpss(bytes: Buffer): StatisticsFile {
  const reader = new ByteReader(bytes)
  reader.skip(64)
  // The layout code is 2 or 3 in the file's byte order.
  reader.isLittleEndian = [2, 3].includes(reader.readInt32())
  reader.skip(4)
  const compression = reader.readInt32()
  checkFormat(Object.values(COMPRESSION).includes(compression))
  reader.skip(4)
  const headerRowCount = reader.readInt32()
  const bias = reader.readFloat64()
  reader.skip(84)

  const dictionary = readDictionary(reader)
  const { rowBytes } = dictionary
  if (rowBytes === 0) throw new UserError('files.errors.empty')
  const variables = applyExtensions(dictionary)
  const declaredRowCount = headerRowCount >= 0 ? headerRowCount : readExtendedRowCount(dictionary)
  const checkSize = (rowCount: number): void => {
    checkTableSize(rowCount, variables.length)
    checkUnpackedSize(rowCount * rowBytes)
  }
  checkSize(declaredRowCount ?? 0)

  function readRowBytes(): Iterable<ByteReader> {
    const data = new ByteReader(bytes, reader.isLittleEndian)
    data.skip(reader.offset)
    if (compression === COMPRESSION.none) return splitRows(data, rowBytes)
    const chunks =
      compression === COMPRESSION.zlib ? inflateBlocks(data) : [bytes.subarray(data.offset)]
    return expandBytecode(chunks, new ByteReader(Buffer.alloc(rowBytes), data.isLittleEndian), bias)
  }

  function* readRows(): Generator<Cell[]> {
    let rowCount = 0
    for (const row of readRowBytes()) {
      checkFormat(++rowCount <= (declaredRowCount ?? Infinity))
      checkSize(rowCount)
      yield variables.map((variable) => readCell(row, variable))
    }
    checkFormat(rowCount === (declaredRowCount ?? rowCount))
  }
  return { variables, declaredEncoding: readDeclaredEncoding(dictionary), readRows }
}

function readCell(row: ByteReader, { width, offset, segments }: JoinedVariable): Cell {
  if (width === 0) {
    const value = row.view.getFloat64(offset, row.isLittleEndian)
    return value > SYSTEM_MISSING && value < Infinity ? value : ''
  }
  row.offset = offset
  if (segments.length === 1) return readPaddedText(row, width)
  const parts = segments.map((part) => row.bytes.subarray(part.offset, part.offset + part.width))
  const joined = Buffer.concat(parts).subarray(0, width)
  return readPaddedText(new ByteReader(joined), joined.length)
}
