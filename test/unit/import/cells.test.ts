import { describe, expect, test } from 'vitest'
import { importOptionsSchema, patchOptions } from '#core/import/options'
import { listNoteCodes, readContent, readColumn, readText, captureRefusal } from './support'

const repeatCells = (cells: string[], repeatCount: number) =>
  Array.from({ length: repeatCount }, () => cells).flat()

describe('numbers', () => {
  test('a lone -99 is a measurement where the file is full of negative ones', async () => {
    const rows = ['150,-3', '-99,-12', '420,7', '95,-40', '260,-8']
    const imported = await readText(['probe,other', ...rows].join('\n'))
    expect(readContent(imported).probe).toEqual([150, -99, 420, 95, 260])
  })

  test.each([
    [
      ['１２．５', '−3', '+4', ' 5 ', '.5', '1e3'],
      [12.5, -3, 4, 5, 0.5, 1000],
    ],
    [
      ['1,234.5', '2,000', '3'],
      [1234.5, 2000, 3],
    ],
    [
      ['1.234,5', '2.000', '3'],
      [1234.5, 2000, 3],
    ],
    [
      ['1\u00a0234,5', '0,25'],
      [1234.5, 0.25],
    ],
    [
      ['1.020', '1.015'],
      [1.02, 1.015],
    ],
    [
      ['45%', '7.5 %', '50'],
      [45, 7.5, 50],
    ],
    [
      ['70 kg', '81.5kg', '66'],
      [70, 81.5, 66],
    ],
    [
      ['45岁', '50', '61'],
      [45, 50, 61],
    ],
    [
      ['12.5↑', '3.1', '↓0.4'],
      [12.5, 3.1, 0.4],
    ],
    [
      ['＜0.5', '≥200', '<= 3', '7', '8'],
      [0.5, 200, 3, 7, 8],
    ],
    [
      ['41', '5 kg', '63', '70', '58'],
      [41, null, 63, 70, 58],
    ],
    [
      ['4.1', '/', '-', '未查', '#DIV/0!', '3.9'],
      [4.1, null, null, null, null, 3.9],
    ],
    [
      ['61', '999', '47', '55', '-99', '70'],
      [61, null, 47, 55, null, 70],
    ],
    [
      ['150', '-99', '420', '95', '260'],
      [150, null, 420, 95, 260],
    ],
    [
      ['150', '-99', '420', '-40', '260'],
      [150, -99, 420, -40, 260],
    ],
    [
      ['610', '999', '470', '550', '700'],
      [610, 999, 470, 550, 700],
    ],
    [
      ['61', '99', '47', '55', '70'],
      [61, 99, 47, 55, 70],
    ],
    [
      ['1', '2', '99', '1', '2'],
      [1, 2, null, 1, 2],
    ],
  ])('%j', async (cells, values) => {
    const column = await readColumn(cells)
    expect(column.cells).toEqual(values)
    expect(column.questions).toEqual([])
  })

  test.each([
    [['1,234', '2,500'], 'decimalOrThousands'],
    [['1,234', '2.500'], 'decimalOrThousands'],
    [['1.5', '2,25', '3.5', '4,5'], 'bothMarks'],
    [['1,2', '3', '1,3', '2'], 'decimalOrList'],
  ])('%j is asked about', async (cells, code) => {
    const column = await readColumn(cells)
    expect(listNoteCodes(column.questions)).toEqual([code])
    expect(column).toMatchObject({ type: 'text', cells })
  })

  test('other columns determine the decimal separator only if they are consistent', async () => {
    expect(readContent(await readText('a;b\n0,5;1,234\n2,5;2,500')).b).toEqual([1.234, 2.5])
    const { questions } = await readText('a;b\n0,5;250.000\n2,5;98.000')
    expect(questions).toMatchObject([{ column: 'b' }])
  })

  test('listed codes are missing, and an extreme code can be kept', async () => {
    const cells = ['61', '999', '0.0', '47', '55', 'x', '70']
    const options = { missingCodes: ['0', 'X'], extremeMissingCodes: false }
    expect((await readColumn(cells, options)).cells).toEqual([61, 999, null, 47, 55, null, 70])
  })
})

describe('number-like text is preserved', () => {
  test.each([
    [['110101199003074518', '11010119900307451X', '110101199003074519']],
    [['13800138000', '13900139000']],
    [['1.10101E+17', '3.20102E+17']],
    [['1001', '1002', '1003', '1004', 'A1005']],
    [['1', '2', '3', '1', '2', '3a']],
    [['<40', '40-60', '>60', '<40']],
    [['<5', '5', '>5']],
    [['1+', '2+', '-', '3+']],
    [['1级', '2级', '1级']],
    [['45%', '0.5', '60%', '0.25', '70%']],
    [['250.00', 'V45.1', '250.0', 'E11.9', 'I10']],
  ])('%j', async (cells) => {
    expect((await readColumn(cells)).cells).toEqual(cells)
  })

  test('a repeated identifier with leading zeros is text; a padded month is a category', async () => {
    const patients = Array.from({ length: 30 }, (_, index) => String(index).padStart(3, '0'))
    expect((await readColumn(repeatCells(patients, 3))).type).toBe('text')
    expect((await readColumn(repeatCells(['01', '02', '12'], 3))).type).toBe('categorical')
    expect((await readColumn(['="007"', "'008", '-'])).cells).toEqual(['007', '008', null])
  })

  test('a dash among identifiers is a missing value', async () => {
    const patients = Array.from({ length: 30 }, (_, index) => `P${index}`)
    expect((await readColumn([...patients, '-', '/'])).cells.slice(-2)).toEqual([null, null])
  })
})

describe('levels', () => {
  test.each([
    [
      ['None', 'mild', 'None', '无', '-', 'unknown'],
      ['-', 'mild', 'None', 'unknown', '无'],
    ],
    [
      ['T10', 'T2', 'T1', 'T2'],
      ['T1', 'T2', 'T10'],
    ],
    [
      ['三级', '一级', '二级'],
      ['一级', '二级', '三级'],
    ],
    [
      ['Male', 'male ', 'Male', 'ＭＡＬＥ', 'Male.', '正 常', '正常'],
      ['Male', '正常'],
    ],
    [
      ['AA', 'Aa', 'aa', 'Aa'],
      ['AA', 'Aa', 'aa'],
    ],
    [
      ['__proto__', 'constructor'],
      ['__proto__', 'constructor'],
    ],
  ])('%j', async (cells, levels) => {
    expect(await readColumn(cells)).toMatchObject({ type: 'categorical', levels })
    expect((await readColumn(cells.toReversed())).levels).toEqual(levels)
  })
})

describe('dates', () => {
  test.each([
    ['2024-01-31', '2024/1/31', '2024.01.31', '2024年1月31日', '20240131', '45322'],
    ['31/01/2024', '31.1.2024', '31-01-2024'],
    ['1/31/2024', '01/31/24'],
    ['31 Jan 2024', '31JAN2024', 'January 31, 2024', '31-Jan-24', '31-1月-24'],
    ['20240131', '20240131'],
  ])('%s and the like', async (...cells) => {
    expect((await readColumn(cells)).cells).toEqual(cells.map(() => '2024-01-31'))
  })

  test('times and offsets are kept', async () => {
    const cells = ['2024-01-31T14:30:00Z', '2024-01-31 2:30 PM', '2024-01-31T20:00:00+05:30']
    expect((await readColumn(cells)).cells).toEqual(cells.map(() => '2024-01-31 14:30:00'))
  })

  test('an impossible date is missing and noted', async () => {
    const column = await readColumn(['2023-02-29', ...repeatCells(['2024-02-29'], 4)])
    expect(column.cells.slice(0, 2)).toEqual([null, '2024-02-29'])
    expect(listNoteCodes(column.notes)).toEqual(['strayDates'])
  })

  test('conflicting date orders raise a question', async () => {
    const { questions } = await readColumn(['31/01/2024', '01/31/2024'])
    expect(listNoteCodes(questions)).toEqual(['mixedDateOrders'])
  })

  test('serial day numbers are dates only under a date-like column name', async () => {
    const content = readContent(await readText('入院日期,cost\n45322,45322\n45323,45323'))
    expect(content).toEqual({ 入院日期: ['2024-01-31', '2024-02-01'], cost: [45322, 45323] })
  })
})

describe('options', () => {
  test('any name can be a column and have options', async () => {
    const first = { columns: [{ name: '__proto__', type: 'text' as const }] }
    const options = patchOptions(first, { columns: [{ name: '__proto__', mergeLevels: false }] })
    const text = '__proto__,constructor\n1,2\n3,4'
    const { table } = await readText(text, importOptionsSchema.parse(options))
    expect(table.columns.map(({ type }) => type)).toEqual(['text', 'numeric'])
  })

  test('an unknown key, an unknown column and an impossible type are refused', async () => {
    expect(importOptionsSchema.safeParse({ seperator: ';' }).success).toBe(false)
    const source = { text: 'a,b\n1,x\n2,y' }
    expect(await captureRefusal(source, { columns: [{ name: 'c' }] })).toMatchObject({
      code: 'unknownColumn',
    })
    expect(await captureRefusal(source, { columns: [{ name: 'b', type: 'numeric' }] })).toEqual({
      code: 'notNumber',
      column: 'b',
      value: 'x',
    })
  })

  test('the notes of a wide table stay few, and can still be reversed', async () => {
    const createLine = (formatCell: (column: number) => string) =>
      Array.from({ length: 3000 }, (_, index) => formatCell(index)).join()
    const text = [
      createLine((index) => `g${index}`),
      createLine(() => '1.5'),
      createLine(() => 'NA'),
      createLine(() => '2'),
    ].join('\n')
    const { notes } = await readText(text)
    expect(notes).toHaveLength(4)
    expect(notes.flatMap(({ reverse }) => reverse?.columns ?? [])).toHaveLength(3000)
  })
})
