import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { patchOptions } from '#core/import/options'
import { readTable } from '#main/files/read/read-table'
import { lacksPublicData, getPublicFile } from '../../support/public-data'
import { listNoteCodes, readContent, getFixturePath, captureRefusal } from './support'

test.each([
  'cohort.csv',
  'cohort-gbk.csv',
  'cohort-html-export.xls',
  'cohort-legacy.xls',
  'cohort-second-sheet.xlsx',
  'cohort-title-rows.csv',
  'cohort-utf16-tabs.txt',
])('%s is the same cohort', async (name) => {
  const imported = await readTable(getFixturePath(name), {})
  expect(readContent(imported)).toEqual({
    住院号: ['00101', '00102', '00103', '00104', '00105', '00106', '00107', '00108'],
    性别: [...'女女男女男女女男'],
    年龄: [29, 34, 41, null, 27, 38, 31, 24],
    '总胆汁酸(μmol/L)': [12.5, 48.25, 0.9, 66, 9.75, null, 102.5, 7.1],
    'NEUT#': [4.1, 7.9, 3.2, 8.8, 5, 6.4, 9.1, 3.9],
    'NEUT%': [61, 78.5, 55, 81, 64.5, 70, 83.5, 58],
    结局: ['正常', '早产', '正常', '早产', '正常', '正常', '早产', '正常'],
  })
  expect(imported.table.columns[0].type).toBe('text')
  expect(imported.table.cells.buffer).toBeInstanceOf(SharedArrayBuffer)
  expect(imported.questions).toEqual([])
})

test('a European file has umlauts, decimal commas and the day first', async () => {
  expect(readContent(await readTable(getFixturePath('european.csv'), {}))).toEqual({
    Größe: [172.5, 160, 181.5, 166],
    Kreatinin: [0.9, 0.9, 1, 1.2],
    Aufnahme: ['2024-02-03', '2024-02-14', '2024-03-01', '2024-03-25'],
    Rückfall: ['nein', 'ja', 'nein', 'ja'],
  })
})

test('laboratory values are read, and each interpretation is noted and can be reversed', async () => {
  const source = getFixturePath('lab-values.csv')
  const imported = await readTable(source, {})
  expect(readContent(imported)).toMatchObject({
    crp: [0.5, 12.5, 3, 200, null, 8],
    platelets: [250_000, 98_000, 310_500, 45_000, 180_000, 201_500],
    potassium: [4.1, null, 3.9, 5.2, 4.4, 4.4],
    smoker: ['yes', 'no', 'yes', 'no', 'yes', 'no'],
    region: [null, 'EU', null, 'AS', 'EU', 'AS'],
    bp: [120, 135, 118, 90, 128, 141],
    bp_2: [80, 85, 76, 55, 82, 90],
  })
  const readWithNoteReversed = async (column: string, code: string) => {
    const note = imported.notes.find(
      (importNote) => importNote.column === column && importNote.code.endsWith(code),
    )
    return readContent(await readTable(source, patchOptions({}, note?.reverse ?? {})))[column]
  }
  expect(await readWithNoteReversed('region', 'missingCodes')).toEqual([
    'NA',
    'EU',
    'NA',
    'AS',
    'EU',
    'AS',
  ])
  expect(await readWithNoteReversed('crp', 'limits')).toContain('<0.5')
  expect(await readWithNoteReversed('platelets', 'thousands')).toEqual([
    250, 98, 310.5, 45, 180, 201.5,
  ])
  expect(await readWithNoteReversed('potassium', 'strayNumbers')).toContain('haemolysed')
  expect(await readWithNoteReversed('smoker', 'mergedLevels')).toEqual([
    'Yes',
    'no',
    'YES',
    'No',
    'yes',
    'NO',
  ])
})

test('a ragged line is named', async () => {
  expect(await captureRefusal(getFixturePath('ragged.csv'))).toMatchObject({
    code: 'longLine',
    line: 3,
  })
})

test('ambiguous dates are text until the question is answered', async () => {
  const source = getFixturePath('ambiguous-dates.csv')
  const { table, questions } = await readTable(source, {})
  expect(table.columns[0].type).toBe('text')
  expect(listNoteCodes(questions)).toEqual(['dateOrder'])
  const firstDates = questions[0].answers.map(
    async ({ patch }) => readContent(await readTable(source, patch)).admitted[0],
  )
  expect(await Promise.all(firstDates)).toEqual(['2024-04-03', '2024-03-04'])
})

test
  .skipIf(lacksPublicData)
  .each([
    'arcene.csv.gz',
    'breast-cancer-wdbc.csv',
    'congressional-voting.csv',
    'credit-approval.csv',
    'dermatology.csv',
    'gastro-lesions.csv',
    'gastro-lesions-both-lights.csv',
    'heart-statlog.csv',
    'leukemia.csv.gz',
    'mammographic-mass.csv',
    'mushroom.csv',
    'parkinson-speech.csv.gz',
    'pima-diabetes.csv',
    'prostate.csv.gz',
    'srbct.csv.gz',
    'support2.csv.gz',
  ])('every cell of the public %s matches Papa Parse', { timeout: 30_000 }, async (name) => {
  const bytes = readFileSync(getPublicFile(name))
  const text = (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString()
  const [names, ...rows] = Papa.parse<string[]>(text, {
    delimiter: ',',
    skipEmptyLines: true,
  }).data
  const imported = await readTable({ path: getPublicFile(name) }, {})
  const content = readContent(imported)
  const mismatchedColumns = names.filter((name, column) => {
    const isNumeric = rows.every((row) => !Number.isNaN(Number(row[column])))
    const toExpectedValue = (cell: string) => (cell === '' ? null : isNumeric ? Number(cell) : cell)
    return rows.some((row, index) => content[name][index] !== toExpectedValue(row[column]))
  })
  expect(mismatchedColumns).toEqual([])
  expect(imported.table.rowCount).toBe(rows.length)
  expect(imported.questions).toEqual([])
})
