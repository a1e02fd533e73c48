import { describe, expect, test } from 'vitest'
import { createTranslator } from '#core/base/translator'
import { patchOptions, type ImportOptions } from '#core/import/options'
import { Random } from '#core/numerics/random'
import { mean, standardDeviation, sum } from '#core/numerics/vectors'
import { parseStudyFile } from '#core/spec/study'
import { requireImportAnswers } from '#main/files/import-questions'
import { readCells, readTable } from '#main/files/read/read-table'
import { CLEAN_COLUMNS, drawColumn } from '../../support/clinical-columns'
import { captureRefusal } from '../../support/run'
import { createStudy } from '../../support/tables'
import { getFixturePath, listNoteCodes, readColumn, readContent, readText } from '../import/support'

const readFixture = (name: string, options: ImportOptions = {}) =>
  readTable(getFixturePath(name), options)
const draw = (shape: keyof typeof CLEAN_COLUMNS) => [
  ...drawColumn(CLEAN_COLUMNS[shape], 60, new Random(shape)),
]
const toCsv = (rows: unknown[][]) => rows.map((row) => row.join()).join('\n')

describe('codes and errors', () => {
  test.each([
    ['codes-888-999.csv', { age: 11 }],
    ['codes-other.csv', { age: 8, bmi: 9, smoker: 7 }],
    ['age-300.csv', { age: 11 }],
  ])('%s has the missing cells %j, and its notes reverse that', async (name, counts) => {
    const imported = await readFixture(name)
    const content = readContent(imported)
    expect(imported.questions).toEqual([])
    expect(imported.notes.map(({ column, cells }) => [column, cells?.count])).toEqual(
      Object.entries(counts),
    )
    for (const { column = '', cells } of imported.notes)
      expect(content[column].flatMap((cell, row) => (cell === null ? row : []))).toEqual(
        cells?.rows,
      )
    const options = imported.notes.map(({ reverse = {} }) => reverse).reduce(patchOptions)
    const reversed = await readFixture(name, options)
    expect([reversed.notes, reversed.table.cells.includes(NaN)]).toEqual([[], false])
  })

  test('a version 1 study file reads only the fixed codes', async () => {
    const file = parseStudyFile({ version: 1, data: 'x.csv', outcome: 'died' })
    const { age } = readContent(await readFixture('codes-888-999.csv', file.import))
    expect(age).toContain(888)
    expect((await readFixture('sum-row.xlsx', file.import)).table.rowCount).toBe(81)
  })

  test.each([true, false])('a limit is never a code, with dataChecks %s', async (dataChecks) => {
    const { d_dimer: values } = readContent(await readFixture('above-limit.csv', { dataChecks }))
    expect(values.filter((value) => value === 9999)).toHaveLength(11)
  })

  test.each(['2024-01-05', '03/04/2024', '5-Jan'])('%s among numbers is missing', async (date) => {
    const values = draw('cost').map((cost) => cost + 5000)
    const column = await readColumn([date, ...values.map(String)])
    expect(column.cells).toEqual([null, ...values])
    expect(column.notes).toMatchObject([{ cells: { rows: [0] } }])
  })

  test('a date among day counts of its period is still a date', async () => {
    const serials = Array.from({ length: 20 }, (_, day) => String(45_300 + day))
    expect((await readColumn(['2024-01-05', ...serials])).type).toBe('date')
  })
})

describe('questions', () => {
  const cells = ['1.72', ...draw('height').map(String)]

  test('a second unit is unchanged until an answer converts, clears or keeps it', async () => {
    const { questions, cells: values } = await readColumn(cells)
    expect(values[0]).toBe(1.72)
    const answered = await Promise.all(
      questions[0].answers.map(({ patch }) => readColumn(cells, patch)),
    )
    expect(answered.map((column) => [column.cells[0], column.questions])).toEqual([
      [172, []],
      [null, []],
      [1.72, []],
    ])
  })

  test('the command line stops only if the study uses the column', async () => {
    const { questions } = await readColumn(cells)
    const createCheck = (settings: object) => () =>
      requireImportAnswers(createStudy(settings), questions, createTranslator('en'))
    expect(captureRefusal(createCheck({})).values.answers).toContain('"secondUnit":"convert"')
    expect(createCheck({ exclude: ['x'] })).not.toThrow()
  })

  test('a misspelling is merged on request, after the synonyms', async () => {
    const texts = [...'abcdefghij'].flatMap(() => ['Male', 'Female']).concat('Femal', '女')
    const { questions, levels } = await readColumn(texts)
    expect(levels).toEqual(['Femal', 'Female', 'Male'])
    const merged = await readColumn(texts, questions[0].answers[0].patch)
    expect(merged.cells).toEqual([...texts.slice(0, -2), 'Female', 'Female'])
  })
})

test('synonyms are one level', async () => {
  const { table, questions } = await readFixture('synonyms.csv')
  expect(table.columns.map(({ levels }) => levels.length)).toEqual([2, 2, 0, 0])
  expect(questions).toEqual([])
})

describe('summary rows', () => {
  test.each(['sum-row.xlsx', 'min-max-rows.xlsx'])('%s has 80 patients', async (name) => {
    const { age } = readContent(await readFixture(name))
    expect([age.length, mean(age as number[])]).toEqual([80, 60.075])
  })

  const [ages, heights] = [draw('age'), draw('height')]
  const patients = ages.map((age, row) => [['Wedge', 'Distal'][row % 2], age, heights[row]])
  const summarise = (label: string, compute: (values: number[]) => number) => [
    label,
    ...[ages, heights].map((values) => compute(values).toFixed(2)),
  ]
  const [min, max] = [Math.min, Math.max].map((pick) => (values: number[]) => pick(...values))
  const countRows = async (last: unknown[][]) =>
    (await readText(toCsv([['resection', 'age', 'height'], ...patients, ...last]))).table.rowCount

  test.each([
    [[summarise('Total', sum)]],
    [[summarise('', sum), summarise('', mean), summarise('', standardDeviation)]],
    [[summarise('Mean', mean), summarise('SD', standardDeviation)]],
    [[summarise('最小', min), summarise('最大', max)]],
    [[['Total', sum(ages), '']]],
  ])('%j are left out', async (last) => expect(await countRows(last)).toBe(60))

  test.each([
    [[['Total', 55, 171]]],
    [[['SD', 55, '']]],
    [[['Total gastrectomy', '', 160]]],
    [[summarise('Wedge', max)]],
  ])('%j is a patient', async (last) => expect(await countRows(last)).toBe(61))

  test('no patient is dropped as a total, in scoring either', async () => {
    expect((await readFixture('gastrectomy.csv')).table.rowCount).toBe(80)
    const { columns } = await readCells(getFixturePath('gastrectomy-new.csv'), {})
    expect(columns[0]).toEqual(['Wedge', 'Subtotal', 'Total'])
  })
})

describe('a laboratory export in long format', () => {
  const createRows = (tests: Record<string, unknown[]>) =>
    Object.entries(tests).flatMap(([name, values]) =>
      values.map((value, patient) => [`P${patient}`, name, value]),
    )
  const numbers = { Hb: draw('height'), K: [1.7, 1.6, 1.8], CK: [999, 9999], Age: draw('age') }

  test.each([
    ['by test', (rows: unknown[][]) => rows],
    ['in any order', (rows: unknown[][]) => new Random(1).shuffle(rows)],
  ])('sorted %s loses no value and raises no question', async (_, sort) => {
    for (const words of [[], ['阴性', '-', '阳性', '1:80']]) {
      const rows = sort(createRows({ ...numbers, HBsAg: words, HBeAg: words.slice(0, 1) }))
      const imported = await readText(toCsv([['id', 'test', 'value'], ...rows]))
      expect(readContent(imported).value.map(String)).toEqual(rows.map((row) => String(row[2])))
      expect(imported.questions).toEqual([])
      expect(listNoteCodes(imported.notes)).toEqual(words.length > 0 ? ['longFormat'] : [])
    }
  })

  test('tied ages are not repeated patients', async () => {
    const rows = draw('height').map((value, row) => [
      60 + (row % 7),
      ...(row % 2 ? ['smoker', value] : ['never', row % 4 ? 1 : 2]),
    ])
    const imported = await readText(toCsv([['age', 'status', 'x'], ...rows, [61, 'never', 'lost']]))
    expect(imported.table.columns[2].type).toBe('numeric')
  })

  test('repeated visits are still checked', async () => {
    const rows = [650, ...draw('age')].map((age, row) => [row >> 1, `V${row % 2}`, age])
    expect(readContent(await readText(toCsv([['id', 'visit', 'age'], ...rows]))).age[0]).toBeNull()
  })
})
