// Step curves over time, above a table of the numbers at risk that also serves as the legend.
import type { CustomSeriesOption, GridComponentOption, SeriesOption } from 'echarts'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import type { Chart } from './chart'
import { MARGIN } from './frame'
import { createLineChart, type LineChart, type Series } from './line-chart'
import { findMax, measureTextWidth } from './text'
import { type Colours, FONT_FAMILY, FONT_SIZE, getSeriesColour, LINE_HEIGHT } from './theme'

const ROW_HEIGHT = LINE_HEIGHT + 2
const SWATCH_WIDTH = 14
const GAP = 6
/** The least width that the y axis's title and labels take. */
const Y_AXIS_WIDTH = 48

interface SurvivalSeries extends Series {
  /** At each of the chart's `ticks`. */
  atRiskCounts: readonly number[]
}

interface SurvivalChart extends Omit<LineChart, 'series' | 'legend'> {
  /** Equally spaced times from 0 to the end of the x axis. */
  ticks: readonly number[]
  series: readonly SurvivalSeries[]
}

export function createSurvivalChart(chart: SurvivalChart): Chart {
  const { ticks, series } = chart
  const curves = createLineChart({
    ...chart,
    x: { ...chart.x, min: 0, max: ticks.at(-1), interval: ticks[1] },
    series: series.map((curve) => ({ style: 'step', ...curve })),
    legend: false,
  })
  const atRiskRows = series.flatMap(({ name, atRiskCounts }) =>
    ticks.map((time, index) => [
      t('survival.atRiskIn', { group: name }),
      time,
      atRiskCounts[index],
    ]),
  )
  return {
    rows: [...curves.rows, ...atRiskRows],
    draw(canvas) {
      const { option, height } = curves.draw(canvas)
      const tableHeight = (series.length + 1) * ROW_HEIGHT + MARGIN
      const nameWidth = findMax(series.map(({ name }) => measureTextWidth(name)))
      const countWidth = findMax(
        series.map(({ atRiskCounts }) => measureTextWidth(formatNumber(atRiskCounts[0]))),
      )
      const labelWidth = SWATCH_WIDTH + nameWidth + 3 * GAP + countWidth / 2
      const grid: GridComponentOption = {
        ...option.grid,
        left: MARGIN + Math.max(0, labelWidth - Y_AXIS_WIDTH),
        right: MARGIN + countWidth / 2,
        bottom: MARGIN + tableHeight,
      }
      const table = drawAtRiskTable(chart, height, canvas.colours)
      return {
        height: height + tableHeight,
        option: { ...option, grid, series: [...(option.series as SeriesOption[]), table] },
      }
    },
  }
}

/** `top` is in pixels from the top of the canvas. */
function drawAtRiskTable(
  { ticks, series }: SurvivalChart,
  top: number,
  colours: Colours,
): CustomSeriesOption {
  const getRowCentre = (row: number): number => top + (row + 0.5) * ROW_HEIGHT
  const drawText = (text: string, x: number, row: number, align: 'left' | 'center') =>
    ({
      type: 'text',
      x,
      y: getRowCentre(row),
      style: {
        text,
        align,
        verticalAlign: 'middle',
        fill: row === 0 ? colours.muted : colours.text,
        fontFamily: FONT_FAMILY,
        fontSize: FONT_SIZE,
      },
    }) as const
  const drawSwatch = (row: number, stroke: string) =>
    ({
      type: 'line',
      shape: {
        x1: MARGIN,
        x2: MARGIN + SWATCH_WIDTH,
        y1: getRowCentre(row),
        y2: getRowCentre(row),
      },
      style: { stroke, lineWidth: 2 },
    }) as const
  return {
    type: 'custom',
    // One item renders the whole table.
    data: [[0, series[0]?.points[0]?.[1] ?? 0]],
    silent: true,
    clip: false,
    renderItem: (_item, { coord }) => ({
      type: 'group',
      children: [
        drawText(t('survival.atRisk'), MARGIN, 0, 'left'),
        ...series.flatMap(({ name, atRiskCounts, colour }, index) => [
          drawSwatch(index + 1, getSeriesColour(colours, colour ?? index)),
          drawText(name, MARGIN + SWATCH_WIDTH + GAP, index + 1, 'left'),
          ...ticks.map((time, tick) =>
            drawText(formatNumber(atRiskCounts[tick]), coord([time, 0])[0], index + 1, 'center'),
          ),
        ]),
      ],
    }),
  }
}
