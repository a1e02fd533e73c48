// A generalised additive model: a ridge-penalised slope for each predictor, and a spline whose
// curvature has a penalty of its own, so that it falls back to a line without evidence of a bend.
import { z } from 'zod'
import { UserError } from '../../../base/messages'
import { dot } from '../../../numerics/vectors'
import { regressionPredictor } from '../../../predictors/interactions'
import type { LinearModel } from '../../../predictors/linear-model'
import { listDesignTerms } from '../../../table/design'
import { OUTCOME_TYPE_IDS, type TrainingData } from '../../../table/frame'
import { defineRegression } from '../regression/interactions'
import { buildDesign, type Design } from '../regression/regression-design'
import { computeAdditiveDiagnostics, toSplineModel, type AdditiveFit } from './additive-fit'
import { buildSmoothBasis } from './smooth-basis'
import { fitSmoothed, type PenaltyGroup } from './smoothing'

/** Before splines, which can make four times as many. */
export const MAX_ADDITIVE_COEFFICIENTS = 250
const SPLINE_KNOT_COUNT = 5
/** An indicator is penalised as if it had this deviation, however rare its level (Gelman, 2008). */
const INDICATOR_DEVIATION = 0.5

const parameters = z.strictObject({ smoothness: z.number().min(1).max(10).default(1.4) })
type AdditiveParameters = z.infer<typeof parameters>

export const additive = defineRegression<AdditiveParameters, LinearModel>(regressionPredictor, {
  id: 'additive',
  parameters,
  outcomeTypes: OUTCOME_TYPE_IDS,
  source: 'Wood SN. Generalized Additive Models: An Introduction with R. 2nd ed. CRC Press; 2017.',
  defaultSplineKnots: SPLINE_KNOT_COUNT,
  checkSize: ({ terms, classCount }) => checkCoefficientCount(terms, classCount),
  fit: (training, { smoothness }) => toSplineModel(fitAdditive(training, smoothness)),
  findings: (_model, training, { smoothness }, isPlain) =>
    computeAdditiveDiagnostics(fitAdditive(training, smoothness), training.frame.features, isPlain),
})

export function countAdditiveCoefficients(termCount: number, classCount: number): number {
  return termCount * (classCount > 2 ? classCount : 1)
}

function checkCoefficientCount(termCount: number, classCount: number): void {
  if (countAdditiveCoefficients(termCount, classCount) > MAX_ADDITIVE_COEFFICIENTS)
    throw new UserError('methods.additive.errors.tooManyTerms', {
      limit: MAX_ADDITIVE_COEFFICIENTS,
    })
}

function fitAdditive(training: TrainingData, smoothness: number): AdditiveFit {
  const { frame, smooths } = buildSmoothBasis(training.frame)
  const design = buildDesign({ ...training, frame }, listDesignTerms(frame.features), {
    isSymmetric: true,
  })
  const curveGroups = smooths.map(({ features }) =>
    createCurveGroup(design, features.slice(1), smoothness),
  )
  const curveColumns = new Set(curveGroups.flatMap(({ columns }) => columns))
  const columns = [...design.columns.keys()].filter((j) => j > 0 && !curveColumns.has(j))
  checkCoefficientCount(columns.length, training.classCount)
  const factors = columns.map((j) => {
    const { level, deviation } = design.terms[j - 1]
    return level === null ? 1 : (INDICATOR_DEVIATION / deviation) ** 2
  })
  const groups = [{ columns, factors, cost: 1 }, ...curveGroups]
  return { ...fitSmoothed(design, groups, countIndependentRows(design, training)), design, smooths }
}

/** A curve's own coefficient is penalised, so a standardised one is by 1 / deviation². */
function createCurveGroup({ terms }: Design, features: number[], cost: number): PenaltyGroup {
  const columns = terms.flatMap(({ feature }, index) =>
    features.includes(feature) ? index + 1 : [],
  )
  const deviations = columns.map((j) => terms[j - 1].deviation)
  return {
    columns,
    factors: deviations.map((value) => (Math.max(...deviations) / value) ** 2),
    cost,
  }
}

/** Kish's effective size, with each patient counted once, so that repeated rows add no curves. */
function countIndependentRows({ weights }: Design, { patients }: TrainingData): number {
  return new Set(patients).size / (weights.length * dot(weights, weights))
}
