// Calibration findings from the slope, observed/expected and the calibration curve.
import normalCdf from '@stdlib/stats-base-dists-normal-cdf'
import { formatQuotedList } from '../base/messages'
import type { ClassEvaluation, Estimate, Evaluation } from './evaluation'
import { createFinding, formatEstimate, toBounded, type Finding } from './findings'

/** A ratio is flagged when it lies outside these limits and its interval excludes 1. */
const RATIO_LIMITS = { min: 0.8, max: 1.25 }
/** The limit on the ICI is the smaller of these; the limit on E90 is twice as large. */
const ICI_LIMITS = { absolute: 0.05, prevalenceFraction: 0.25 }
/** Agreement needs intervals within this multiple of the ideal slope and of the ICI's limit. */
export const INTERVAL_MARGIN = 1.5
/** In the rarest class, for assessing calibration (Vergouwe et al., J Clin Epidemiol, 2005). */
export const MIN_CLASS_PATIENTS = 100

export function assessCalibration(evaluation: Evaluation, classNames: string[]): Finding[] {
  const { metrics, classes, classPatients } = evaluation
  const isSmallSample = Math.min(...classPatients) < MIN_CLASS_PATIENTS
  const slope = toBounded(metrics.calibrationSlope)
  const canTrustSlope =
    !isSmallSample ||
    classes.some((classEvaluation) => excludesIdeal(classEvaluation.metrics.ici, 0, classes.length))
  const faults = [
    ...(canTrustSlope ? findSlopeFaults(evaluation) : []),
    ...findOverallFaults(classes, classNames),
  ]
  // A wrong slope or level already explains a curve that is off the diagonal.
  if (faults.length === 0) faults.push(...findCurveFaults(classes, classNames))
  if (faults.length > 0) return faults
  if (!slope) return [createFinding('info', 'calibrationUnknown')]

  const isSlopeClose =
    slope.low > 1 / INTERVAL_MARGIN &&
    slope.high < INTERVAL_MARGIN &&
    !isRatioOutOfRange(slope.value)
  const ici = Math.max(...classes.map((classEvaluation) => classEvaluation.metrics.ici?.value ?? 0))
  const values = { ...formatEstimate(slope), ici: ici.toFixed(3) }
  const isBinary = classes.length === 1
  return [
    !isSmallSample && isSlopeClose && classes.every(followsDiagonal)
      ? createFinding('good', isBinary ? 'curveAgrees' : 'curvesAgree', values)
      : createFinding('info', isBinary ? 'curveUncertain' : 'curvesUncertain', values),
  ]
}

/** Whether the interval excludes `ideal`, with Bonferroni's correction for `testCount` classes. */
export function excludesIdeal(
  estimate: Estimate | undefined,
  ideal: number,
  testCount: number,
): boolean {
  const { value = null, low = null, high = null } = estimate ?? {}
  if (value === null || low === null || high === null) return false
  if (low <= ideal && ideal <= high) return false
  const standardError = (value > ideal ? value - low : high - value) / 1.96
  return 2 * normalCdf(-Math.abs(value - ideal) / standardError, 0, 1) < 0.05 / testCount
}

export function isRatioOutOfRange(ratio: number): boolean {
  return ratio < RATIO_LIMITS.min || ratio > RATIO_LIMITS.max
}

function findSlopeFaults({ metrics }: Evaluation): Finding[] {
  const slope = toBounded(metrics.calibrationSlope)
  if (!slope || !isRatioOutOfRange(slope.value) || !excludesIdeal(metrics.calibrationSlope, 1, 1))
    return []
  const code = slope.value > 1 ? 'tooTimid' : slope.value > 0 ? 'tooExtreme' : 'noTrend'
  return [createFinding('warning', code, formatEstimate(slope))]
}

function findOverallFaults(classes: ClassEvaluation[], classNames: string[]): Finding[] {
  if (classes.length === 1) {
    const [bias, ratio] = [findBias(classes[0], 1), toBounded(classes[0].metrics.observedExpected)]
    return bias && ratio ? [createFinding('warning', `too${bias}`, formatEstimate(ratio))] : []
  }
  return (['High', 'Low'] as const).flatMap((bias) => {
    const biased = classes.filter(
      (classEvaluation) => findBias(classEvaluation, classes.length) === bias,
    )
    const names = formatQuotedList(biased.map(({ classIndex }) => classNames[classIndex]))
    return biased.length > 0
      ? [createFinding('warning', `classesToo${bias}`, { classes: names })]
      : []
  })
}

/** A common class's ratio stays near 1 however wrong its risks, so that of the rest counts too. */
function findBias(
  { metrics, prevalence }: ClassEvaluation,
  testCount: number,
): 'High' | 'Low' | null {
  const ratio = toBounded(metrics.observedExpected)
  if (!ratio || !excludesIdeal(metrics.observedExpected, 1, testCount)) return null
  const complementRatio = (1 - prevalence) / (1 - prevalence / ratio.value)
  if (!isRatioOutOfRange(ratio.value) && !isRatioOutOfRange(complementRatio)) return null
  return ratio.value < 1 ? 'High' : 'Low'
}

function findCurveFaults(classes: ClassEvaluation[], classNames: string[]): Finding[] {
  const departing = classes.filter(
    (classEvaluation) =>
      exceedsLimits(classEvaluation) &&
      excludesIdeal(classEvaluation.metrics.ici, 0, classes.length),
  )
  const ici = toBounded(departing[0]?.metrics.ici)
  if (!ici) return []
  const names = formatQuotedList(departing.map(({ classIndex }) => classNames[classIndex]))
  return [
    classes.length === 1
      ? createFinding('warning', 'curveDeparts', formatEstimate(ici))
      : createFinding('warning', 'curvesDepart', { classes: names }),
  ]
}

function computeIciLimit({ prevalence }: ClassEvaluation): number {
  const { absolute, prevalenceFraction } = ICI_LIMITS
  return Math.min(absolute, prevalenceFraction * Math.min(prevalence, 1 - prevalence))
}

function exceedsLimits(evaluation: ClassEvaluation): boolean {
  const { ici, e90 } = evaluation.metrics
  const limit = computeIciLimit(evaluation)
  // Risks of a rare outcome are skewed, so E90 is large beside the prevalence even when they are right.
  return (ici?.value ?? 0) > limit || (e90?.value ?? 0) > 2 * ICI_LIMITS.absolute
}

/** A curve that is known to leave the diagonal gets no margin. */
function followsDiagonal(evaluation: ClassEvaluation): boolean {
  const { ici } = evaluation.metrics
  const margin = excludesIdeal(ici, 0, 1) ? 1 : INTERVAL_MARGIN
  return !exceedsLimits(evaluation) && (ici?.high ?? 1) <= margin * computeIciLimit(evaluation)
}
