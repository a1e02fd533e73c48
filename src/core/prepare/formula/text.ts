import { toLevelKey } from '../../import/text-normalization'
import { defineFunction, parsePlainNumber, type FormulaFunction } from './expression'

/** Repeated concatenation would otherwise double a cell's length at every step. */
const MAX_TEXT_LENGTH = 10_000

/** Whether any of the later operands is found in the first, whatever their case or width. */
function defineSearch(test: (text: string, part: string) => boolean): FormulaFunction {
  const compute = (text: string, ...parts: string[]): number =>
    Number(parts.some((part) => test(toSearchKey(text), toSearchKey(part))))
  return defineFunction(['text'], 'condition', compute, [2, Infinity])
}

function toSearchKey(text: string): string {
  return toLevelKey(text).toLowerCase()
}

function defineConcatenation(): FormulaFunction {
  const compute = (...texts: string[]): string => texts.join('').slice(0, MAX_TEXT_LENGTH)
  return defineFunction(['text'], 'text', compute, [2, Infinity])
}

function sliceCharacters(text: string, start: number, count: number): string {
  return start < 0 || count < 0 ? '' : [...text].slice(start, start + count).join('')
}

export const TEXT_FUNCTIONS = {
  '&': defineConcatenation(),
  contains: defineSearch((text, part) => text.includes(part)),
  startsWith: defineSearch((text, part) => text.startsWith(part)),
  left: defineFunction(['text', 'number'], 'text', (text: string, count: number) =>
    sliceCharacters(text, 0, count),
  ),
  right: defineFunction(['text', 'number'], 'text', (text: string, count: number) =>
    sliceCharacters(text, Math.max(0, [...text].length - count), count),
  ),
  mid: defineFunction(
    ['text', 'number', 'number'],
    'text',
    (text: string, start: number, count: number) => sliceCharacters(text, start - 1, count),
  ),
  len: defineFunction(['text'], 'number', (text: string) => [...text].length),
  upper: defineFunction(['text'], 'text', (text: string) => text.toUpperCase()),
  lower: defineFunction(['text'], 'text', (text: string) => text.toLowerCase()),
  number: defineFunction(['text'], 'number', parsePlainNumber),
  text: defineFunction(['text'], 'text', (text: string) => text),
}
