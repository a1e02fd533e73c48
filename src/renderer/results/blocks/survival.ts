// A survival model's measures and curves across its horizons. They need only an evaluation, so a
// run and an external validation share them.
import type { MetricId } from '#core/metrics/registry'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { createNumberColumn } from '../../components/columns'
import {
  createFigure,
  createRow,
  type Blocks,
  type FigureBlock,
  type TableBlock,
} from '../../document/blocks'
import { joinSentences } from '../../document/wording'
import { createCalibrationChart } from '../charts/calibration'
import { createRocChart, listCurveLines, type Line } from '../charts/curves'
import { formatHorizon, listHorizonViews } from '../horizons'
import type { Evaluated } from '../metric-labels'
import { createEstimateTable, createMetricColumn } from './estimates'
import { createCurveFigures } from './figures'

const PREFIX = 'survival.horizons'
const HORIZON_METRICS: MetricId[] = [
  'auc',
  'brier',
  'scaledBrier',
  'observedExpected',
  'calibrationSlope',
]

/** Null for any other outcome type. */
export function createHorizonTable(candidate: Evaluated): TableBlock | null {
  if (!candidate.survival) return null
  return createEstimateTable<Evaluated>({
    title: t(`${PREFIX}.table`, { name: candidate.name }),
    hint: joinSentences([t(`${PREFIX}.tableHint`), candidate.optimism && t(`${PREFIX}.corrected`)]),
    columns: [
      { key: 'horizon', label: t('survival.horizon'), value: formatHorizon },
      createNumberColumn('events', t(`${PREFIX}.events`), (view) => view.classPatients[1]),
      createNumberColumn(
        'observed',
        t(`${PREFIX}.observed`),
        ({ classes: [{ prevalence, roc }] }) => (roc.length > 0 ? prevalence : null),
        formatPercent,
      ),
      ...HORIZON_METRICS.map((id) => createMetricColumn<Evaluated>(id, (view) => view.metrics)),
    ],
    rows: listHorizonViews(candidate),
  })
}

/** The ROC curves of all horizons in one figure, and likewise calibration. Null with one horizon. */
export function createHorizonCurvesRow(candidate: Evaluated): Blocks[number] {
  if (!candidate.survival?.otherHorizons.length) return null
  const lines = listHorizonViews(candidate).map((view): Line => ({
    ...listCurveLines({ candidates: [view], classes: [] })[0],
    name: formatHorizon(view),
  }))
  const values = { name: candidate.name }
  return createRow('equal', [
    createFigure(t(`${PREFIX}.roc`, values), t('results.curves.roc.hint'), createRocChart(lines)),
    createFigure(
      t(`${PREFIX}.calibration`, values),
      t(`${PREFIX}.calibrationHint`),
      createCalibrationChart(lines, { showsDetail: false }),
    ),
  ])
}

/** What follows the measures and curves of the primary horizon. Nothing with one horizon. */
export function createOtherHorizonBlocks(candidate: Evaluated, classes: readonly string[]): Blocks {
  if (!candidate.survival?.otherHorizons.length) return []
  return [
    createHorizonTable(candidate),
    createHorizonCurvesRow(candidate),
    ...createOtherDecisionRows(candidate, classes),
  ]
}

/** A decision curve for each horizon but the primary one, two to a row. */
function createOtherDecisionRows(candidate: Evaluated, classes: readonly string[]): Blocks {
  const figures = listHorizonViews(candidate)
    .filter((view) => view !== candidate)
    .flatMap((view): FigureBlock[] =>
      createCurveFigures({ candidates: [view], classes }, ['decision']),
    )
  return figures.flatMap((figure, index): Blocks => {
    if (index % 2 === 1) return []
    const next = figures.at(index + 1)
    return [next ? createRow('equal', [figure, next]) : { ...figure, size: 'narrow' }]
  })
}
