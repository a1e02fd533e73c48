// Scores every registered metric on one repeat, under any weights of its resampling units.
import { DEFAULT_OUTCOME_TYPE } from '../table/frame'
import type { OutcomeShape } from './evaluation'
import { MetricSample, type MetricDefinition, type WeightedScorer } from './metric'
import { listClassPairs } from './pairwise-auc'
import { listMetricIds, METRICS, type MetricId } from './registry'
import { listMeasuredClasses, type PooledPredictions } from './repeats'
import type { RepeatUnits, Scorer } from './resamples'

/** A metric of one class against the rest or, with a null class, of all classes together. */
export interface MetricKey {
  id: MetricId
  classIndex: number | null
  /** The class that `classIndex` is set against, instead of the rest. */
  otherClassIndex?: number
}

/** The metrics of an outcome type that satisfy `isMatch`. */
export function listOutcomeMetricIds(
  { outcomeType = DEFAULT_OUTCOME_TYPE, classCount, metricIds }: OutcomeShape,
  isMatch: (metric: MetricDefinition) => unknown,
): MetricId[] {
  return listMetricIds(
    (metric) =>
      (metric.outcomeTypes?.includes(outcomeType) ?? classCount > 1) &&
      (classCount === 2 || !metric.isBinaryOnly) &&
      isMatch(metric),
  ).filter((id) => metricIds?.includes(id) ?? true)
}

/** In the order of the values of `createMetricScorer`. */
export function listMetricKeys(shape: OutcomeShape): MetricKey[] {
  const { overallIds, classIds, pairIds } = groupMetricIds(shape)
  return [
    ...overallIds.map((id) => ({ id, classIndex: null })),
    ...listMeasuredClasses(shape.classCount).flatMap((classIndex) =>
      classIds.map((id) => ({ id, classIndex })),
    ),
    ...pairIds.flatMap((id) =>
      listClassPairs(shape.classCount).map(([classIndex, otherClassIndex]) => ({
        id,
        classIndex,
        otherClassIndex,
      })),
    ),
  ]
}

export function createMetricScorer(predictions: PooledPredictions, units: RepeatUnits): Scorer {
  const sample = new MetricSample(predictions, units)
  const { risks } = predictions
  const { overallIds, classIds, pairIds } = groupMetricIds({
    ...predictions,
    classCount: risks.length,
  })
  return sample.combine([
    ...overallIds.map((id) => createOverallScorer(sample, id)),
    ...listMeasuredClasses(risks.length).flatMap((classIndex) =>
      classIds.flatMap((id) => METRICS[id].createClassScorer?.(sample, classIndex) ?? []),
    ),
    ...pairIds.flatMap((id) => METRICS[id].createPairScorer?.(sample) ?? []),
  ])
}

function groupMetricIds(
  shape: OutcomeShape,
): Record<'overallIds' | 'classIds' | 'pairIds', MetricId[]> {
  return {
    overallIds: listOutcomeMetricIds(shape, ({ createScorer }) => createScorer),
    classIds: listOutcomeMetricIds(shape, ({ createClassScorer }) => createClassScorer),
    pairIds: listOutcomeMetricIds(shape, ({ createPairScorer }) => createPairScorer),
  }
}

export function createOverallScorer(sample: MetricSample, id: MetricId): WeightedScorer {
  const scorer = METRICS[id].createScorer?.(sample)
  if (!scorer) throw new Error(`createOverallScorer: metric ${id} has no createScorer.`)
  return scorer
}
