// Tables of one or more candidates' metrics.
import type { ClassEvaluation, ClassPairEvaluation, Metrics } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import { createNumberColumn } from '../../components/columns'
import type { Blocks, Medium, TableBlock } from '../../document/blocks'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatHorizonTitle } from '../horizons'
import {
  type Evaluated,
  getMetricHelp,
  getMetricName,
  listApplicableMetrics,
} from '../metric-labels'
import {
  createAcrossMetricsColumn,
  createEstimateTable,
  createFootnotedColumn,
  createMetricColumn,
  createNameColumn,
} from './estimates'
import { formatClass } from '../../base/labels'

/** All pairs of ten classes. */
const MAX_PRINTED_PAIRS = 45

/** A column of a table that has a row for each metric. */
interface MetricSet {
  name: string
  metrics: Metrics
}

export function createByMetricTable(
  caption: { title: string; hint?: string },
  sets: readonly MetricSet[],
): TableBlock {
  return createEstimateTable<MetricId>({
    ...caption,
    style: 'by-metric',
    isInline: sets.length <= 2,
    columns: [
      {
        key: 'name',
        label: t('results.measure'),
        value: getMetricName,
        cell: (measure) => ({ text: getMetricName(measure), help: getMetricHelp(measure) }),
      },
      ...sets.map(({ name, metrics }, index) =>
        createAcrossMetricsColumn(`set${index}`, name, metrics),
      ),
    ],
    rows: listApplicableMetrics(sets),
  })
}

export function createMetricsTable(
  candidates: readonly Evaluated[],
  classes: readonly string[],
): TableBlock {
  const sets = candidates.map(({ name, metrics, optimism }) => ({
    name: optimism ? t('results.optimism.correctedName', { name }) : name,
    metrics,
  }))
  const thresholds = new Set(candidates.map(({ threshold }) => formatPercent(threshold)))
  const hint = candidates[0].regression
    ? t('continuous.measuresHint')
    : classes.length > 2
      ? t('results.measures.severalClasses')
      : candidates[0].survival && candidates[0].threshold === null
        ? t('survival.measuresHint')
        : t('results.measures.twoClasses', {
            event: formatClass(classes[1]),
            threshold: [...thresholds].join(' / '),
          })
  return createByMetricTable(
    { title: formatHorizonTitle(t('results.measures.title'), candidates[0]), hint },
    sets,
  )
}

/** Null unless the candidate's metrics are corrected for optimism. */
export function createOptimismTable(candidate: Evaluated): TableBlock | null {
  const { name, metrics, optimism } = candidate
  if (!optimism) return null
  const sets = [
    { name: t('results.optimism.apparent'), metrics: optimism.apparent },
    { name: t('results.optimism.corrected'), metrics },
    { name: t('results.optimism.outOfBag'), metrics: optimism.outOfBag },
  ]
  const caption = {
    title: formatHorizonTitle(t('results.optimism.title', { name }), candidate),
    hint: t('results.optimism.hint'),
  }
  return createByMetricTable(caption, sets)
}

/** Each class against the rest, and each pair of classes. */
export function createClassTables(
  candidate: Evaluated,
  classes: readonly string[],
  medium: Medium,
): Blocks {
  type Row = ClassEvaluation & { name: string }
  const { name, classPatients } = candidate
  const rows = candidate.classes.map((row) => ({
    ...row,
    name: formatClass(classes[row.classIndex]),
  }))
  const createClassTable = (title: string, measures: (keyof Row['metrics'])[]): TableBlock =>
    createEstimateTable<Row>({
      title,
      hint: t('results.byClass.hint'),
      columns: [
        createNameColumn(t('results.class')),
        createNumberColumn('size', t('results.patients'), (row) => classPatients[row.classIndex]),
        ...measures
          .filter((measure) => measure in rows[0].metrics)
          .map((measure) => createMetricColumn<Row>(measure, (row) => row.metrics)),
      ],
      rows,
    })
  return [
    createClassTable(t('results.byClass.title', { name }), [
      'auc',
      'sensitivity',
      'specificity',
      'ppv',
      'npv',
      'f1',
    ]),
    createClassPairTable(candidate, classes, medium === 'paper' ? MAX_PRINTED_PAIRS : Infinity),
    createClassTable(t('results.byClass.calibration', { name }), [
      'calibrationSlope',
      'observedExpected',
      'ici',
      'e90',
    ]),
  ]
}

/** The `maxPairCount` pairs with the lowest AUC. Null for results stored by version 1. */
function createClassPairTable(
  { name, classPairs }: Evaluated,
  classes: readonly string[],
  maxPairCount: number,
): TableBlock | null {
  if (!classPairs) return null
  const pairs = classPairs.toSorted((a, b) => (a.auc.value ?? 2) - (b.auc.value ?? 2))
  return createEstimateTable<ClassPairEvaluation>({
    title: t('results.classPairs.title', { name }),
    hint:
      pairs.length > maxPairCount
        ? t('results.classPairs.truncated', { count: maxPairCount, total: pairs.length })
        : t('results.classPairs.hint'),
    isInline: true,
    columns: [
      ...[t('results.class'), t('results.classPairs.rival')].map((label, side) => ({
        key: `class${side}`,
        label,
        value: ({ classIndexes }: ClassPairEvaluation) => formatClass(classes[classIndexes[side]]),
      })),
      createFootnotedColumn('auc', getMetricName('auc'), ({ auc }) => auc),
    ],
    rows: pairs.slice(0, maxPairCount),
  })
}
