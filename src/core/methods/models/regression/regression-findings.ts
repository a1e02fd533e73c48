// Diagnostics of an unpenalised regression: its coefficients, with intervals and tests.
import { computePValue, findCriticalValue } from '../../../metrics/intervals'
import { mean } from '../../../numerics/vectors'
import { getTermName } from '../../../table/design'
import { createCoefficientTabulator } from './coefficient-table'
import type { Covariance } from './covariance'
import type { CoefficientEstimate, RegressionDiagnostics } from './diagnostics'
import { getTotalWeight, inferRegression, type RegressionFit } from './fit-regression'
import { profileCoefficient } from './profile-likelihood'
import { testProportionalHazards } from './proportional-hazards'

/** Profiling stops when coefficients profiled × rows × coefficients² reaches this: about 10 s. */
const MAX_PROFILE_COST = 5e7

export function computeRegressionDiagnostics(
  kind: RegressionDiagnostics['kind'],
  fit: RegressionFit,
  hasIntervals: boolean,
): RegressionDiagnostics {
  const { design, training, model, separatingTerms } = fit
  return {
    kind,
    table: createCoefficientTabulator(design, training.frame.features)(model),
    ...estimateCoefficients(fit, hasIntervals),
    separatingTerms: separatingTerms.map((name) => ({ name })),
    ...(design.family.riskSets && { proportionalHazards: testProportionalHazards(fit) }),
  }
}

export function estimateCoefficients(
  fit: RegressionFit,
  hasIntervals: boolean,
): NonNullable<RegressionDiagnostics['competing']> {
  const { design, references, separation, training } = fit
  const { terms, family } = design
  const { features } = training.frame
  const inference = inferRegression(fit)
  const covariance = hasIntervals ? inference.covariance : null
  const profile = covariance && createProfiler(fit, covariance)
  const critical = findCriticalValue(covariance?.degreesOfFreedom ?? Infinity)
  const estimates = terms.flatMap((term, index) =>
    family.modelled.map((outcome, m): CoefficientEstimate => {
      const position = m * terms.length + index
      const estimate = inference.coefficients[position]
      const name = getTermName(features, term)
      const referenceLevel = features[term.feature].levels?.[references[term.feature] ?? 0] ?? null
      const row = {
        name,
        referenceLevel,
        outcome,
        estimate,
      }
      const standardError = Math.sqrt(covariance?.matrix[position][position] ?? NaN)
      if (!covariance || !profile || !(standardError > 0))
        return { ...row, standardError: null, low: null, high: null, p: null }
      if (separation?.divergentColumns.includes(index + 1))
        return { ...row, ...profile(m, index), isProfiled: true }
      return {
        ...row,
        standardError,
        low: estimate - critical * standardError,
        high: estimate + critical * standardError,
        p: computePValue(estimate / standardError, covariance.degreesOfFreedom),
      }
    }),
  )
  return { estimates, isSeparated: separation !== null, intervals: covariance?.kind ?? null }
}

/** Profiles the coefficient of score m and the term at `index`, until `MAX_PROFILE_COST` is spent. */
function createProfiler(
  { design, separation, training }: RegressionFit,
  { matrix, modelBased }: Covariance,
): (m: number, index: number) => Pick<CoefficientEstimate, 'standardError' | 'low' | 'high' | 'p'> {
  // The sandwich is too small along a divergent direction, so the other coefficients give the ratio.
  const varianceRatios = matrix
    .map((row, position) => row[position] / modelBased[position][position])
    .filter(
      (_, position) => !separation?.divergentColumns.includes((position % design.terms.length) + 1),
    )
  const rowsPerPatient = training.patients.length / new Set(training.patients).size
  const designEffect = Math.max(
    1,
    varianceRatios.length > 0 ? mean(varianceRatios) : rowsPerPatient,
  )
  let cost = 0
  return (m, index) => {
    const position = m * design.terms.length + index
    const { deviation } = design.terms[index]
    const standardError = Math.sqrt(modelBased[position][position] * designEffect)
    if (!separation || cost > MAX_PROFILE_COST)
      return { standardError, low: null, high: null, p: null }
    cost += training.frame.rowCount * matrix.length ** 2
    const target = { m, j: index + 1, standardError: standardError * deviation, designEffect }
    const { low, high, p } = profileCoefficient(
      design,
      separation.penalised,
      getTotalWeight(training),
      target,
    )
    return { standardError, low: low && low / deviation, high: high && high / deviation, p }
  }
}
