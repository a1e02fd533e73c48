// What the evaluation of a survival outcome adds to that at its primary horizon. Plain JSON.
import type { GroupTest } from '../survival/group-test'
import type { IncidenceCurve, TimeAxis } from '../survival/incidence-curve'
import type { TimeUnit } from '../table/horizons'
import type { Evaluation } from './evaluation'

/** Without the metrics that need a threshold. */
export interface HorizonEvaluation extends Pick<
  Evaluation,
  'classPatients' | 'censoredRows' | 'metrics' | 'classes' | 'optimism'
> {
  time: number
}

export interface RiskGroup {
  /** 0 for low, 1 for intermediate and 2 for high risk. */
  index: number
  patients: number
  /** The mean predicted risk at the primary horizon. */
  meanRisk: number
  curve: IncidenceCurve
}

export interface RiskGroupEvaluation {
  /** Risks at the primary horizon, averaged over the fits. */
  cuts: number[]
  axis: TimeAxis
  /** Without empty groups and small cells. */
  groups: RiskGroup[]
  /** `pValue` is that of `chiSquare` divided by `varianceInflation`, which is 1 for one split. */
  test: (GroupTest & { varianceInflation: number; pValue: number }) | null
}

export interface SurvivalEvaluation {
  /** The primary horizon. */
  horizon: number
  unit?: TimeUnit
  hasCompetingEvents: boolean
  /** Ascending. Empty for a classifier, which predicts only the primary horizon. */
  otherHorizons: HorizonEvaluation[]
  riskGroups: RiskGroupEvaluation | null
}
