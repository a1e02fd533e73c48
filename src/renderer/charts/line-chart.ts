import type { CustomSeriesOption, SeriesOption } from 'echarts'
import type { Cell } from '#ipc/exports'
import { t } from '../base/i18n'
import {
  type Axis,
  AXIS_PADDING,
  formatAxisValue,
  type Mark,
  createMarkLines,
  createValueAxis,
} from './axes'
import type { Canvas, Chart } from './chart'
import { withFrame } from './frame'
import { type Colours, getSeriesColour, getSeriesDash } from './theme'

/** x and y, then the limits of y's interval if it has one, which are drawn as a band. */
export type Point = readonly [x: number, y: number, low?: number, high?: number]

export interface Series {
  name: string
  points: readonly Point[]
  /** `dotted` is a line through visible points; `reference` is grey and dashed. */
  style?: 'line' | 'step' | 'dotted' | 'points' | 'reference'
  /** Palette index, to keep a series' colour consistent across charts. */
  colour?: number
}

export interface LineChart {
  x: Axis
  y: Axis
  series: readonly Series[]
  marks?: readonly Mark[]
  height?: number
  legend?: boolean
}

/** Circle, triangle, square and diamond. As paths they keep their shape in the legend. */
const SYMBOLS = [
  'circle',
  'path://M5 0L10 9H0Z',
  'path://M0 0H9V9H0Z',
  'path://M5 0L10 5L5 10L0 5Z',
]

/** The y axis takes about this much more from a chart's width than the x axis from its height. */
const NARROW_HEIGHT_DEFICIT = 32

/** Lines, steps and scattered points on two numeric axes. */
export function createLineChart(chart: LineChart): Chart {
  const { x, y, series, marks = [], height: maxHeight = 300, legend = series.length > 1 } = chart
  const inView = series.map((dataSeries) => ({
    ...dataSeries,
    points: clipToViewport(dataSeries.points, x, y),
  }))
  const legendNames = [
    ...(legend ? series.map(({ name }) => name) : []),
    ...marks.flatMap(({ label }) => label ?? []),
  ]
  return {
    rows: toCsvRows(chart),
    draw({ width, colours, isStatic }) {
      // A narrow figure's plot stays about square.
      const height = isStatic ? Math.min(maxHeight, width - NARROW_HEIGHT_DEFICIT) : maxHeight
      return withFrame(
        {
          xAxis: createValueAxis(x, width - AXIS_PADDING),
          yAxis: createValueAxis(y, height - AXIS_PADDING),
          tooltip: {
            formatter: (hovered) => {
              const { seriesName, value } = [hovered].flat()[0]
              const [xValue, yValue] = value as number[]
              return `${seriesName}\n${x.title}: ${formatAxisValue(x, xValue)}\n${y.title}: ${formatAxisValue(y, yValue)}`
            },
          },
          series: [
            ...inView.flatMap((dataSeries, index) =>
              drawSeries(dataSeries, dataSeries.colour ?? index, { colours, isStatic }),
            ),
            ...marks.map((mark) => drawMark(mark, colours)),
          ],
        },
        { width, height, legend: legendNames },
      )
    },
  }
}

/** Drops off-plot points: ECharts draws every dash, even far out of range, as for “treat all”. */
function clipToViewport(points: readonly Point[], x: Axis, y: Axis): Point[] {
  const boundsChecks = [
    ([index]: Point) => index > (x.max ?? Infinity),
    ([, value, , high]: Point) => (high ?? value) < (y.min ?? -Infinity),
  ]
  return points.filter((_, index) => {
    const withNeighbours = points.slice(Math.max(0, index - 1), index + 2)
    return !boundsChecks.some((isBeyond) => withNeighbours.every(isBeyond))
  })
}

function drawSeries(
  series: Series,
  index: number,
  { colours, isStatic }: Omit<Canvas, 'width'>,
): SeriesOption[] {
  const { name, points, style = 'line' } = series
  const isReference = style === 'reference'
  const color = isReference ? colours.neutral : getSeriesColour(colours, index)
  const symbol = SYMBOLS[index % SYMBOLS.length]
  const common = {
    name,
    color,
    data: points.map(([x, y]) => [x, y]),
    symbol,
    symbolSize: 7,
    symbolKeepAspect: true,
  }
  const main: SeriesOption =
    style === 'points'
      ? { ...common, type: 'scatter' }
      : {
          ...common,
          type: 'line',
          step: style === 'step' && 'end',
          silent: isReference,
          // Transparent symbols still trigger tooltips; they are omitted above 250 points.
          showSymbol: style === 'dotted' || (!isReference && !isStatic && points.length <= 250),
          itemStyle: { opacity: style === 'dotted' ? 1 : 0 },
          emphasis: { itemStyle: { opacity: 1 } },
          lineStyle: isReference
            ? { width: 1.25, type: [4, 4] }
            : { width: 2, type: getSeriesDash(colours, index) },
        }
  return hasBand(series) ? [main, drawBand(series, color)] : [main]
}

/** An empty series, so that the label is in the legend and never over a curve. */
function drawMark(mark: Mark, colours: Colours): SeriesOption {
  const type = mark.label ? 'solid' : 'dashed'
  return {
    type: 'line',
    name: mark.label,
    data: [],
    itemStyle: { opacity: 0 },
    lineStyle: { color: colours.neutral, type, width: 1 },
    markLine: createMarkLines([mark], colours, type),
  }
}

function drawBand({ name, points, style }: Series, fill: string): CustomSeriesOption {
  const finitePoints = points
    .filter((point) => point.length === 4 && point.every(Number.isFinite))
    .flatMap((point, index, all): Point[] => {
      const [, y, low, high] = point
      const next = style === 'step' && all[index + 1]
      return next ? [point, [next[0], y, low, high]] : [point]
    })
  const outline = [
    ...finitePoints.map(([x, , low]) => [x, low as number]),
    ...finitePoints.map(([x, , , high]) => [x, high as number]).reverse(),
  ]
  return {
    type: 'custom',
    name,
    // All points set the axis range; the first item renders the entire band.
    data: outline,
    silent: true,
    clip: true,
    z: 1,
    renderItem: ({ dataIndexInside }, { coord }) =>
      dataIndexInside > 0
        ? undefined
        : {
            type: 'polygon',
            shape: { points: outline.map((point) => coord(point)) },
            style: { fill, opacity: 0.16 },
          },
  }
}

function hasBand({ points }: Series): boolean {
  return points.some((point) => point[2] !== undefined)
}

function toCsvRows({ x, y, series }: LineChart): Cell[][] {
  const name = y.title
  const limits = series.some(hasBand)
    ? [t('shell.format.low', { name }), t('shell.format.high', { name })]
    : []
  const header = [t('shell.chart.series'), x.title, name, ...limits]
  const rows = series.flatMap((dataSeries) =>
    dataSeries.points.map((point) => [
      dataSeries.name,
      point[0],
      point[1],
      ...limits.map((_, index) => point[2 + index]),
    ]),
  )
  return [header, ...rows]
}
