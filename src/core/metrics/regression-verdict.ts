// The findings on a continuous outcome: explained variation, calibration and prediction intervals.
import type en from '#locales/en/continuous'
import { createMessage, formatQuotedList, type MessageValues } from '../base/messages'
import {
  excludesIdeal,
  INTERVAL_MARGIN,
  isRatioOutOfRange,
  MIN_CLASS_PATIENTS,
} from './calibration-verdict'
import type { Evaluation } from './evaluation'
import {
  formatEstimate,
  toBounded,
  type BoundedEstimate,
  type Finding,
  type Severity,
} from './findings'
import { computePValue } from './intervals'
import type { PredictionGroup } from './regression-plots'

/** Above `suspicious`, the outcome is probably computed from several predictors. */
const R2_LIMITS = { weak: 0.25, moderate: 0.5, suspicious: 0.99 }
/** The largest acceptable mean residual, overall and in a group, as a fraction of the RMSE. */
const BIAS_LIMITS = { overall: 0.2, group: 0.3 }
const NOMINAL_COVERAGE = 0.95
const MIN_COVERAGE = 0.9
const VALUE_FORMAT = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

/** The findings of a verdict that depend on the outcome type. `calibration` is never empty. */
export type PerformanceFindings = Record<
  'ranking' | 'calibration' | 'other' | 'subgroups',
  Finding[]
>

export function assessRegression(evaluation: Evaluation): PerformanceFindings {
  return {
    ranking: assessExplainedVariation(evaluation),
    calibration: assessLinearCalibration(evaluation),
    other: assessCoverage(evaluation),
    subgroups: findInaccurateSubgroups(evaluation),
  }
}

function createFinding(
  severity: Severity,
  code: keyof typeof en.verdict,
  values?: MessageValues,
): Finding {
  return { severity, message: createMessage(`continuous.verdict.${code}`, values) }
}

function formatLimits(
  { value, low, high }: BoundedEstimate,
  format: (value: number) => string,
): MessageValues {
  return { value: format(value), low: format(low), high: format(high) }
}

function formatPercent(proportion: number): string {
  return `${(100 * proportion).toFixed(1)}%`
}

function assessExplainedVariation({ metrics }: Evaluation): Finding[] {
  const r2 = toBounded(metrics.r2)
  if (!r2) return [createFinding('serious', 'noVariation')]
  const values = formatEstimate(r2)
  if (r2.low <= 0) return [createFinding('serious', 'chance', values)]
  if (r2.value < R2_LIMITS.weak) return [createFinding('warning', 'weak', values)]
  if (r2.value < R2_LIMITS.moderate) return [createFinding('info', 'moderate', values)]
  return r2.value > R2_LIMITS.suspicious
    ? [createFinding('warning', 'nearPerfect', values)]
    : [createFinding('good', 'strong', values)]
}

function assessLinearCalibration(evaluation: Evaluation): Finding[] {
  const { metrics, patients } = evaluation
  const [slope, intercept] = [metrics.regressionSlope, metrics.regressionIntercept].map(toBounded)
  const rmse = metrics.rmse?.value ?? 0
  const faults: Finding[] = []
  if (slope && isRatioOutOfRange(slope.value) && excludesIdeal(metrics.regressionSlope, 1, 1)) {
    const code = slope.value > 1 ? 'tooTimid' : slope.value > 0 ? 'tooExtreme' : 'noTrend'
    faults.push(createFinding('warning', code, formatEstimate(slope)))
  }
  const isBiased = !!intercept && Math.abs(intercept.value) > BIAS_LIMITS.overall * rmse
  if (isBiased && excludesIdeal(metrics.regressionIntercept, 0, 1)) {
    const values = formatLimits(intercept, VALUE_FORMAT.format)
    faults.push(createFinding('warning', intercept.value < 0 ? 'tooHigh' : 'tooLow', values))
  }
  if (faults.length > 0) return faults

  const [departing] = findOutlyingGroups(
    evaluation,
    ({ observed, predicted, residualDeviation }) =>
      Math.abs(observed - predicted) > BIAS_LIMITS.group * rmse
        ? (observed - predicted) / residualDeviation
        : 0,
  )
  if (departing) {
    const [predicted, observed] = [departing.predicted, departing.observed].map(VALUE_FORMAT.format)
    return [createFinding('warning', 'curveDeparts', { predicted, observed })]
  }
  if (!slope) return [createFinding('info', 'calibrationUnknown')]
  const isEstablished =
    patients >= MIN_CLASS_PATIENTS &&
    !isBiased &&
    !isRatioOutOfRange(slope.value) &&
    slope.low > 1 / INTERVAL_MARGIN &&
    slope.high < INTERVAL_MARGIN
  return isEstablished
    ? [createFinding('good', 'calibrated', formatEstimate(slope))]
    : [createFinding('info', 'calibrationUncertain', formatEstimate(slope))]
}

/** An interval can hold overall and still fail in part of the range of predictions. */
function assessCoverage(evaluation: Evaluation): Finding[] {
  const coverage = toBounded(evaluation.metrics.intervalCoverage)
  if (coverage && coverage.value < MIN_COVERAGE && coverage.high < NOMINAL_COVERAGE)
    return [createFinding('warning', 'lowCoverage', formatLimits(coverage, formatPercent))]
  const deviation = Math.sqrt(NOMINAL_COVERAGE * (1 - NOMINAL_COVERAGE))
  const [worst] = findOutlyingGroups(evaluation, ({ coverage: groupCoverage }) =>
    (groupCoverage ?? 1) < MIN_COVERAGE ? (NOMINAL_COVERAGE - (groupCoverage ?? 1)) / deviation : 0,
  )
  if (!worst) return []
  return [
    createFinding('warning', 'unevenCoverage', {
      predicted: VALUE_FORMAT.format(worst.predicted),
      coverage: formatPercent(worst.coverage ?? 0),
    }),
  ]
}

/** The groups whose standardised effect differs from 0 after Bonferroni's correction, largest first. */
function findOutlyingGroups(
  { regression, patients }: Evaluation,
  getEffectSize: (group: PredictionGroup) => number,
): PredictionGroup[] {
  const groups = regression?.groups ?? []
  return groups
    .filter((group) => {
      const size = group.proportion * patients
      const pValue = computePValue(getEffectSize(group) * Math.sqrt(size), Math.max(1, size - 1))
      return pValue * groups.length < 0.05
    })
    .sort((a, b) => Math.abs(getEffectSize(b)) - Math.abs(getEffectSize(a)))
}

/** By the RMSE, since R² also falls in a subgroup whose outcome merely varies less. */
function findInaccurateSubgroups({ metrics, optimism, subgroups }: Evaluation): Finding[] {
  const ceiling = (optimism?.outOfBag ?? metrics).rmse?.high ?? Infinity
  return subgroups.flatMap(({ name, levels }) => {
    const worse = levels.flatMap(({ level, metrics: { rmse } }) =>
      level !== null && (rmse?.low ?? 0) > ceiling ? [level] : [],
    )
    return worse.length > 0
      ? [createFinding('warning', 'weakSubgroup', { name, levels: formatQuotedList(worse) })]
      : []
  })
}
