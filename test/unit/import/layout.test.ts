import { expect, test } from 'vitest'
import { previewTable, readCells } from '#main/files/read/read-table'
import { listNoteCodes, readContent, readText, captureRefusal, writeTempFile } from './support'

const HEADER = 'age,sex,crp\n'
const BODY = '61,F,1.5\n47,M,2.5\n55,F,3.5\n70,M,4.5\n'
const CLEAN_CSV = HEADER + BODY
const EXPECTED_CONTENT = { age: [61, 47, 55, 70], sex: [...'FMFM'], crp: [1.5, 2.5, 3.5, 4.5] }

test.each(
  Object.entries({
    semicolons: CLEAN_CSV.replaceAll(',', ';').replaceAll('.', ','),
    tabs: CLEAN_CSV.replaceAll(',', '\t'),
    bars: CLEAN_CSV.replaceAll(',', '|'),
    spaces: CLEAN_CSV.replaceAll(',', ' '),
    'Chinese commas': CLEAN_CSV.replaceAll(',', '，'),
    'spaces before quotes': CLEAN_CSV.replaceAll(',', ', ').replace(/[FM]/g, '"$&"'),
    'a separator line': `sep=~\r\n${CLEAN_CSV.replaceAll(',', '~')}`,
    'mixed line ends': CLEAN_CSV.replace('\n', '\r').replace('\n', '\r\n').trimEnd(),
    'a title': `Ward 3, second quarter\n\n${CLEAN_CSV}`,
    'a padded title': `Report,,\n科室：产科,日期：2024-01-31,\n${CLEAN_CSV}`,
    'details of the export': `Printed,2024-01-31\nWard,Obstetrics\n\n${CLEAN_CSV}`,
    comments: `# Exported today\n# by ward, not by bed\n${CLEAN_CSV}`,
    'blank rows and columns': `,,,,\n${CLEAN_CSV.replace(/^(\w+),/gm, ',$1,,')}\n,,,,\n`,
    'a separator after each data line': HEADER + BODY.replaceAll('\n', ',\n'),
    'thousands of empty columns': CLEAN_CSV.replaceAll('\n', `${','.repeat(16_000)}\n`),
    'a separator after the header': `age,sex,crp,\n${BODY}`,
    'a total': `${CLEAN_CSV}Total,,12\n`,
    'a Chinese footer': `${CLEAN_CSV}合计,,12\n\n制表人：统计室,,\n`,
    'a Markdown fence': `\`\`\`csv\n${CLEAN_CSV}\`\`\`\n`,
    'a count of rows': `${CLEAN_CSV}\n(4 rows affected)\n`,
    'a subtotal and a second page': CLEAN_CSV.replace('55', `小计,,4\n${HEADER}55`),
  }),
)('a file with %s reads like a clean one', async (_, text) => {
  expect(readContent(await readText(text))).toEqual(EXPECTED_CONTENT)
})

test.each([
  ['id,Pressure,,sex\n,high,low,\n', ['id', 'Pressure high', 'Pressure low', 'sex']],
  [',Before,After,\nid,bp,bp,sex\n', ['id', 'Before bp', 'After bp', 'After sex']],
  ['id,high,low,sex\n,mmHg,mmHg,\n', ['id', 'high mmHg', 'low mmHg', 'sex']],
  ['id,high (mmHg),low,sex\n,mmHg,mmHg,\n', ['id', 'high (mmHg)', 'low mmHg', 'sex']],
  ['a,a,a_2,\n', ['a', 'a_3', 'a_2', 'column_4']],
  ['id,2023,2024,sex\n', ['id', '2023', '2024', 'sex']],
  ['"id","high\n(mmHg)",low,sex\n', ['id', 'high (mmHg)', 'low', 'sex']],
  ['', ['column_1', 'column_2', 'column_3', 'column_4']],
])('the header %j', async (header, names) => {
  const { table } = await readText(`${header}7,120,80,F\n3,135,85,M\n9,118,76,F\n4,90,55,M`)
  expect(table.columns.map(({ name }) => name)).toEqual(names)
  expect(table.rowCount).toBe(4)
})

test.each(
  Object.entries({
    'a first patient with words for numbers': `${HEADER}unclear,F,haemolysed\n${BODY}`,
    'a first patient with no number at all':
      'id,crp,k\nP1,haemolysed,clotted\nP2,1,4\nP3,2,4\nP4,3,5\nP5,4,5',
    'numbers for names': `400.5,401.5,class\n${'1.5,2.5,a\n'.repeat(3)}${'1.6,2.1,b\n'.repeat(2)}`,
    'a first patient with nothing measured': `${HEADER},X,\n${BODY}`,
    'a last patient with an error in the first cell': `${CLEAN_CSV}#N/A,F,\n`,
    'a last patient with one cell': `${CLEAN_CSV}80,,\n`,
    'a last patient who had a total gastrectomy':
      'surgery,age\nTotal,61\nPartial,47\nPartial,55\nPartial,70\nTotal,58',
    'a last patient with only a name':
      'name,age,crp\nA B,61,1\nC D,47,2\nE F,55,3\nG H,70,4\nI J,,',
    'no header and a sparse first patient': `80,,\n${BODY}`,
    'only words and no header': 'F,ill\nM,well\nF,well\nM,ill\nF,ill',
    'only words': 'sex,outcome\nF,ill\nM,well\nF,well\nM,ill\nF,ill',
    'one column': 'name\nA B\nC D\nE F\nG H\nI J',
  }),
)('no patient is lost or invented with %s', async (_, text) => {
  expect((await readText(text)).table.rowCount).toBe(5)
})

test('the layout can be set in the options', async () => {
  const imported = await readText(`x,y,z\n1,2,3\n${CLEAN_CSV}9,9,9`, {
    headerRow: 3,
    footerRows: 1,
  })
  expect(readContent(imported)).toEqual(EXPECTED_CONTENT)
  expect(imported.settings).toMatchObject({ headerRow: 3, headerRows: 1, separator: ',' })
  expect((await readText(CLEAN_CSV, { headerRows: 0 })).table.rowCount).toBe(5)
  expect(listNoteCodes((await readText(`Title\n${CLEAN_CSV}Total,,12`)).notes)).toEqual([
    'titles',
    'footer',
  ])
})

test.each([
  ['', { code: 'empty' }],
  [HEADER, { code: 'noRows' }],
  [`${CLEAN_CSV}58,F`, { code: 'shortLine', line: 6 }],
  [`${CLEAN_CSV}58,5,F,\n${BODY}`, { code: 'longLine', line: 6 }],
  [`${HEADER}1,"F\nG",2\n1,F,2,3\n${BODY}`, { code: 'longLine', line: 4 }],
  [`${CLEAN_CSV}58,"F,1\n${BODY}`, { code: 'unclosedQuote', line: 6 }],
  [`${CLEAN_CSV}58,"F,1\n59,"M",2\n`, { code: 'strayQuote', line: 6 }],
  ['crp\n1,5\n2,5\n3,5', { code: 'longLine', line: 2 }],
])('%j is refused', async (text, expectedError) => {
  expect(await captureRefusal({ text })).toMatchObject(expectedError)
})

test('quoted line breaks and multibyte characters survive chunk boundaries', async () => {
  const remarks = Array.from({ length: 20_000 }, (_, row) => `早产, "${row}"\n续`)
  const lines = remarks.map((remark, row) => `${row},"${remark.replaceAll('"', '""')}"\r\n`)
  const { columns } = await readCells(
    writeTempFile('long.csv', `n,remark\r\n${lines.join('')}`),
    {},
  )
  expect(columns[1]).toEqual(remarks)
})

test('cells for scoring are as written', async () => {
  const cells = await readCells({ text: 'Title\nid,crp\n007, <0.50\n008,NA\n009,1.0' }, {})
  expect(cells).toMatchObject({
    names: ['id', 'crp'],
    columns: [
      ['007', '008', '009'],
      [' <0.50', 'NA', '1.0'],
    ],
  })
})

test('a preview reads only the start, and returns raw lines even if parsing fails', async () => {
  const preview = await previewTable(
    writeTempFile('large.csv', `Title\n${HEADER}${BODY.repeat(300_000)}"`),
    {},
  )
  expect(preview).toMatchObject({ isComplete: false, settings: { headerRow: 2 } })
  expect(preview.lines[0]).toEqual({ line: 1, cells: ['Title'] })
  expect(preview.table.rowCount).toBe(998)

  const ragged = await previewTable({ text: `${CLEAN_CSV}1,2,3,4` }, {})
  expect(ragged.error?.code).toBe('files.errors.longLine')
  expect(ragged.lines).toHaveLength(6)
})
