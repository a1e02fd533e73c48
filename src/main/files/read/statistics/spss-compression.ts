// Yields the rows of an SPSS system file as uncompressed bytes. The next row may overwrite a row.
import { inflateSync } from 'node:zlib'
import { checkUnpackedSize, MEGABYTE } from '#core/import/limits'
import { checkFormat, createDamageError, type ByteReader } from './byte-reader'
import { SLOT_BYTES } from './spss-dictionary'

const CODE = { padding: 0, end: 252, literal: 253, spaces: 254, systemMissing: 255 }
/** Writers pad only to the end of a block of codes. */
const MAX_PADDING_RUN = 4096
/** SPSS writes blocks of 4.2 MB. */
const MAX_BLOCK_BYTES = 64 * MEGABYTE
const MAX_BLOCK_COUNT = 100_000
const ZLIB_ENTRY_BYTES = 24

export function* splitRows(data: ByteReader, rowBytes: number): Generator<ByteReader> {
  while (data.remainingBytes > 0) yield data.readSection(rowBytes)
}

/** Each 8 one-byte codes are followed by the literal slots that they announce. */
export function* expandBytecode(
  chunks: Iterable<Buffer>,
  row: ByteReader,
  bias: number,
): Generator<ByteReader> {
  const { bytes, view, isLittleEndian } = row
  const codes = new Uint8Array(SLOT_BYTES)
  let [codeIndex, rowOffset, paddingRun] = [SLOT_BYTES, 0, 0]
  let remainder: Buffer = Buffer.alloc(0)
  for (const chunk of chunks) {
    const input = remainder.length > 0 ? Buffer.concat([remainder, chunk]) : chunk
    let offset = 0
    for (;;) {
      const needsInput = codeIndex === SLOT_BYTES || codes[codeIndex] === CODE.literal
      if (needsInput && offset + SLOT_BYTES > input.length) break
      if (codeIndex === SLOT_BYTES) {
        for (let index = 0; index < SLOT_BYTES; index++) codes[index] = input[offset++]
        codeIndex = 0
        continue
      }
      const code = codes[codeIndex++]
      if (code === CODE.padding) {
        checkFormat(++paddingRun <= MAX_PADDING_RUN)
        continue
      }
      paddingRun = 0
      if (code === CODE.end) return checkFormat(rowOffset === 0)
      if (code === CODE.literal)
        for (let index = 0; index < SLOT_BYTES; index++) bytes[rowOffset + index] = input[offset++]
      else if (code === CODE.spaces) view.setBigUint64(rowOffset, 0x2020_2020_2020_2020n)
      else
        view.setFloat64(rowOffset, code === CODE.systemMissing ? NaN : code - bias, isLittleEndian)
      rowOffset = (rowOffset + SLOT_BYTES) % bytes.length
      if (rowOffset === 0) yield row
    }
    remainder = input.subarray(offset)
  }
  checkFormat(rowOffset === 0 && codeIndex === SLOT_BYTES && remainder.length === 0)
}

/** The bytecode of a .zsav file. `reader` is at the zlib header; a trailer lists the blocks. */
export function* inflateBlocks(reader: ByteReader): Generator<Buffer> {
  reader.skip(8)
  const trailerOffset = reader.readUnsigned(8)
  const trailerBytes = reader.readUnsigned(8)
  const compressed = reader.readSection(trailerOffset - reader.offset)
  const trailer = reader.readSection(trailerBytes)
  trailer.skip(ZLIB_ENTRY_BYTES)
  const blocks: { input: Buffer; size: number }[] = []
  let totalBytes = 0
  while (trailer.remainingBytes > 0) {
    trailer.skip(16)
    const size = trailer.readUnsigned(4)
    checkUnpackedSize((totalBytes += size))
    checkFormat(size > 0 && size <= MAX_BLOCK_BYTES && blocks.length < MAX_BLOCK_COUNT)
    blocks.push({ size, input: compressed.readSection(trailer.readUnsigned(4)).bytes })
  }
  checkFormat(compressed.remainingBytes === 0)
  for (const { input, size } of blocks) yield inflateBlock(input, size)
}

function inflateBlock(input: Buffer, size: number): Buffer {
  try {
    return inflateSync(input, { maxOutputLength: size })
  } catch {
    throw createDamageError()
  }
}
