import type { RiskBands } from '#core/metrics/risk-bands'
import { findRoundestNumber } from '#core/numerics/round-numbers'

/** A starting point for the editor: round cut-offs on either side of `threshold`. */
export function suggestRiskBands(threshold = 0.2): RiskBands {
  const centre = Math.min(Math.max(threshold, 0.001), 0.9)
  const high = Math.min(2.5 * centre, (1 + centre) / 2)
  const cutoffs = [
    findRoundestNumber(0.4 * centre, 0.7 * centre),
    findRoundestNumber((centre + high) / 2, high),
  ]
  return { cutoffs, advice: [] }
}
