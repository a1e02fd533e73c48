import type { CustomSeriesRenderItem, YAXisComponentOption } from 'echarts'
import { type Estimate, formatEstimate, type Formatter, isDefined } from '../base/format'
import { t } from '../base/i18n'
import { type Axis, AXIS_PADDING, createLabelAxis, createMarkLines, createValueAxis } from './axes'
import type { Chart } from './chart'
import { withFrame } from './frame'

interface IntervalChart {
  items: readonly (Estimate & { label: string })[]
  x: Axis
  /** The x value of the reference line (no effect, or the overall value). */
  reference?: number
  /** Formats the estimates beside the plot. */
  format?: Formatter
}

/** A forest plot: each estimate with its interval, and the figures in a column beside them. */
export function createIntervalChart({ items, x, reference, format }: IntervalChart): Chart {
  const name = x.title
  const estimateLabels = items.map((item) => formatEstimate(item, format))
  const toCoordinate = (value: Estimate['value']): number =>
    isDefined(value) && Number.isFinite(value) && (!x.log || value > 0) ? value : NaN
  return {
    rows: [
      [
        t('shell.chart.label'),
        name,
        t('shell.format.low', { name }),
        t('shell.format.high', { name }),
      ],
      ...items.map(({ label, value, low, high }) => [label, value, low, high]),
    ],
    draw({ width, colours }) {
      const { axis, rowHeight } = createLabelAxis(
        items.map(({ label }) => label),
        width * 0.8,
      )
      const estimateAxis = {
        ...axis,
        data: estimateLabels,
        position: 'right',
        axisLine: { show: false },
      }
      const color = colours.series[0]
      return withFrame(
        {
          xAxis: createValueAxis(x, width * 0.5),
          yAxis: [axis, estimateAxis as YAXisComponentOption],
          series: [
            {
              type: 'custom',
              data: items.map(({ low, high }, row) => [toCoordinate(low), toCoordinate(high), row]),
              encode: { x: [0, 1], y: 2 },
              clip: true,
              silent: true,
              renderItem: createWhiskerRenderer(color),
            },
            {
              type: 'scatter',
              data: items.map(({ value }, row) => [toCoordinate(value), row]),
              symbol: 'rect',
              symbolSize: 8,
              silent: true,
              itemStyle: { color, opacity: 1 },
              markLine: createMarkLines(reference === undefined ? [] : [{ x: reference }], colours),
            },
            // Invisible point that extends the axis range to include `reference`.
            { type: 'scatter', data: [[toCoordinate(reference), 0]], symbolSize: 0, silent: true },
          ],
        },
        { width, height: items.length * Math.max(rowHeight, 24) + AXIS_PADDING },
      )
    },
  }
}

function createWhiskerRenderer(stroke: string): CustomSeriesRenderItem {
  return (_item, { coord, value }) => {
    const [x1, y] = coord([value(0), value(2)])
    const [x2] = coord([value(1), value(2)])
    if (Number.isNaN(x1 + x2)) return undefined
    return { type: 'line', shape: { x1, x2, y1: y, y2: y }, style: { stroke, lineWidth: 1.75 } }
  }
}
