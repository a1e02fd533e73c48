// The default imputation: regression for each incomplete measurement that the other predictors
// predict well, and otherwise the median or most frequent level.
import { hasMissingValues } from '../../numerics/vectors'
import { listDesignTerms } from '../../table/design'
import type { Frame } from '../../table/frame'
import { computeExplainedVariances, type ChainedImputer } from './chained'

/** Beyond this, the regressions take several times as long as the model's own fit. */
const MAX_TERMS = 100
const MIN_ROWS_PER_TERM = 3
/** Below this, the median predicted the outcome as well or better on the development tables. */
const MIN_ADJUSTED_R2 = 0.4

/** Of `automaticPredictors`, those for which a regression is worth fitting. */
export function listRegressionCandidates(frame: Frame, automaticPredictors: number[]): number[] {
  const { features, columns, rowCount } = frame
  if (features.length > MAX_TERMS) return []
  const termCount = listDesignTerms(features).length
  if (termCount > MAX_TERMS || rowCount < MIN_ROWS_PER_TERM * termCount) return []
  return automaticPredictors.filter((j) => !features[j].levels && hasMissingValues(columns[j]))
}

export function selectPredictable(
  imputer: ChainedImputer,
  frame: Frame,
  candidates: number[],
): number[] {
  const terms = listDesignTerms(frame.features)
  const explained = computeExplainedVariances(imputer)
  return candidates.filter((j) => {
    const observedCount = frame.columns[j].filter((value) => !Number.isNaN(value)).length
    const unexplained = 1 - explained[terms.findIndex(({ feature }) => feature === j)]
    const degreesOfFreedom = observedCount - terms.length
    return (
      degreesOfFreedom > 0 &&
      1 - (unexplained * (observedCount - 1)) / degreesOfFreedom >= MIN_ADJUSTED_R2
    )
  })
}
