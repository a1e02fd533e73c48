import type { MarkLineComponentOption, XAXisComponentOption, YAXisComponentOption } from 'echarts'
import { formatNumber } from '../base/format'
import { findMax, measureTextHeight, wrapText } from './text'
import { type Colours, LINE_HEIGHT } from './theme'

export interface Axis {
  title: string
  min?: number
  max?: number
  log?: boolean
  /** The distance between ticks; automatic by default. */
  interval?: number
  /** Formats ticks and tooltips. */
  format?: (value: number) => string
}

/** A reference line across the plot, at one value of x or y. A line chart's legend shows `label`. */
export type Mark = ({ x: number } | { y: number }) & { label?: string }

type AxisOption = XAXisComponentOption & YAXisComponentOption

/** The height that a value axis, its title and the margins take from a chart. */
export const AXIS_PADDING = 72

export function formatAxisValue(axis: Axis, value: number): string {
  return (axis.format ?? formatNumber)(value)
}

/** `length` is the maximum title width, in pixels. */
export function createValueAxis(axis: Axis, length: number, { fromZero = false } = {}): AxisOption {
  return {
    type: axis.log ? 'log' : 'value',
    name: wrapText(axis.title, length),
    min: axis.min,
    max: axis.max,
    interval: axis.interval,
    scale: !fromZero,
    axisLabel: { formatter: (value: number) => formatAxisValue(axis, value), hideOverlap: true },
  } as AxisOption
}

/** Creates a vertical category axis with untruncated labels, and computes its row height. */
export function createLabelAxis(
  labels: readonly string[],
  chartWidth: number,
  title?: string,
): { axis: AxisOption; rowHeight: number } {
  const data = labels.map((label) => wrapText(label, chartWidth * 0.36))
  const axis: AxisOption = {
    type: 'category',
    name: title,
    data,
    inverse: true,
    axisTick: { show: false },
    axisLabel: { interval: 0, lineHeight: LINE_HEIGHT },
  }
  // Rows have equal height, but a tall label may overflow into a shorter neighbour's row.
  const heights = data.map(measureTextHeight)
  const pairMeanHeights = heights.map((height, row) => (height + (heights[row + 1] ?? height)) / 2)
  return { axis, rowHeight: Math.max(findMax(pairMeanHeights), heights[0]) + 6 }
}

export function createMarkLines(
  marks: readonly Mark[],
  colours: Colours,
  type: 'dashed' | 'solid' = 'dashed',
): MarkLineComponentOption {
  return {
    silent: true,
    symbol: 'none',
    // By default ECharts rounds a line's position to two decimals.
    precision: -1,
    lineStyle: { color: colours.neutral, type, width: 1 },
    label: { show: false },
    data: marks.map((mark) => ('x' in mark ? { xAxis: mark.x } : { yAxis: mark.y })),
  }
}
