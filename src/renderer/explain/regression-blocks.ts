// Blocks that present a regression: equation, odds ratios, nomogram and points score.
import { NOMOGRAM_LIMITS, type RegressionExplanation } from '#core/explain/regression'
import {
  type Blocks,
  createFigure,
  createParagraph,
  createRow,
  createTableBlock,
  type OptionalBlock,
} from '../document/blocks'
import { joinSentences } from '../document/wording'
import { formatDecimal } from '../base/format'
import { t } from '../base/i18n'
import {
  createBaselineColumns,
  createEquationColumns,
  listEquationRows,
  createImputationColumns,
} from './equation-tables'
import { createNomogramChart } from './nomogram-chart'
import { MAX_PLOTTED, createOddsColumns, createOddsForestPlot } from './odds-views'
import {
  createAccuracyColumns,
  createChoiceColumns,
  listChoiceRows,
  MEASURES,
  createRiskColumns,
} from './score-tables'
import { formatEvent, formatEventName } from './wording'
import { formatClass, formatColumn } from '../base/labels'
import { createEffectCurveBlocks } from './effect-curve-blocks'

const EQUATION_PAGE_SIZE = 200
/** A points score is unusable in parts, so its tables are never paged. */
const SCORE_PAGE_SIZE = 1000

function formatAddend(value: number): string {
  return `${value < 0 ? '−' : '+'} ${Number(Math.abs(value).toPrecision(4))}`
}

function describeEquation(explanation: RegressionExplanation): string {
  const { outcome, classes, effectMeasure, equation } = explanation
  if (equation.residualBounds) {
    const { scale, ...offsets } = equation.residualBounds
    const [low, high] = [offsets.low, offsets.high].map(
      (offset) => formatAddend(offset) + (scale ? ' × s' : ''),
    )
    const prediction = t('explain.equation.measurement', {
      outcome: formatColumn(outcome),
      low,
      high,
    })
    if (!scale) return prediction
    const [min, intercept] = [scale.min, scale.intercept].map((value) =>
      Number(value.toPrecision(4)),
    )
    return `${prediction}\n${t('continuous.intervalScale', { min, intercept, slope: formatAddend(scale.slope) })}`
  }
  if (classes.length > 2) return t('explain.equation.severalClasses')
  if (effectMeasure === 'odds')
    return t('explain.equation.twoClasses', { event: formatEvent(explanation) })
  const event = formatEventName(explanation)
  return t(`explain.equation.${equation.baseline?.length ? 'survival' : 'hazardOnly'}`, { event })
}

export function createEquationBlocks(explanation: RegressionExplanation): Blocks {
  const { classes, equation, horizon, effectMeasure } = explanation
  const { baseline = [] } = equation
  return [
    createTableBlock({
      title: t('explain.equation.title'),
      hint: equation.baseline?.length === 0 ? undefined : t('explain.equation.hint'),
      before: [
        { kind: 'equation', text: describeEquation(explanation) },
        createParagraph(t('explain.equation.notation'), 'muted'),
      ],
      columns: createEquationColumns(classes),
      rows: listEquationRows(equation),
      pageSize: EQUATION_PAGE_SIZE,
    }),
    baseline.length > 0 &&
      createTableBlock({
        title: t('explain.baseline.title'),
        hint: t(
          `explain.baseline.${effectMeasure === 'subdistribution' ? 'competingHint' : 'hint'}`,
        ),
        columns: createBaselineColumns(baseline, horizon?.unit),
        rows: baseline,
      }),
    createImputationTable(explanation),
  ]
}

export function createImputationTable({ equation }: RegressionExplanation): OptionalBlock {
  return (
    equation.imputation.length > 0 &&
    createTableBlock({
      title: t('explain.imputation.title'),
      hint: t('explain.imputation.hint'),
      columns: createImputationColumns(equation),
      rows: equation.imputation,
    })
  )
}

function describeEffects(explanation: RegressionExplanation): string {
  const { outcome, classes, effectMeasure } = explanation
  if (effectMeasure === 'difference')
    return t('explain.measures.difference.description', { outcome: formatColumn(outcome) })
  if (classes.length > 2)
    return t('explain.odds.severalClasses', { reference: formatClass(classes[0]) })
  const event = (effectMeasure === 'odds' ? formatEvent : formatEventName)(explanation)
  return t(`explain.measures.${effectMeasure}.description`, { event })
}

/** A report omits the table where its multivariable regression has the same estimates. */
export function createOddsRatioBlocks(
  explanation: RegressionExplanation,
  includesTable = true,
): Blocks {
  const { effectMeasure, oddsRatios } = explanation
  const { rows, intervals, isConditional, imputationCount } = oddsRatios
  if (rows.length === 0) return []
  const name = t(`explain.measures.${effectMeasure}.plural`)
  const description = joinSentences([
    describeEffects(explanation),
    t(`explain.odds.intervals.${intervals}`),
    isConditional && t('coefficients.conditional'),
    imputationCount > 0 && t('coefficients.imputed', { count: imputationCount }),
    rows.length > MAX_PLOTTED && t('explain.odds.largest', { count: MAX_PLOTTED }),
  ])
  const hasSpline = rows.some(({ change }) => change.kind === 'values')
  return [
    createFigure(name, description, createOddsForestPlot(explanation)),
    includesTable &&
      createTableBlock({
        title: t('explain.odds.tableTitle', { name }),
        hint: joinSentences([t('explain.odds.tableHint'), hasSpline && t('explain.odds.splines')]),
        columns: createOddsColumns(explanation),
        rows,
      }),
    ...createEffectCurveBlocks(explanation),
  ]
}

function describeNomogramOutput(explanation: RegressionExplanation): string {
  const { outcome, effectMeasure } = explanation
  if (effectMeasure === 'difference')
    return t('explain.nomogram.outputs.value', { outcome: formatColumn(outcome) })
  return effectMeasure === 'odds'
    ? t('explain.nomogram.outputs.risk', { event: formatEvent(explanation) })
    : t('explain.nomogram.outputs.horizons', { event: formatEventName(explanation) })
}

/** The nomogram, or the reason why there is none. */
export function createNomogramBlocks(explanation: RegressionExplanation): Blocks {
  const { nomogram, unavailableReason } = explanation
  if (unavailableReason)
    return [
      { kind: 'heading', level: 3, text: t('explain.obstacles.title') },
      createParagraph(t(`explain.obstacles.${unavailableReason}`, NOMOGRAM_LIMITS), 'muted'),
    ]
  if (!nomogram) return []
  const hasTurningAxis = nomogram.axes.some(
    (axis) => 'segments' in axis && axis.segments.length > 1,
  )
  const description = joinSentences([
    t('explain.nomogram.description', { output: describeNomogramOutput(explanation) }),
    hasTurningAxis && t('explain.nomogram.turns'),
  ])
  return [
    createFigure(
      t('explain.nomogram.title'),
      description,
      createNomogramChart(nomogram, explanation.horizon?.unit),
    ),
  ]
}

export function createPointsScoreBlocks(explanation: RegressionExplanation): Blocks {
  const { score } = explanation
  if (!score) return []
  const differences = t('explain.score.differences', {
    mean: formatDecimal(100 * score.accuracy.meanDifference, 1),
    largest: formatDecimal(100 * score.accuracy.maxDifference, 1),
  })
  return [
    createRow('sidebar', [
      createTableBlock({
        title: t('explain.score.title'),
        hint: t('explain.score.hint', { event: formatEvent(explanation) }),
        columns: createChoiceColumns(),
        rows: listChoiceRows(score),
        pageSize: SCORE_PAGE_SIZE,
        highlight: (row) => row.isShaded,
      }),
      createTableBlock({
        title: t('explain.score.riskTable'),
        columns: createRiskColumns(),
        rows: score.risks,
        pageSize: SCORE_PAGE_SIZE,
      }),
    ]),
    createTableBlock({
      title: t('explain.score.lossTitle'),
      hint: t('explain.score.lossHint'),
      before: [createParagraph(differences)],
      columns: createAccuracyColumns(score),
      rows: MEASURES,
    }),
  ]
}
