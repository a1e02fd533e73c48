import type { BarSeriesOption } from 'echarts'
import { t } from '../base/i18n'
import {
  type Axis,
  AXIS_PADDING,
  formatAxisValue,
  createLabelAxis,
  type Mark,
  createMarkLines,
  createValueAxis,
} from './axes'
import type { Chart } from './chart'
import { withFrame } from './frame'
import { getSeriesColour } from './theme'

interface BarChart {
  labels: readonly string[]
  /** One value for each label; null where there is none. */
  series: readonly { name: string; values: readonly (number | null)[]; colour?: number }[]
  x: Axis
  /** With nulls, stacking also colours bars by group, such as raising or lowering the risk. */
  stacked?: boolean
  marks?: readonly Mark[]
}

const BAR_HEIGHT = 14

/** Horizontal bars, the first at the top. The chart grows with their number. */
export function createBarChart({
  labels,
  series,
  x,
  stacked = false,
  marks = [],
}: BarChart): Chart {
  const hasMultipleSeries = series.length > 1
  return {
    rows: [
      [t('shell.chart.label'), ...series.map(({ name }) => name)],
      ...labels.map((label, row) => [label, ...series.map(({ values }) => values[row])]),
    ],
    draw({ width, colours }) {
      const { axis, rowHeight } = createLabelAxis(labels, width)
      const barsHeight = (stacked ? 1 : series.length) * BAR_HEIGHT + 8
      const bars = series.map(({ name, values, colour }, index): BarSeriesOption => ({
        type: 'bar',
        name,
        data: [...values],
        color: getSeriesColour(colours, colour ?? index),
        stack: stacked ? 'all' : undefined,
        barMaxWidth: BAR_HEIGHT,
        markLine: index === 0 ? createMarkLines(marks, colours) : undefined,
      }))
      return withFrame(
        {
          xAxis: createValueAxis(x, width * 0.6, { fromZero: true }),
          yAxis: axis,
          tooltip: {
            formatter: (hovered) => {
              const { seriesName, dataIndex, value } = [hovered].flat()[0]
              return `${labels[dataIndex]}\n${seriesName}: ${formatAxisValue(x, value as number)}`
            },
          },
          series: bars,
        },
        {
          width,
          height: labels.length * Math.max(rowHeight, barsHeight) + AXIS_PADDING,
          legend: hasMultipleSeries ? series.map(({ name }) => name) : [],
        },
      )
    },
  }
}
