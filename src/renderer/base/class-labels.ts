import { formatColumn, formatLevel } from './labels'

/** A class such as 1 or yes means nothing without its column. */
export function isGenericClassName(text: string): boolean {
  return /^[\d.+-]+$|^(yes|no|y|n|true|false|是|否|有|无)$/i.test(text)
}

/** A generic class is given with its column, as "died = 1". Takes raw names. */
export function formatClassName(outcome: string, level: string): string {
  const text = formatLevel(outcome, level)
  return isGenericClassName(text) ? `${formatColumn(outcome)} = ${text}` : text
}
