// Markers inside a block's text: citations, cross-references and what only the author can write.
// They are delimited by Unicode noncharacters, and `numberBlocks` resolves them.

const MARKER = /\ufdd0(source|ids|author|citation|link):([^\ufdd0\ufdd1]*)\ufdd1/u
const FINAL_STOP = /[.。]?$/

export interface Span {
  /** Once resolved, `source` has become `citation`, and `ids` one `link` for each id. */
  kind: 'text' | 'source' | 'ids' | 'author' | 'citation' | 'link'
  text: string
}

export function createMarker(kind: Span['kind'], text: string): string {
  return kind === 'text' ? text : `\ufdd0${kind}:${text}\ufdd1`
}

function insertBeforeStop(sentence: string, marker: string): string {
  return sentence.replace(FINAL_STOP, (stop) => marker + stop)
}

export function withCitation(sentence: string, source: string): string {
  return insertBeforeStop(sentence, createMarker('source', source))
}

/** Refers to the tables and figures with these ids, as far as the document has them. */
export function withCrossReference(sentence: string, ...ids: string[]): string {
  return insertBeforeStop(sentence, createMarker('ids', ids.join(' ')))
}

/** A request to the author, in brackets and highlighted. */
export function markAuthorPrompt(prompt: string): string {
  return createMarker('author', prompt)
}

export function parseSpans(text: string): Span[] {
  // `split` gives text, kind, content, text, …
  const parts = text.split(MARKER)
  return parts
    .flatMap((part, index): Span[] => {
      if (index % 3 === 1) return []
      return [{ kind: index % 3 === 0 ? 'text' : (parts[index - 1] as Span['kind']), text: part }]
    })
    .filter((span) => span.text !== '')
}

/** Unresolved markers are dropped. */
export function toPlainText(text: string): string {
  return parseSpans(text)
    .map((span) => (span.kind === 'source' || span.kind === 'ids' ? '' : span.text))
    .join('')
}
