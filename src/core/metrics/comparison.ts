// The result of comparing candidates on the same test rows. Plain JSON.
import type { Message } from '../base/messages'
import type { RankingMetrics } from './candidate-scores'
import type { Estimate } from './evaluation'
import type { Reclassification } from './reclassification'
import type { MetricId } from './registry'

/** A candidate's metric minus another's. The interval is not adjusted for multiplicity. */
export interface Difference extends Estimate {
  /** Two-sided, and Holm-adjusted over the candidates. */
  pValue: number | null
}

type ByMetric<Value> = Partial<Record<MetricId, Value>>

/** Its ranking metrics are from test rows, so never corrected for optimism: all are comparable. */
export interface RankedCandidate extends ByMetric<number | null> {
  name: string
  predictorCount: number
  /** Null for the best itself. */
  fromBest: ByMetric<Difference> | null
  /** Whether its primary metric does not differ significantly from the best's. True of the best itself. */
  tiedWithBest: boolean
}

export interface BaselineComparison {
  name: string
  /** Where `netBenefit` is compared: the mean of the baseline's thresholds. */
  threshold: number | null
  /** Every other candidate, in the ranking's order, by the primary metric. Net benefit needs two classes. */
  differences: (Omit<ByMetric<Difference>, 'netBenefit'> & {
    name: string
    netBenefit: Difference | null
    netBenefitByThreshold: (Estimate & { threshold: number })[]
    /** Needs two classes. Absent from the results of version 1. */
    reclassification?: Reclassification[]
  })[]
}

export interface Comparison {
  /** Absent from the results of version 1. */
  metrics?: RankingMetrics
  /** Best first. */
  ranking: RankedCandidate[]
  best: string
  recommended: string
  /** Why that one is recommended. */
  reason: Message
  /** The best's AUC, corrected for selection bias. Null with one candidate. */
  correctedAuc: Estimate | null
  /** In place of `correctedAuc`, where the primary metric is another. */
  correctedPrimary?: Estimate | null
  baseline: BaselineComparison | null
}

export function getRankingMetrics({ metrics }: Comparison): RankingMetrics {
  return metrics ?? { primary: 'auc', secondary: 'brier' }
}

export function getSelectionCorrectedEstimate(comparison: Comparison): Estimate | null {
  return comparison.correctedPrimary ?? comparison.correctedAuc
}
