import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { convertDuration, parseDuration } from '#core/import/duration-text'
import { patchOptions, type ImportOptions } from '#core/import/options'
import { readTable } from '#main/files/read/read-table'
import { getFixturePath, listNoteCodes, readContent, readText } from './support'

const readFixture = (name: string, options = {}) => readTable(getFixturePath(name), options)

async function readNamedColumn(
  name: string,
  cells: (string | number)[],
  options: ImportOptions = {},
) {
  const text = [`n\t${name}`, ...cells.map((cell, row) => `${row}\t${cell}`)].join('\n')
  const imported = await readText(text, { headerRows: 1, ...options })
  const content = readContent(imported)
  return { ...imported, ...imported.table.columns[1], content, cells: content[name] }
}

const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 6))

describe('durations', () => {
  test('ages in years, months and days are years, and the note reverses it', async () => {
    const imported = await readFixture('age-years-months.csv')
    const ages = readContent(imported).年龄
    expect(ages).not.toContain(null)
    expect([ages[0], ages[3], ages[10]]).toEqual(closeTo([11, 3.5, 8 / 12]))
    expect(Math.min(...(ages as number[]))).toBeCloseTo(20 / 365.25, 9)
    expect(imported.table.columns[0].unit).toBe('岁')
    expect(listNoteCodes(imported.notes)).toEqual(['durations'])
    const reversed = await readFixture('age-years-months.csv', imported.notes[0].reverse)
    expect(readContent(reversed).年龄[3]).toBe('3岁6月')
  })

  test.each([
    ['age', ['3y 6m', '5 months', '2', '11', '7'], [3.5, 5 / 12, 2, 11, 7]],
    ['age', ['4', '9', '6 mo', '12'], [4, 9, 0.5, 12]],
    ['x', ['2岁半', '1岁零3个月', '半岁', '３周岁', '1个半月'], [2.5, 1.25, 0.5, 3, 0.125]],
    ['x', ['2 years, 3 months', '1 year and 6 months old', '3 yrs.'], [2.25, 1.5, 3]],
    ['年龄(月)', ['2岁', '8', '1岁3月', '5月'], [24, 8, 15, 5]],
    ['stay_days', ['3', '2 weeks', '36 h', '5'], [3, 14, 1.5, 5]],
    ['病程', ['3天', '5天', '2周', '12小时'], [3, 5, 14, 0.5]],
    [
      'x',
      ['38+2', '38w2d', '39', '40周', '37周+1', '36+6周', '35 3/7', '38⁺²'],
      [268, 268, 273, 280, 260, 258, 248, 268].map((days) => days / 7),
    ],
    ['gestational age', ['38', '39 weeks', '40'], [38, 39, 40]],
  ])('%s: %j', async (name, cells, expected) => {
    expect((await readNamedColumn(name, cells)).cells).toEqual(closeTo(expected))
  })

  test.each([
    [['3+4', '4+3', '3+3', '5+4']],
    [['7+3', '5+2', '7+3']],
    [['1月', '2月', '12月', '2月']],
    [['2023年1月', '2024年2月', '2023年1月']],
    [['1a', '1d', '2h', '1b']],
    [['3月5日', '4月6日', '3月5日']],
  ])('%j are not durations', async (cells) => {
    expect((await readNamedColumn('x', cells)).cells).toEqual(cells)
  })

  test('bare numbers in an unknown unit raise a question', async () => {
    const cells = ['3', '5', '2 weeks', '10']
    const { questions, type } = await readNamedColumn('stay', cells)
    expect([type, ...listNoteCodes(questions)]).toEqual(['text', 'durationUnit'])
    const { patch } = questions[0].answers[3]
    expect((await readNamedColumn('stay', cells, patch)).cells).toEqual([3, 5, 14, 10])
  })

  test('years and months add up in every spelling', async () => {
    const spellings = fc.constantFrom(['岁', '个月'], ['y', 'm'], [' years ', ' months'])
    await fc.assert(
      fc.property(fc.nat(120), fc.nat(11), spellings, (years, months, [year, month]) => {
        const duration = parseDuration(`${years}${year}${months}${month}`)
        expect(duration && convertDuration(duration, 'months')).toBe(12 * years + months)
      }),
      { seed: 1 },
    )
  })
})

describe('pairs', () => {
  test('gestation is weeks, and a blood pressure is two columns', async () => {
    const imported = await readFixture('gestation-pressure.csv')
    const content = readContent(imported)
    expect(Object.keys(content)).toEqual(['孕周', '血压 收缩压', '血压 舒张压', '结局'])
    expect(Object.values(content).map((cells) => cells[1])).toEqual(
      closeTo([34 + 3 / 7, 158, 83, 1]),
    )
    const note = imported.notes.find(({ code }) => code === 'files.notes.pairs')
    const reversed = await readFixture('gestation-pressure.csv', note?.reverse)
    expect(readContent(reversed).血压[1]).toBe('158/83')
  })

  test.each([
    ['BP (mmHg)', 'BP systolic (mmHg)', 'BP diastolic (mmHg)'],
    ['SBP/DBP', 'SBP', 'DBP'],
    ['x', 'x systolic', 'x diastolic'],
  ])('%s', async (name, first, second) => {
    const cells = ['120/80', '135 / 85 mmHg', 'NA', '１４０／９０', '110/70', '150']
    const { content } = await readNamedColumn(name, cells)
    expect(content[first]).toEqual([120, 135, null, 140, 110, null])
    expect(content[second]).toEqual([80, 85, null, 90, 70, null])
  })

  test('positive and examined nodes are two counts', async () => {
    const cells = Array.from({ length: 12 }, (_, row) => `${row}/${row + 10}`)
    const { content } = await readNamedColumn('nodes', cells)
    expect([content['nodes part 1'][3], content['nodes part 2'][3]]).toEqual([3, 13])
  })

  test.each([
    [['1/80', '1/160', '1/320']],
    [['20/40', '20/200', '20/20']],
    [['0/1', '1/1', '0/0']],
    [Array.from({ length: 12 }, (_, row) => `${row + 1}/${row + 10}`)],
  ])('%j stay as written', async (cells) => {
    expect((await readNamedColumn('x', cells)).cells).toEqual(cells)
  })
})

describe('none and not detected', () => {
  test('both are 0, and the notes reverse it', async () => {
    const imported = await readFixture('none-undetected.csv')
    expect(Object.values(readContent(imported)).map(([first]) => first)).toEqual([0, 0, 1])
    const options = imported.notes.reduce((all, { reverse = {} }) => patchOptions(all, reverse), {})
    const reversed = readContent(await readFixture('none-undetected.csv', options))
    expect(Object.values(reversed).map(([first]) => first)).toEqual([null, null, 1])
  })

  test.each([
    [
      ['none', 'none', 'None', 'none', 2, 10, 20],
      [0, 0, 0, 0, 2, 10, 20],
    ],
    [
      ['Not detected', '<20', 450, 12_000, '阴性', '<LOD'],
      [0, 20, 450, 12_000, 0, 0],
    ],
    [
      ['无', 138, 141, 135, 144],
      [null, 138, 141, 135, 144],
    ],
    [
      ['无', 1, 2, 3],
      ['无', '1', '2', '3'],
    ],
    [
      ['阴性', '阳性', '阴性'],
      ['阴性', '阳性', '阴性'],
    ],
  ])('%j', async (cells, expected) => {
    expect((await readNamedColumn('x', cells)).cells).toEqual(expected)
  })

  test.each([
    [['无', 0, 10, 20, 5]],
    [['无', 0.4, 12.5, 80.1, 3.3]],
    [['Undetermined', 28.1, 31.5, 35.2, 24.9]],
  ])('%j raise a question', async (cells) => {
    const { questions } = await readNamedColumn('x', cells)
    expect(listNoteCodes(questions)).toEqual(['absentValue'])
    const answered = await readNamedColumn('x', cells, questions[0].answers[0].patch)
    expect(answered.cells).toEqual([0, ...cells.slice(1)])
  })
})

describe('diagnosis codes', () => {
  test('are categories, as written', async () => {
    const { table } = await readFixture('icd-codes.csv')
    expect(table.columns[0]).toMatchObject({
      type: 'categorical',
      levels: expect.arrayContaining(['038.9', '250.00', '428.0', '486', 'V58.61']),
    })
  })

  test.each([
    ['x', ['428.0', '038.9', '486', '410.71']],
    ['x', ['428.0', 'V58.61', '486', '410.71']],
    ['diag_1', ['428', '250.83', '38', '414']],
    ['ICD9_CODE', ['4280', '41071', '0389', 'V5861']],
    ['主要诊断编码', ['I10.x00', 'I25.103', 'E11.900', 'J18.9 肺炎', 'C34.1']],
  ])('%s: %j', async (name, cells) => {
    expect(await readNamedColumn(name, cells)).toMatchObject({ type: 'categorical', cells })
  })

  test.each([
    ['ICD', ['0', '1', '0']],
    ['icd_days', ['120', '365', '730']],
    ['temperature', ['098.6', '101.2', '099.1']],
    ['platelets', ['250.5', '428', '310.25']],
  ])('%s: %j are numbers', async (name, cells) => {
    expect((await readNamedColumn(name, cells)).cells).toEqual(cells.map(Number))
  })

  test('thousands of codes are categories, and patient numbers of the same form are not', async () => {
    const stems = Array.from(
      { length: 2000 },
      (_, index) =>
        'ABCDEFGHIJKLMNOPQRST'[index % 20] + String(Math.floor(index / 20)).padStart(2, '0'),
    )
    const codes = await readNamedColumn(
      'x',
      [...stems, ...stems].map((stem) => `${stem}.1`),
    )
    expect([codes.type, codes.levels.length]).toEqual(['categorical', 2000])
    expect(
      (
        await readNamedColumn(
          'x',
          [...stems, ...stems].map((stem) => `${stem}1`),
        )
      ).type,
    ).toBe('text')
  })
})

describe('Chinese dates and times', () => {
  test.each([
    ['2024年1月31日 14时30分05秒', '2024-01-31 14:30:05'],
    ['2024年1月31日下午2点30分', '2024-01-31 14:30:00'],
    ['2024年1月31日 星期三', '2024-01-31'],
    ['2024-01-31（周三）晚上8点半', '2024-01-31 20:30:00'],
    ['2024/1/31 星期三 上午 9:05:00', '2024-01-31 09:05:00'],
    ['2024年1月31号 中午12点', '2024-01-31 12:00:00'],
    ['2024年1月31日凌晨12点一刻', '2024-01-31 00:15:00'],
    ['2024年1月31日晚上12点', '2024-02-01'],
    ['二〇二四年一月三十一日', '2024-01-31'],
    ['二零二三年十二月二十日下午两点十五分', '2023-12-20 14:15:00'],
    ['20240131143005', '2024-01-31 14:30:05'],
    ['202401311430', '2024-01-31 14:30:00'],
    ['20240131T143005', '2024-01-31 14:30:05'],
  ])('%s', async (cell, expected) => {
    expect(await readNamedColumn('x', [cell])).toMatchObject({ type: 'date', cells: [expected] })
  })

  test.each([
    ['x', ['202401310001', '202401310002']],
    ['住院号', ['20240131143005', '20240201093010']],
  ])('%s: %j are identifiers', async (name, cells) => {
    expect((await readNamedColumn(name, cells)).cells).toEqual(cells)
  })
})
