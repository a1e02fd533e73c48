import { Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { crc32 } from 'node:zlib'
import { fromBufferPromise, type Entry } from 'yauzl'

export interface ZipArchive {
  /** The sum of the entries' declared sizes. */
  uncompressedSize: number
  hasEntry(path: string): boolean
  /** Throws if the content differs from the entry's declared size or checksum. */
  readEntry(path: string): AsyncIterable<Buffer>
  /** Checks every entry as `readEntry` does, without buffering it. */
  verifyEntries(): Promise<void>
}

/** Part names are case-insensitive, and some writers use backslashes or a leading slash. */
const toEntryKey = (path: string): string =>
  path.replaceAll('\\', '/').replace(/^\//, '').toLowerCase()

export async function openZipArchive(bytes: Buffer): Promise<ZipArchive> {
  const archive = await fromBufferPromise(bytes, { decodeStrings: false })
  const entries: Entry[] = []
  for await (const entry of archive.eachEntry()) entries.push(entry)
  const entriesByKey = new Map(entries.map((entry) => [toEntryKey(String(entry.fileName)), entry]))

  async function* generateChunks(entry: Entry | undefined): AsyncGenerator<Buffer> {
    if (!entry) throw new Error('A referenced ZIP entry does not exist.')
    let checksum = 0
    for await (const chunk of await archive.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum)
      yield chunk
    }
    if (checksum !== entry.crc32) throw new Error('A ZIP entry has the wrong CRC-32.')
  }

  return {
    uncompressedSize: entries.reduce((total, entry) => total + entry.uncompressedSize, 0),
    hasEntry: (path) => entriesByKey.has(toEntryKey(path)),
    readEntry: (path) => generateChunks(entriesByKey.get(toEntryKey(path))),
    async verifyEntries() {
      for (const entry of entries) await finished(Readable.from(generateChunks(entry)).resume())
    },
  }
}
