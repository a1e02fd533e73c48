import type { EChartsOption } from 'echarts'
import type { Drawing } from './chart'
import { measureTextHeight, measureTextWidth, wrapText } from './text'
import { LINE_HEIGHT } from './theme'

export const MARGIN = 8
const ICON_WIDTH = 24
const ITEM_GAP = 10
/** An item's icon, and the space that ECharts leaves between it and the name. */
const ICON_SLOT_WIDTH = ICON_WIDTH + 8

interface Frame {
  width: number
  /** Of the plot and its axes; the legend adds to it. */
  height: number
  legend?: readonly string[]
  /** Right margin in pixels, for a colour scale or a column of estimates. */
  right?: number
}

/** Fits the plot, its labels and its titles inside the canvas, above a legend of any length. */
export function withFrame(
  option: EChartsOption,
  { width, height, legend = [], right = 0 }: Frame,
): Drawing {
  const names = [...new Set(legend)]
  const availableWidth = width - 2 * MARGIN
  const wrapName = (name: string): string => wrapText(name, availableWidth - ICON_SLOT_WIDTH)
  const legendHeight = measureLegendHeight(names.map(wrapName), availableWidth)
  const bounds = { left: MARGIN, top: MARGIN, right: MARGIN + right, bottom: MARGIN + legendHeight }
  return {
    height: height + legendHeight,
    option: {
      grid: { ...bounds, outerBoundsMode: 'same', outerBoundsContain: 'all' },
      legend: {
        show: names.length > 0,
        data: names,
        formatter: wrapName,
        top: height,
        left: MARGIN,
        width: availableWidth,
        padding: 0,
        itemWidth: ICON_WIDTH,
        itemHeight: 10,
        itemGap: ITEM_GAP,
        textStyle: { lineHeight: LINE_HEIGHT },
      },
      ...option,
    },
  }
}

/** Follows ECharts, which fills each line of the legend from the left. */
function measureLegendHeight(names: readonly string[], availableWidth: number): number {
  const lineHeights: number[] = []
  let usedWidth = Infinity
  for (const name of names) {
    const width = ICON_SLOT_WIDTH + measureTextWidth(name)
    if (usedWidth + width > availableWidth) {
      lineHeights.push(0)
      usedWidth = 0
    }
    usedWidth += width + ITEM_GAP
    lineHeights[lineHeights.length - 1] = Math.max(
      lineHeights[lineHeights.length - 1],
      measureTextHeight(name) + ITEM_GAP,
    )
  }
  return lineHeights.reduce((sum, height) => sum + height, 0)
}
