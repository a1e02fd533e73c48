// A tree drawn from left to right, with one row for each leaf and the leaves' results in a column.
import type { CustomSeriesRenderItemReturn } from 'echarts'
import type { Canvas, Drawing } from './chart'
import { findMax, measureTextHeight, measureTextWidth, wrapText } from './text'
import { FONT_FAMILY, FONT_SIZE, LINE_HEIGHT } from './theme'

export interface TreeChartNode {
  label: string
  /** A second, muted line. */
  detail: string
  children: TreeChartNode[]
  /** Of a leaf. `fraction` is the length of its bar, from 0 to 1. */
  result?: { text: string; fraction: number }
}

type Group = Extract<NonNullable<CustomSeriesRenderItemReturn>, { type: 'group' }>
type Element = Group['children'][number]

const PADDING = 5
const ROW_GAP = 8
const COLUMN_GAP = 18
const MAX_BOX_WIDTH = 190
const BAR_HEIGHT = 6
const RESULT_WIDTH = { min: 80, max: 130 }

export function drawTree(root: TreeChartNode, resultTitle: string, canvas: Canvas): Drawing {
  const { width, colours } = canvas
  const resultTexts = [resultTitle, ...listLeaves(root).map(({ result }) => result?.text ?? '')]
  const resultWidth = Math.min(
    RESULT_WIDTH.max,
    findMax([RESULT_WIDTH.min, ...resultTexts.map(measureTextWidth)]),
  )
  const columnCount = countColumns(root)
  const columnWidth = Math.min(MAX_BOX_WIDTH + COLUMN_GAP, (width - resultWidth - 2) / columnCount)
  const boxWidth = columnWidth - COLUMN_GAP
  const rootLeft = (width - resultWidth - columnCount * columnWidth) / 2
  const resultLeft = rootLeft + columnCount * columnWidth
  const elements: Element[] = []

  const addText = (text: string, x: number, y: number, fill = colours.text): void => {
    const font = { fontFamily: FONT_FAMILY, fontSize: FONT_SIZE, lineHeight: LINE_HEIGHT }
    elements.push({ type: 'text', style: { text, x, y, fill, ...font } })
  }
  const addLine = (points: number[][], lineDash?: number[]): void => {
    const style = { fill: 'none', stroke: colours.neutral, lineWidth: 1, lineDash }
    elements.push({ type: 'polyline', shape: { points }, style })
  }
  const wrapLabel = ({ label }: TreeChartNode): string => wrapText(label, boxWidth - 2 * PADDING)
  const wrapResult = ({ result }: TreeChartNode): string =>
    wrapText(result?.text ?? '', resultWidth)
  const measureBox = (node: TreeChartNode): number =>
    measureTextHeight(wrapLabel(node)) + LINE_HEIGHT + 2 * PADDING
  const measureChildren = ({ children }: TreeChartNode): number =>
    children.reduce((total, child) => total + measureSubtree(child), 0)
  const measureSubtree = (node: TreeChartNode): number =>
    findMax([
      measureBox(node) + ROW_GAP,
      measureTextHeight(wrapResult(node)) + BAR_HEIGHT + ROW_GAP,
      measureChildren(node),
    ])

  const addResult = (node: TreeChartNode, fraction: number, middle: number): void => {
    const text = wrapResult(node)
    const y = middle + (measureTextHeight(text) - BAR_HEIGHT) / 2
    addText(text, resultLeft, y - measureTextHeight(text))
    const bar = { x: resultLeft, y, width: resultWidth, height: BAR_HEIGHT }
    const filled = { ...bar, width: fraction * resultWidth }
    elements.push(
      { type: 'rect', shape: bar, style: { fill: colours.grid } },
      { type: 'rect', shape: filled, style: { fill: colours.series[0] } },
    )
  }
  /** Draws the subtree in the band that starts at `top`, and returns the middle of its root's box. */
  const addSubtree = (node: TreeChartNode, x: number, top: number): number => {
    const height = measureBox(node)
    const bandHeight = measureSubtree(node)
    const middle = top + bandHeight / 2
    const right = x + boxWidth
    let childTop = top + (bandHeight - measureChildren(node)) / 2
    for (const child of node.children) {
      const childMiddle = addSubtree(child, x + columnWidth, childTop)
      const bend = right + COLUMN_GAP / 2
      addLine([
        [right, middle],
        [bend, middle],
        [bend, childMiddle],
        [x + columnWidth, childMiddle],
      ])
      childTop += measureSubtree(child)
    }
    if (node.result) {
      addLine(
        [
          [right, middle],
          [resultLeft - PADDING, middle],
        ],
        [2, 3],
      )
      addResult(node, node.result.fraction, middle)
    }
    const y = middle - height / 2
    const stroke = node.result ? colours.series[0] : colours.neutral
    const shape = { x, y, width: boxWidth, height, r: 4 }
    elements.push({ type: 'rect', shape, style: { fill: colours.surface, stroke, lineWidth: 1 } })
    addText(wrapLabel(node), x + PADDING, y + PADDING)
    addText(node.detail, x + PADDING, y + height - PADDING - LINE_HEIGHT, colours.muted)
    return middle
  }

  const title = wrapText(resultTitle, resultWidth)
  const titleHeight = measureTextHeight(title) + PADDING
  addText(title, resultLeft, 2, colours.muted)
  addSubtree(root, rootLeft, titleHeight)
  const renderItem = (): Group => ({ type: 'group', children: elements })
  return {
    option: {
      series: [{ type: 'custom', coordinateSystem: 'none', data: [0], silent: true, renderItem }],
    },
    height: titleHeight + measureSubtree(root),
  }
}

function countColumns({ children }: TreeChartNode): number {
  return 1 + findMax(children.map(countColumns))
}

function listLeaves(node: TreeChartNode): TreeChartNode[] {
  return node.result ? [node] : node.children.flatMap(listLeaves)
}
