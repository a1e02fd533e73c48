// The fitted state that both regression models share: score = intercept + Σ coefficient · term.
import { z } from 'zod'
import { float64s, int32s } from '../base/serialization'
import { getTermName, type Term } from '../table/design'
import type { Feature, Frame } from '../table/frame'
import type { Predictor } from './predictor'

/** Only terms with a non-zero coefficient are held, on the scale of the frame's own values. */
export const linearModelSchema = z
  .object({
    /** One per class. With two classes, the first has the intercept 0 and no coefficients. */
    intercepts: float64s,
    /** Each term's feature. */
    features: int32s,
    /** The level that each term indicates, or −1 for a numeric feature. */
    levels: int32s,
    /** Term-major, one value per class. */
    coefficients: float64s,
  })
  .refine(
    ({ intercepts, features, levels, coefficients }) =>
      levels.length === features.length &&
      coefficients.length === features.length * intercepts.length,
  )
export type LinearModel = z.infer<typeof linearModelSchema>

/** For a `state` that its method's schema has already accepted. */
export function isLinearModel(state: unknown): state is LinearModel {
  const { intercepts, coefficients } = (state ?? {}) as Partial<LinearModel>
  return intercepts instanceof Float64Array && coefficients instanceof Float64Array
}

export interface EquationTerm extends Term {
  name: string
  /** One per class. */
  coefficients: number[]
}

/** A class's score is its intercept plus each coefficient times its term; risks are the softmax. */
export interface Equation {
  intercepts: number[]
  terms: EquationTerm[]
}

export function toEquation(model: LinearModel, features: readonly Feature[]): Equation {
  const classCount = model.intercepts.length
  const terms = Array.from(model.features, (feature, index) => {
    const term = { feature, level: model.levels[index] < 0 ? null : model.levels[index] }
    const coefficients = [
      ...model.coefficients.subarray(index * classCount, (index + 1) * classCount),
    ]
    return { ...term, name: getTermName(features, term), coefficients }
  })
  return { intercepts: [...model.intercepts], terms }
}

export function scoreLinear(model: LinearModel, { rowCount, columns }: Frame): Float64Array {
  const { intercepts, features, levels } = model
  const classCount = intercepts.length | 0
  const scores = new Float64Array(rowCount * classCount)
  for (let k = 0; k < classCount; k++)
    for (let row = 0; row < rowCount; row++) scores[row * classCount + k] = intercepts[k]
  for (let term = 0; term < features.length;) {
    const feature = features[term]
    if (levels[term] < 0) {
      addNumeric(scores, model, term++, columns[feature])
      continue
    }
    const termOfLevel: (number | undefined)[] = []
    for (; features[term] === feature && levels[term] >= 0; term++) termOfLevel[levels[term]] = term
    addCategorical(scores, model, termOfLevel, columns[feature])
  }
  return scores
}

function addNumeric(
  scores: Float64Array,
  { intercepts, coefficients }: LinearModel,
  term: number,
  values: Float64Array,
): void {
  const classCount = intercepts.length | 0
  for (let k = 0; k < classCount; k++) {
    const coefficient = coefficients[term * classCount + k]
    if (coefficient === 0) continue
    for (let row = 0, count = values.length | 0; row < count; row++)
      scores[row * classCount + k] += coefficient * values[row]
  }
}

function addCategorical(
  scores: Float64Array,
  { intercepts, coefficients }: LinearModel,
  termOfLevel: (number | undefined)[],
  codes: Float64Array,
): void {
  const classCount = intercepts.length | 0
  for (let row = 0, count = codes.length | 0; row < count; row++) {
    const term = termOfLevel[codes[row]]
    if (term === undefined) continue
    for (let k = 0; k < classCount; k++)
      scores[row * classCount + k] += coefficients[term * classCount + k]
  }
}

export function listLinearFeatures({ features }: LinearModel): number[] {
  return [...new Set(features)]
}

export const linearPredictor: Predictor<LinearModel> = {
  state: linearModelSchema,
  score: scoreLinear,
  listUsedFeatures: listLinearFeatures,
}
