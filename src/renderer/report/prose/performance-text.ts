// The results' sentences on performance, and on the comparison of candidates.
import { getRankingMetrics, getSelectionCorrectedEstimate } from '#core/metrics/comparison'
import type { ClassEvaluation, Evaluation, Metrics } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import { findIncidence } from '#core/survival/incidence-curve'
import { formatEstimate, formatInterval, formatPercent, formatProportion } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClauses, toRunningText, type Sentence } from '../../document/wording'
import { getRiskGroupName } from '../../results/blocks/risk-groups'
import { findCandidate } from '../../results/choice'
import {
  formatMetricClauses,
  formatMetricEstimate,
  formatMetricName,
  formatPStatement,
} from '../../results/estimate-text'
import { formatHorizon, listHorizonViews } from '../../results/horizons'
import { getMetricFormatter, getTestMetrics } from '../../results/metric-labels'
import { getOutcomeView } from '../../results/outcome-views'
import type { SectionContext } from '../sections/section'
import { formatModel } from './terms'

const PREFIX = 'report.prose'
/** Each outcome type has only some of each list. */
const OVERALL_METRICS: MetricId[] = ['cIndex', 'r2', 'rmse']
const CALIBRATION_METRICS: MetricId[] = ['calibrationSlope', 'observedExpected', 'regressionSlope']
const THRESHOLD_METRICS: MetricId[] = ['sensitivity', 'specificity']

/** Discrimination, and with `withCalibration` calibration too, at the evaluation's horizon. */
export function describePerformance(
  setting: string,
  evaluation: Evaluation,
  {
    metrics = evaluation.metrics,
    withCalibration = true,
  }: { metrics?: Metrics; withCalibration?: boolean } = {},
): Sentence[] {
  const horizonIds: MetricId[] = ['auc', ...(withCalibration ? CALIBRATION_METRICS : [])]
  const horizon = formatHorizon(evaluation)
  const estimates = formatMetricClauses(metrics, [
    ...OVERALL_METRICS,
    ...(horizon ? [] : horizonIds),
  ])
  const atHorizon = horizon && formatMetricClauses(metrics, horizonIds)
  return [
    estimates && t(`${PREFIX}.inSetting`, { setting, estimates }),
    atHorizon &&
      (estimates
        ? t(`${PREFIX}.atHorizon`, { horizon, estimates: atHorizon })
        : t(`${PREFIX}.inSetting`, { setting, estimates: atHorizon })),
  ]
}

export function describeOtherHorizons(evaluation: Evaluation): Sentence[] {
  return listHorizonViews(evaluation)
    .filter((view) => view !== evaluation)
    .map((view) => {
      const estimates = formatMetricClauses(view.metrics, ['auc'])
      return estimates && t(`${PREFIX}.atHorizon`, { horizon: formatHorizon(view), estimates })
    })
}

/** The threshold and the decision curve of an outcome with one event. */
export function describeClinicalUse({ classes, threshold, metrics }: Evaluation): Sentence[] {
  if (classes.length !== 1) return []
  const estimates = formatMetricClauses(metrics, THRESHOLD_METRICS)
  const range = findUsefulThresholds(classes[0])
  const [low, high] = (range ?? []).map(formatProportion)
  return [
    estimates &&
      t(`${PREFIX}.performance.threshold`, { threshold: formatPercent(threshold), estimates }),
    t(`${PREFIX}.performance.${range ? 'netBenefit' : 'noNetBenefit'}`, { low, high }),
  ]
}

/** The widest unbroken range in which net benefit exceeds treating all and treating none. */
export function findUsefulThresholds({
  thresholds,
}: Pick<ClassEvaluation, 'thresholds'>): [number, number] | null {
  let widest: [number, number] | null = null
  let start: number | null = null
  for (const { threshold, netBenefit, treatAll } of thresholds) {
    // The two are summed in different orders, so they can differ by rounding alone.
    start = netBenefit > Math.max(0, treatAll) + 1e-9 ? (start ?? threshold) : null
    if (start !== null && (!widest || threshold - start > widest[1] - widest[0]))
      widest = [start, threshold]
  }
  return widest
}

export function describeRanking({ results, candidate }: SectionContext): Sentence[] {
  const { comparison, candidates } = results
  const { primary } = getRankingMetrics(comparison)
  const best = getTestMetrics(findCandidate(results, comparison.best))[primary]
  const corrected = getSelectionCorrectedEstimate(comparison)
  if (candidates.length < 2 || !best) return []
  const model = formatModel(results, candidate.name)
  return [
    t(`${PREFIX}.comparison.best`, {
      count: candidates.length,
      model: formatModel(results, comparison.best),
      metric: formatMetricName(primary),
      estimate: formatMetricEstimate(primary, best),
    }),
    typeof corrected?.value === 'number' &&
      t(`${PREFIX}.comparison.corrected`, { estimate: formatMetricEstimate(primary, corrected) }),
    candidate.name === comparison.recommended
      ? t(`${PREFIX}.comparison.recommended`, { model })
      : t(`${PREFIX}.comparison.chosen`, {
          model,
          recommended: formatModel(results, comparison.recommended),
        }),
  ]
}

export function describeBaselineGain({
  results: { comparison },
  candidate,
}: SectionContext): Sentence {
  const { baseline } = comparison
  const { primary } = getRankingMetrics(comparison)
  const difference = baseline?.differences.find(({ name }) => name === candidate.name)?.[primary]
  if (!baseline || !difference || difference.low === null) return null
  const format = getMetricFormatter(primary)
  return t(`${PREFIX}.comparison.difference`, {
    name: baseline.name,
    metric: formatMetricName(primary),
    value: format(difference.value),
    interval: formatInterval(difference.low, difference.high, format),
    p: formatPStatement(difference.pValue),
  })
}

export function describeRiskGroupRisks(evaluation: Evaluation): Sentence {
  const { riskGroups, horizon = NaN } = evaluation.survival ?? {}
  const risks = (riskGroups?.groups ?? []).flatMap((group) => {
    const point = findIncidence(group.curve, horizon)
    if (!point) return []
    const risk = formatEstimate({ ...point, value: point.risk }, formatPercent)
    return t(`${PREFIX}.riskGroup`, { risk, group: toRunningText(getRiskGroupName(group)) })
  })
  const values = { horizon: formatHorizon(evaluation), risks: formatClauses(risks) }
  return risks.length > 0 && t(`${PREFIX}.riskGroups`, values)
}

export function describeSubgroupRange(evaluation: Evaluation): Sentence {
  const [id] = getOutcomeView(evaluation).subgroupMetrics
  const values = evaluation.subgroups.flatMap(({ levels }) =>
    levels.flatMap(({ metrics }) => metrics[id]?.value ?? []),
  )
  const [low, high] = [Math.min, Math.max].map((select) =>
    getMetricFormatter(id)(values.reduce((a, b) => select(a, b), values[0])),
  )
  return values.length > 1 && t(`${PREFIX}.subgroups`, { metric: formatMetricName(id), low, high })
}
