// Text runs, captions and notes. All text passes through `createRuns`, so none becomes a field.
import {
  Bookmark,
  Paragraph,
  SimpleField,
  TextRun,
  type IRunOptions,
  type ParagraphChild,
} from 'docx'
import { removeInvalidXmlCharacters } from '#core/report/text-table'
import type { CaptionedBlock, Footnote } from '../blocks'
import { parseSpans } from '../inline'
import { formatCaption, formatLabel } from '../numbering'

export function createRuns(text: string, options: IRunOptions = {}): TextRun[] {
  return removeInvalidXmlCharacters(text)
    .split('\n')
    .map((line, index) => new TextRun({ ...options, text: line, break: index > 0 ? 1 : 0 }))
}

/** A name that starts with an underscore is hidden from Word's list of bookmarks. */
function toBookmarkName(label: string): string {
  const codes = Array.from(label, (character) => character.charCodeAt(0).toString(16))
  return `_Ref${codes.join('')}`
}

/** `text` has been resolved by `numberBlocks`. */
export function createInlineContent(text: string): ParagraphChild[] {
  return parseSpans(text).flatMap(({ kind, text }): ParagraphChild[] => {
    if (kind === 'link') return [new SimpleField(`REF ${toBookmarkName(text)} \\h`, text)]
    if (kind === 'author') return createRuns(text, { style: 'AuthorPrompt' })
    return createRuns(text, kind === 'citation' ? { style: 'Citation' } : {})
  })
}

/** The number is a SEQ field, so Word renumbers it and the references to it. */
export function createCaption(block: CaptionedBlock, keepNext: boolean): Paragraph {
  const label = formatLabel(block)
  const children: ParagraphChild[] = createRuns(formatCaption(block).slice(label.length))
  const [, prefix, digits] = /^(.*?)(\d+)$/.exec(label) ?? []
  if (digits) {
    const series = `${block.kind === 'table' ? 'Table' : 'Figure'}${prefix.endsWith('S') ? 'S' : ''}`
    const number = new SimpleField(`SEQ ${series} \\* ARABIC`, digits)
    children.unshift(
      new Bookmark({ id: toBookmarkName(label), children: [...createRuns(prefix), number] }),
    )
  }
  return new Paragraph({ style: 'Caption', keepNext, children })
}

/** Also the space under a table, so it is a paragraph even without `notes`. */
export function createLegend(notes: readonly Footnote[]): Paragraph {
  return new Paragraph({
    style: 'Legend',
    children: notes.flatMap(({ mark, text }, index) => [
      ...(index > 0 ? createRuns(' ') : []),
      ...(mark ? createRuns(`${mark}\u00a0`, { superScript: true }) : []),
      ...createRuns(text),
    ]),
  })
}
