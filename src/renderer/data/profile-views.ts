// A column profile's summary statistics and distribution chart.
import { formatDateText } from '#core/import/date-text'
import type { ColumnProfile, Histogram } from '#core/table/profile'
import type { ColumnType } from '#core/table/table'
import { AXIS_PADDING, createValueAxis } from '../charts/axes'
import { createBarChart } from '../charts/bar-chart'
import type { Chart } from '../charts/chart'
import { withFrame } from '../charts/frame'
import { getSeriesColour } from '../charts/theme'
import { formatNumber, formatPercent } from '../base/format'
import { t } from '../base/i18n'
import { formatLevel, formatTerm } from '../base/labels'

export const MAX_BARS = 20
const MAX_LABEL_LENGTH = 80
const HISTOGRAM_HEIGHT = 230
const SPREAD = ['standardDeviation', 'lowerQuartile', 'median', 'upperQuartile'] as const
const ORDER = ['min', 'lowerQuartile', 'median', 'upperQuartile', 'max'] as const

interface ProfileStatistic {
  label: string
  text: string
  help?: string
}

const formatDay = (days: number): string => formatDateText(Math.floor(days))

export function listProfileStatistics(
  profile: ColumnProfile,
  type: ColumnType,
  rowCount: number,
): ProfileStatistic[] {
  const { missingCount: missing, distinctCount: distinct, summary } = profile
  const counts = [
    { label: t('data.profile.present'), text: formatNumber(rowCount - missing) },
    {
      label: t('data.profile.missing'),
      text: `${formatNumber(missing)} (${formatPercent(missing / rowCount)})`,
    },
    { label: t('data.profile.distinct'), text: formatNumber(distinct) },
  ]
  if (!summary) return counts
  const keys = type === 'date' ? ORDER : (['mean', 'standardDeviation', ...ORDER] as const)
  const statistics = keys.map((key) => {
    const helpKey = SPREAD.find((spreadKey) => spreadKey === key)
    return {
      label: t(`data.profile.${key}`),
      text: type === 'date' ? formatDay(summary[key] ?? 0) : formatNumber(summary[key]),
      help: helpKey && t(`data.profile.help.${helpKey}`),
    }
  })
  return [...counts, ...statistics]
}

export function createDistributionChart(
  profile: ColumnProfile,
  name: string,
  type: ColumnType,
): Chart {
  // Bin edges are already rounded; further rounding could make adjacent labels equal.
  if (profile.summary)
    return createHistogramChart(
      profile.summary.histogram,
      formatTerm(name),
      type === 'date' ? formatDateText : String,
    )
  const levels = profile.levels?.slice(0, MAX_BARS) ?? []
  const title = t('data.list.rows')
  return createBarChart({
    labels: levels
      .map(({ level }) => formatLevel(name, level))
      .map((level) =>
        level.length > MAX_LABEL_LENGTH ? `${level.slice(0, MAX_LABEL_LENGTH)}…` : level,
      ),
    series: [{ name: title, values: levels.map(({ count }) => count) }],
    x: { title },
  })
}

function createHistogramChart(
  { edges, counts }: Histogram,
  name: string,
  formatEdge: (edge: number) => string,
): Chart {
  const title = t('data.list.rows')
  const labels = edges.map(formatEdge)
  const hidden = { type: 'category' as const, show: false }
  return {
    rows: [
      [t('data.profile.from'), t('data.profile.below'), title],
      ...counts.map((count, bin) => [labels[bin], labels[bin + 1], count]),
    ],
    draw: ({ width, colours }) =>
      withFrame(
        {
          // Bars use a hidden axis of bins; the visible axis has a tick at each bin edge.
          xAxis: [
            { ...hidden, data: labels.slice(1) },
            { type: 'category', position: 'bottom', boundaryGap: false, name, data: labels },
          ],
          yAxis: {
            ...createValueAxis({ title }, HISTOGRAM_HEIGHT, { fromZero: true }),
            minInterval: 1,
          },
          tooltip: {
            formatter: (hovered) => {
              const bin = [hovered].flat()[0].dataIndex
              const range = t('data.profile.bin', { from: labels[bin], below: labels[bin + 1] })
              return `${range}\n${title}: ${formatNumber(counts[bin])}`
            },
          },
          series: {
            type: 'bar',
            data: counts,
            barCategoryGap: 1,
            color: getSeriesColour(colours, 0),
          },
        },
        { width, height: HISTOGRAM_HEIGHT + AXIS_PADDING },
      ),
  }
}
