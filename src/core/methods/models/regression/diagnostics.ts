// What a run stores about an unpenalised regression. It imports no solver, so screens can read it.
import type { FitDiagnostics } from '../../../contracts/method'
import type { CoefficientTable } from './coefficient-table'
import type { CovarianceKind } from './covariance'
import type { ProportionalHazardsTest } from './proportional-hazards'

const KINDS = ['logistic', 'linear', 'cox', 'fine-gray'] as const

/** All on the scale of the linear predictor, since a tiny unit can make a ratio overflow. */
export interface CoefficientEstimate {
  name: string
  /** The level that this one is compared with, or null for one unit of a numeric feature. */
  referenceLevel: string | null
  /** The index of the score: for classes, the one whose odds against the reference are meant. */
  outcome: number
  estimate: number
  standardError: number | null
  /** The 95% interval. */
  low: number | null
  high: number | null
  p: number | null
  /** The interval and P value are from the profile penalised likelihood. */
  isProfiled?: boolean
}

export interface RegressionDiagnostics extends FitDiagnostics {
  kind: (typeof KINDS)[number]
  table: CoefficientTable
  /** In the order of the features, for results.json. They have no intervals if values were imputed. */
  estimates: CoefficientEstimate[]
  /** The maximum-likelihood estimate is infinite, so Firth's correction was used. */
  isSeparated: boolean
  separatingTerms?: { name: string }[]
  intervals: CovarianceKind | null
  proportionalHazards?: ProportionalHazardsTest | null
  /** Of a cause-specific Cox model: the estimates for the hazard of the competing events. */
  competing?: Pick<RegressionDiagnostics, 'estimates' | 'isSeparated' | 'intervals'>
}

export function asRegressionDiagnostics(
  findings: FitDiagnostics | null | undefined,
): RegressionDiagnostics | null {
  return KINDS.some((kind) => kind === findings?.kind) ? (findings as RegressionDiagnostics) : null
}
