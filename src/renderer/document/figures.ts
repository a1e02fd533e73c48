// What the three kinds of figure share: a chart, a flow diagram, and lettered panels.
import { t } from '../base/i18n'
import type { Chart } from '../charts/chart'
import { isChartEmpty } from '../charts/chart'
import { getPanelLetter } from '../charts/images'
import {
  flattenBlocks,
  listPresentBlocks,
  type AnyFigureBlock,
  type Blocks,
  type FigureBlock,
  type PanelsBlock,
  type RowBlock,
} from './blocks'
import { createFlowChart } from './flow-chart'
import { formatList, joinSentences, toRunningText } from './wording'

/** The legend describes each panel after its letter. One figure alone stays a plain figure. */
export function createPanels(
  caption: { title: string; id?: string },
  figures: readonly FigureBlock[],
): PanelsBlock | FigureBlock | null {
  const panels = figures.filter(({ chart }) => !isChartEmpty(chart))
  if (panels.length < 2) return panels.length === 0 ? null : { ...panels[0], id: caption.id }
  const legends = panels.map(({ title, hint = '' }, index) =>
    t('exports.panelLegend', { letter: getPanelLetter(index), title, hint }).trim(),
  )
  return { kind: 'panels', ...caption, hint: joinSentences(legends), panels }
}

/** Null unless `row` holds figures alone. */
export function toPanels(row: RowBlock): PanelsBlock | FigureBlock | null {
  const blocks = listPresentBlocks(row.blocks)
  if (!blocks.every((block) => block.kind === 'figure')) return null
  const title = formatList(
    blocks.map(({ title }, index) => (index > 0 ? toRunningText(title) : title)),
  )
  return createPanels({ title, id: blocks[0].id }, blocks)
}

/** A chart for each panel that has anything to draw. */
export function listCharts(figure: AnyFigureBlock): Chart[] {
  if (figure.kind === 'flow') return [createFlowChart(figure)]
  const panels = figure.kind === 'panels' ? figure.panels : [figure]
  return panels.map(({ chart }) => chart).filter((chart) => !isChartEmpty(chart))
}

/** In reading order, without those that have nothing to draw. */
export function listFigures(blocks: Blocks): AnyFigureBlock[] {
  return flattenBlocks(blocks)
    .filter((block) => block.kind === 'figure' || block.kind === 'flow' || block.kind === 'panels')
    .filter((figure) => listCharts(figure).length > 0)
}
