import { read, utils } from '@e965/xlsx'
import * as fc from 'fast-check'
import { decode, decodeImage, toRGBA8 } from 'utif2'
import { expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { MODELS, SAMPLERS, SELECTORS } from '#core/registry/methods'
import { DEFAULT_FIGURE_SETTINGS } from '#core/report/figures'
import { writeTablesWorkbook } from '#main/files/write/excel'
import { formatPercent } from '../../../src/renderer/base/format'
import { renderFigureSvg } from '../../../src/renderer/charts/images'
import { createLineChart } from '../../../src/renderer/charts/line-chart'
import { encodeTiff } from '../../../src/renderer/charts/tiff'
import { createNumberColumn } from '../../../src/renderer/components/columns'
import {
  createFigure,
  createHeading,
  createParagraph,
  createRow,
  createTableBlock,
} from '../../../src/renderer/document/blocks'
import { formatSource } from '../../../src/renderer/document/citation-styles'
import {
  markAuthorPrompt,
  withCitation,
  withCrossReference,
} from '../../../src/renderer/document/inline'
import { formatCaption, numberBlocks } from '../../../src/renderer/document/numbering'
import { toTextTable } from '../../../src/renderer/document/text-table'
import { distributeWidths, splitColumns } from '../../../src/renderer/document/word/column-widths'
import { writeWordFile } from '../../../src/renderer/document/word/write-word'
import { SOURCES } from '../../../src/renderer/report/references'
import { readOfficePart, readWordText } from '../../support/office'

const NAMES = ['=1+1', '<w:p>&"', '@SUM(A1)', '_x0041_', '00123', 'a\u0001b\ud800', '胆汁酸']
const createTable = (title: string, id?: string) =>
  createTableBlock<string>({
    title,
    id,
    hint: 'A note.',
    after: [createParagraph('A remark.', 'muted')],
    columns: [
      { key: 'name', label: '=A1', value: (name) => name },
      createNumberColumn('risk', 'Risk', () => 0.123456, formatPercent),
    ],
    rows: NAMES,
  })
const axis = { title: 'x' }
const points = [0, 1].map((x) => [x, x] as const)
const chart = createLineChart({
  x: axis,
  y: axis,
  series: ['a', 'b'].map((name) => ({ name, points })),
})

test('Word has numbered captions, live references, marked prompts and three-line tables', async () => {
  const blocks = numberBlocks([
    createParagraph(withCrossReference(withCitation('One.', SOURCES.holm), 'late', 'absent')),
    createParagraph(withCitation(withCitation('Two.', SOURCES.delong), SOURCES.holm)),
    createParagraph(withCrossReference('Three.', 'absent') + markAuthorPrompt('ethics')),
    createTable('First'),
    { kind: 'list', style: 'references', items: [] },
    { ...createHeading('Supplement', 2), startsSupplement: true },
    createTable('Late', 'late'),
  ])
  const file = await writeWordFile({ title: NAMES.join(), footer: '', blocks }, 'A4')
  const lines = readWordText(file).split('\n')
  expect(lines.slice(1, 5)).toEqual([
    'One [1] (Table S1).',
    'Two [2] [1].',
    'Three.[Author: ethics]',
    'Table 1. First',
  ])
  expect(lines).toEqual(expect.arrayContaining([...NAMES.with(5, 'ab\ufffd'), '12.3%']))
  expect(lines.filter((line) => /^(Holm|DeLong)/.test(line))[0]).toMatch(/^Holm.*1979;6:65-70\.$/)
  expect(lines.filter((line) => line.includes('A remark.'))).toEqual(
    Array(2).fill('A note. A remark.'),
  )
  const xml = readOfficePart(file, 'word/document.xml')
  const bookmark = /REF (\w+)/.exec(xml)?.[1]
  expect(xml).toMatch(new RegExp(`w:name="${bookmark}".{0,200}SEQ TableS`))
  expect(xml).toMatch(/"AuthorPrompt".{0,80}ethics/)
  expect(xml.match(/<w:tblHeader\/>/g)).toHaveLength(2)
  expect(xml).not.toMatch(/<w:(insideH|insideV|left|right) w:val="single"/)
  const styles = readOfficePart(file, 'word/styles.xml')
  for (const [, style] of xml.matchAll(/<w:[pr]Style w:val="(\w+)"/g))
    expect(styles).toContain(`w:styleId="${style}"`)
})

test('Excel keeps text as text and numbers unrounded, on sheets with valid names', async () => {
  const tables = ['a/b:[c]?', 'A/B:[C]?', "'", '表'.repeat(50)].map((title) => createTable(title))
  const file = await writeTablesWorkbook(tables.map(toTextTable))
  const { SheetNames, Sheets } = read(file)
  expect(SheetNames).toEqual(['a b c', 'A B C (2)', '_', '表'.repeat(31)])
  const rows = utils.sheet_to_json<unknown[]>(Sheets._, { header: 1 })
  expect(rows.slice(1).map(([name]) => name)).toEqual([
    '=A1',
    ...NAMES.with(5, 'ab\ufffd'),
    'A note.',
    'A remark.',
  ])
  expect(Sheets._.B3).toMatchObject({ t: 'n', v: 0.123456, w: '12.3%' })
  expect(readOfficePart(file, 'xl/worksheets/sheet1.xml')).not.toContain('<f>')
})

test('a wide table splits into parts that fit the page, with no column under its minimum', async () => {
  const range = fc
    .tuple(fc.integer({ min: 2, max: 15 }), fc.nat(30))
    .map(([min, extra]) => ({ min, max: min + extra }))
  await fc.assert(
    fc.property(fc.array(range, { minLength: 1, maxLength: 30 }), (ranges) => {
      const parts = splitColumns(ranges, 50)
      expect([0, ...parts.flatMap((part) => part.slice(1))]).toEqual([...ranges.keys()])
      for (const part of parts.map((columns) => columns.map((column) => ranges[column]))) {
        const widths = distributeWidths(part, 50)
        expect(widths.reduce((a, b) => a + b)).toBeCloseTo(50)
        widths.forEach((width, column) => expect(width).toBeGreaterThan(part[column].min - 1e-9))
      }
    }),
    { seed: 1 },
  )
})

test('sources take the Vancouver style in English and GB/T 7714 in Chinese', () => {
  expect(formatSource(SOURCES.netBenefit, 'en')).toBe(
    'Vickers AJ, Elkin EB. Decision curve analysis: a novel method for evaluating prediction models. Medical Decision Making. 2006;26:565-574.',
  )
  expect(formatSource('Li X, Wu YZ, Xu A, Ma B. Why? Lancet 2020;3(2):1–9.', 'zh')).toBe(
    'LI X, WU Y Z, XU A, et al. Why?[J]. Lancet, 2020, 3(2): 1-9.',
  )
  const sources = [...MODELS, ...SAMPLERS, ...SELECTORS].map(({ source }) => source)
  const withPages = [...sources, ...Object.values(SOURCES)].filter((text) =>
    /\d:\w+\S*$/.test(text),
  )
  expect(withPages.filter((text) => !/\[[JC]\]/.test(formatSource(text, 'zh')))).toEqual([])
})

test('a row of figures is one figure, with lettered panels at the chosen width', () => {
  const row = createRow('equal', [createFigure('ROC', 'x.', chart), createFigure('PR', '', chart)])
  const [figure] = numberBlocks([row])
  expect(formatCaption(figure)).toBe('Figure 1. ROC and PR')
  expect(figure.hint).toBe('(A) ROC. x. (B) PR.')
  const style = { ...DEFAULT_FIGURE_SETTINGS, widthMm: 127, fontSize: 6, isGreyscale: true }
  const svg = renderFigureSvg([chart, chart], style)
  // 127 mm is 360 pt, so a font of 12 units is 6 pt in a view box of 720.
  expect(svg).toMatch(/^<svg[^>]* width="127mm"[^>]* viewBox="0 0 720 /)
  expect(svg).toMatch(/>A<\/text>[^]*translate\(366 [^]*>B<\/text>/)
  const visible = svg.replace(/<[^>]*stroke-width="0"[^>]*>/g, '')
  expect(visible.match(/#[\da-f]{6}\b/g)?.filter((hex) => !/^#(..)\1\1$/.test(hex))).toEqual([])
})

test.each([
  { width: 1, height: 1, levelCount: 256, isGreyscale: true },
  { width: 211, height: 97, levelCount: 256, isGreyscale: false },
  { width: 500, height: 400, levelCount: 2, isGreyscale: true },
  ...[253, 254, 255, 256].map((width) => ({
    width,
    height: 1,
    levelCount: 256,
    isGreyscale: true,
  })),
])('a TIFF of %o decodes to its pixels', ({ width, height, levelCount, isGreyscale }) => {
  const random = new Random(width)
  const data = new Uint8ClampedArray(4 * width * height).fill(255)
  for (let index = 0; index < data.length; index++)
    if (index % 4 < 3)
      data[index] = isGreyscale && index % 4 > 0 ? data[index - 1] : levelCount * random.uniform()
  const { buffer } = encodeTiff({ width, height, data }, { dpi: 600, isGreyscale })
  const [image] = decode(buffer)
  decodeImage(buffer, image)
  expect(image).toMatchObject({ width, height, t259: [5], t282: [[600, 1]] })
  expect(Buffer.compare(toRGBA8(image), new Uint8Array(data))).toBe(0)
})
