// A file's bytes a chunk at a time, so that a large file need not be held in memory.
import { closeSync, openSync, readSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { isGzipped, readBytes, toReadError, type FileBytes } from './file-bytes'

export interface FileChunks extends Pick<FileBytes, 'isComplete'> {
  size: number
  /** Each call restarts at the first byte. A chunk may be overwritten by the next. */
  readChunks(): Iterable<Buffer>
  /** Frees the bytes, where they are in memory. */
  release?: () => void
}

const CHUNK_BYTES = 62_500

export function openFileChunks({ bytes, isComplete }: FileBytes): FileChunks {
  function* generateChunks(): Generator<Buffer> {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
      yield bytes.subarray(start, start + CHUNK_BYTES)
  }
  return { size: bytes.length, readChunks: generateChunks, isComplete }
}

function* readChunksFromDisk(path: string): Generator<Buffer> {
  const chunk = Buffer.alloc(CHUNK_BYTES)
  let file: number | undefined
  try {
    file = openSync(path, 'r')
    for (let size; (size = readSync(file, chunk)) > 0;) yield chunk.subarray(0, size)
  } catch (error) {
    throw toReadError(error, path)
  } finally {
    if (file !== undefined) closeSync(file)
  }
}

/** All of a file whose start has been read. A gzipped one is unpacked into memory. */
export async function openChunks(path: string): Promise<FileChunks> {
  if (!(await isGzipped(path)))
    return {
      size: (await stat(path)).size,
      readChunks: () => readChunksFromDisk(path),
      isComplete: true,
    }
  const file = await readBytes(path)
  return {
    ...openFileChunks(file),
    release: () => void (file.bytes.buffer as ArrayBuffer).transfer(0),
  }
}
