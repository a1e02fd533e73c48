// Plots of a continuous outcome. They are drawn from groups of patients, never from rows.
import type { CustomSeriesOption, SeriesOption } from 'echarts'
import type { CalibrationPoint } from '#core/metrics/evaluation'
import type { Percentiles, PredictionGroup, RegressionPlots } from '#core/metrics/regression-plots'
import type { Chart } from '../../charts/chart'
import { createLineChart, type Point, type Series } from '../../charts/line-chart'
import { formatProportion } from '../../base/format'
import { t } from '../../base/i18n'
import { createReferenceLine, CURVE_HEIGHT } from './curves'

const PREFIX = 'continuous.plots'

export interface NamedPlots extends RegressionPlots {
  name: string
}

/** The median, within the bands of the middle 50% and 80%. */
function listBandSeries(
  groups: PredictionGroup[],
  getPercentiles: (group: PredictionGroup) => Percentiles,
): Series[] {
  const listPoints = (lowIndex: number): Point[] =>
    groups.map((group) => {
      const percentiles = getPercentiles(group)
      return [group.predicted, percentiles[2], percentiles[lowIndex], percentiles[4 - lowIndex]]
    })
  return [
    { name: t(`${PREFIX}.bands`), points: listPoints(1), style: 'dotted', colour: 0 },
    { name: t(`${PREFIX}.bands`), points: listPoints(0), colour: 0 },
  ]
}

function findPredictedRange(points: readonly CalibrationPoint[]): number[] {
  const values = points.map(({ predicted }) => predicted)
  return [Math.min(...values), Math.max(...values)]
}

function createObservedChart(series: Series[], points: readonly CalibrationPoint[]): Chart {
  const [low, high] = findPredictedRange(points)
  return createLineChart({
    x: { title: t(`${PREFIX}.predicted`) },
    y: { title: t(`${PREFIX}.observed`) },
    series: [...series, createReferenceLine(t('results.curves.ideal'), [low, low], [high, high])],
    height: CURVE_HEIGHT,
  })
}

export function createAgreementChart({ groups }: RegressionPlots): Chart {
  return createObservedChart(
    listBandSeries(groups, ({ observedPercentiles }) => observedPercentiles),
    groups,
  )
}

export function createMeanCalibrationChart(plots: readonly NamedPlots[]): Chart {
  const toPoints = (points: CalibrationPoint[]): Point[] =>
    points.map(({ predicted, observed }) => [predicted, observed])
  const { groups } = plots[0]
  return createObservedChart(
    [
      ...plots.map(({ name, smoothed }) => ({ name, points: toPoints(smoothed) })),
      { name: t(`${PREFIX}.groupMeans`), points: toPoints(groups), style: 'points', colour: 0 },
    ],
    [...groups, ...plots.flatMap(({ smoothed }) => smoothed)],
  )
}

export function createResidualChart({ groups }: RegressionPlots): Chart {
  const bounds = groups[0].intervalOffsets.map((_, side): Series => ({
    name: t(`${PREFIX}.bounds`),
    points: groups.map(({ predicted, intervalOffsets }) => [predicted, intervalOffsets[side]]),
    style: 'reference',
  }))
  return createLineChart({
    x: { title: t(`${PREFIX}.predicted`) },
    y: { title: t(`${PREFIX}.residual`) },
    series: [
      ...listBandSeries(groups, ({ residualPercentiles }) => residualPercentiles),
      ...bounds,
    ],
    height: CURVE_HEIGHT,
  })
}

export function createResidualHistogram({ residuals }: RegressionPlots): Chart {
  const [x, y] = [t(`${PREFIX}.residual`), t(`${PREFIX}.proportion`)]
  const axes = createLineChart({
    x: { title: x },
    y: { title: y, min: 0, format: formatProportion },
    series: [],
    marks: [{ x: 0 }],
    height: CURVE_HEIGHT,
  })
  const limits = [t('shell.format.low', { name: x }), t('shell.format.high', { name: x })]
  const data = residuals.map(({ from, to, proportion }) => [from, to, proportion])
  return {
    rows: [[...limits, y], ...data],
    draw(canvas) {
      const { option, height } = axes.draw(canvas)
      const bars: CustomSeriesOption = {
        type: 'custom',
        data,
        encode: { x: [0, 1], y: 2 },
        silent: true,
        renderItem({ dataIndex }, { coord }) {
          const { from, to, proportion } = residuals[dataIndex]
          const [[left, top], [right, base]] = [coord([from, proportion]), coord([to, 0])]
          const shape = {
            x: left,
            y: top,
            width: Math.max(1, right - left - 1),
            height: base - top,
          }
          return { type: 'rect', shape, style: { fill: canvas.colours.series[0] } }
        },
      }
      return { height, option: { ...option, series: [bars, ...(option.series as SeriesOption[])] } }
    },
  }
}
