import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { patchOptions, type ImportOptions } from '#core/import/options'
import { Random } from '#core/numerics/random'
import { toPredictorTexts } from '#core/scoring/labelled-cells'
import { previewTable, readCells, readTable } from '#main/files/read/read-table'
import { toShortestDecimal } from '#main/files/read/statistics/stata-values'
import { writeTable } from '#main/files/study-data'
import havenResults from '../../oracle/expected/statistics-files.json'
import { writeSpss, writeStata } from '../../support/statistics-writers'
import { captureRefusal, listNoteCodes, readContent, writeTempFile } from './support'

const getSource = (name: string) => ({ path: `test/fixtures/statistics/${name}` })
const readBytes = (bytes: Buffer, options: ImportOptions = {}) =>
  readTable(writeTempFile('data.bin', bytes), options)

function writeLabelled(values: number[], labels: Record<number, string>, missingCodes?: number[]) {
  const entries = Object.entries(labels).map(([code, label]): [number, string] => [+code, label])
  const variables = [{ name: 'x', labels: entries, missingCodes }]
  return writeSpss({ variables, rows: values.map((value) => [value]) })
}

test.each(Object.entries(havenResults))('%s equals haven’s reading', async (name, expected) => {
  const imported = await readTable(getSource(name), {})
  const content = readContent(imported)
  expect(Object.keys(content)).toEqual(Object.keys(expected))
  for (const [index, { cells, label, levels }] of Object.values(expected).entries()) {
    const column = imported.table.columns[index]
    expect(content[column.name], column.name).toEqual(cells)
    expect(column.label).toBe(label ?? undefined)
    if (levels) expect(column.levels).toEqual(levels)
    expect(column.order).toEqual(column.name === 'grade' ? levels : undefined)
  }
})

describe.each([false, true])('isBigEndian: %s', (isBigEndian) => {
  // GBK bytes.
  const [SEX, MALE, FEMALE, WARD] = ['\xd0\xd4\xb1\xf0', '\xc4\xd0', '\xc5\xae', '\xc4\xda\xbf\xc6']
  const labels: [number, string][] = [
    [1, MALE],
    [2, FEMALE],
  ]
  const rows = [
    [2, WARD, -1.5],
    [1, `${WARD}\xb1`, 3],
    [2, WARD, 1e6],
  ]
  const expected = { 性别: ['女', '男', '女'], ward: ['内科', '内科', '内科'], x: [-1.5, 3, 1e6] }

  test.each([
    ['none', 936],
    ['bytecode', 2],
    ['zlib', 65_001],
  ] as const)('SPSS in GBK, compression %s, code page %d', async (compression, codePage) => {
    const variables = [{ name: SEX, labels }, { name: 'ward', isString: true }, { name: 'x' }]
    const spec = { variables, rows, isBigEndian, compression, codePage, blockBytes: 13 }
    const imported = await readBytes(writeSpss(spec))
    expect(readContent(imported)).toEqual(expected)
    expect(imported.settings.encoding).toBe('gb18030')
  })

  test.each([115, 118, 119] as const)('Stata %d in GBK', async (release) => {
    const variables = [
      { name: SEX, type: 'byte', labels },
      { name: 'ward', type: release >= 118 ? 'strL' : 'str' },
      { name: 'x', type: 'float' },
    ] as const
    const bytes = writeStata({ variables: [...variables], rows, isBigEndian, release })
    expect(readContent(await readBytes(bytes))).toEqual(expected)
  })

  test('each Stata type has its own missing values', async () => {
    const types = ['byte', 'int', 'long', 'float', 'double'] as const
    const bytes = writeStata({
      isBigEndian,
      variables: types.map((type) => ({ name: type, type })),
      rows: [
        [100, 32_740, 2_147_483_620, 0.1, 0.1],
        [-127, -32_767, -2_147_483_647, -36.6, -1e300],
        [101, 32_741, 2_147_483_621, 2 ** 127, 2 ** 1023],
        [127, 32_767, 2_147_483_647, 2 ** 127 * (1 + 26 / 4096), 2 ** 1023 * (1 + 26 / 4096)],
      ],
    })
    const imported = await readBytes(bytes)
    expect(readContent(imported)).toEqual({
      byte: [100, -127, null, null],
      int: [32_740, -32_767, null, null],
      long: [2_147_483_620, -2_147_483_647, null, null],
      float: [0.1, -36.6, null, null],
      double: [0.1, -1e300, null, null],
    })
    expect(imported.notes.map(({ values }) => values?.examples)).toEqual(types.map(() => '“.z”'))
  })
})

test.each([
  ['%td', -1, '1959-12-31'],
  ['%dD_m_Y', 21_915, '2020-01-01'],
  ['%tc', 1_893_456_001_000, '2020-01-01 00:00:01'],
  ['%tC', 1_893_456_027_000, '2020-01-01'],
  ['%tw', 3121, '2020-01-08'],
  ['%-tmCCYY', -1, '1959-12-01'],
  ['%tq', 241, '2020-04-01'],
  ['%th', 121, '2020-07-01'],
  ['%ty', 2020, 2020],
])('Stata format %s reads %d as %s', async (format, value, expected) => {
  const bytes = writeStata({ variables: [{ name: 'x', type: 'double', format }], rows: [[value]] })
  expect(readContent(await readBytes(bytes)).x).toEqual([expected])
})

test('a float of up to six digits is read as it was typed, and any float keeps its value', () => {
  const random = new Random('floats')
  for (let index = 0; index < 5000; index++) {
    const typed = Number(`${random.below(2e6) - 1e6}e${-random.below(30)}`)
    expect(toShortestDecimal(Math.fround(typed))).toBe(typed)
    const float = Math.fround(random.normal() * 10 ** (random.below(70) - 35))
    expect(Math.fround(toShortestDecimal(float))).toBe(float)
  }
})

describe('value labels', () => {
  test('are levels in code order, distinct for each code', async () => {
    const bytes = writeLabelled([10, 2, 1, 3, 4], {
      1: 'z',
      2: 'other',
      3: '5',
      4: 'Z',
      10: 'other',
    })
    const { table, notes } = await readBytes(bytes)
    expect(table.columns[0].levels).toEqual(['z', 'other (2)', '5', 'Z', 'other (10)'])
    expect([...table.cells]).toEqual([4, 1, 0, 2, 3])
    const asCodes = await readBytes(bytes, patchOptions({}, notes[0].reverse ?? {}))
    expect(readContent(asCodes).x).toEqual([10, 2, 1, 3, 4])
  })

  test.each([
    [[400, 700, 950], 999, 'unknown', null],
    [[40, 70, 98], 99, '99 = refused', null],
    [[40, 70, 85], 99, 'sample lost', null],
    [[0, 1, 2], -1, 'skipped', null],
    [[90, 120, 150], 0, 'not measured', null],
    [[40, 70, 85], 500, 'haemolysed', null],
    [[40, 70, 85], 99, '99 or older', 99],
    [[1, 2, 3], 0, 'no pain', 0],
    [[1, 2, 3], 10, 'worst pain', 10],
    [[6, 7, 8], 9, 'extremely', 9],
    [[-2, 0, 2], -3, 'much worse', -3],
  ])('among %j, %d “%s” is %s', async (values, code, label, expected) => {
    const imported = await readBytes(writeLabelled([...values, code], { [code]: label }))
    expect(readContent(imported).x).toEqual([...values, expected])
    expect(listNoteCodes(imported.notes)).toEqual([
      expected === null ? 'declaredMissing' : 'partlyLabelled',
    ])
  })

  test('`missingCodes` may list a code or a label', async () => {
    const bytes = writeLabelled([1, 2, 3], { 1: 'a', 2: 'b', 3: 'c' })
    const imported = await readBytes(bytes, { missingCodes: ['2', 'c'] })
    expect(readContent(imported).x).toEqual(['a', null, null])
  })

  test('a user-missing value is reported and reversible', async () => {
    const bytes = writeLabelled([1, 2, 7], { 1: 'a', 2: 'b', 7: 'moved' }, [7])
    const imported = await readBytes(bytes)
    expect(readContent(imported).x).toEqual(['a', 'b', null])
    expect(imported.notes[0].values).toMatchObject({ count: 1, examples: '“7 = moved”' })
    const reversed = await readBytes(bytes, imported.notes[0].reverse)
    expect(readContent(reversed).x).toEqual(['a', 'b', 'moved'])
  })

  test.each([
    [
      [1, 2],
      ['low', 'high'],
      ['low', 'high'],
    ],
    [
      [1, 2],
      ['1', '2'],
      ['1', '2'],
    ],
    [
      [1, 2, 3],
      ['low', 'high'],
      ['low', 'high', '3'],
    ],
    [[1, 2, 99], undefined, ['1', '2', 'lost']],
  ])('in scoring, %j with levels %j is %j', async (values, levels, expected) => {
    const bytes = writeLabelled(values, { 1: 'low', 2: 'high', 99: 'lost' })
    const { columns, declaredColumns } = await readCells(writeTempFile('a.sav', bytes), {})
    expect(toPredictorTexts(columns[0], levels, declaredColumns?.[0])).toEqual(expected)
  })
})

test('no row is taken for a header, a total or a blank line', async () => {
  const rows = [
    ['name', 1],
    ['a', 2],
    ['', -Number.MAX_VALUE],
    ['b', 4],
    ['Total', 7],
  ]
  const bytes = writeSpss({ variables: [{ name: 'name', isString: true }, { name: 'x' }], rows })
  expect(readContent(await readBytes(gzipSync(bytes))).x).toEqual([1, 2, null, 4, 7])
})

test.each([
  [1000, true],
  [1001, false],
])('the preview of %d rows has isComplete %s', async (rowCount, isComplete) => {
  const rows = Array.from({ length: rowCount }, (_, index) => [index])
  const source = writeTempFile('a.sav', writeSpss({ variables: [{ name: 'x' }], rows }))
  expect(await previewTable(source, {})).toMatchObject({ isComplete, table: { rowCount: 1000 } })
})

test('a study’s exported CSV keeps the labels and the order of the levels', async () => {
  const { table } = await readTable(getSource('zlib.zsav'), {})
  const target = writeTempFile('data.csv', '')
  const reread = await readTable(target, await writeTable(table, target.path))
  expect(reread.table.columns).toEqual(table.columns)
})

test('a file with a damaged header names the cause', async () => {
  const bytes = readFileSync(getSource('118.dta').path).subarray(0, 20)
  expect(await captureRefusal(writeTempFile('a.dta', bytes))).toEqual({ code: 'damagedStatistics' })
})
