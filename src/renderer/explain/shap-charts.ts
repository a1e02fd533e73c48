// SHAP values over many patients: the beeswarm, and the dependence plot of one predictor.
import type { ScatterSeriesOption, YAXisComponentOption } from 'echarts'
import type {
  ContributionSummary,
  PredictorContributions,
} from '#core/explain/contribution-summary'
import { mean } from '#core/numerics/vectors'
import { getPrimaryHorizon } from '#core/table/horizons'
import type { Horizon } from '#core/spec/study'
import { formatDecimal, formatFollowUpTime, formatNumber, formatPercent } from '../base/format'
import { t } from '../base/i18n'
import { formatClass, formatColumn, formatLevel, listCodedLevels } from '../base/labels'
import { AXIS_PADDING, createLabelAxis, createMarkLines, createValueAxis } from '../charts/axes'
import type { Chart } from '../charts/chart'
import { withFrame } from '../charts/frame'
import { createLineChart, type Point } from '../charts/line-chart'
import { findMax, measureTextWidth } from '../charts/text'
import { createFigure, type FigureBlock } from '../document/blocks'
import { joinSentences } from '../document/wording'
import { predictsRisk } from './analysis-charts'

/** Dots within one of this many intervals of the axis are stacked. */
const SWARM_INTERVAL_COUNT = 90
/** As fractions of a row's height. */
const SWARM = { maxHalfHeight: 0.42, maxSpacing: 0.12 }
const MIN_ROW_HEIGHT = 30
/** From a predictor's lowest value to its highest: blue to red, as SHAP plots customarily are. */
const SHADES = ['#1e88e5', '#8f4bb8', '#ff0d57']
const TERTILE_SHADES = { low: 0, middle: 0.5, high: 1, other: null }
const MONOCHROME_SHADES = ['#c4c4c4', '#000000']

interface SwarmRow {
  label: string
  /** Shown on the right. */
  summary: number
  values: number[]
  /** Each value's colour, from 0 for the predictor's lowest value to 1, or null for none. */
  shades: (number | null)[]
}

/** What is explained: a class, at the primary horizon if there is one, or a continuous outcome. */
export function formatExplainedOutcome(
  { outcome, classes, horizon }: { outcome: string; classes: string[]; horizon?: Horizon },
  classIndex: number,
): string {
  if (classes.length === 1) return formatColumn(outcome)
  const name = `${formatColumn(outcome)} = ${formatClass(classes[classIndex])}`
  if (!horizon) return name
  const time = formatFollowUpTime(getPrimaryHorizon(horizon), horizon.unit)
  return t('explain.atHorizon', { name, time })
}

export function createBeeswarmFigure(summary: ContributionSummary, className: string): FigureBlock {
  const { rowCount, baseline, method, predictorCount, predictors } = summary
  const description = joinSentences([
    t('explain.contributions.description', {
      rows: rowCount,
      class: className,
      baseline: (predictsRisk() ? formatPercent : formatNumber)(baseline),
    }),
    method === 'sampled' && t('explain.contributions.sampled'),
    predictorCount > predictors.length && t('explain.top', { count: predictors.length }),
  ])
  const chart = createSwarmChart(predictors.map(toSwarmRow))
  return createFigure(t('explain.contributions.title'), description, chart)
}

/** Null for a summary of version 1. */
export function createShapDependenceFigure({
  name,
  values,
  inputs,
}: PredictorContributions): FigureBlock | null {
  if (!inputs) return null
  const predictor = formatColumn(name)
  const title = t('shap.dependence.title', { predictor })
  const hasTwoValues = new Set(inputs.filter((input) => input !== null)).size <= 2
  if (hasTwoValues || inputs.some((input) => typeof input === 'string') || listCodedLevels(name)) {
    const rows = Array.from(
      Map.groupBy(values, (_, row) => inputs[row]),
      ([input, levelValues]): SwarmRow => ({
        label:
          input === null
            ? t('shap.dependence.otherLevels')
            : formatLevel(name, String(roundMean(input))),
        summary: mean(levelValues),
        values: levelValues,
        shades: levelValues.map(() => null),
      }),
    ).sort((a, b) => b.summary - a.summary)
    return createFigure(title, t('shap.dependence.levelsHint'), createSwarmChart(rows))
  }
  const points = inputs.flatMap((input, row): Point[] =>
    input === null ? [] : [[Number(input), getScale() * values[row]]],
  )
  const hint = joinSentences([
    t('shap.dependence.hint'),
    points.length < values.length &&
      t('shap.dependence.omitted', { count: values.length - points.length }),
  ])
  const chart = createLineChart({
    x: { title: predictor },
    y: { title: t('explain.contributions.axis') },
    series: [{ name: predictor, points, style: 'points' }],
    marks: [{ y: 0 }],
  })
  return createFigure(title, hint, chart)
}

/** A report's inputs are means of several patients, with many digits. */
function roundMean(input: number | string): number | string {
  return typeof input === 'string' || Number.isInteger(input) ? input : Number(input.toPrecision(4))
}

function getScale(): number {
  return predictsRisk() ? 100 : 1
}

/** A predictor with two levels is drawn as the indicator of the second. */
function toSwarmRow(predictor: PredictorContributions): SwarmRow {
  const { name, meanMagnitude, values, inputs, kinds = [] } = predictor
  const row = { label: formatColumn(name), summary: meanMagnitude, values }
  if (!inputs) return { ...row, shades: kinds.map((kind) => TERTILE_SHADES[kind]) }
  const levels = [...new Set(inputs.filter((input) => typeof input === 'string'))].sort()
  if (levels.length !== 2) return { ...row, shades: computeShades(inputs) }
  return {
    ...row,
    label: `${row.label} = ${formatLevel(name, levels[1])}`,
    shades: inputs.map((input) => (input === null ? null : Number(input === levels[1]))),
  }
}

/** By mid-rank, so that a skewed predictor uses the whole scale. */
function computeShades(inputs: (number | string | null)[]): SwarmRow['shades'] {
  const sorted = inputs.filter((input) => typeof input === 'number').sort((a, b) => a - b)
  const getRank = (value: number): number => sorted.indexOf(value) + sorted.lastIndexOf(value)
  const [lowest, highest] = [sorted[0], sorted[sorted.length - 1]].map(getRank)
  return inputs.map((input) =>
    typeof input === 'number' && highest > lowest
      ? (getRank(input) - lowest) / (highest - lowest)
      : null,
  )
}

/** Each value's vertical offset, so that a row's outline shows where its values are dense. */
function computeSwarmOffsets(values: number[], intervalWidth: number): number[] {
  const counts = new Map<number, number>()
  const levels = values.map((value) => {
    const interval = Math.round(value / intervalWidth)
    const rank = counts.get(interval) ?? 0
    counts.set(interval, rank + 1)
    return Math.ceil(rank / 2) * (rank % 2 ? 1 : -1)
  })
  const spacing = Math.min(SWARM.maxSpacing, SWARM.maxHalfHeight / Math.max(1, ...levels))
  return levels.map((level) => level * spacing)
}

function createSwarmChart(rows: SwarmRow[]): Chart {
  const x = { title: t('explain.contributions.axis') }
  const scale = getScale()
  const allValues = rows.flatMap(({ values }) => values)
  const range = Math.max(0, ...allValues) - Math.min(0, ...allValues) || 1
  const dots = rows.flatMap(({ label, values, shades }, row) =>
    computeSwarmOffsets(values, range / SWARM_INTERVAL_COUNT).map((offset, index) => ({
      label,
      shade: shades[index],
      point: [scale * values[index], row + 0.5 + offset],
    })),
  )
  const shaded = dots.flatMap(({ shade, point }) => (shade === null ? [] : [[...point, shade]]))
  const unshaded = dots.flatMap(({ shade, point }) => (shade === null ? [point] : []))
  const hasShades = shaded.length > 0
  return {
    rows: [
      [t('explain.predictor'), t('shap.beeswarm.rank'), x.title],
      ...dots.map(({ label, shade, point }) => [label, shade, point[0]]),
    ],
    draw({ width, colours }) {
      const labels = rows.map(({ label }) => label)
      const { axis, rowHeight } = createLabelAxis(labels, width * 0.8)
      const summaries = rows.map(({ summary }) =>
        predictsRisk() ? formatDecimal(scale * summary, 1) : formatNumber(summary),
      )
      const yAxis = [
        axis,
        { ...axis, data: summaries, position: 'right', axisLine: { show: false } },
        { type: 'value', min: 0, max: rows.length, inverse: true, show: false },
      ] as YAXisComponentOption[]
      const common = { type: 'scatter', yAxisIndex: 2, symbolSize: 5, silent: true } as const
      const unshadedName = t('shap.beeswarm.unordered')
      const series: ScatterSeriesOption[] = [
        { ...common, data: shaded, markLine: createMarkLines([{ x: 0 }], colours) },
        {
          ...common,
          name: unshadedName,
          data: unshaded,
          symbol: hasShades ? 'emptyCircle' : 'circle',
          itemStyle: { color: hasShades ? colours.neutral : colours.series[0] },
        },
      ]
      const plotHeight = rows.length * Math.max(rowHeight, MIN_ROW_HEIGHT)
      const ends = [t('shap.beeswarm.high'), t('shap.beeswarm.low')]
      const visualMap = {
        show: hasShades,
        seriesIndex: 0,
        dimension: 2,
        min: 0,
        max: 1,
        text: ends,
        inRange: { color: colours.isMonochrome ? MONOCHROME_SHADES : SHADES },
        right: 0,
        top: 0,
        itemWidth: 10,
        itemHeight: Math.min(140, plotHeight),
        hoverLink: false,
      }
      return withFrame(
        { xAxis: createValueAxis(x, width * 0.55), yAxis, series, visualMap },
        {
          width,
          height: plotHeight + AXIS_PADDING,
          legend: hasShades && unshaded.length > 0 ? [unshadedName] : [],
          right: hasShades ? findMax(ends.map(measureTextWidth)) + 12 : 0,
        },
      )
    },
  }
}
