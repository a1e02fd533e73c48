// The figures of a candidate's predictions.
import type { Chart } from '../../charts/chart'
import { createHeatMap } from '../../charts/heat-map'
import { createFigure, type FigureBlock } from '../../document/blocks'
import { t } from '../../base/i18n'
import { createCalibrationChart } from '../charts/calibration'
import {
  listClassLines,
  type CurveProps,
  createDecisionChart,
  createImpactChart,
  type Line,
  listCurveLines,
  createPrecisionRecallChart,
  createRocChart,
  formatCurveTitle,
} from '../charts/curves'
import { formatHorizonTitle } from '../horizons'
import type { Evaluated } from '../metric-labels'
import { formatClass } from '../../base/labels'

const CURVES = {
  roc: createRocChart,
  calibration: createCalibrationChart,
  precisionRecall: createPrecisionRecallChart,
  decision: createDecisionChart,
  impact: ([line]) => createImpactChart(line),
} satisfies Record<string, (lines: readonly Line[]) => Chart>

type CurveKind = keyof typeof CURVES
const CURVE_KINDS = Object.keys(CURVES) as CurveKind[]

export function createCurveFigures(props: CurveProps, kinds = CURVE_KINDS): FigureBlock[] {
  const lines = listCurveLines(props)
  return kinds.map((kind) =>
    createFigure(
      formatCurveTitle(t(`results.curves.${kind}.title`), props),
      t(`results.curves.${kind}.hint`, { name: lines[0].name }),
      CURVES[kind](lines),
    ),
  )
}

export function createClassRocFigure(
  candidate: Evaluated,
  classes: readonly string[],
): FigureBlock {
  return createFigure(
    t('results.curves.classRoc.title', { name: candidate.name }),
    t('results.curves.classRoc.hint'),
    createRocChart(listClassLines(candidate, classes)),
  )
}

export function createConfusionFigure(
  candidate: Evaluated,
  classes: readonly string[],
): FigureBlock {
  const { name, repeats, confusion, survival } = candidate
  // The status at the horizon is not the outcome column's level, whose event can come later.
  const labels = survival
    ? [t('survival.classes.noEvent'), t('survival.classes.event')]
    : classes.map(formatClass)
  return createFigure(
    formatHorizonTitle(t('results.confusion.title', { name }), candidate),
    t(repeats > 1 ? 'results.confusion.averaged' : 'results.confusion.hint', { repeats }),
    createHeatMap({
      x: { title: t('results.confusion.predicted'), labels },
      y: { title: t('results.confusion.observed'), labels },
      values: confusion,
    }),
  )
}
