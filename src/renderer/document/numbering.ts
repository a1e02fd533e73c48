// Numbers a document's tables, figures and sources in reading order, and resolves its markers.
import { getLanguage, t, withPaperWording } from '../base/i18n'
import {
  listPresentBlocks,
  type Block,
  type Blocks,
  type CaptionedBlock,
  type TableBlock,
} from './blocks'
import { formatSource } from './citation-styles'
import { toPanels } from './figures'
import { createMarker, parseSpans, toPlainText, type Span } from './inline'

/** Between an interval and a cross-reference, which then share one pair of parentheses. */
const PARENTHESIS_AFTER_INTERVAL = /(?<=[(（]95% ?CI[^()（）]{0,80})[)）] ?[(（](?=\ufdd0link)/g

/** A row of figures becomes one figure with lettered panels. */
export function numberBlocks(document: Blocks): Block[] {
  const labelsById = new Map<string, string[]>()
  const counts = new Map<string, number>()
  let prefix = ''
  const numberBlock = (block: Block): Block => {
    if (block.kind === 'heading' && block.startsSupplement) prefix = 'S'
    if (block.kind === 'row') {
      const panels = toPanels(block)
      if (panels) return numberBlock(panels)
      return { ...block, blocks: listPresentBlocks(block.blocks).map(numberBlock) }
    }
    if (!('title' in block) || (block.kind === 'table' && block.isFrameless)) return block
    const series = `${block.kind === 'table'}${prefix}`
    counts.set(series, (counts.get(series) ?? 0) + 1)
    const numbered = { ...block, number: `${prefix}${counts.get(series)}` }
    if (block.id)
      labelsById.set(block.id, [...(labelsById.get(block.id) ?? []), formatLabel(numbered)])
    return numbered
  }
  return resolveMarkers(listPresentBlocks(document).map(numberBlock), labelsById)
}

function resolveMarkers(blocks: Block[], labelsById: ReadonlyMap<string, string[]>): Block[] {
  const sources: string[] = []
  const resolveSpan = ({ kind, text }: Span): string => {
    if (kind === 'author') return createMarker(kind, t('exports.authorPrompt', { text }))
    if (kind === 'source') {
      if (!sources.includes(text)) sources.push(text)
      return createMarker('citation', t('exports.citation', { number: sources.indexOf(text) + 1 }))
    }
    if (kind !== 'ids') return createMarker(kind, text)
    const labels = text.split(' ').flatMap((id) => labelsById.get(id) ?? [])
    const links = labels.map((label) => createMarker('link', label)).join(t('report.comma'))
    return links && t('exports.crossReference', { links })
  }
  const resolveText = (text: string): string =>
    parseSpans(text)
      .map(resolveSpan)
      .join('')
      .replace(PARENTHESIS_AFTER_INTERVAL, t('exports.afterInterval'))
  // Cells are computed when they are drawn, which is after the document has been built.
  const resolveTable = (table: TableBlock): TableBlock => ({
    ...table,
    columns: table.columns.map(({ cell, text, value, ...column }) => ({
      ...column,
      value: value && ((row) => withPaperWording(() => value(row))),
      text: text && ((row) => withPaperWording(() => text(row))),
      cell:
        cell &&
        ((row) =>
          withPaperWording(() => {
            const rich = cell(row)
            return rich && { ...rich, text: toPlainText(resolveText(rich.text)) }
          })),
    })),
  })
  const resolved = blocks.map((block) => {
    if (block.kind === 'paragraph') return { ...block, text: resolveText(block.text) }
    return block.kind === 'table' ? resolveTable(block) : block
  })
  return resolved.map((block) =>
    block.kind === 'list' && block.style === 'references'
      ? {
          ...block,
          items: sources.map((source) => formatSource(source, getLanguage())),
        }
      : block,
  )
}

/** "Table 1" or "Figure S2"; empty for an unnumbered block. */
export function formatLabel({ kind, number }: CaptionedBlock): string {
  if (number === undefined) return ''
  return t(kind === 'table' ? 'exports.tableLabel' : 'exports.figureLabel', { number })
}

export function formatCaption(block: CaptionedBlock): string {
  const label = formatLabel(block)
  return label ? t('exports.caption', { label, title: block.title }) : block.title
}
