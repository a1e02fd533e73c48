import { readFileSync } from 'node:fs'
import { utils } from '@e965/xlsx'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Workbook } from '#main/files/read/sheet'
import { openWithSheetJs } from '#main/files/read/sheetjs-workbook'
import { openXlsx } from '#main/files/read/xlsx-package'
import { generateXmlFragments, XmlScanner } from '#main/files/read/xml-scanner'
import { openZipArchive } from '#main/files/read/zip-archive'
import { createXlsx, escapeXml } from '../../support/xlsx'
import { getFixturePath } from './support'

async function listContent({ sheets, readSheet }: Workbook) {
  const contents = await Promise.all(sheets.map((_, index) => readSheet(index)))
  return contents.map(({ rows, merges }, index) => ({
    name: sheets[index].name,
    isHidden: sheets[index].isHidden,
    merges,
    rows: rows.map(({ line, cells }) => ({
      line,
      cells: cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1),
    })),
  }))
}

async function expectSameAsSheetJs(bytes: Buffer) {
  const streamed = (await openXlsx(await openZipArchive(bytes))) as Workbook
  expect(await listContent(streamed)).toEqual(await listContent(openWithSheetJs(bytes)))
}

const FORMATS = [1, 9, 10, 14, 20, 22, 31, 32, 46, 49, '000', '0.0%', '[>5]0.0', 'yyyy"年"m"月"']
const STRINGS = ['<t>shared</t>', '<t/>', '<r><t>肌</t></r><r><rPr><b/></rPr><t>酐</t></r>']

const text = fc
  .array(
    fc.constantFrom('a', '1', ' ', '性别', '😀', '&', '<', '>', '"', '\n', '_x000D_', '_x0041_'),
  )
  .map((parts) => escapeXml(parts.join('')))
const stringItem = fc.oneof(
  text.map((value) => `<t xml:space="preserve">${value}</t>`),
  fc
    .tuple(text, text)
    .map(
      ([first, second]) =>
        `<r><t>${first}</t></r><r><rPr><i/></rPr><t>${second}</t></r><rPh sb="0" eb="1"><t>xìng</t></rPh><phoneticPr fontId="1"/>`,
    ),
)
const number = fc.oneof(
  fc.nat(50_000),
  fc.double({ min: -10, max: 50_000, noNaN: true }),
  fc.constant(1.1e17),
)
/** The attributes and the content of a `<c>`. */
const cell = fc.oneof(
  fc
    .tuple(
      number,
      fc.nat(FORMATS.length),
      fc.constantFrom('', ' t="n"'),
      fc.constantFrom('', '<f>A1&lt;2</f>'),
    )
    .map(([value, style, type, formula]) => [` s="${style}"${type}`, `${formula}<v>${value}</v>`]),
  fc.nat(STRINGS.length).map((index) => [' t="s"', `<v>${index}</v>`]),
  stringItem.map((item) => [' t="inlineStr"', `<is>${item}</is>`]),
  text.map((value) => [' t="str"', `<f>B1</f><v>${value}</v>`]),
  fc.nat(1).map((value) => [' t="b"', `<v>${value}</v>`]),
  fc.constantFrom('#N/A', '#DIV/0!', '#SPILL!').map((value) => [' t="e"', `<v>${value}</v>`]),
  fc.constant([' s="1"', '']),
)
/** With references, a gap leaves out that many rows or columns. */
const gap = fc.constantFrom(0, 0, 0, 1, 30)
const sheetRows = fc.array(fc.tuple(gap, fc.array(fc.tuple(gap, cell), { minLength: 1 })))

test('a streamed sheet equals what SheetJS parses, cell for cell', async () => {
  const workbook = fc.record({
    rows: sheetRows,
    lastString: stringItem,
    hasReferences: fc.boolean(),
    is1904: fc.boolean(),
    prefix: fc.constantFrom(undefined, 'x'),
    indent: fc.constantFrom('', '\n  '),
    merges: fc.constantFrom('', '<mergeCells><mergeCell ref="A1:B3"/></mergeCells>'),
  })
  await fc.assert(
    fc.asyncProperty(workbook, ({ rows, lastString, hasReferences, indent, merges, ...parts }) => {
      const formatReference = (reference: string) => (hasReferences ? ` r="${reference}"` : '')
      let line = 0
      const xmlRows = rows.map(([rowGap, cells]) => {
        line += 1 + rowGap
        let column = -1
        const xmlCells = cells.map(([columnGap, [attributes, content]]) => {
          column += 1 + columnGap
          const start = `${indent}<c${formatReference(utils.encode_col(column) + line)}${attributes}`
          return content ? `${start}>${content}</c>` : `${start}/>`
        })
        return `${indent}<row${formatReference(String(line))}>${xmlCells.join('')}</row>`
      })
      const sheet = `<sheetData>${xmlRows.join('')}</sheetData>${merges}`
      const strings = [...STRINGS, lastString]
      return expectSameAsSheetJs(createXlsx({ ...parts, sheet, strings, formats: FORMATS }))
    }),
    { seed: 1, numRuns: 150 },
  )
})

test.each(['workbooks/openpyxl.xlsx', 'workbooks/libreoffice.xlsx', 'cohort-second-sheet.xlsx'])(
  '%s is streamed as SheetJS parses it',
  (name) => expectSameAsSheetJs(readFileSync(getFixturePath(name).path)),
)

test('the tags do not depend on where the chunks are split', async () => {
  const xml = `<a x:id = 'p>q'>1 &amp; &#x4e2d;<![CDATA[<b>&]]>2<!-- <c> --><d id="&quot;"/></a>`
  for (let size = 1; size <= xml.length; size++) {
    async function* generateChunks() {
      for (let start = 0; start < xml.length; start += size) yield xml.slice(start, start + size)
    }
    const tags = []
    for await (const fragment of generateXmlFragments(generateChunks()))
      for (const tag = new XmlScanner(fragment); tag.readTag();)
        tags.push([tag.name, tag.getAttribute('id'), tag.getText()])
    expect(tags).toEqual([
      ['a', 'p>q', '1 & 中<b>&2'],
      ['d', '"', ''],
      ['a', undefined, ''],
    ])
  }
})
