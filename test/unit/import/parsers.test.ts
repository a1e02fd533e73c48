import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatDateText, parseDate } from '#core/import/date-text'
import { parseNumber } from '#core/import/number-text'
import { readNumbers } from '#core/import/numbers'
import { retypeColumn } from '#core/import/retype'
import { createLevelMatcher, toNameKey } from '#core/import/text-normalization'
import { BLANK, LONG, formatRawNumber, WORD, toRawColumn } from '#core/import/raw-cells'
import { UserError } from '#core/base/messages'
import type { Column } from '#core/table/table'
import { readText } from './support'

fc.configureGlobal({ seed: 1, numRuns: 1000 })
const createStringArbitrary = (alphabet: string, maxLength = 20) =>
  fc.string({ unit: fc.constantFrom(...alphabet), maxLength })
const finiteDouble = fc.double({ noNaN: true, noDefaultInfinity: true })

test('a number reads back exactly', async () => {
  await fc.assert(
    fc.property(finiteDouble, (value) => readNumbers([String(value)]).values[0] === value),
  )
})

test('a number reads back as any locale writes it, given its decimal mark', async () => {
  const locales = [
    ['en-US', '.'],
    ['de-DE', ','],
    ['fr-FR', ','],
    ['de-CH', '.'],
    ['sv-SE', ','],
    ['zh-CN-u-nu-fullwide', '.'],
  ] as const
  for (const [locale, decimalMark] of locales) {
    const { format } = new Intl.NumberFormat(locale)
    await fc.assert(
      fc.property(fc.integer(), (thousandths) => {
        const value = thousandths / 1000
        expect(readNumbers([format(value)], { decimalMark }).values[0]).toBe(value)
      }),
      { numRuns: 200 },
    )
  }
})

test('the fast path keeps the text of a number and agrees with the full parser', async () => {
  await fc.assert(
    fc.property(createStringArbitrary('0011259.,-e'), (text) => {
      const { values, shapes } = toRawColumn([text])
      if (shapes[0] === WORD || shapes[0] === BLANK) return
      if (shapes[0] !== LONG) expect(formatRawNumber(values[0], shapes[0])).toBe(text)
      expect(parseNumber(text)?.value[text.includes(',') ? ',' : '.']).toBe(values[0])
    }),
    { numRuns: 5000 },
  )
})

test('any text is a finite number, a real date or neither', async () => {
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    createStringArbitrary('0123456789.,-/:<e% 年月T+'),
  )
  await fc.assert(
    fc.property(texts, (text) => {
      const { values, statuses } = readNumbers([text])
      expect(Number.isFinite(values[0])).toBe(['read', 'limit', 'unit'].includes(statuses[0]))
      for (const days of Object.values(parseDate(text)?.days ?? {}))
        if (!Number.isNaN(days)) expect(formatDateText(days)).toMatch(/^\d{4}-\d\d-\d\d/)
    }),
  )
})

test('a date round-trips in each locale format', async () => {
  const formats = (
    [
      ['en-US', 'mdy'],
      ['en-GB', 'dmy'],
      ['de-DE', 'dmy'],
      ['zh-CN', 'ymd'],
    ] as const
  ).flatMap(([locale, order]) =>
    [undefined, 'medium' as const].map((dateStyle) => ({
      order,
      ...{ format: new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' }).format },
    })),
  )
  await fc.assert(
    fc.property(
      fc.integer({ min: -25_000, max: 40_000 }),
      fc.constantFrom(...formats),
      (days, { format, order }) => {
        expect(parseDate(format(days * 86_400_000))?.days[order]).toBe(days)
      },
    ),
  )
})

test('any text yields a valid table or a UserError', async () => {
  await fc.assert(
    fc.asyncProperty(createStringArbitrary('a女12.,,;\t\n\n\r"#- ', 60), async (text) => {
      const result = await readText(text).catch((error: unknown) => error as UserError)
      if (result instanceof Error) return void expect(result).toBeInstanceOf(UserError)
      const { columns, cells, rowCount } = result.table
      expect(new Set(columns.map(({ name }) => name)).size).toBe(columns.length)
      expect(cells).toHaveLength(rowCount * columns.length)
    }),
  )
})

test('each cell to be scored has its status, and an ambiguous one has no value', () => {
  expect(readNumbers(['1.5', '', 'NA', '/', 'high', '<0.5', '1,234']).statuses).toEqual([
    'read',
    'missing',
    'missing',
    'missing',
    'unreadable',
    'limit',
    'read',
  ])
  expect(readNumbers(['1,234', '7', 'high'])).toMatchObject({
    values: Float64Array.of(NaN, 7, NaN),
    statuses: ['ambiguous', 'read', 'unreadable'],
    question: { code: 'files.questions.decimalOrThousands' },
  })
})

test('levels and names match whatever their case, spacing or width', () => {
  const match = createLevelMatcher(['1', 'Stage II', '正常', 'Yes', 'YES'])
  expect(['1.0', '１', ' stage  ii', '正 常', 'YES', 'yes', '2', ''].map(match)).toEqual([
    0,
    0,
    1,
    2,
    4,
    undefined,
    undefined,
    undefined,
  ])
  expect(toNameKey('总胆汁酸（μmol/L）')).toBe(toNameKey('总胆汁酸 (µmol/l)'))
  expect(toNameKey('Base Excess')).toBe(toNameKey('base_excess'))
  expect(toNameKey('NEUT#')).not.toBe(toNameKey('NEUT%'))
})

test('a column changes type without losing a value', () => {
  const texts = (...levels: string[]): Column => ({ name: 'x', type: 'text', levels })
  const numeric: Column = { name: 'x', type: 'numeric', levels: [] }
  const bothLevelCodes = Float64Array.of(0, 1)
  expect(retypeColumn(numeric, Float64Array.of(10, -1, NaN, 2.5), 'categorical')).toMatchObject({
    column: { levels: ['-1', '2.5', '10'] },
    cells: Float64Array.of(2, 0, NaN, 1),
  })
  expect(retypeColumn(texts('007', '<3'), bothLevelCodes, 'numeric').cells).toEqual(
    Float64Array.of(7, 3),
  )
  expect(retypeColumn(texts('1970-01-01', '2 Jan 1970'), bothLevelCodes, 'date').cells).toEqual(
    bothLevelCodes,
  )
  expect(() => retypeColumn(texts('1', 'high'), bothLevelCodes, 'numeric')).toThrow('notNumber')
  expect(() => retypeColumn(texts('1.234', '2.500'), bothLevelCodes, 'numeric')).toThrow(
    'decimalOrThousands',
  )
  expect(() => retypeColumn(texts('03/04/2024', '05/06/2024'), bothLevelCodes, 'date')).toThrow(
    'dateOrder',
  )
})
