// 2D projection of the rows, including those that a correction adds or drops.
import type { PreviewPoint, RebalancePreview } from '#core/previews/rebalance'
import type { Chart } from '../charts/chart'
import { createLineChart } from '../charts/line-chart'
import { formatPercent } from '../base/format'
import { t } from '../base/i18n'
import { formatClass } from '../base/labels'

const KINDS = ['real', 'dropped', 'synthetic', 'boundary', 'pure', 'outlying'] as const
/** With more classes, one series per class and kind would be indistinguishable. */
const MAX_CLASSES_BY_KIND = 2

function getPointKind({ isSynthetic, isDropped, region }: PreviewPoint): (typeof KINDS)[number] {
  return isSynthetic ? 'synthetic' : isDropped ? 'dropped' : (region ?? 'real')
}

export function createProjectionChart({ projection }: RebalancePreview, classes: string[]): Chart {
  const getSeriesName = (point: PreviewPoint): string => {
    const name = formatClass(classes[point.classIndex])
    const kind = getPointKind(point)
    if (kind === 'real') return name
    const kindLabel = t(`imbalance.kinds.${kind}`)
    if (classes.length > MAX_CLASSES_BY_KIND) return kindLabel
    return t('imbalance.projection.series', { name, kind: kindLabel })
  }
  // Later series are drawn on top, so a minority class's real rows stay visible.
  const getLayerIndex = (point: PreviewPoint): number => KINDS.indexOf(getPointKind(point))
  const ordered = projection.points.toSorted(
    (a, b) => getLayerIndex(a) - getLayerIndex(b) || a.classIndex - b.classIndex,
  )
  const [x, y] = (['first', 'second'] as const).map((axis, index) => ({
    title: t(`imbalance.projection.${axis}`, {
      share: formatPercent(projection.explainedVariance[index], 0),
    }),
  }))
  const series = Array.from(Map.groupBy(ordered, getSeriesName), ([name, members]) => ({
    name,
    points: members.map((point) => [point.x, point.y] as const),
    style: 'points' as const,
  }))
  return createLineChart({ x, y, series, height: 340 })
}
