// A figure for each predictor whose effect is a curve.
import type { EffectCurve } from '#core/explain/effect-curves'
import type { EffectMeasure, RegressionExplanation } from '#core/explain/regression'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import { formatColumn } from '../base/labels'
import { createLineChart, type Point } from '../charts/line-chart'
import { createFigure, createRow, type Blocks, type FigureBlock } from '../document/blocks'

export function createEffectCurveBlocks({ curves, effectMeasure }: RegressionExplanation): Blocks {
  const figures = curves.map((curve) => createEffectCurveFigure(curve, effectMeasure))
  return Array.from({ length: Math.ceil(figures.length / 2) }, (_, index) =>
    createRow('repeated', figures.slice(2 * index, 2 * index + 2)),
  )
}

function createEffectCurveFigure(
  { predictor, reference, points }: EffectCurve,
  effectMeasure: EffectMeasure,
): FigureBlock {
  const isRatio = effectMeasure !== 'difference'
  const toEffect = (estimate: number): number => (isRatio ? Math.exp(estimate) : estimate)
  const name = t(`explain.measures.${effectMeasure}.name`)
  const title = formatColumn(predictor)
  const line = points.map(({ value, estimate, margin }): Point =>
    margin === null
      ? [value, toEffect(estimate)]
      : [value, toEffect(estimate), toEffect(estimate - margin), toEffect(estimate + margin)],
  )
  const chart = createLineChart({
    x: { title },
    y: { title: name, log: isRatio },
    series: [{ name, points: line }],
    marks: [{ y: toEffect(0) }],
    height: 240,
  })
  const code = points[0].margin === null ? 'description' : 'withBand'
  return createFigure(
    t('explain.curves.title', { name: title }),
    t(`explain.curves.${code}`, { reference: formatNumber(reference) }),
    chart,
  )
}
