import type { CustomSeriesOption, LineSeriesOption, YAXisComponentOption } from 'echarts'
import { t } from '../base/i18n'
import { type Axis, AXIS_PADDING, createLabelAxis, createMarkLines, createValueAxis } from './axes'
import type { Chart } from './chart'
import { withFrame } from './frame'

export interface WaterfallStep {
  label: string
  start: number
  end: number
  /** `end` − `start`, as shown beside the bar. */
  changeText: string
}

interface WaterfallChart {
  /** From top to bottom. Each starts where the next ends. */
  steps: readonly WaterfallStep[]
  x: Axis
  /** For the legend: the two kinds of step, and the lines at the first start and the last end. */
  names: { rise: string; fall: string; start: string; end: string }
}

const BAR_HEIGHT = 14
/** In pixels. */
const ARROW_LENGTH = 5

/** Arrows that lead from a starting value, at the bottom, to a final one. */
export function createWaterfallChart({ steps, x, names }: WaterfallChart): Chart {
  return {
    rows: [
      [
        t('shell.chart.label'),
        t('shap.waterfall.from'),
        t('shap.waterfall.to'),
        t('shap.waterfall.change'),
      ],
      ...steps.map(({ label, start, end }) => [label, start, end, end - start]),
    ],
    draw({ width, colours }) {
      const labels = steps.map(({ label }) => label)
      const { axis, rowHeight } = createLabelAxis(labels, width)
      const changes = steps.map(({ changeText }) => changeText)
      const yAxis = [axis, { ...axis, data: changes, position: 'right', axisLine: { show: false } }]
      const createLine = (
        name: string,
        value: number,
        type: 'dashed' | 'solid',
      ): LineSeriesOption => ({
        type: 'line',
        name,
        data: [],
        itemStyle: { opacity: 0 },
        lineStyle: { color: colours.neutral, type, width: 1 },
        markLine: createMarkLines([{ x: value }], colours, type),
      })
      const series = [
        drawArrows(steps, names.rise, colours.series[1], 1),
        drawArrows(steps, names.fall, colours.series[0], -1),
        createLine(names.start, steps[steps.length - 1].start, 'dashed'),
        createLine(names.end, steps[0].end, 'solid'),
      ]
      const height = steps.length * Math.max(rowHeight, BAR_HEIGHT + 8) + AXIS_PADDING
      return withFrame(
        { xAxis: createValueAxis(x, width * 0.5), yAxis: yAxis as YAXisComponentOption[], series },
        { width, height, legend: [names.rise, names.fall, names.start, names.end] },
      )
    },
  }
}

/** The steps whose change has this `sign`. */
function drawArrows(
  steps: readonly WaterfallStep[],
  name: string,
  color: string,
  sign: number,
): CustomSeriesOption {
  return {
    type: 'custom',
    name,
    color,
    silent: true,
    data: steps.flatMap(({ start, end }, row) =>
      Math.sign(end - start) === sign ? [[start, end, row]] : [],
    ),
    encode: { x: [0, 1], y: 2 },
    renderItem(_, { value, coord }) {
      const [start, y] = coord([value(0), value(2)])
      const [end] = coord([value(1), value(2)])
      // A step too small to see is drawn one pixel wide.
      const tail = end - sign * Math.max(1, Math.abs(end - start))
      const neck = end - sign * Math.min(ARROW_LENGTH, Math.abs(end - start) / 2)
      const [top, bottom] = [y - BAR_HEIGHT / 2, y + BAR_HEIGHT / 2]
      const points = [
        [tail, top],
        [neck, top],
        [end, y],
        [neck, bottom],
        [tail, bottom],
      ]
      return { type: 'polygon', shape: { points }, style: { fill: color } }
    },
  }
}
