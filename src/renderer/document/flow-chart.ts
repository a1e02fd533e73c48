// A flow diagram as a chart, so that it exports like any other figure.
import type { CustomSeriesRenderItemReturn } from 'echarts'
import { t } from '../base/i18n'
import type { Chart } from '../charts/chart'
import { findMax, measureTextHeight, measureTextWidth, wrapText } from '../charts/text'
import { type Colours, FONT_FAMILY, FONT_SIZE, LINE_HEIGHT } from '../charts/theme'
import type { FlowBlock, FlowEntry } from './blocks'

const PADDING = 7
const BOX_GAP = 12
const ARROW_LENGTH = 30
const BRANCH_LENGTH = 24
const MAX_BOX_WIDTH = 280
/** A stage with more entries is one box with a line for each. */
const MAX_BOXES_PER_STAGE = 4

type Point = [x: number, y: number]

interface Box {
  x: number
  y: number
  width: number
  height: number
  text: string
  align: 'left' | 'center'
}

interface FlowLayout {
  boxes: Box[]
  /** Each ends in an arrowhead, which points down or right. */
  arrows: Point[][]
  height: number
}

export function createFlowChart(flow: Pick<FlowBlock, 'stages' | 'excluded'>): Chart {
  const [first, ...rest] = flow.stages
  const entries = [first, flow.excluded, ...rest].flat()
  return {
    rows: [[t('shell.chart.label'), 'n'], ...entries.map(({ label, count }) => [label, count])],
    draw({ width, colours }) {
      const layout = computeFlowLayout(flow, width)
      const renderItem = (): CustomSeriesRenderItemReturn => renderFlow(layout, colours)
      return {
        height: layout.height,
        option: {
          series: [
            { type: 'custom', coordinateSystem: 'none', data: [0], silent: true, renderItem },
          ],
        },
      }
    },
  }
}

function formatEntries(entries: readonly FlowEntry[], maxWidth: number): string {
  return entries
    .flatMap(({ label, count }) => {
      if (!count) return label
      return entries.length > 1 ? t('exports.flowEntry', { label, count }) : [label, count]
    })
    .map((line) => wrapText(line, maxWidth - 2 * PADDING))
    .join('\n')
}

function measureBox(text: string): Pick<Box, 'width' | 'height'> {
  return {
    width: findMax(text.split('\n').map(measureTextWidth)) + 2 * PADDING,
    height: measureTextHeight(text) + 2 * PADDING,
  }
}

function computeFlowLayout(
  { stages, excluded }: Pick<FlowBlock, 'stages' | 'excluded'>,
  width: number,
): FlowLayout {
  const centre = width / 2
  const boxes: Box[] = []
  const arrows: Point[][] = []
  let previous: Box[] = []
  let bottom = 2
  for (const [index, stage] of stages.entries()) {
    let y = index === 0 ? bottom : bottom + ARROW_LENGTH
    if (index === 1 && excluded.length > 0) {
      const text = formatEntries(excluded, centre - BRANCH_LENGTH - 2)
      const size = measureBox(text)
      const box = { ...size, x: centre + BRANCH_LENGTH, y: bottom + BOX_GAP }
      const middle = box.y + box.height / 2
      boxes.push({ ...box, text, align: 'left' })
      arrows.push([
        [centre, middle],
        [box.x, middle],
      ])
      y += box.height
    }
    const row = computeStageBoxes(stage, width, y)
    const isParallel = previous.length === row.length
    for (const [sourceIndex, source] of previous.entries())
      for (const target of isParallel ? [row[sourceIndex]] : row)
        arrows.push(connectBoxes(source, target))
    boxes.push(...row)
    previous = row
    bottom = y + row[0].height
  }
  return { boxes, arrows, height: bottom + 2 }
}

function computeStageBoxes(stage: readonly FlowEntry[], width: number, y: number): Box[] {
  const groups = stage.length > MAX_BOXES_PER_STAGE ? [stage] : stage.map((entry) => [entry])
  const boxWidth = Math.min(MAX_BOX_WIDTH, (width - 4 + BOX_GAP) / groups.length - BOX_GAP)
  const texts = groups.map((entries) => formatEntries(entries, boxWidth))
  const height = findMax(texts.map((text) => measureBox(text).height))
  const left = (width - groups.length * (boxWidth + BOX_GAP) + BOX_GAP) / 2
  return texts.map((text, column) => {
    const x = left + column * (boxWidth + BOX_GAP)
    return { x, y, width: boxWidth, height, text, align: 'center' }
  })
}

function connectBoxes(source: Box, target: Box): Point[] {
  const [fromX, toX] = [source, target].map(({ x, width }) => x + width / 2)
  const bendY = target.y - 0.6 * ARROW_LENGTH
  return [
    [fromX, source.y + source.height],
    [fromX, bendY],
    [toX, bendY],
    [toX, target.y],
  ]
}

function listArrowheadPoints(points: Point[]): Point[] {
  const [[fromX, fromY], [x, y]] = points.slice(-2)
  const [dx, dy] = [Math.sign(x - fromX), Math.sign(y - fromY)]
  const createCorner = (side: number): Point => [x - 7 * dx + side * dy, y - 7 * dy + side * dx]
  return [[x, y], createCorner(-3.5), createCorner(3.5)]
}

function renderFlow({ boxes, arrows }: FlowLayout, colours: Colours): CustomSeriesRenderItemReturn {
  const outline = { stroke: colours.muted, lineWidth: 1, fill: 'none' }
  const font = { fontFamily: FONT_FAMILY, fontSize: FONT_SIZE, lineHeight: LINE_HEIGHT }
  return {
    type: 'group',
    children: [
      ...arrows.flatMap((points) => [
        { type: 'polyline' as const, shape: { points }, style: outline },
        {
          type: 'polygon' as const,
          shape: { points: listArrowheadPoints(points) },
          style: { fill: colours.muted },
        },
      ]),
      ...boxes.flatMap(({ text, align, ...shape }) => [
        { type: 'rect' as const, shape, style: outline },
        {
          type: 'text' as const,
          style: {
            ...font,
            text,
            align,
            verticalAlign: 'middle' as const,
            x: shape.x + (align === 'center' ? shape.width / 2 : PADDING),
            y: shape.y + shape.height / 2,
            fill: colours.text,
          },
        },
      ]),
    ],
  }
}
