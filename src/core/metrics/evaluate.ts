// Everything that is reported about one candidate, from its predictions for test rows.
import { createMessage } from '../base/messages'
import { mean } from '../numerics/vectors'
import type { FoldPredictions } from '../resampling/split'
import { describeSplits } from './corrected-variance'
import { computeCurves } from './curves'
import {
  estimateAll,
  estimateSeparately,
  getClassEstimates,
  listPairEstimates,
  toMetrics,
  type Estimates,
} from './estimates'
import type {
  CandidatePredictions,
  Evaluation,
  Grouping,
  Metrics,
  GroundTruth,
  SubgroupEvaluation,
  TestedCounts,
} from './evaluation'
import { correctForOptimism } from './optimism'
import {
  partitionPredictions,
  listMeasuredClasses,
  poolRepeats,
  type PooledPredictions,
} from './repeats'
import { resamplePatients } from './resamples'
import { computeRowWeights } from './row-weights'

export function evaluateCandidate(
  cohort: GroundTruth,
  { folds, optimism }: CandidatePredictions,
  seed: number,
): Evaluation {
  const { classCount } = cohort
  const repeats = poolRepeats(cohort, folds)
  const resamples = resamplePatients(cohort, repeats, seed)
  const design = describeSplits(cohort, repeats)
  const estimateSubset = (subset: PooledPredictions[]): Estimates =>
    estimateAll(cohort, subset, resamples, design)

  const evaluateSubset = (subset: PooledPredictions[]): TestedCounts & { metrics: Metrics } => {
    const { tested, estimates } = estimateSubset(subset)
    const separateEstimates = classCount === 2 && estimateSeparately(subset, 1, resamples)
    return { ...tested, metrics: { ...toMetrics(estimates, cohort), ...separateEstimates } }
  }

  const testEstimates = estimateSubset(repeats)
  const { tested, estimates: onTestRows } = testEstimates
  // Like the curves, these are never corrected for optimism.
  const classSeparateEstimates = listMeasuredClasses(classCount).map((k) =>
    estimateSeparately(repeats, k, resamples),
  )
  const eventSeparateEstimates = classCount === 2 && classSeparateEstimates[0]
  const correction = optimism && correctForOptimism(cohort, optimism, testEstimates, seed)
  const estimates = correction?.corrected ?? onTestRows
  return {
    ...(cohort.outcomeType && { outcomeType: cohort.outcomeType }),
    ...tested,
    repeats: repeats.length,
    resamples: resamples.draws.length,
    threshold: computeMeanThreshold(folds),
    metrics: { ...toMetrics(estimates, cohort), ...eventSeparateEstimates },
    confusion: buildConfusionMatrix(repeats, classCount),
    classes: listMeasuredClasses(classCount).map((classIndex, index) => ({
      classIndex,
      metrics: {
        ...getClassEstimates(estimates, cohort, classIndex),
        ...classSeparateEstimates[index],
      },
      ...computeCurves(repeats, classIndex, cohort.patients),
    })),
    ...(classCount > 2 && { classPairs: listPairEstimates(estimates, cohort) }),
    subgroups: cohort.groups.map((group) => evaluateSubgroups(group, repeats, evaluateSubset)),
    optimism: correction
      ? {
          apparent: toMetrics(correction.apparent, cohort),
          outOfBag: { ...toMetrics(onTestRows, cohort), ...eventSeparateEstimates },
        }
      : null,
    notes: [
      ...(cohort.heldOutSites ? [createMessage('metrics.notes.pairsWithinSites')] : []),
      ...(tested.censoredRows ? [createMessage('metrics.notes.censoringWeights')] : []),
    ],
  }
}

export function computeMeanThreshold(folds: FoldPredictions[]): number | null {
  const thresholds = folds.flatMap(({ threshold }) => threshold ?? [])
  return thresholds.length > 0 ? mean(thresholds) : null
}

function buildConfusionMatrix(repeats: PooledPredictions[], classCount: number): number[][] {
  const counts = Array.from({ length: classCount }, () => new Array<number>(classCount).fill(0))
  for (const { outcome, predicted, followUp } of repeats) {
    const { weights } = computeRowWeights(outcome, followUp, null)
    outcome.forEach((observed, entry) => (counts[observed][predicted[entry]] += weights[entry]))
  }
  return counts.map((row) => row.map((count) => count / repeats.length))
}

/** A level with no tested row is left out. */
function evaluateSubgroups(
  { name, levels, codes }: Grouping,
  repeats: PooledPredictions[],
  evaluateSubset: (subset: PooledPredictions[]) => TestedCounts & { metrics: Metrics },
): SubgroupEvaluation {
  const missingLast = codes.map((code) => (code < 0 ? levels.length : code))
  const parts = repeats.map((repeat) =>
    partitionPredictions(repeat, missingLast, levels.length + 1),
  )
  const evaluated = [...levels, null].flatMap((level, code) => {
    const levelParts = parts
      .map((repeatParts) => repeatParts[code])
      .filter(({ rows }) => rows.length > 0)
    return levelParts.length === 0 ? [] : [{ level, ...evaluateSubset(levelParts) }]
  })
  return { name, levels: evaluated }
}
