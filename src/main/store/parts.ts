// Typed arrays as a sequence of checksummed blobs. SQLite copies a blob whole and limits its size.
import { crc32 } from 'node:zlib'
import type { Database } from './database'
import { CorruptionError } from './errors'

const PART_BYTES = 8 * 1024 * 1024

export interface Part {
  checksum: number
  bytes: Uint8Array
}

/** Passes the concatenation of `arrays` to `addPart`, which must not keep `bytes`. */
export function writeParts(
  arrays: readonly ArrayBufferView[],
  addPart: (index: number, checksum: number, bytes: Uint8Array) => unknown,
): void {
  const buffer = new Uint8Array(PART_BYTES)
  const copyNext = createCopier(arrays, (section, offset) => buffer.set(section, offset))
  for (let index = 0, length; (length = copyNext(PART_BYTES)) > 0; index++) {
    const bytes = buffer.subarray(0, length)
    addPart(index, crc32(bytes), bytes)
  }
}

/** Fills `arrays` from `parts`, whose total size must be theirs. */
export function readParts(parts: Iterable<Part>, arrays: readonly ArrayBufferView[]): void {
  let bytes: Uint8Array = new Uint8Array(1)
  const copyNext = createCopier(arrays, (section, offset) =>
    section.set(bytes.subarray(offset, offset + section.length)),
  )
  for (const part of parts) {
    bytes = verifyPart(part)
    if (copyNext(bytes.length) < bytes.length) throw new CorruptionError()
  }
  if (copyNext(1) > 0) throw new CorruptionError()
}

export function checkParts(database: Database): void {
  for (const table of ['dataset_cells', 'prediction_parts']) {
    const parts = database.prepare<[], Part>(`SELECT checksum, bytes FROM ${table}`)
    for (const part of parts.iterate()) verifyPart(part)
  }
}

/** SQLite detects corruption of its own structures, but not of a blob's content. */
function verifyPart({ checksum, bytes }: Part): Uint8Array {
  if (crc32(bytes) !== checksum) throw new CorruptionError()
  return bytes
}

/**
 * The returned function passes up to `maxLength` further bytes of `arrays` to `copy`, in sections
 * with their offset in that call's range, and returns how many it passed.
 */
function createCopier(
  arrays: readonly ArrayBufferView[],
  copy: (section: Uint8Array, offset: number) => void,
): (maxLength: number) => number {
  let arrayIndex = 0
  let position = 0
  return (maxLength) => {
    let copied = 0
    while (copied < maxLength && arrayIndex < arrays.length) {
      const { buffer, byteOffset, byteLength } = arrays[arrayIndex]
      const length = Math.min(maxLength - copied, byteLength - position)
      copy(new Uint8Array(buffer, byteOffset + position, length), copied)
      copied += length
      position += length
      if (position === byteLength) [arrayIndex, position] = [arrayIndex + 1, 0]
    }
    return copied
  }
}
