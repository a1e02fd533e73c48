import { expect, test } from 'vitest'
import { openHtmlTables } from '#main/files/read/html-tables'
import { readTable } from '#main/files/read/read-table'
import { toSheetGrid } from '#main/files/read/sheet-grid'
import { captureRefusal, getFixturePath, readContent, writeTempFile } from './support'

/** Each table as its rows, with the cells joined by `|`. */
function readTables(html: string) {
  const { sheets, readSheet } = openHtmlTables(html)
  return Promise.all(
    sheets.map(async (_, index) =>
      Array.from(toSheetGrid(await readSheet(index), {}).grid.rows(), ({ cells }) =>
        cells.join('|'),
      ),
    ),
  )
}

test('html-cells.xls keeps every cell in its column', async () => {
  expect(readContent(await readTable(getFixturePath('html-cells.xls'), {}))).toEqual({
    id: [1, 2, 3, 4],
    a: [11, null, 13, 14],
    b: [21, 22, 23, 24],
    性别: [31, 32, 33, 34],
  })
})

test.each([
  ['unclosed rows and cells', '<tr><td>1<td>2<tr><th>3<td>4', ['1|2', '3|4']],
  ['spans', '<tr><td rowspan=2>A<td colspan=2>1<td>2<tr><td>3<td>4<td>5', ['A|1||2', 'A|3|4|5']],
  [
    'a row span ends with its group',
    '<thead><tr><td rowspan=9>a<td>b<tbody><tr><td>1<td>2',
    ['a|b', '1|2'],
  ],
  ['entities', '<tr><td>&le;5&nbsp;<td>&#x6027;&amp;&micro;', ['≤5|性&µ']],
  [
    'line breaks and spaces',
    '<tr><td> 1<br>2 <td><b>1</b>2\n  3<td><p>a</p><p>b</p>',
    ['1\n2|12 3|a\nb'],
  ],
  ['an exponent', '<tr><td>10<sup>9</sup>/L<td>m<sup>2</sup>', ['10^9/L|m2']],
  ['unescaped limits', '<tr><td><0.5</td><td><LOD</td><td>>9</td>', ['<0.5|<LOD|>9']],
  [
    'scripts, styles and comments',
    '<tr><td>1<script>if(a<b)x="<td>"</script><style>td{}</style><!--<td>--><td>2',
    ['1|2'],
  ],
  ['a table that lays out one cell', '<tr><td><table><tr><td>7</table><td>8', ['7|8']],
])('%s', async (_, rows, expected) => {
  expect(await readTables(`<table>${rows}</table>`)).toEqual([expected])
})

const TABLE = '<table><tr><td>a<td>b<tr><td>1<td>2<tr><td>3<td>4</table>'

test('the data table is found inside a layout table', async () => {
  const source = writeTempFile('page.xls', `<table><tr><td>Report<tr><td>${TABLE}</table>`)
  const imported = await readTable(source, {})
  expect([readContent(imported), imported.questions]).toEqual([{ a: [1, 3], b: [2, 4] }, []])
})

test('a header in its own table is joined to the body', async () => {
  const html = '<table><tr><th>a<th>b</table><table><tr><td>1<td>2<tr><td>3<td>4</table>'
  expect(await readTables(html)).toEqual([['a|b', '1|2', '3|4']])
})

test('several tables are asked about, like sheets', async () => {
  const { questions } = await readTable(writeTempFile('two.xls', TABLE + TABLE), {})
  expect(questions[0].answers.map(({ patch }) => patch.sheet)).toEqual(['Sheet1', 'Sheet2'])
})

test.each([
  ['a file that ends inside a row', TABLE.slice(0, -10), 'damagedWorkbook'],
  ['a page without a table', '<html><p>Session expired</p></html>', 'damagedWorkbook'],
  [
    'spans wider than the column limit',
    `<table><tr>${'<td colspan=99999999>x'.repeat(200)}</table>`,
    'tooManyColumns',
  ],
])('%s is refused', async (_, html, code) => {
  expect(await captureRefusal(writeTempFile('page.xls', html))).toMatchObject({ code })
})
