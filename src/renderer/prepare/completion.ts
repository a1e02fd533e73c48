// What can be typed at the caret of a formula: a column, a function, or a level after a comparison.
import { toNameKey } from '#core/import/text-normalization'
import { FUNCTION_NAMES } from '#core/prepare/formula/compile'
import { quoteName, quoteText } from '#core/prepare/formula/parse'
import type { TableMetadata } from '#ipc/datasets'
import { t } from '../base/i18n'

const MAX_COMPLETIONS = 8
const QUOTED = /`[^`]*`|"(?:[^"\\]|\\.)*"/g
const COMPARISON = /(?:`([^`]+)`|([\p{L}\p{N}_.]+))\s*(?:==?|!=|<>|≠)\s*("[^"]*)?$/u

export interface Completion {
  label: string
  detail: string
  /** Replaces the text from `start` to the caret. */
  text: string
  start: number
}

/** The column that the text before the caret compares with something, if it does. */
export function findComparedColumn(prefix: string): string | undefined {
  const [, quoted, plain] = COMPARISON.exec(prefix) ?? []
  return quoted ?? plain
}

/** `prefix` is the formula up to the caret, and `levels` are those of its compared column. */
export function listCompletions(
  prefix: string,
  { names, types }: Pick<TableMetadata, 'names' | 'types'>,
  levels: readonly string[] = [],
): Completion[] {
  const [comparison, , , openText = ''] = COMPARISON.exec(prefix) ?? []
  if (comparison) {
    const start = prefix.length - openText.length
    return findMatches(levels, openText.slice(1)).map((index) => ({
      label: levels[index],
      detail: '',
      text: quoteText(levels[index]),
      start,
    }))
  }
  const unquoted = prefix.replace(QUOTED, (text) => ' '.repeat(text.length))
  const word = /`[^`]*$|[\p{L}_][\p{L}\p{N}_.]*$/u.exec(unquoted)
  if (!word || unquoted.includes('"')) return []
  const query = word[0].replace('`', '')
  const start = word.index
  const columns = findMatches(names, query).map((index) => ({
    label: names[index],
    detail: t(`data.types.${types[index]}`),
    text: quoteName(names[index]),
    start,
  }))
  const functions = FUNCTION_NAMES.filter((name) =>
    name.toLowerCase().startsWith(word[0].toLowerCase()),
  ).map((name) => ({
    label: `${name}()`,
    detail: t(`prepare.functions.${name}`),
    text: name === 'and' || name === 'or' ? `${name} ` : `${name}(`,
    start,
  }))
  return [...columns.slice(0, MAX_COMPLETIONS - Math.min(3, functions.length)), ...functions].slice(
    0,
    MAX_COMPLETIONS,
  )
}

/** The indices of the first texts that start with `query`, then of those that contain it. */
function findMatches(texts: readonly string[], query: string): number[] {
  const key = toNameKey(query)
  const positions = texts.map((text) => toNameKey(text).indexOf(key))
  const selectIndices = (isMatch: (position: number) => boolean): number[] =>
    positions.flatMap((position, index) => (isMatch(position) ? index : []))
  return [
    ...selectIndices((position) => position === 0),
    ...selectIndices((position) => position > 0),
  ].slice(0, MAX_COMPLETIONS)
}
