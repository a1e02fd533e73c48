// A selector's result by feature name, truncated for display.
import { argSortDescending } from '../numerics/vectors'
import type { FitDiagnostics } from '../contracts/method'
import type { SelectorResult } from './prepare'
import { createSimilarity } from '../methods/selectors/similarity'

const MAX_LISTED = 1000
const HEAT_MAP_SIZE = 30

export interface RankedFeature {
  name: string
  score: number
  /** `over-count`: the method would have kept it, but the study's `keep` is smaller. */
  verdict: 'forced' | 'kept' | 'weak' | 'redundant' | 'over-count'
  redundantWith: string | null
}

export interface SelectionReport {
  method: string
  featureCount: number
  keptCount: number
  /** Those kept and then the rest, each best first; up to 1,000 of either. */
  ranking: RankedFeature[]
  /** From 0 to 1, among the highest-scoring features, kept or not. */
  similarity: { names: string[]; values: number[][] }
  findings: FitDiagnostics | null
}

export function describeSelection(result: SelectorResult): SelectionReport {
  const { method, frame, selection, keptCount } = result
  const { order, scores, redundantWith } = selection
  const getFeatureName = (feature: number): string => frame.features[feature].name
  const listRankedFeatures = (from: number, to: number): RankedFeature[] =>
    Array.from(order.subarray(from, Math.min(to, from + MAX_LISTED)), (feature, index) => {
      const verdict = getFeatureVerdict(from + index, result)
      return {
        name: getFeatureName(feature),
        score: scores[feature],
        verdict,
        redundantWith: verdict === 'redundant' ? getFeatureName(redundantWith[feature]) : null,
      }
    })

  const strongest = Array.from(argSortDescending(scores).subarray(0, HEAT_MAP_SIZE))
  const similarity = createSimilarity(frame)
  return {
    method,
    featureCount: order.length,
    keptCount,
    ranking: [...listRankedFeatures(0, keptCount), ...listRankedFeatures(keptCount, order.length)],
    similarity: {
      names: strongest.map(getFeatureName),
      values: strongest.map((a) => strongest.map((b) => similarity(a, b))),
    },
    findings: selection.findings ?? null,
  }
}

function getFeatureVerdict(
  rank: number,
  { frame, selection, keptCount }: SelectorResult,
): RankedFeature['verdict'] {
  if (frame.features[selection.order[rank]].isForced) return 'forced'
  if (rank < keptCount) return 'kept'
  if (rank < selection.keptCount) return 'over-count'
  return selection.redundantWith[selection.order[rank]] >= 0 ? 'redundant' : 'weak'
}
