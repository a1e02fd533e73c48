import type { VerdictContext } from '#core/metrics/verdict'

/** Facts that add no finding of their own. */
export const EXTERNAL_FACTS: VerdictContext = {
  classes: ['a', 'b', 'c'],
  sampleSize: null,
  rowsUsed: 400,
  rowsDropped: 0,
  selectionStability: null,
  leakingPredictors: [],
}
