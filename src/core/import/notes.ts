import type { MessageCode } from '#locales/codes'
import { formatQuotedList, createMessage, type Message, type MessageValues } from '../base/messages'
import type { ImportNote, ImportQuestion } from './imported'
import type { ColumnOptions } from './options'

const MAX_NOTES_PER_KIND = 20
const MAX_EXAMPLE_LENGTH = 40

/** A few texts to quote in a message. */
export function formatExamples(texts: Iterable<string>): string {
  const truncateText = (text: string): string =>
    text.length > MAX_EXAMPLE_LENGTH ? `${text.slice(0, MAX_EXAMPLE_LENGTH)}…` : text
  return formatQuotedList([...new Set(texts)].map(truncateText), 5)
}

export function createColumnNote(
  column: string,
  code: MessageCode,
  values: MessageValues,
  reverse?: ColumnOptions,
): ImportNote {
  const note = { ...createMessage(code, { column, ...values }), column }
  return reverse ? { ...note, reverse: { columns: [{ name: column, ...reverse }] } } : note
}

/** The note for the cells counted by their text, or none if there are no such cells. */
export function createCountedNote(
  column: string,
  code: MessageCode,
  counts: Map<string, number>,
  reverse?: ColumnOptions,
): ImportNote[] {
  if (counts.size === 0) return []
  const count = [...counts.values()].reduce((total, cells) => total + cells)
  return [
    createColumnNote(column, code, { count, examples: formatExamples(counts.keys()) }, reverse),
  ]
}

export function createColumnQuestion(
  column: string,
  { code, values }: Message,
  answers: [Message, ColumnOptions][],
): ImportQuestion {
  return {
    ...createColumnNote(column, code, values),
    answers: answers.map(([label, options]) => ({
      label,
      patch: { columns: [{ name: column, ...options }] },
    })),
  }
}

/** Keeps the first notes of each kind and summarises the rest, so that a wide table has few. */
export function condenseNotes(notes: ImportNote[]): ImportNote[] {
  return [...Map.groupBy(notes, ({ code }) => code).values()].flatMap((group) => {
    if (group.length <= MAX_NOTES_PER_KIND) return group
    const [shown, rest] = [group.slice(0, 3), group.slice(3)]
    const names = rest.map(({ column = '' }) => column)
    const columns = rest.flatMap(({ reverse }) => reverse?.columns ?? [])
    const summary = createMessage('files.notes.likewise', {
      count: rest.length,
      columns: formatQuotedList(names),
    })
    return [...shown, columns.length > 0 ? { ...summary, reverse: { columns } } : summary]
  })
}
