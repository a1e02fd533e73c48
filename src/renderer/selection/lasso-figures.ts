// The lasso selector's coefficient path and cross-validation curve.
import type { LassoDiagnostics } from '#core/methods/selectors/lasso/lasso'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import { createLineChart, type Point } from '../charts/line-chart'
import { createPathChart } from '../charts/path-chart'
import { createFigure, createRow, type OptionalBlock } from '../document/blocks'

export function createLassoFigures({
  path,
  losses,
  minIndex,
  oneErrorIndex,
}: LassoDiagnostics): OptionalBlock {
  const [min, oneError] = [path.lambdas[minIndex], path.lambdas[oneErrorIndex]]
  const marks =
    min === oneError
      ? [{ x: min, label: 'λ.min = λ.1se' }]
      : [
          { x: min, label: 'λ.min' },
          { x: oneError, label: 'λ.1se' },
        ]
  const points = losses.map(({ mean, standardError }, index): Point => [
    path.lambdas[index],
    mean,
    mean - standardError,
    mean + standardError,
  ])
  const title = t('coefficients.lasso.loss')
  return createRow('equal', [
    createFigure(
      t('coefficients.lasso.pathTitle'),
      t('coefficients.lasso.pathHint'),
      createPathChart(path, marks),
    ),
    createFigure(
      t('coefficients.lasso.title'),
      t('coefficients.lasso.hint', {
        min: formatNumber(min),
        oneError: formatNumber(oneError),
        minCount: path.termCounts[minIndex],
        oneErrorCount: path.termCounts[oneErrorIndex],
      }),
      createLineChart({
        x: { title: t('methods.elastic-net.parameters.lambda.label'), log: true },
        y: { title },
        series: [{ name: title, points }],
        marks,
      }),
    ),
  ])
}
