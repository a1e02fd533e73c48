// The metrics on which candidates are compared, each on the same resamples of patients.
import type { SplitDesign } from './corrected-variance'
import { createNetBenefitScorer } from './definitions/net-benefit'
import type { Resampled } from './differences'
import { computePlacements } from './discrimination'
import { isDelongApplicable } from './estimates'
import type { CandidatePredictions, GroundTruth, TestedCounts } from './evaluation'
import { splitIntoFolds } from './fold-values'
import { MetricSample } from './metric'
import { METRICS, type MetricId } from './registry'
import { poolRepeats } from './repeats'
import { averageOverRepeats, type Resamples } from './resamples'
import { createOverallScorer } from './scorer'

type RankingRole = 'primary' | 'secondary'

/** Candidates are ranked by `primary`; `secondary` breaks ties. */
export interface RankingMetrics extends Record<RankingRole, MetricId> {
  /** A strictly proper loss, which decides the recommendation. Absent in version 1. */
  scoringRule?: MetricId
  /** Its paired differences are reported, but decide nothing. */
  reported?: MetricId
}

export interface CandidateScores extends Record<RankingRole, Resampled> {
  scoringRule: Resampled
  reported?: Resampled
  candidate: CandidatePredictions
  /** At each of the context's thresholds. */
  netBenefits: Resampled[]
}

/** Inputs common to all candidates. */
export interface ComparisonContext {
  cohort: GroundTruth
  metrics: RankingMetrics
  tested: TestedCounts
  resamples: Resamples
  design: SplitDesign | null
  thresholds: number[]
}

export function scoreCandidate(
  candidate: CandidatePredictions,
  context: ComparisonContext,
): CandidateScores {
  const { cohort, resamples, design, tested, thresholds } = context
  const { metrics } = context
  const ids = [metrics.primary, metrics.secondary, metrics.scoringRule ?? metrics.secondary].concat(
    metrics.reported ?? [],
  )
  const repeats = poolRepeats(cohort, candidate.folds)
  const weightings = [resamples.fullSample, ...resamples.draws]
  const { means } = averageOverRepeats(
    repeats,
    resamples.unitOfRow,
    weightings,
    (repeat, units) => {
      const sample = new MetricSample(repeat, units)
      return sample.combine([
        ...ids.map((id) => createOverallScorer(sample, id)),
        ...thresholds.map((threshold) => createNetBenefitScorer(sample, threshold)),
      ])
    },
  )
  const folds = design ? splitIntoFolds(repeats) : []
  const [primary, secondary, scoringRule, reported] = ids.map((id, index): Resampled => {
    const { computeFoldValues, supportsDelong } = METRICS[id]
    const values = means[index]
    if (design) {
      const foldContext = { folds, classIndex: null, value: values[0], tested, design }
      return { values, design, foldValues: computeFoldValues?.(foldContext) }
    }
    const placements =
      supportsDelong && isDelongApplicable(tested) ? computePlacements(repeats[0]) : undefined
    return { values, design, placements }
  })
  const netBenefits = means.slice(ids.length).map((values) => ({ values, design }))
  return { candidate, primary, secondary, scoringRule, reported, netBenefits }
}

/** A metric's value as a loss, so that lower is better whatever its direction. */
export function toLoss(id: MetricId, value: number): number {
  const { direction } = METRICS[id]
  if (typeof direction === 'object') return Math.abs(value - direction.ideal)
  return direction === 'higher' ? -value : value
}

/** Sorts the best first, on the full sample (`weighting` 0) or on a resample. */
export function compareByPrimaryMetric(
  metrics: RankingMetrics,
  weighting: number,
): (a: CandidateScores, b: CandidateScores) => number {
  return (a, b) => {
    const [primaryDifference, secondaryDifference] = (['primary', 'secondary'] as const).map(
      (role) =>
        toLoss(metrics[role], a[role].values[weighting]) -
        toLoss(metrics[role], b[role].values[weighting]),
    )
    // Equal values can differ in their last bits once they are averaged.
    return Math.abs(primaryDifference) > 1e-12 ? primaryDifference : secondaryDifference
  }
}
