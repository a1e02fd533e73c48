// The document model. Section functions build blocks, whose texts are translated already,
// `BlockView` draws them on screen and for the PDF, and `writeWordFile` writes them as Word. No block
// refers to the DOM or to a component.
import type { Message } from '#core/base/messages'
import type { Severity } from '#core/metrics/findings'
import type { Chart } from '../charts/chart'
import type { Column } from '../components/columns'
import { translateMessage } from '../base/i18n'
import { joinSentences, type Sentence } from './wording'

export type Medium = 'screen' | 'paper'

export interface HeadingBlock {
  kind: 'heading'
  level: 2 | 3 | 4
  text: string
  /** "2", "2.1" or "A". Word numbers these headings itself, so they must be consecutive. */
  number?: string
  /** Starts a page, after which tables and figures are numbered S1, S2 … */
  startsSupplement?: boolean
}

export interface ParagraphBlock {
  kind: 'paragraph'
  /** May hold the markers of `inline.ts`. */
  text: string
  /** A run-in heading, as in a structured abstract. */
  label?: string
  /** `lead` stays on one page with the next block. */
  style?: 'lead' | 'muted' | 'notice'
  /** A defined term that precedes the text. */
  term?: { text: string; help: string }
}

/** A formula, or for `code` text whose spacing matters. */
export interface EquationBlock {
  kind: 'equation' | 'code'
  text: string
}

export interface ListBlock {
  kind: 'list'
  items: readonly string[]
  /** `references` are numbered; `numberBlocks` fills in the sources that the document cites. */
  style?: 'references'
}

export interface CalloutBlock {
  kind: 'callout'
  tone: 'info' | 'success' | 'warning' | 'error'
  items: readonly string[]
}

export interface FactsBlock {
  kind: 'facts'
  facts: readonly { label: string; text: string }[]
}

export interface VerdictBlock {
  kind: 'verdict'
  severity: Severity
  headline: string
  findings: { severity: Severity; text: string }[]
}

export interface Footnote {
  mark: string
  text: string
}

/** A table cell that is more than plain text. */
export interface RichCell {
  text: string
  /** Secondary text, such as an interval. */
  detail?: string
  /** Points to a footnote. */
  mark?: string
  help?: string
  tooltip?: string
  /** `todo` marks `detail` as something that the author must add. */
  style?: 'estimate' | 'inline-estimate' | 'muted' | 'name' | 'indented' | 'todo'
  /** A bar beside the text; `fraction` is from 0 to 1. */
  bar?: { fraction: number; isAccented: boolean }
}

export interface TilesBlock {
  kind: 'tiles'
  tiles: { label: string; help: string; cell: RichCell }[]
  footnotes: Footnote[]
}

/** What tables and figures share. `number` is set by `numberBlocks`. */
interface Captioned {
  title: string
  /** In a document, a figure's legend or a table's first note. */
  hint?: string
  /** For `withCrossReference`. */
  id?: string
  number?: string
  before?: Blocks
  after?: Blocks
}

export interface TableColumn<Row> extends Column<Row> {
  cell?: (row: Row) => RichCell | undefined
}

export interface TableBlock<Row = unknown> extends Captioned {
  kind: 'table'
  columns: readonly TableColumn<Row>[]
  rows: readonly Row[]
  highlight?: (row: Row) => boolean
  /** For screen readers and the CSV file, if not `title`. */
  name?: string
  /** Rows per page on screen. */
  pageSize?: number
  footnotes?: Footnote[]
  /** Selects the table's rules in `document.css`. */
  style?: 'estimates' | 'by-metric' | 'candidates' | 'characteristics' | 'checklist' | 'leaderboard'
  /** Drawn with no caption or number. */
  isFrameless?: boolean
}

export interface FigureBlock extends Captioned {
  kind: 'figure'
  chart: Chart
  /** On paper, less than the page's width. */
  size?: 'narrow' | 'small'
}

/** One figure whose panels are lettered A, B … */
export interface PanelsBlock extends Captioned {
  kind: 'panels'
  panels: readonly FigureBlock[]
}

export interface FlowEntry {
  label: string
  count?: string
}

/** Boxes from top to bottom; `excluded` branches off between the first two. */
export interface FlowBlock extends Captioned {
  kind: 'flow'
  stages: FlowEntry[][]
  excluded: FlowEntry[]
}

/** Blocks side by side. */
export interface RowBlock {
  kind: 'row'
  /** `repeated` continues a series of equal rows, and is drawn smaller. */
  layout: 'equal' | 'repeated' | 'beside' | 'sidebar'
  blocks: Blocks
}

export type Block =
  | HeadingBlock
  | ParagraphBlock
  | EquationBlock
  | ListBlock
  | CalloutBlock
  | FactsBlock
  | VerdictBlock
  | TilesBlock
  | TableBlock
  | FigureBlock
  | PanelsBlock
  | FlowBlock
  | RowBlock

export type AnyFigureBlock = FigureBlock | PanelsBlock | FlowBlock
export type CaptionedBlock = TableBlock | AnyFigureBlock

/** What is exported as PDF or Word. Its `blocks` come from `numberBlocks`. */
export interface PagedDocument {
  title: string
  /** On every page. */
  footer: string
  blocks: Blocks
}

/** A block that does not apply is left as a falsy value. */
export type OptionalBlock = Block | false | null | undefined
export type Blocks = readonly OptionalBlock[]

export function listPresentBlocks(blocks: Blocks = []): Block[] {
  return blocks.filter((block) => !!block)
}

/** After a table, such a paragraph is exported as one of the table's notes. */
export function isNote(block: Block): block is ParagraphBlock {
  return block.kind === 'paragraph' && block.style === 'muted'
}

/** In reading order, with the contents of each row and the blocks around each table or figure. */
export function flattenBlocks(blocks: Blocks = []): Block[] {
  return listPresentBlocks(blocks).flatMap((block) => {
    if (block.kind === 'row') return [block, ...flattenBlocks(block.blocks)]
    if (!('title' in block)) return block
    const after = flattenBlocks(block.after).filter(
      (child) => block.kind !== 'table' || !isNote(child),
    )
    return [...flattenBlocks(block.before), block, ...after]
  })
}

/** Gives each table and figure among `blocks` the `id`, so that one reference lists them all. */
export function withIds(id: string, blocks: Blocks): Block[] {
  return listPresentBlocks(blocks).map((block) => ('title' in block ? { ...block, id } : block))
}

export function createHeading(text: string, level: HeadingBlock['level'] = 3): HeadingBlock {
  return { kind: 'heading', level, text }
}

export function createParagraph(text: string, style?: ParagraphBlock['style']): ParagraphBlock {
  return { kind: 'paragraph', text, style }
}

/** Nothing where no sentence applies. */
export function createProse(sentences: readonly Sentence[]): ParagraphBlock | null {
  const text = joinSentences(sentences)
  return text ? createParagraph(text) : null
}

export function createCallout(
  messages: readonly Message[],
  tone: CalloutBlock['tone'] = 'info',
): CalloutBlock {
  return { kind: 'callout', tone, items: messages.map(translateMessage) }
}

/** Nothing where `items` is empty. */
export function createTitledList(title: string, items: readonly string[]): Block[] {
  return items.length > 0 ? [createHeading(title), { kind: 'list', items }] : []
}

/** Erases `Row`, which only the table's own columns read. */
export function createTableBlock<Row>(table: Omit<TableBlock<Row>, 'kind'>): TableBlock {
  return { kind: 'table', ...table } as TableBlock
}

export function createFigure(title: string, hint: string, chart: Chart): FigureBlock {
  return { kind: 'figure', title, hint, chart }
}

/** Nothing where no block is present. */
export function createRow(layout: RowBlock['layout'], blocks: Blocks): RowBlock | null {
  return blocks.some(Boolean) ? { kind: 'row', layout, blocks } : null
}
