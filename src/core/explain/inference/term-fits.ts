// A regression's coefficients by term name, and contrasts of them pooled over imputations.
import { poolEstimates } from '../../inference/rubin'
import { Hessian } from '../../methods/models/regression/hessian'
import type { CovarianceKind } from '../../methods/models/regression/covariance'
import type { CoefficientEstimate } from '../../methods/models/regression/diagnostics'
import { inferRegression, type RegressionFit } from '../../methods/models/regression/fit-regression'
import type { Design } from '../../methods/models/regression/regression-design'
import { estimateCoefficients } from '../../methods/models/regression/regression-findings'
import { computePValue, findCriticalValue } from '../../metrics/intervals'
import { dot, mean, sum } from '../../numerics/vectors'
import type { EquationTerm } from '../../predictors/linear-model'
import { getTermName } from '../../table/design'

/** Beyond this, the t distribution is the normal one. */
const MAX_DEGREES_OF_FREEDOM = 1e6

/** The change in each named term. */
export type TermChanges = Map<string, number>

export interface TermFit {
  /** For each term, one for each score. */
  coefficients: Map<string, number[]>
  /** Of the change in a score against the first. NaN if it is unknown. */
  computeVariance(changes: TermChanges, outcome: number): number
  degreesOfFreedom: number
}

export interface PlainFit extends TermFit {
  covarianceKind: CovarianceKind | null
  separatingTerms: string[]
  /** Of the terms whose maximum-likelihood estimate is infinite. */
  profiles: CoefficientEstimate[]
}

/** On the scale of the linear predictor. */
export interface ContrastEstimate {
  estimate: number
  standardError: number | null
  low: number | null
  high: number | null
  p: number | null
  isProfiled?: boolean
}

export function createPointFit(terms: Pick<EquationTerm, 'name' | 'coefficients'>[]): TermFit {
  return {
    coefficients: new Map(terms.map(({ name, coefficients }) => [name, coefficients])),
    computeVariance: () => NaN,
    degreesOfFreedom: Infinity,
  }
}

/** cᵀ · matrix · c, where `offset` is the index in `matrix` of the first of `names`. */
export function computeQuadraticForm(
  matrix: ArrayLike<number>[],
  names: string[],
  changes: TermChanges,
  offset = 0,
): number {
  const entries = [...changes].flatMap(([name, change]) =>
    names.includes(name) ? { index: offset + names.indexOf(name), change } : [],
  )
  return sum(
    entries.flatMap((a) => entries.map((b) => a.change * b.change * matrix[a.index][b.index])),
  )
}

/** It keeps no reference to the rows. Profiles cannot be pooled, so they are optional. */
export function toPlainFit(fit: RegressionFit, includesProfiles: boolean): PlainFit {
  const { modelled, width } = fit.design.family
  const names = fit.design.terms.map((term) => getTermName(fit.training.frame.features, term))
  const { coefficients, covariance } = inferRegression(fit)
  const isSeparated = fit.separation !== null
  const getScores = (index: number): number[] =>
    Array.from({ length: width }, (_, k) =>
      modelled.includes(k) ? coefficients[modelled.indexOf(k) * names.length + index] : 0,
    )
  // The sandwich is too small along a divergent direction.
  const matrices = covariance
    ? [covariance.matrix, ...(isSeparated ? [covariance.modelBased] : [])]
    : []
  return {
    coefficients: new Map(names.map((name, index) => [name, getScores(index)])),
    computeVariance: (changes, outcome) =>
      matrices.length > 0 && modelled.includes(outcome)
        ? Math.max(
            ...matrices.map((matrix) =>
              computeQuadraticForm(
                matrix,
                names,
                changes,
                modelled.indexOf(outcome) * names.length,
              ),
            ),
          )
        : NaN,
    degreesOfFreedom: covariance?.degreesOfFreedom ?? Infinity,
    covarianceKind: covariance?.kind ?? null,
    separatingTerms: fit.separatingTerms,
    profiles:
      isSeparated && includesProfiles
        ? estimateCoefficients(fit, true).estimates.filter(({ isProfiled }) => isProfiled)
        : [],
  }
}

/** For each term, 1 / (1 − R²) of its regression on the other terms. */
export function computeInflationFactors(design: Design): number[] {
  const { columns, family } = design
  const correlations = new Hessian(
    { ...design, family: { ...family, modelled: [0] } },
    columns.length,
  )
  correlations.add(0, [...columns.keys()])
  return design.terms.map((_, index) => {
    const unit = new Float64Array(columns.length).fill(1, index + 1, index + 2)
    correlations.factor.solveLower(unit)
    return dot(unit, unit)
  })
}

/** Of several scores, that of `outcome` is taken against the first. */
export function computeScoreChange(
  coefficients: TermFit['coefficients'],
  changes: TermChanges,
  outcome: number,
): number {
  return sum(
    Array.from(changes, ([name, change]) => {
      const scores = coefficients.get(name)
      return scores ? change * (scores[outcome] - (scores.length > 1 ? scores[0] : 0)) : 0
    }),
  )
}

/** `fits` has one for each imputation, which are pooled by Rubin's rules. */
export function estimateContrast(
  fits: (TermFit | PlainFit)[],
  changes: TermChanges,
  outcome: number,
): ContrastEstimate {
  const estimates = fits.map(({ coefficients }) =>
    computeScoreChange(coefficients, changes, outcome),
  )
  const variances = fits.map((fit) => fit.computeVariance(changes, outcome))
  const estimate = mean(estimates)
  if (!(mean(variances) > 0))
    return { estimate, standardError: null, low: null, high: null, p: null }

  const [fit] = fits
  const profile = 'profiles' in fit && findProfile(fit, changes, outcome)
  if (profile) return profile
  const { standardError, degreesOfFreedom } =
    fits.length > 1
      ? poolEstimates(estimates, variances, fit.degreesOfFreedom)
      : { standardError: Math.sqrt(variances[0]), degreesOfFreedom: fit.degreesOfFreedom }
  const degrees = degreesOfFreedom < MAX_DEGREES_OF_FREEDOM ? degreesOfFreedom : Infinity
  const margin = findCriticalValue(degrees) * standardError
  const p = computePValue(estimate / standardError, degrees)
  return { estimate, standardError, low: estimate - margin, high: estimate + margin, p }
}

/** Only a positive multiple of one coefficient has a profile. */
function findProfile(
  { profiles, coefficients }: PlainFit,
  changes: TermChanges,
  outcome: number,
): ContrastEstimate | null {
  const changed = [...changes].filter(([name, change]) => change !== 0 && coefficients.has(name))
  if (changed.length !== 1 || changed[0][1] < 0) return null
  const [[name, factor]] = changed
  const profile = profiles.find((entry) => entry.name === name && entry.outcome === outcome)
  if (!profile) return null
  const [standardError, low, high] = [profile.standardError, profile.low, profile.high].map(
    (value) => value && value * factor,
  )
  return {
    estimate: profile.estimate * factor,
    standardError,
    low,
    high,
    p: profile.p,
    isProfiled: true,
  }
}
