// The prediction instability plots, for the Explanation tab and the report.
import type { Instability, PredictionSpread } from '#core/explain/uncertainty/instability'
import type { RunResults } from '#core/run/results'
import { formatDecimal, formatNumber, formatProportion } from '../base/format'
import { t } from '../base/i18n'
import type { Axis } from '../charts/axes'
import { createLineChart, type Point } from '../charts/line-chart'
import { createFigure, type FigureBlock } from '../document/blocks'
import { joinSentences } from '../document/wording'
import { formatExplainedOutcome } from './shap-charts'

const CHART_HEIGHT = 330

export interface InstabilityView {
  method: string
  finding: string
  figures: FigureBlock[]
}

export function describeInstability(
  { refitCount, failedCount, patientCount, outputs }: Instability,
  { study, classes }: Pick<RunResults, 'study' | 'classes'>,
  classIndex: number,
): InstabilityView {
  const { overall, groups } = outputs[classIndex]
  const scale = classes.length === 1 ? 'value' : 'risk'
  const formatDifference = (difference: number): string =>
    scale === 'risk' ? formatDecimal(100 * difference, 1) : formatNumber(+difference.toPrecision(3))
  return {
    method: joinSentences([
      t('uncertainty.instability.method', {
        refits: refitCount + failedCount,
        patients: formatNumber(patientCount),
      }),
      failedCount > 0 && t('uncertainty.instability.failed', { count: failedCount }),
    ]),
    finding: t(`uncertainty.instability.${scale}.finding`, {
      outcome: formatExplainedOutcome({ ...study, classes }, classIndex),
      mape: formatDifference(overall.mape),
      width: formatDifference(overall.high - overall.low),
    }),
    figures: createFigures(groups, scale),
  }
}

function createFigures(groups: PredictionSpread[], scale: 'risk' | 'value'): FigureBlock[] {
  const createAxis = (title: string): Axis =>
    scale === 'risk' ? { title, min: 0, format: formatProportion } : { title }
  const x = createAxis(t(`uncertainty.instability.${scale}.original`))
  const mapeTitle = t('uncertainty.instability.mape.axis')
  const spreadChart = createLineChart({
    x,
    y: createAxis(t(`uncertainty.instability.${scale}.refit`)),
    height: CHART_HEIGHT,
    series: [
      {
        name: t('uncertainty.instability.spread.range'),
        points: groups.map(({ original, median, low, high }) => [original, median, low, high]),
      },
      {
        name: t('uncertainty.instability.spread.identity'),
        style: 'reference',
        points: [groups[0], groups[groups.length - 1]].map(({ original }): Point => [
          original,
          original,
        ]),
      },
    ],
  })
  const mapeChart = createLineChart({
    x,
    y: { ...createAxis(mapeTitle), min: 0 },
    height: CHART_HEIGHT,
    series: [
      {
        name: mapeTitle,
        style: 'points',
        points: groups.map(({ original, mape }) => [original, mape]),
      },
    ],
  })
  return [
    createFigure(
      t('uncertainty.instability.spread.title'),
      t('uncertainty.instability.spread.hint', { count: groups.length }),
      spreadChart,
    ),
    createFigure(
      t('uncertainty.instability.mape.title'),
      t('uncertainty.instability.mape.hint'),
      mapeChart,
    ),
  ]
}
