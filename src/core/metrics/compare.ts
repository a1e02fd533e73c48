// Ranks candidates that were tested on the same rows, and recommends one.
import type { BaselineComparison, Comparison, Difference, RankedCandidate } from './comparison'
import {
  compareByPrimaryMetric,
  scoreCandidate,
  type CandidateScores,
  type ComparisonContext,
  type RankingMetrics,
} from './candidate-scores'
import { describeSplits } from './corrected-variance'
import { applyHolmAdjustment, computePairedDifference, type Resampled } from './differences'
import { computeMeanThreshold } from './evaluate'
import type { CandidatePredictions, GroundTruth } from './evaluation'
import { computeReclassification } from './reclassification'
import type { MetricId } from './registry'
import { countTested, poolRepeats } from './repeats'
import { resamplePatients } from './resamples'
import { correctForSelection } from './selection-bias'
import { recommendCandidate } from './recommendation'

const SIGNIFICANCE = 0.05
const DECISION_THRESHOLDS = [0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5]

/** Needs at least one candidate. A baseline that is not among them is ignored. */
export function compareCandidates(
  cohort: GroundTruth,
  candidates: CandidatePredictions[],
  { metrics, baseline, seed }: { metrics: RankingMetrics; baseline: string | null; seed: number },
): Comparison {
  const repeats = poolRepeats(cohort, candidates[0].folds)
  const baselineCandidate = candidates.find(({ name }) => name === baseline)
  const threshold = baselineCandidate ? computeMeanThreshold(baselineCandidate.folds) : null
  const comparisonContext = {
    cohort,
    metrics,
    tested: countTested(cohort, repeats),
    resamples: resamplePatients(cohort, repeats, seed),
    design: describeSplits(cohort, repeats),
    thresholds: threshold === null ? [] : [threshold, ...DECISION_THRESHOLDS],
  }
  const ranked = candidates
    .map((candidate) => scoreCandidate(candidate, comparisonContext))
    .sort(compareByPrimaryMetric(metrics, 0))
  const ranking = buildRanking(ranked, metrics)
  const reference = ranked.find(({ candidate }) => candidate === baselineCandidate)
  const corrected = ranked.length > 1 ? correctForSelection(ranked, comparisonContext) : null
  return {
    metrics,
    ranking,
    best: ranking[0].name,
    ...recommendCandidate(ranked),
    ...(metrics.primary === 'auc'
      ? { correctedAuc: corrected }
      : { correctedAuc: null, correctedPrimary: corrected }),
    baseline: reference
      ? compareWithBaseline(ranked, reference, threshold, comparisonContext)
      : null,
  }
}

function computeDifferences(
  reference: CandidateScores,
  others: CandidateScores[],
  getMetric: (scores: CandidateScores) => Resampled,
): Difference[] {
  return applyHolmAdjustment(
    others.map((other) => computePairedDifference(getMetric(other), getMetric(reference))),
  )
}

/** For each of `others`, its difference in the reported metric, if there is one, under that id. */
function listReportedDifferences(
  reference: CandidateScores,
  others: CandidateScores[],
  { reported: id }: RankingMetrics,
): Partial<Record<MetricId, Difference>>[] {
  if (!id) return []
  const differences = computeDifferences(reference, others, ({ reported }) => reported as Resampled)
  return differences.map((difference) => ({ [id]: difference }))
}

function isSignificant({ pValue }: Difference): boolean {
  return pValue !== null && pValue < SIGNIFICANCE
}

function buildRanking(ranked: CandidateScores[], metrics: RankingMetrics): RankedCandidate[] {
  const [best, ...rest] = ranked
  const primaries = computeDifferences(best, rest, ({ primary }) => primary)
  const secondaries = computeDifferences(best, rest, ({ secondary }) => secondary)
  const reported = listReportedDifferences(best, rest, metrics)
  return ranked.map(({ candidate, primary, secondary }, rank) => ({
    name: candidate.name,
    predictorCount: candidate.predictorCount,
    [metrics.primary]: Number.isNaN(primary.values[0]) ? null : primary.values[0],
    [metrics.secondary]: secondary.values[0],
    fromBest:
      rank === 0
        ? null
        : {
            [metrics.primary]: primaries[rank - 1],
            [metrics.secondary]: secondaries[rank - 1],
            ...reported[rank - 1],
          },
    tiedWithBest: rank === 0 || !isSignificant(primaries[rank - 1]),
  }))
}

function compareWithBaseline(
  ranked: CandidateScores[],
  baseline: CandidateScores,
  threshold: number | null,
  context: ComparisonContext,
): BaselineComparison {
  const { metrics } = context
  const others = ranked.filter((scores) => scores !== baseline)
  const primaries = computeDifferences(baseline, others, ({ primary }) => primary)
  const reported = listReportedDifferences(baseline, others, metrics)
  const gains =
    threshold === null
      ? null
      : computeDifferences(baseline, others, (scores) => scores.netBenefits[0])
  const differences = others.map(({ candidate, netBenefits }, index) => ({
    name: candidate.name,
    [metrics.primary]: primaries[index],
    ...reported[index],
    netBenefit: gains?.[index] ?? null,
    ...(threshold !== null && {
      reclassification: computeReclassification(candidate, baseline.candidate, threshold, context),
    }),
    netBenefitByThreshold: netBenefits.slice(1).map((resampled, step) => {
      const { value, low, high, method, reason } = computePairedDifference(
        resampled,
        baseline.netBenefits[step + 1],
      )
      return { threshold: DECISION_THRESHOLDS[step], value, low, high, method, reason }
    }),
  }))
  return { name: baseline.candidate.name, threshold, differences }
}
