/** At up to 4 bytes per code point, leaves 23 of the usual 255 bytes for a suffix. */
const MAX_CODE_POINTS = 58
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** Converts `text` to a portable file name that cannot traverse directories. */
export function sanitizeFileName(text: string): string {
  const sanitized = text.replace(/[\\/:*?"<>|\p{Cc}]|^[. ]|[. ]$/gu, '_')
  const name =
    Buffer.byteLength(sanitized) > 4 * MAX_CODE_POINTS
      ? [...sanitized].slice(0, MAX_CODE_POINTS).join('')
      : sanitized
  return RESERVED_ON_WINDOWS.test(name) || name === '' ? `_${name}` : name
}

/** The names are unique on case-insensitive file systems too. */
export function createUniqueFileNames(texts: readonly string[]): string[] {
  const usedNames = new Set<string>()
  return texts.map((text) => {
    let name = sanitizeFileName(text)
    for (let suffix = 2; usedNames.has(name.toLowerCase()); suffix++)
      name = `${sanitizeFileName(text)} (${suffix})`
    usedNames.add(name.toLowerCase())
    return name
  })
}
