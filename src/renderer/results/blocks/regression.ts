// The figures, tables and sentences of a continuous outcome, from evaluations alone.
import type { PredictionGroup } from '#core/metrics/regression-plots'
import type { MeasurementSummary } from '#core/outcomes/regression/measurement-summary'
import { createNumberColumn } from '../../components/columns'
import {
  createFigure,
  createTableBlock,
  type FigureBlock,
  type TableBlock,
} from '../../document/blocks'
import { joinSentences } from '../../document/wording'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import {
  createAgreementChart,
  createMeanCalibrationChart,
  createResidualChart,
  createResidualHistogram,
} from '../charts/regression'
import { type Evaluated, formatMeasurement, getMetricName } from '../metric-labels'

const PREFIX = 'continuous.plots'

/** Only the calibration plot shows the candidates after the first. Empty with too few patients. */
export function createRegressionFigures(candidates: readonly Evaluated[]): FigureBlock[] {
  const allPlots = candidates.flatMap(({ name, regression }) =>
    regression ? { ...regression, name } : [],
  )
  const [plots] = allPlots
  if (!plots?.groups.length) return []
  const createPlot = (
    key: 'agreement' | 'residuals' | 'histogram',
    chart: FigureBlock['chart'],
  ): FigureBlock =>
    createFigure(
      t(`${PREFIX}.${key}.title`),
      t(`${PREFIX}.${key}.hint`, { name: plots.name }),
      chart,
    )
  return [
    createPlot('agreement', createAgreementChart(plots)),
    createFigure(
      t('results.curves.calibration.title'),
      t(`${PREFIX}.calibration.hint`, { name: plots.name }),
      createMeanCalibrationChart(allPlots),
    ),
    createPlot('residuals', createResidualChart(plots)),
    ...(plots.residuals.length > 0
      ? [createPlot('histogram', createResidualHistogram(plots))]
      : []),
  ]
}

export function createPredictionGroupTable({ name, regression }: Evaluated): TableBlock | null {
  const groups = regression?.groups ?? []
  if (groups.length < 2) return null
  const createValueColumn = (
    key: 'predicted' | 'observed' | 'deviation',
    getValue: (group: PredictionGroup) => number,
  ): ReturnType<typeof createNumberColumn<PredictionGroup>> =>
    createNumberColumn(key, t(`continuous.groups.${key}`), getValue, formatMeasurement)
  return createTableBlock<PredictionGroup>({
    title: t('continuous.groups.title', { name }),
    hint: t('continuous.groups.hint'),
    columns: [
      {
        key: 'group',
        label: t('continuous.groups.group'),
        value: (group) => groups.indexOf(group) + 1,
      },
      createValueColumn('predicted', ({ predicted }) => predicted),
      createValueColumn('observed', ({ observed }) => observed),
      createValueColumn('deviation', ({ residualDeviation }) => residualDeviation),
      createNumberColumn(
        'coverage',
        getMetricName('intervalCoverage'),
        ({ coverage }) => coverage,
        formatPercent,
      ),
    ],
    rows: groups,
  })
}

export function describePredictionError({ regression }: Evaluated, outcome: string): string {
  const { groups = [] } = regression ?? {}
  const typical: PredictionGroup | undefined = groups[groups.length >> 1]
  const [low, high] = (typical?.intervalOffsets ?? []).map(
    (offset) => (offset > 0 ? '+' : '') + formatMeasurement(offset),
  )
  return joinSentences([
    t('continuous.units', { outcome }),
    low !== undefined &&
      t('continuous.interval', { predicted: formatMeasurement(typical?.predicted), low, high }),
  ])
}

export function describeMeasurements(summary: MeasurementSummary): string {
  const [lower, median, upper] = summary.quartiles.map(formatMeasurement)
  const [mean, deviation] = [summary.mean, summary.standardDeviation].map(formatMeasurement)
  return t('continuous.distribution', { mean, deviation, lower, median, upper })
}
