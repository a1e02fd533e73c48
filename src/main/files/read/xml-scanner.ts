// Scans the XML parts of an .xlsx tag by tag. It allocates no node and no attribute map, because a
// sheet has tens of millions of tags.

/** Far beyond the 32,767 characters that a cell can hold. */
const MAX_TEXT_LENGTH = 5_000_000
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }
const CDATA_OR_COMMENT = /<!\[CDATA\[([^]*?)(\]\]>|$)|<!--[^]*?(-->|$)/g
const [SPACE, DOUBLE_QUOTE, QUOTE, SLASH, COLON, EQUALS, GREATER_THAN] = [...' "\'/:=>'].map(
  (character) => character.charCodeAt(0),
)

function decodeEntities(text: string): string {
  if (!text.includes('&')) return text
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g, (_, name, code) =>
    name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code}`)),
  )
}

/** Removes comments and escapes CDATA sections. Returns null if `xml` ends inside either. */
function resolveSections(xml: string): string | null {
  let isTerminated = true
  const resolved = xml.replace(CDATA_OR_COMMENT, (_, text = '', cdataEnd, commentEnd) => {
    isTerminated = Boolean(cdataEnd || commentEnd)
    return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  })
  return isTerminated ? resolved : null
}

/** Regroups `chunks` so that each fragment holds complete tags, each with the text after it. */
export async function* generateXmlFragments(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let remainder = ''
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf('<', chunk.length - 2)
    const canSplit = end >= 0 && end < chunk.length - 1 && chunk[end + 1] !== '!'
    const fragment = canSplit ? resolveSections([remainder, chunk.slice(0, end)].join('')) : null
    if (fragment !== null) yield fragment
    remainder = fragment === null ? remainder + chunk : chunk.slice(end)
    if (remainder.length > MAX_TEXT_LENGTH)
      throw new Error(`An XML text node exceeds ${MAX_TEXT_LENGTH} characters.`)
  }
  yield resolveSections(remainder) ?? ''
}

/** A cursor over the tags of one fragment. Names are matched without their namespace prefix. */
export class XmlScanner {
  name = ''
  /** True for `<a>` and `<a/>`. */
  isStart = false
  /** True for `</a>` and `<a/>`. */
  isEnd = false
  private readonly xml: string
  /** The indices of each attribute's opening and closing quote. */
  private readonly bounds: number[] = []
  private boundCount = 0
  private textStart = 0

  constructor(xml: string) {
    this.xml = xml
  }

  /** Moves to the next tag. Returns false at the end of the fragment. */
  readTag(): boolean {
    const { xml, bounds } = this
    let index = xml.indexOf('<', this.textStart) + 1
    if (index === 0) return false
    this.isStart = xml.charCodeAt(index) !== SLASH
    let nameStart = this.isStart ? index : ++index
    let code = xml.charCodeAt(index)
    for (; code > SPACE && code !== SLASH && code !== GREATER_THAN; code = xml.charCodeAt(++index))
      if (code === COLON) nameStart = index + 1
    this.name = xml.slice(nameStart, index)
    let boundCount = 0
    for (; code !== GREATER_THAN; code = xml.charCodeAt(++index)) {
      if (index >= xml.length) throw new Error('An XML tag is not terminated.')
      if (code !== DOUBLE_QUOTE && code !== QUOTE) continue
      bounds[boundCount++] = index++
      while (index < xml.length && xml.charCodeAt(index) !== code) index++
      bounds[boundCount++] = index
    }
    this.boundCount = boundCount
    this.isEnd = !this.isStart || xml.charCodeAt(index - 1) === SLASH
    this.textStart = index + 1
    return true
  }

  getAttribute(name: string): string | undefined {
    const { xml, bounds } = this
    for (let index = 0; index < this.boundCount; index += 2) {
      let nameEnd = bounds[index]
      for (let code; (code = xml.charCodeAt(nameEnd - 1)) === EQUALS || code <= SPACE;) nameEnd--
      const nameStart = nameEnd - name.length
      const previousCode = xml.charCodeAt(nameStart - 1)
      if ((previousCode <= SPACE || previousCode === COLON) && xml.startsWith(name, nameStart))
        return decodeEntities(xml.slice(bounds[index] + 1, bounds[index + 1]))
    }
    return undefined
  }

  getBooleanAttribute(name: string): boolean {
    return isXmlTrue(this.getAttribute(name))
  }

  /** The text between a start tag and the next tag. */
  getText(): string {
    if (this.isEnd) return ''
    const end = this.xml.indexOf('<', this.textStart)
    return decodeEntities(this.xml.slice(this.textStart, end < 0 ? undefined : end))
  }
}

export function isXmlTrue(text: string | undefined): boolean {
  return text === '1' || text?.toLowerCase() === 'true'
}
