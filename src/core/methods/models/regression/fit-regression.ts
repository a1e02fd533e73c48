// The unpenalised regression that suits the outcome: logistic, linear or Cox. Where the follow-up
// marks competing events, it is Fine and Gray's.
import { createMessage, formatQuotedList, UserError } from '../../../base/messages'
import type { FitContext } from '../../../numerics/fit-context'
import { sum } from '../../../numerics/vectors'
import type { LinearModel } from '../../../predictors/linear-model'
import type { TrainingData } from '../../../table/frame'
import { computeCovariance, type Covariance } from './covariance'
import { evaluateLikelihood, fitMaximumLikelihood, type LikelihoodFit } from './maximum-likelihood'
import { buildReferenceDesign, getMessageScope, type ReferenceDesign } from './reference-design'
import { toLinearModel } from './regression-design'
import { findSeparatingTerms } from './separation'

export interface RegressionFit extends ReferenceDesign, LikelihoodFit {
  training: TrainingData
  model: LinearModel
  /** Under separation, the names of the terms that cause it. */
  separatingTerms: string[]
}

/** Throws a `UserError` if the rows cannot support the terms. */
export function fitRegression(training: TrainingData, strataFeature?: number): RegressionFit {
  const referenceDesign = buildReferenceDesign(training, strataFeature)
  const { design } = referenceDesign
  const fit = fitMaximumLikelihood(design, getTotalWeight(training))
  if (!fit) throw new UserError(`${getMessageScope(training.outcomeType)}.errors.notConverged`)
  return {
    ...referenceDesign,
    ...fit,
    training,
    model: toLinearModel(design, fit.coefficients),
    separatingTerms: fit.separation
      ? findSeparatingTerms(training.frame, design, fit.separation.divergentColumns)
      : [],
  }
}

export function getTotalWeight({ weights, frame }: TrainingData): number {
  return weights ? sum(weights) : frame.rowCount
}

/** Reports the terms that were left out or that separate, and returns the model. */
export function reportFitNotes(fit: RegressionFit, context: Pick<FitContext, 'note'>): LinearModel {
  const { aliased, separation, separatingTerms, training } = fit
  const scope = getMessageScope(training.outcomeType)
  if (aliased.length > 0)
    context.note(createMessage(`${scope}.notes.aliased`, { terms: formatQuotedList(aliased) }))
  if (separation && scope !== 'methods.linear')
    context.note(
      separatingTerms.length > 0
        ? createMessage(`${scope}.notes.separatedBy`, { terms: formatQuotedList(separatingTerms) })
        : createMessage(`${scope}.notes.separated`),
    )
  return fit.model
}

/** Coefficients run score by score (`design.family.modelled`) over `design.terms`, without intercepts. */
export interface RegressionInference {
  /** For one unit of each term. */
  coefficients: Float64Array
  /** Null where none can be estimated. */
  covariance: Covariance | null
  /** For survival, the log partial likelihood. */
  logLikelihood: number
}

/** The coefficients, covariance and log-likelihood of a fit, in the units of its terms. */
export function inferRegression(fit: RegressionFit): RegressionInference {
  const { design, training, coefficients, separation } = fit
  const { columns, terms, family } = design
  const entries = family.modelled.flatMap((_, m) =>
    terms.map(({ deviation }, index) => ({
      standardised: coefficients[m][index + 1],
      position: m * columns.length + index + 1,
      factor: family.scale / deviation,
    })),
  )
  const restoreUnits = (matrix: Float64Array[]): Float64Array[] =>
    entries.map((a) =>
      Float64Array.from(entries, (b) => matrix[a.position][b.position] * a.factor * b.factor),
    )
  const covariance = computeCovariance(design, separation?.penalised ?? coefficients, training)
  return {
    coefficients: Float64Array.from(entries, ({ standardised, factor }) => standardised * factor),
    covariance: covariance && {
      ...covariance,
      matrix: restoreUnits(covariance.matrix),
      modelBased: restoreUnits(covariance.modelBased),
    },
    logLikelihood: evaluateLikelihood(design, coefficients).computeLogLikelihood(
      getTotalWeight(training),
    ),
  }
}
