import type { CustomSeriesRenderItemReturn } from 'echarts'
import { formatFullPrecision } from '#core/explain/equation'
import {
  FULL_SCALE,
  type Nomogram,
  type NomogramAxis,
  type OutputAxis,
  type ValueTick,
} from '#core/explain/nomogram'
import { createRoundTicks } from '#core/numerics/round-numbers'
import type { Chart } from '../charts/chart'
import { FONT_FAMILY, FONT_SIZE, LINE_HEIGHT, type Colours } from '../charts/theme'
import type { TimeUnit } from '#core/table/horizons'
import { formatFollowUpTime, formatNumber, formatPercent } from '../base/format'
import { t } from '../base/i18n'
import { computeNomogramLayout, type Layout, type Scale, type Tick } from './nomogram-layout'
import { OPEN_END_SIGNS, formatCondition } from './wording'
import { formatColumn, listCodedLevels, formatCodedValue } from '../base/labels'

export function createNomogramChart(
  { axes, totalRange, outputAxes }: Nomogram,
  unit?: TimeUnit,
): Chart {
  const normalizeTotal = (total: number): number =>
    (total - totalRange.low) / (totalRange.high - totalRange.low)
  const createRuler = (title: string, ticks: Tick[]): Scale => ({
    title,
    kind: 'ruler',
    lines: [ticks],
  })
  const formatRisk = (risk: number): string =>
    formatPercent(risk, risk < 0.01 ? 2 : 1).replace(/\.?0+%$/, '%')
  const formatOutput = ({ isRisk }: OutputAxis, prediction: number): string =>
    isRisk ? formatRisk(prediction) : formatNumber(prediction)
  const getOutputTitle = ({ isRisk, time }: OutputAxis): string =>
    time === undefined
      ? t(`explain.nomogram.${isRisk ? 'risk' : 'prediction'}`)
      : t('explain.nomogram.riskBy', { time: formatFollowUpTime(time, unit) })
  const predictors = axes.map((axis): Scale => ({
    title: formatColumn(axis.predictor),
    kind: 'groups' in axis || listCodedLevels(axis.predictor) ? 'groups' : 'values',
    lines: listTickLines(axis),
  }))
  const scales = [
    createRuler(t('explain.nomogram.points'), createRulerTicks(0, FULL_SCALE)),
    ...predictors,
    createRuler(t('explain.nomogram.total'), createRulerTicks(totalRange.low, totalRange.high)),
    ...outputAxes.map((axis) =>
      createRuler(
        getOutputTitle(axis),
        axis.ticks.map(({ prediction, total }, index) => ({
          position: normalizeTotal(total),
          label: formatOutput(axis, prediction),
          isOptional: !axis.isRisk || (index > 0 && index < axis.ticks.length - 1),
        })),
      ),
    ),
  ]
  return {
    rows: [
      [t('explain.predictor'), t('explain.value'), t('explain.nomogram.points')],
      ...predictors.flatMap(({ title, lines }) =>
        lines.flat().map(({ label, position }) => [title, label, position * FULL_SCALE]),
      ),
      ...outputAxes.flatMap((axis) =>
        axis.ticks.map(({ prediction, total }) => [
          getOutputTitle(axis),
          formatOutput(axis, prediction),
          total,
        ]),
      ),
    ],
    draw({ width, colours }) {
      const layout = computeNomogramLayout(scales, width)
      const renderItem = (): CustomSeriesRenderItemReturn =>
        renderNomogram(layout, predictors.length, colours)
      return {
        option: {
          series: [
            { type: 'custom', coordinateSystem: 'none', data: [0], silent: true, renderItem },
          ],
        },
        height: layout.bottoms[scales.length - 1] + 4,
      }
    },
  }
}

function createRulerTicks(low: number, high: number): Tick[] {
  const major = new Set(createRoundTicks(low, high, 14))
  const createTick = (value: number): Tick => ({
    position: (value - low) / (high - low),
    label: major.has(value) ? formatNumber(value) : '',
  })
  const [first, second] = major
  const step = (second - first) / 10
  return [...new Set([low, ...createRoundTicks(low, high, Infinity, step), high])].map(createTick)
}

function listTickLines(axis: NomogramAxis): Tick[][] {
  if ('segments' in axis)
    return axis.segments.map((ticks) =>
      ticks.map((valueTick, index) => {
        const tick = createValueTick(valueTick, index, ticks)
        const label = valueTick.openEnd
          ? undefined
          : formatCodedValue(axis.predictor, valueTick.value)
        return label === undefined ? tick : { ...tick, label }
      }),
    )
  // Levels with the same points share a label.
  const groupsByPoints = Map.groupBy(axis.groups, ({ points }) => points)
  const ticks = Array.from(groupsByPoints, ([points, groups]) => ({
    position: points / FULL_SCALE,
    label: groups.map(({ condition }) => formatCondition(axis.predictor, condition)).join(' / '),
  }))
  return [ticks.sort((a, b) => a.position - b.position)]
}

function createValueTick(
  { value, points, openEnd }: ValueTick,
  index: number,
  all: ValueTick[],
): Tick {
  const isEnd = index === 0 || index === all.length - 1
  const range = all[all.length - 1].value - all[0].value
  // An end is written to a thousandth of the range, or finer where the value itself is small.
  const digits = Math.max(3, Math.ceil(Math.log10(Math.abs(value) / range)) + 3)
  const displayValue = isEnd && range > 0 ? Number(value.toPrecision(Math.min(digits, 15))) : value
  return {
    position: points / FULL_SCALE,
    label: (openEnd ? OPEN_END_SIGNS[openEnd] : '') + formatFullPrecision(displayValue),
    isOptional: !isEnd,
  }
}

function renderNomogram(
  layout: Layout,
  predictorCount: number,
  colours: Colours,
): CustomSeriesRenderItemReturn {
  const { strokes, labels, left, right, bottoms } = layout
  const createLine = (shape: object, stroke: string, lineWidth = 1) =>
    ({ type: 'line', shape, style: { stroke, lineWidth } }) as const
  const guides = createRoundTicks(0, 1, 10).map((fraction) => {
    const x = left + fraction * (right - left)
    return { x1: x, x2: x, y1: bottoms[0] - 8, y2: bottoms[predictorCount] }
  })
  const texts = labels.map(({ text, x, y, align }) => ({
    type: 'text' as const,
    style: {
      text,
      x,
      y,
      align,
      fill: colours.text,
      fontFamily: FONT_FAMILY,
      fontSize: FONT_SIZE,
      lineHeight: LINE_HEIGHT,
    },
  }))
  return {
    type: 'group',
    children: [
      ...guides.map((shape) => createLine(shape, colours.grid)),
      ...strokes.map(({ shape, isRuler }) =>
        createLine(shape, isRuler ? colours.muted : colours.series[0], 1.25),
      ),
      ...texts,
    ],
  }
}
