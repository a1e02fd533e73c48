// What the results screens and the report show for each kind of outcome. Wording that differs is
// under `variants.<outcome type>` in the locales.
import type { Evaluation } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import type { OutcomeTypeId } from '#core/table/frame'

export interface OutcomeView {
  /** The summary's tiles. */
  headlineMetrics: MetricId[]
  /** Beside the ranking metric, on screen and on paper. */
  leaderboardMetrics: MetricId[]
  printedLeaderboardMetrics: MetricId[]
  /** The first is the one plotted. */
  subgroupMetrics: MetricId[]
}

const BINARY_VIEW: OutcomeView = {
  headlineMetrics: ['auc', 'calibrationSlope', 'sensitivity', 'specificity'],
  leaderboardMetrics: ['sensitivity', 'specificity', 'brier', 'calibrationSlope'],
  printedLeaderboardMetrics: ['brier', 'calibrationSlope'],
  subgroupMetrics: ['auc', 'sensitivity', 'specificity', 'observedExpected'],
}

const MULTICLASS_VIEW: OutcomeView = {
  ...BINARY_VIEW,
  headlineMetrics: ['auc', 'accuracy', 'macroRecall', 'macroF1'],
  leaderboardMetrics: ['accuracy', 'macroF1', 'brier', 'calibrationSlope'],
  subgroupMetrics: ['auc', 'accuracy', 'brier'],
}

const SURVIVAL_VIEW: OutcomeView = {
  headlineMetrics: ['cIndex', 'auc', 'observedExpected', 'calibrationSlope'],
  leaderboardMetrics: ['cIndex', 'brier', 'observedExpected', 'calibrationSlope'],
  printedLeaderboardMetrics: ['cIndex', 'brier'],
  subgroupMetrics: ['cIndex', 'auc', 'observedExpected'],
}

const REGRESSION_VIEW: OutcomeView = {
  headlineMetrics: ['r2', 'rmse', 'mae', 'regressionSlope'],
  leaderboardMetrics: ['rmse', 'mae', 'regressionSlope', 'intervalCoverage'],
  printedLeaderboardMetrics: ['rmse', 'regressionSlope'],
  subgroupMetrics: ['rmse', 'r2', 'regressionIntercept', 'intervalCoverage'],
}

const OUTCOME_VIEWS: Partial<Record<OutcomeTypeId, OutcomeView>> = {
  survival: SURVIVAL_VIEW,
  regression: REGRESSION_VIEW,
}

export function getOutcomeView({ outcomeType, classPatients }: Evaluation): OutcomeView {
  const view = outcomeType && OUTCOME_VIEWS[outcomeType]
  return view ?? (classPatients.length > 2 ? MULTICLASS_VIEW : BINARY_VIEW)
}
