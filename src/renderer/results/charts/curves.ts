// ROC, precision-recall, decision and clinical impact curves, each of one class against the rest.
import type { ClassEvaluation, Estimate, ThresholdRow } from '#core/metrics/evaluation'
import type { Axis } from '../../charts/axes'
import type { Chart } from '../../charts/chart'
import { createLineChart, type Point, type Series } from '../../charts/line-chart'
import { findMax } from '../../charts/text'
import { formatDecimal, formatInterval, formatProportion } from '../../base/format'
import { t } from '../../base/i18n'
import { formatHorizonTitle } from '../horizons'
import { type Evaluated, getMetricName, getTestMetrics } from '../metric-labels'
import { formatClass } from '../../base/labels'

export interface CurveProps {
  candidates: readonly Evaluated[]
  classes: readonly string[]
  /** The one-vs-rest class of a multiclass outcome. Default: the event, or the first class. */
  classIndex?: number
}

export interface Line extends ClassEvaluation {
  name: string
  /** The area under this curve; null where only a corrected AUC is known. */
  auc: Estimate | null
}

export const CURVE_HEIGHT = 360
/** Axis ends that divide into five round steps. */
const ROUND_ENDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1]

export function listCurveLines({ candidates, classIndex }: CurveProps): Line[] {
  return candidates.map((candidate) => {
    const { classes, name } = candidate
    const classEvaluation = classes.find((entry) => entry.classIndex === classIndex) ?? classes[0]
    return { ...classEvaluation, name, auc: getCurveAuc(candidate, classEvaluation) }
  })
}

export function listClassLines(candidate: Evaluated, classes: readonly string[]): Line[] {
  return candidate.classes.map((classEvaluation) => ({
    ...classEvaluation,
    name: formatClass(classes[classEvaluation.classIndex]),
    auc: getCurveAuc(candidate, classEvaluation),
  }))
}

function getCurveAuc(candidate: Evaluated, classEvaluation: ClassEvaluation): Estimate | null {
  if (candidate.classes.length === 1) return getTestMetrics(candidate).auc ?? null
  return candidate.optimism ? null : (classEvaluation.metrics.auc ?? null)
}

/** A chart's title, naming the horizon, or the class where there are several. */
export function formatCurveTitle(title: string, props: CurveProps): string {
  if (props.classes.length === 2) return formatHorizonTitle(title, props.candidates[0])
  const name = formatClass(props.classes[listCurveLines(props)[0].classIndex])
  return t('results.curves.ofClass', { title, name })
}

export function createProportionAxis(title: string, max = 1): Axis {
  return { title, min: 0, max, format: formatProportion }
}

export function roundAxisEnd(proportion: number): number {
  return ROUND_ENDS.find((end) => end >= proportion) ?? 1
}

export function createReferenceLine(name: string, from: Point, to: Point): Series {
  return { name, points: [from, to], style: 'reference' }
}

/** No curve at all leaves the chart empty, rather than a lone reference line. */
function withReference(curves: Series[], reference: Series): Series[] {
  const drawn = curves.filter(({ points }) => points.length > 0)
  return drawn.length > 0 ? [...drawn, reference] : []
}

function formatRocLabel(name: string, estimate: Estimate | null): string {
  if (!estimate || estimate.value === null) return name
  const auc = formatDecimal(estimate.value)
  if (estimate.low === null) return t('results.curves.withAuc', { name, auc })
  const interval = formatInterval(estimate.low, estimate.high)
  return t('exports.aucLegend', { name, auc, interval })
}

export function createRocChart(lines: readonly Line[]): Chart {
  const curves = lines.map(({ name, auc, roc }) => ({
    name: formatRocLabel(name, auc),
    points: roc.map(({ falsePositiveRate, sensitivity }): Point => [
      falsePositiveRate,
      sensitivity,
    ]),
  }))
  return createLineChart({
    x: createProportionAxis(t('results.curves.falsePositiveRate')),
    y: createProportionAxis(getMetricName('sensitivity')),
    series: withReference(curves, createReferenceLine(t('results.curves.chance'), [0, 0], [1, 1])),
    height: CURVE_HEIGHT,
  })
}

export function createPrecisionRecallChart(lines: readonly Line[]): Chart {
  const curves = lines.map(({ name, precisionRecall }): Series => {
    const corners = precisionRecall.map(({ recall, precision }): Point => [recall, precision])
    const start = corners.slice(0, 1).map(([, precision]): Point => [0, precision])
    // Drawn backwards, each step holds the precision of its higher recall, as average precision does.
    return { name, points: [...start, ...corners].reverse(), style: 'step' }
  })
  const { prevalence } = lines[0]
  const chance = createReferenceLine(t('results.curves.chance'), [0, prevalence], [1, prevalence])
  return createLineChart({
    x: createProportionAxis(t('results.curves.recall')),
    y: createProportionAxis(t('results.curves.precision')),
    series: withReference(curves, chance),
    height: CURVE_HEIGHT,
  })
}

/** It ends once under 1% of patients are flagged, so that a rare outcome's curves can be read. */
export function createThresholdAxis(lines: readonly ClassEvaluation[], minEnd = 0): Axis {
  const ends = lines.map(({ thresholds, prevalence }) =>
    Math.max(2 * prevalence, thresholds.findLast(({ flagged }) => flagged >= 10)?.threshold ?? 0),
  )
  return createProportionAxis(t('results.threshold.name'), roundAxisEnd(findMax([minEnd, ...ends])))
}

export function toThresholdPoints(
  { thresholds }: ClassEvaluation,
  field: keyof ThresholdRow,
): Point[] {
  return thresholds.flatMap((row): Point[] =>
    row[field] === null ? [] : [[row.threshold, row[field]]],
  )
}

export function createDecisionChart(lines: readonly Line[]): Chart {
  // No net benefit exceeds the prevalence.
  const maxNetBenefit = Math.max(lines[0].prevalence, ROUND_ENDS[0])
  const step = 10 ** Math.floor(Math.log10(maxNetBenefit)) / 2
  return createLineChart({
    x: createThresholdAxis(lines),
    y: {
      title: getMetricName('netBenefit'),
      min: -step,
      max: Math.ceil(maxNetBenefit / step) * step,
    },
    series: [
      ...lines.map((line) => ({ name: line.name, points: toThresholdPoints(line, 'netBenefit') })),
      {
        name: t('results.curves.treatAll'),
        points: toThresholdPoints(lines[0], 'treatAll'),
        style: 'reference',
      },
    ],
    marks: [{ y: 0, label: t('results.curves.treatNone') }],
    height: CURVE_HEIGHT,
  })
}

export function createImpactChart(line: Line): Chart {
  return createLineChart({
    x: createThresholdAxis([line]),
    y: { title: t('results.curves.perThousand'), min: 0, max: 1000 },
    series: [
      { name: t('results.curves.flagged'), points: toThresholdPoints(line, 'flagged') },
      {
        name: t('results.curves.flaggedRightly'),
        points: toThresholdPoints(line, 'truePositives'),
      },
    ],
    height: CURVE_HEIGHT,
  })
}
