// A column as dates, with one order of day, month and year.
import { createMessage } from '../base/messages'
import {
  formatDateText,
  parseCompactDate,
  parseSerialDate,
  parseDate,
  type DateText,
} from './date-text'
import type { ImportNote, ImportQuestion } from './imported'
import type { ColumnContext } from './numbers'
import { DATE_ORDERS, type DateOrder } from './options'
import { createColumnNote, createColumnQuestion } from './notes'
import { BLANK, formatRawNumber, WORD, type RawColumn } from './raw-cells'

export interface ParsedDates {
  notes: ImportNote[]
  question?: ImportQuestion
  /** The cells that are not dates, counted by their text. */
  unreadable: Map<string, number>
}

/** The order that fits every date, or the question if none does or several disagree. */
function chooseOrder(
  name: string,
  dates: { text: string; date: DateText }[],
): DateOrder | ImportQuestion {
  const createOrderPredicate = (order: DateOrder) => (entry: { date: DateText }) =>
    !Number.isNaN(entry.date.days[order])
  const consistentOrders = DATE_ORDERS.filter((order) => dates.every(createOrderPredicate(order)))
  const candidateOrders = consistentOrders.length
    ? consistentOrders
    : DATE_ORDERS.filter((order) => dates.some(createOrderPredicate(order)))
  const ambiguousDate = dates.find(({ date }) =>
    candidateOrders.some((order) => date.days[order] !== date.days[candidateOrders[0]]),
  )
  if (!ambiguousDate) return candidateOrders[0]
  const code = consistentOrders.length
    ? 'files.questions.dateOrder'
    : 'files.questions.mixedDateOrders'
  return createColumnQuestion(
    name,
    createMessage(code, { example: ambiguousDate.text }),
    candidateOrders.map((order) => [createMessage(`files.answers.${order}`), { dateOrder: order }]),
  )
}

export function fillDates(
  { values, shapes, words }: RawColumn,
  { name, options }: ColumnContext,
  output: Float64Array,
): ParsedDates {
  const parsed = words.map(parseDate)
  const dates = parsed.flatMap((date, index) => (date ? [{ text: words[index].trim(), date }] : []))
  const choice = options.dateOrder ?? chooseOrder(name, dates)
  const order = typeof choice === 'string' ? choice : undefined

  const unreadable = new Map<string, number>()
  let numberRow = -1
  for (let row = 0; row < shapes.length; row++) {
    const [value, shape] = [values[row], shapes[row]]
    output[row] = NaN
    if (shape === BLANK || (shape === WORD && parsed[value] && !order)) continue
    if (shape !== WORD) output[row] = value < 1e7 ? parseSerialDate(value) : parseCompactDate(value)
    else if (order) output[row] = parsed[value]?.days[order] ?? NaN
    if (Number.isNaN(output[row])) {
      const text = shape === WORD ? words[value] : formatRawNumber(value, shape)
      unreadable.set(text, (unreadable.get(text) ?? 0) + 1)
    } else if (shape !== WORD && numberRow < 0) numberRow = row
  }
  if (typeof choice !== 'string') return { notes: [], question: choice, unreadable }

  const notes: ImportNote[] = []
  const interpreted = dates.find(
    ({ date: { days, hasShortYear } }) =>
      !Number.isNaN(days[choice]) && (hasShortYear || days.dmy !== days.mdy),
  )
  if (interpreted) {
    const example = {
      example: interpreted.text,
      date: formatDateText(interpreted.date.days[choice]),
    }
    notes.push(createColumnNote(name, 'files.notes.dates', example, { type: 'text' }))
  }
  if (numberRow >= 0) {
    const example = { example: String(values[numberRow]), date: formatDateText(output[numberRow]) }
    notes.push(createColumnNote(name, 'files.notes.dates', example, { type: 'numeric' }))
  }
  return { notes, unreadable }
}
