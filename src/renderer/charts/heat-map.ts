import { formatNumber, isDefined } from '../base/format'
import { AXIS_PADDING, createLabelAxis } from './axes'
import type { Chart } from './chart'
import { withFrame } from './frame'
import { findMax, measureTextHeight, measureTextWidth, wrapText } from './text'
import { LINE_HEIGHT } from './theme'

interface Labels {
  title: string
  labels: readonly string[]
}

interface HeatMap {
  x: Labels
  y: Labels
  /** One array for each label of y. */
  values: readonly (readonly (number | null)[])[]
  /** The ends of the colour scale. */
  range?: readonly [min: number, max: number]
  format?: (value: number) => string
}

const COLOUR_SCALE_WIDTH = 56
const MIN_UPRIGHT_LINE_LENGTH = 90

/** A matrix in colour, with its values written in the cells where they fit. */
export function createHeatMap({ x, y, values, range, format = formatNumber }: HeatMap): Chart {
  const cells = values.flatMap((line, row) =>
    line.flatMap((value, column) => (isDefined(value) ? [[column, row, value]] : [])),
  )
  const [min, max] = range ?? [0, findMax(cells.map((cell) => cell[2])) || 1]
  const isStrong = (value: number): boolean => (value - min) / (max - min) > 0.72
  return {
    rows: [[y.title, ...x.labels], ...y.labels.map((label, row) => [label, ...values[row]])],
    draw({ width, colours }) {
      const { axis, rowHeight } = createLabelAxis(y.labels, width * 0.7, y.title)
      const labelsWidth = findMax(
        y.labels.map((label) => Math.min(measureTextWidth(label), width * 0.26)),
      )
      const cellWidth = (width - labelsWidth - COLOUR_SCALE_WIDTH - 56) / x.labels.length
      const { isRotated, columnLabels } = fitColumnLabels(x.labels, cellWidth)
      const labelsHeight = findMax(
        columnLabels.map(isRotated ? measureTextWidth : measureTextHeight),
      )
      const plotHeight =
        y.labels.length * Math.max(rowHeight, Math.min(cellWidth, 240 / y.labels.length))
      const valuesFit =
        cells.length <= 400 &&
        cells.every((cell) => measureTextWidth(format(cell[2])) < cellWidth - 2)
      return withFrame(
        {
          xAxis: {
            type: 'category',
            name: x.title,
            data: columnLabels,
            axisTick: { show: false },
            axisLabel: {
              interval: isRotated && cellWidth < 12 ? 'auto' : 0,
              rotate: isRotated ? 90 : 0,
              lineHeight: LINE_HEIGHT,
            },
          },
          yAxis: axis,
          visualMap: {
            min,
            max,
            text: [format(max), format(min)],
            inRange: { color: colours.scale },
            right: 0,
            top: 0,
            itemWidth: 10,
            itemHeight: Math.min(120, plotHeight),
            hoverLink: false,
          },
          tooltip: {
            formatter: (hovered) => {
              const [column, row, value] = [hovered].flat()[0].value as number[]
              return `${y.title}: ${y.labels[row]}\n${x.title}: ${x.labels[column]}\n${format(value)}`
            },
          },
          series: {
            type: 'heatmap',
            data: cells.map((value) => ({
              value,
              label: { color: isStrong(value[2]) ? colours.surface : colours.text },
            })),
            label: { show: valuesFit, formatter: ({ value }) => format((value as number[])[2]) },
            itemStyle: { borderColor: colours.surface, borderWidth: cellWidth > 8 ? 1 : 0 },
          },
        },
        {
          width,
          height: plotHeight + labelsHeight + AXIS_PADDING - LINE_HEIGHT,
          right: COLOUR_SCALE_WIDTH,
        },
      )
    },
  }
}

/** Labels stay horizontal if that splits no Latin word and needs at most three lines. */
function fitColumnLabels(
  labels: readonly string[],
  cellWidth: number,
): { isRotated: boolean; columnLabels: string[] } {
  const availableWidth = cellWidth - 4
  const fitsHorizontally = (label: string): boolean =>
    measureTextWidth(label) <= 3 * availableWidth &&
    (label.match(/\w+/g) ?? []).every((word) => measureTextWidth(word) <= availableWidth)
  if (labels.every(fitsHorizontally))
    return {
      isRotated: false,
      columnLabels: labels.map((label) => wrapText(label, availableWidth)),
    }
  const lineCount = Math.max(1, Math.floor(cellWidth / LINE_HEIGHT))
  const getLineLength = (label: string): number =>
    Math.max(MIN_UPRIGHT_LINE_LENGTH, (1.25 * measureTextWidth(label)) / lineCount)
  return {
    isRotated: true,
    columnLabels: labels.map((label) => wrapText(label, getLineLength(label))),
  }
}
