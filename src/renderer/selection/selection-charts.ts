// Charts of a selector's results and of selection stability across folds.
import type { MagDiagnostics } from '#core/methods/selectors/forest/mag'
import type { ShavingDiagnostics } from '#core/methods/selectors/forest/rf-shaving'
import type { SelectionReport } from '#core/pipeline/selection-report'
import type { Stability } from '#core/methods/selectors/stability'
import { getMethodName } from '../draft/describe-candidate'
import { createBarChart } from '../charts/bar-chart'
import type { Chart } from '../charts/chart'
import { createHeatMap } from '../charts/heat-map'
import { createLineChart } from '../charts/line-chart'
import { formatDecimal, formatNumber, formatPercent, formatWholePercent } from '../base/format'
import { t } from '../base/i18n'
import { formatTerm } from '../base/labels'

const MAX_BARS = { frequencies: 20, importances: 12 }

export function describeKeptFeatures({ method, keptCount, featureCount }: SelectionReport): string {
  return t(keptCount > 0 ? 'selection.kept' : 'selection.keptNone', {
    name: getMethodName(method),
    kept: formatNumber(keptCount),
    total: formatNumber(featureCount),
  })
}

export function createSimilarityChart({ similarity: { names, values } }: SelectionReport): Chart {
  const axis = { title: t('selection.ranking.feature'), labels: names.map(formatTerm) }
  const format = (value: number): string => formatDecimal(value, 2)
  return createHeatMap({ x: axis, y: axis, values, range: [0, 1], format })
}

export function createImportancesChart(diagnostics: MagDiagnostics): Chart {
  const topFeatures = diagnostics.importances.slice(0, MAX_BARS.importances)
  return createBarChart({
    labels: topFeatures.map(({ name }) => formatTerm(name)),
    series: (['gini', 'permutation'] as const).map((kind) => ({
      name: t(`selection.mag.${kind}`),
      values: topFeatures.map((importance) => importance[kind]),
    })),
    x: { title: t('selection.mag.share'), format: formatPercent },
  })
}

/** The out-of-bag error of each set of features that MAG or shaving tried. */
export function createOutOfBagChart(diagnostics: MagDiagnostics | ShavingDiagnostics): Chart {
  const trials = diagnostics.kind === 'mag' ? diagnostics.segments : diagnostics.steps
  const points = trials
    .filter(({ size }) => size > 0)
    .map(({ size, error }) => [size, error] as const)
  return createLineChart({
    x: { title: t('selection.curve.size'), log: diagnostics.kind === 'rf-shaving' },
    y: { title: t('selection.outOfBag.error'), format: formatPercent },
    series: [{ name: t('selection.outOfBag.error'), points, style: 'dotted' }],
    height: diagnostics.kind === 'mag' ? 400 : 260,
    marks: [{ x: trials[diagnostics.chosen].size, label: t('selection.outOfBag.lowest') }],
  })
}

export function createFrequencyChart({ frequencies }: Stability): Chart {
  const topFeatures = frequencies.slice(0, MAX_BARS.frequencies)
  const title = t('selection.stability.share')
  const createChart = (subset: typeof frequencies): Chart =>
    createBarChart({
      labels: subset.map(({ name }) => formatTerm(name)),
      series: [{ name: title, values: subset.map(({ share: proportion }) => proportion) }],
      x: { title, max: 1, format: formatWholePercent },
    })
  // The CSV lists them all.
  return { ...createChart(topFeatures), rows: createChart(frequencies).rows }
}

/** The bands are those of Nogueira, Sechidis and Brown (2018). */
export function describeStability({ index, meanKept }: Stability): string {
  const band = index === null ? 'none' : index > 0.75 ? 'high' : index >= 0.4 ? 'middle' : 'low'
  return t(`selection.stability.bands.${band}`, {
    index: formatDecimal(index, 2),
    kept: formatDecimal(meanKept, 1),
  })
}
