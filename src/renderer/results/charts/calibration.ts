// Observed against predicted risk, above a mirrored histogram of the first line's risks.
import type { CustomSeriesOption, SeriesOption } from 'echarts'
import type { CalibrationCurve, CalibrationPoint } from '#core/metrics/evaluation'
import type { Chart } from '../../charts/chart'
import { createLineChart, type Point, type Series } from '../../charts/line-chart'
import { findMax } from '../../charts/text'
import { t } from '../../base/i18n'
import {
  CURVE_HEIGHT,
  type Line,
  createReferenceLine,
  roundAxisEnd,
  createProportionAxis,
} from './curves'

type Side = 'events' | 'others'
const SIDES: Side[] = ['events', 'others']

const toPoint = ({ predicted, observed }: CalibrationPoint): Point => [predicted, observed]

const toBandPoint = ({ predicted, observed, low, high }: CalibrationPoint): Point =>
  low === undefined ? [predicted, observed] : [predicted, observed, low, high]

/** Without `showsDetail`, the first line has no groups and no histogram. */
export function createCalibrationChart(lines: readonly Line[], { showsDetail = true } = {}): Chart {
  const { grouped = [], distribution = [] } = showsDetail ? lines[0].calibration : {}
  const points = lines.flatMap(({ calibration }) => calibration.smoothed).concat(grouped)
  const end = roundAxisEnd(
    findMax(points.flatMap(({ predicted, observed }) => [predicted, observed])),
  )
  const band = showsDetail ? end / 5 : 0
  const y = createProportionAxis(t('results.curves.observed'), end)
  const groupSeries: Series = {
    name: t('results.curves.groups'),
    points: grouped.map(toPoint),
    style: 'points',
    colour: 0,
  }
  const curves = createLineChart({
    x: createProportionAxis(t('results.curves.predicted'), end),
    y: {
      ...y,
      min: -band,
      format: (proportion) => (proportion < 0 ? '' : (y.format?.(proportion) ?? '')),
    },
    series: [
      // Only the first line has its band, since several would hide each other.
      ...lines.map(({ name, calibration }, index) => ({
        name,
        points: calibration.smoothed.map(index === 0 ? toBandPoint : toPoint),
      })),
      ...(showsDetail ? [groupSeries] : []),
      createReferenceLine(t('results.curves.ideal'), [0, 0], [end, end]),
    ],
    height: CURVE_HEIGHT,
  })
  const histogramRows = SIDES.flatMap((side) =>
    distribution.map((bin) => [t(`results.curves.${side}`), (bin.from + bin.to) / 2, bin[side]]),
  )
  return {
    rows: [...curves.rows, ...histogramRows],
    draw(canvas) {
      const { option, height } = curves.draw(canvas)
      const { series, neutral } = canvas.colours
      const bars = [
        createHistogram(distribution, 'events', band, series[0]),
        createHistogram(distribution, 'others', band, neutral),
      ]
      return {
        height,
        option: { ...option, series: [...(option.series as SeriesOption[]), ...bars] },
      }
    },
  }
}

/** Each side has its own scale, so that a rare outcome's bars can still be seen. */
function createHistogram(
  bins: CalibrationCurve['distribution'],
  side: Side,
  band: number,
  fill: string,
): CustomSeriesOption {
  const nonEmptyBins = bins.filter((bin) => bin[side] > 0)
  const maxBinValue = findMax(nonEmptyBins.map((bin) => bin[side]))
  const direction = side === 'events' ? 1 : -1
  const middle = -band / 2
  return {
    type: 'custom',
    data: nonEmptyBins.map(({ from }) => [from, middle]),
    silent: true,
    clip: true,
    renderItem({ dataIndex }, { coord }) {
      const bin = nonEmptyBins[dataIndex]
      const [left, base] = coord([bin.from, middle])
      const [right, tip] = coord([bin.to, middle + (0.45 * band * bin[side]) / maxBinValue])
      const height = -direction * Math.max(1.5, base - tip)
      const shape = { x: left, y: base, width: Math.max(1, right - left - 1), height }
      return { type: 'rect', shape, style: { fill } }
    },
  }
}
