// Every measure of some test rows, averaged over repeats, with its interval or the reason it has none.
import { createMessage, type Message } from '../base/messages'
import { mean, countByCode } from '../numerics/vectors'
import { computeBootstrapError, computeFoldError, type SplitDesign } from './corrected-variance'
import { computeDelongStandardError, computePlacements } from './discrimination'
import type {
  ClassPairEvaluation,
  Estimate,
  Metrics,
  GroundTruth,
  OutcomeShape,
  TestedCounts,
} from './evaluation'
import { splitIntoFolds } from './fold-values'
import {
  computeCorrectedInterval,
  computeDelongInterval,
  createEstimate,
  computePercentileInterval,
  createUndefinedEstimate,
  clipToRange,
  type Interval,
} from './intervals'
import { computeMetricSupport, type TestSupport } from './proportion-scale'
import { METRICS } from './registry'
import { countTested, type PooledPredictions } from './repeats'
import { averageOverRepeats, type Resamples } from './resamples'
import { createMetricScorer, listMetricKeys, listOutcomeMetricIds, type MetricKey } from './scorer'

export interface Estimates {
  tested: TestedCounts
  /** In the order of `listMetricKeys`. */
  estimates: Estimate[]
  /** An estimate of `value`, with the corrected bootstrap interval centred on it. */
  recenter: (keyIndex: number, value: number) => Estimate
}

/** `design` is null where one model made all the predictions. */
export function estimateAll(
  cohort: GroundTruth,
  repeats: PooledPredictions[],
  resamples: Resamples,
  design: SplitDesign | null,
): Estimates {
  const { unitOfRow, fullSample, draws } = resamples
  const tested = countTested(cohort, repeats)
  const support = getTestSupport(tested, repeats)
  const weightings = [fullSample, ...draws]
  const { means, definedRepeatCounts } = averageOverRepeats(
    repeats,
    unitOfRow,
    weightings,
    createMetricScorer,
  )
  const delong =
    !design && isDelongApplicable(tested)
      ? computeDelongStandardError(computePlacements(repeats[0]))
      : null
  const folds = design ? splitIntoFolds(repeats) : []

  const computeInterval = (key: MetricKey, value: number, resampled: Float64Array): Interval => {
    const { id, classIndex, otherClassIndex } = key
    const metric = METRICS[id]
    if (!design)
      return metric.supportsDelong && delong !== null
        ? computeDelongInterval(value, delong, 0)
        : (metric.computeTestSetInterval?.(repeats[0], resamples) ??
            computePercentileInterval(resampled))
    const foldValues =
      otherClassIndex === undefined &&
      metric.computeFoldValues?.({ folds, classIndex, value, tested, design })
    const error = foldValues
      ? computeFoldError(foldValues, design)
      : computeBootstrapError(resampled, design)
    return computeCorrectedInterval(value, error, metric.range)
  }

  const keys = listMetricKeys(cohort)
  const toEstimate = (key: MetricKey, value: number, interval: Interval): Estimate => {
    const { range, toProportionScale } = METRICS[key.id]
    const scale = toProportionScale?.(
      computeMetricSupport(support, key.classIndex, key.otherClassIndex),
    )
    return clipToRange(createEstimate(value, interval, scale), range)
  }

  const estimates = keys.map((key, index) => {
    if (definedRepeatCounts[index] === 0)
      return createUndefinedEstimate(explainUndefined(key, tested))
    // The few repeats that define it are unlike the rest, so their mean would be biased.
    if (definedRepeatCounts[index] < repeats.length / 2)
      return createUndefinedEstimate(createMessage('metrics.undefined.mostRepeats'))
    const value = means[index][0]
    return toEstimate(key, value, computeInterval(key, value, means[index].subarray(1)))
  })
  const recenterEstimate = (keyIndex: number, value: number): Estimate => {
    if (!design || estimates[keyIndex].value === null) return estimates[keyIndex]
    const key = keys[keyIndex]
    const error = computeBootstrapError(means[keyIndex].subarray(1), design)
    const interval = computeCorrectedInterval(value, error, METRICS[key.id].range)
    return toEstimate(key, value, { ...interval, method: 'recentered' })
  }
  return { tested, estimates, recenter: recenterEstimate }
}

/** Two classes, a row a patient, no censoring, and enough of each class for a variance. */
export function isDelongApplicable({
  rows,
  patients,
  classPatients,
  censoredRows,
}: TestedCounts): boolean {
  if (censoredRows) return false
  return classPatients.length === 2 && rows === patients && Math.min(...classPatients) > 1
}

/** The estimates of one class, or of all classes together, by name. */
export function getClassEstimates(
  estimates: Estimate[],
  shape: OutcomeShape,
  classIndex: number | null,
): Metrics {
  const entries = listMetricKeys(shape).flatMap((key, index) =>
    key.classIndex === classIndex && key.otherClassIndex === undefined
      ? [[key.id, estimates[index]]]
      : [],
  )
  return Object.fromEntries(entries)
}

/** The metrics that have an interval method of their own, for the class at `classIndex`. */
export function estimateSeparately(
  repeats: PooledPredictions[],
  classIndex: number,
  resamples: Resamples,
): Metrics {
  const shape = { ...repeats[0], classCount: repeats[0].risks.length }
  const entries = listOutcomeMetricIds(shape, ({ estimateClass }) => estimateClass).map((id) => [
    id,
    METRICS[id].estimateClass?.(repeats, classIndex, resamples),
  ])
  return Object.fromEntries(entries)
}

export function listPairEstimates(
  estimates: Estimate[],
  shape: OutcomeShape,
): ClassPairEvaluation[] {
  return listMetricKeys(shape).flatMap(({ id, classIndex, otherClassIndex }, index) =>
    id !== 'auc' || classIndex === null || otherClassIndex === undefined
      ? []
      : { classIndexes: [classIndex, otherClassIndex], auc: estimates[index] },
  )
}

export function toMetrics(estimates: Estimate[], shape: OutcomeShape): Metrics {
  const overall = getClassEstimates(estimates, shape, null)
  return shape.classCount === 2
    ? { ...overall, ...getClassEstimates(estimates, shape, 1) }
    : overall
}

function getTestSupport(tested: TestedCounts, repeats: PooledPredictions[]): TestSupport {
  const classCount = tested.classPatients.length
  const counts = repeats.map(({ predicted }) => countByCode(predicted, classCount))
  return {
    ...tested,
    predictedProportions: tested.classPatients.map((_, k) =>
      mean(repeats.map(({ rows }, repeat) => counts[repeat][k] / rows.length)),
    ),
    eventWeight: mean(repeats.map(({ prevalenceWeights: w }) => (w ? w[1] / w[0] : 1))),
  }
}

function explainUndefined(
  { id, classIndex, otherClassIndex }: MetricKey,
  { classPatients, censoredRows }: TestedCounts,
): Message {
  const { code = 'mostRepeats', takesPrecedence = false } = METRICS[id].undefinedReason ?? {}
  const metricReason = createMessage(`metrics.undefined.${code}`)
  if (censoredRows && classPatients[0] === 0) return createMessage('metrics.undefined.noFollowUp')
  if (takesPrecedence) return metricReason
  const k = classIndex ?? (classPatients.length === 2 ? 1 : null)
  if ([k, otherClassIndex].some((index) => typeof index === 'number' && classPatients[index] === 0))
    return createMessage('metrics.undefined.noEvents')
  if (classPatients.filter((count) => count > 0).length < 2)
    return createMessage('metrics.undefined.oneOutcome')
  return metricReason
}
