import { createReadStream } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { pipeline, type Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { checkUnpackedSize, LIMITS, MEGABYTE } from '#core/import/limits'
import { UserError } from '#core/base/messages'

export interface FileBytes {
  bytes: Buffer
  /** False when the file is longer than the requested prefix. */
  isComplete: boolean
}

const MAX_BYTES = LIMITS.textMegabytes * MEGABYTE

async function readStream(stream: Readable, maxBytes: number): Promise<FileBytes> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    chunks.push(chunk)
    size += chunk.length
    if (size > maxBytes) break
  }
  return { bytes: Buffer.concat(chunks), isComplete: size <= maxBytes }
}

function openDecompressed(path: string): Readable {
  // An error in either stream propagates to the reader of the last.
  return pipeline(createReadStream(path), createGunzip({ chunkSize: MEGABYTE }), () => {})
}

/** Counts bytes without buffering, so that a decompression bomb takes no memory. */
async function checkDecompressedSize(path: string): Promise<void> {
  let size = 0
  for await (const chunk of openDecompressed(path)) checkUnpackedSize((size += chunk.length))
}

export async function isGzipped(path: string): Promise<boolean> {
  const { bytes } = await readStream(createReadStream(path), 2)
  return bytes[0] === 0x1f && bytes[1] === 0x8b
}

async function loadFile(path: string, maxBytes?: number): Promise<FileBytes> {
  const status = await stat(path)
  if (!status.isFile()) throw new UserError('files.errors.notAFile', { file: basename(path) })
  checkUnpackedSize(status.size)
  if (!(await isGzipped(path)))
    return maxBytes
      ? readStream(createReadStream(path), maxBytes)
      : { bytes: await readFile(path), isComplete: true }

  const first = await readStream(openDecompressed(path), maxBytes ?? 128 * MEGABYTE)
  if (first.isComplete || maxBytes) return first
  await checkDecompressedSize(path)
  return readStream(openDecompressed(path), MAX_BYTES)
}

/** A file's content, unpacked if it is gzipped: all of it, or about the first `maxBytes` bytes. */
export async function readBytes(path: string, maxBytes?: number): Promise<FileBytes> {
  try {
    return await loadFile(path, maxBytes)
  } catch (error) {
    throw toReadError(error, path)
  }
}

/** Converts a read error to a `UserError`, or returns it unchanged if it has no message code. */
export function toReadError(error: unknown, path: string): unknown {
  const { code } = error as NodeJS.ErrnoException
  const file = basename(path)
  if (!code) return error
  if (code === 'ENOENT' || code === 'ENOTDIR')
    return new UserError('files.errors.notFound', { path })
  if (code.startsWith('Z_')) return new UserError('files.errors.damagedGzip', { file })
  return new UserError('files.errors.cannotOpen', { file, code })
}
