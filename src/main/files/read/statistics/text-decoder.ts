// Chooses the encoding of a statistics file and decodes its texts.
import { UserError } from '#core/base/messages'
import { ENCODINGS } from '#core/import/options'
import { detectEncoding } from '../decode'

const MAX_CACHE_SIZE = 100_000

export const isAscii = (text: string): boolean => !/[\x80-\xff]/.test(text)

/** Undefined if `encoding` is unknown or `text` is invalid in it. */
function tryDecode(text: string, encoding: string): string | undefined {
  try {
    // `stream` drops a last character that the field's width has cut in two.
    const decoder = new TextDecoder(encoding, { fatal: true })
    return decoder.decode(Buffer.from(text, 'latin1'), { stream: true })
  } catch {
    return undefined
  }
}

/**
 * The declared encoding if `samples` are valid in it. Stata 14 and later declare UTF-8 even for
 * text that they loaded from a GBK file and never converted.
 */
export function chooseEncoding(samples: string[], declared = 'utf-8', requested?: string): string {
  const isValid = ['', ...samples].every((text) => tryDecode(text, declared) !== undefined)
  // One accented letter at the end of a word is also a valid start of a UTF-8 character.
  const isConfirmed =
    samples.length === 0 ||
    samples.some((text) => /[^\0-\x7f]/.test(tryDecode(text, declared) ?? ''))
  const encoding = detectEncoding(
    Buffer.from(samples.join('\n'), 'latin1'),
    requested ?? (isValid && isConfirmed ? declared : samples.length > 0 ? undefined : 'utf-8'),
  )
  return encoding === 'gbk' ? 'gb18030' : encoding
}

export function createTextDecoder(encoding: string): (text: string) => string {
  const cache = new Map<string, string>()
  return (text) => {
    if (isAscii(text)) return text
    const decoded = cache.get(text) ?? tryDecode(text, encoding)
    if (decoded === undefined)
      throw new UserError('files.errors.wrongEncoding', { encoding, known: ENCODINGS.join(', ') })
    if (cache.size < MAX_CACHE_SIZE) cache.set(text, decoded)
    return decoded
  }
}
