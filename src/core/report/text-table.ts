// A table as formatted text, which the Word and Excel writers share.
import { z } from 'zod'

const textCellSchema = z.strictObject({
  text: z.string(),
  /** The unrounded number that `text` shows, if it shows one alone. */
  value: z.number().optional(),
  /** A footnote mark. */
  mark: z.string().optional(),
  /** Follows `text`, and is for the author to replace. */
  authorPrompt: z.string().optional(),
  isIndented: z.boolean().optional(),
})
export type TextCell = z.infer<typeof textCellSchema>

export const textTableSchema = z.strictObject({
  /** Such as "Table 1"; empty for an unnumbered table. */
  label: z.string(),
  title: z.string(),
  columns: z.array(z.strictObject({ label: z.string(), isNumeric: z.boolean() })),
  rows: z.array(z.array(textCellSchema)),
  notes: z.array(z.strictObject({ mark: z.string(), text: z.string() })),
})
export type TextTable = z.infer<typeof textTableSchema>

const FULL_WIDTH = /[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uff60\u{20000}-\u{3ffff}]/u

/** An estimate in ems, since the reader's fonts are unknown. */
export function estimateTextWidth(text: string): number {
  let width = 0
  for (const character of text)
    if (FULL_WIDTH.test(character)) width += 1
    else if (/[\s.,:;()[\]'ijltfr-]/.test(character)) width += 0.31
    else width += /[A-Z%mw]/.test(character) ? 0.76 : 0.52
  return width
}

/** Office files are XML, which cannot hold most control characters, even escaped. */
export function removeInvalidXmlCharacters(text: string): string {
  return text.toWellFormed().replace(/(?![\t\n])[\p{Cc}\ufffe\uffff]/gu, '')
}
