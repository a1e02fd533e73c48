import { chardet } from 'jschardet'
import { MEGABYTE } from '#core/import/limits'
import { ENCODINGS } from '#core/import/options'
import { UserError } from '#core/base/messages'
import { dropStrayControls } from './control-characters'
import type { FileChunks } from './file-chunks'

/** The detector's names that TextDecoder lacks or takes otherwise. ASCII is read as the UTF-8 that
 * it is part of, since the detector sees only the start of a file. */
const LABELS = new Map([
  ['ascii', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16', 'utf-16le'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
])
const DETECTION = { includeEncodings: [...ENCODINGS, ...LABELS.keys()], maxBytes: 4096 }

/** The detector is trained on prose, and a table's digits and repeats mislead it. So it is given
 * the cells beyond plain ASCII, each once. */
function collectDistinctWords(bytes: Buffer): Buffer {
  const cells = dropStrayControls(bytes.toString('latin1', 0, MEGABYTE)).split(/[\t\n\r,;<>]/)
  if (bytes.length > MEGABYTE) cells.pop()
  const words = [...new Set(cells.filter((cell) => /[^ -~]/.test(cell)))].join(' ')
  // Unindented, “BMI” is the signature of a bitmap.
  return Buffer.from(words.replace(/^(?=[ -~])/, '  '), 'latin1')
}

/** The encoding's standard name: the one given, or else the detector's. */
export function detectEncoding(bytes: Buffer, requestedEncoding?: string): string {
  const name = requestedEncoding ?? chardet.detect(collectDistinctWords(bytes), DETECTION).encoding
  if (!name) throw new UserError('files.errors.notText')
  const mappedName = LABELS.get(name.toLowerCase()) ?? name
  // The detector has one name for both byte orders of UTF-16 with a mark.
  const label = /^utf-16$/i.test(name) && bytes[0] === 0xfe ? 'utf-16be' : mappedName
  try {
    return new TextDecoder(label).encoding
  } catch {
    throw new UserError('files.errors.unknownEncoding', {
      encoding: name,
      known: ENCODINGS.join(', '),
    })
  }
}

/** The text in pieces. A byte that the encoding lacks is refused, never replaced. */
export function* decodeChunks(
  { readChunks: chunks, isComplete }: FileChunks,
  encoding: string,
): Generator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true })
  const decodeChunk = (chunk?: Buffer): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined })
    } catch {
      throw new UserError('files.errors.wrongEncoding', { encoding, known: ENCODINGS.join(', ') })
    }
  }
  for (const chunk of chunks()) yield decodeChunk(chunk)
  if (isComplete) yield decodeChunk()
}
