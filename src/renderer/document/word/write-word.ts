// Writes any document's blocks as an editable Word file.
import {
  Document,
  Footer,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  TextRun,
  type Table,
} from 'docx'
import type { Paper } from '#core/report/paper'
import { removeInvalidXmlCharacters } from '#core/report/text-table'
import { getLanguage, t } from '../../base/i18n'
import { computeFigureLayout, MM_PER_INCH, renderFigurePng } from '../../charts/images'
import {
  flattenBlocks,
  type AnyFigureBlock,
  type Block,
  type HeadingBlock,
  type PagedDocument,
  type ParagraphBlock,
} from '../blocks'
import { listCharts } from '../figures'
import { fromRichCell, toTextTable } from '../text-table'
import { createNumberings, createStyles } from './styles'
import { createWordTables } from './table'
import { createCaption, createInlineContent, createLegend, createRuns } from './text'

const TWIPS_PER_INCH = 1440
const CSS_DPI = 96
const FIGURE_DPI = 300
const FIGURE_FONT_SIZE = 8
const PAGE_SIZES = { A4: { width: 11906, height: 16838 }, Letter: { width: 12240, height: 15840 } }
const TEXT_WIDTH_MM = 165
const TEXT_WIDTH = Math.round((TEXT_WIDTH_MM / MM_PER_INCH) * TWIPS_PER_INCH)
const NARROW_FIGURE_WIDTH_MM = 110
/** Leaves room for the legend on Letter paper. */
const MAX_FIGURE_HEIGHT_MM = 195
const HEADING_STYLES = { 2: 'Heading1', 3: 'Heading2', 4: 'Heading3' } as const

type Content = Paragraph | Table

export async function writeWordFile(
  { title, footer, blocks }: PagedDocument,
  paper: Paper,
): Promise<Uint8Array<ArrayBuffer>> {
  const content = await Promise.all(flattenBlocks(blocks).map(convertBlock))
  const size = PAGE_SIZES[paper]
  const sideMargin = Math.floor((size.width - TEXT_WIDTH) / 2)
  const pageNumber = new TextRun({ children: [PageNumber.CURRENT], break: footer ? 1 : 0 })
  const footerLine = new Paragraph({
    style: 'Footer',
    children: [...createRuns(footer), pageNumber],
  })
  const document = new Document({
    title: removeInvalidXmlCharacters(title),
    creator: t('shell.name'),
    lastModifiedBy: t('shell.name'),
    styles: createStyles(getLanguage()),
    numbering: createNumberings(getLanguage()),
    sections: [
      {
        properties: { page: { size, margin: { left: sideMargin, right: sideMargin } } },
        footers: { default: new Footer({ children: [footerLine] }) },
        children: [...(title ? [createStyledText('Title', title)] : []), ...content.flat()],
      },
    ],
  })
  return new Uint8Array(await Packer.toArrayBuffer(document))
}

function createStyledText(style: string, text: string): Paragraph {
  return new Paragraph({ style, children: createRuns(text) })
}

function createLabelledText(label: string, text: string): Paragraph {
  const runIn = createRuns(t('exports.runInLabel', { label }), { bold: true })
  return new Paragraph({ style: 'Abstract', children: [...runIn, ...createInlineContent(text)] })
}

function createList(items: readonly string[], reference: 'bullets' | 'references'): Paragraph[] {
  const style = reference === 'references' ? 'Bibliography' : 'ListText'
  return items.map(
    (item) =>
      new Paragraph({ style, numbering: { reference, level: 0 }, children: createRuns(item) }),
  )
}

async function convertBlock(block: Block): Promise<Content[]> {
  switch (block.kind) {
    case 'heading':
      return [convertHeading(block)]
    case 'paragraph':
      return [convertParagraph(block)]
    case 'equation':
      return [createStyledText('Equation', block.text)]
    case 'code':
      return block.text.split('\n').map((line) => createStyledText('Code', line))
    case 'list':
      return createList(block.items, block.style ?? 'bullets')
    case 'callout':
      return block.items.map((item) => createStyledText('BodyText', item))
    case 'facts':
      return block.facts.map(({ label, text }) => createLabelledText(label, text))
    case 'verdict':
      return [
        createStyledText('BodyText', block.headline),
        ...createList(
          block.findings.map(({ text }) => text),
          'bullets',
        ),
      ]
    case 'tiles': {
      const columns = block.tiles.map(({ label }) => ({ label, isNumeric: true }))
      const rows = [block.tiles.map(({ cell }) => fromRichCell(cell))]
      const table = { label: '', title: '', columns, rows, notes: block.footnotes }
      return columns.length > 0 ? createWordTables(table, TEXT_WIDTH) : []
    }
    case 'table':
      return [
        ...(block.isFrameless ? [] : [createCaption(block, true)]),
        ...createWordTables(toTextTable(block), TEXT_WIDTH),
      ]
    case 'figure':
    case 'flow':
    case 'panels':
      return convertFigure(block)
    case 'row':
      // `flattenBlocks` lists its blocks after it.
      return []
  }
}

function convertHeading({ level, text, number, startsSupplement }: HeadingBlock): Paragraph {
  const isLettered = /^[A-Z]$/.test(number ?? '')
  const numbering = isLettered
    ? { reference: 'appendices', level: 0 }
    : { reference: 'headings', level: level - 2 }
  return new Paragraph({
    heading: HEADING_STYLES[level],
    pageBreakBefore: startsSupplement,
    numbering: number ? numbering : undefined,
    children: createRuns(text),
  })
}

function convertParagraph({ text, style, term, label = term?.text }: ParagraphBlock): Paragraph {
  if (label) return createLabelledText(label, text)
  return new Paragraph({
    style: style === 'muted' || style === 'notice' ? 'Legend' : 'BodyText',
    children: createInlineContent(text),
  })
}

async function convertFigure(block: AnyFigureBlock): Promise<Paragraph[]> {
  const charts = listCharts(block)
  const { title, hint } = block
  const caption = createCaption(block, true)
  if (charts.length === 0) return [caption, createStyledText('Legend', t('shell.empty'))]
  const widthMm = block.kind === 'figure' && block.size ? NARROW_FIGURE_WIDTH_MM : TEXT_WIDTH_MM
  const layout = computeFigureLayout(charts, {
    widthMm,
    fontSize: FIGURE_FONT_SIZE,
    isGreyscale: false,
  })
  const aspectRatio = layout.width / layout.height
  const widthInches = Math.min(widthMm, MAX_FIGURE_HEIGHT_MM * aspectRatio) / MM_PER_INCH
  const name = removeInvalidXmlCharacters(title)
  const image = new ImageRun({
    type: 'png',
    data: await renderFigurePng(layout, Math.ceil(widthInches * FIGURE_DPI)),
    transformation: { width: widthInches * CSS_DPI, height: (widthInches * CSS_DPI) / aspectRatio },
    altText: { name, title: name, description: removeInvalidXmlCharacters(hint ?? title) },
  })
  return [
    new Paragraph({ style: 'Figure', children: [image] }),
    hint ? caption : createCaption(block, false),
    ...(hint ? [createLegend([{ mark: '', text: hint }])] : []),
  ]
}
