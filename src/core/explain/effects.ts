// A regression rewritten as a sum of effects, each a function of one predictor in its own units.
// Calibration and any shift to a stated prevalence are folded in, so the sum gives the app's risk.
import { toEquation, linearModelSchema } from '../predictors/linear-model'
import { createIndices } from '../numerics/vectors'
import { applyStep, type Step } from '../preprocess/steps/step'
import type { Model, ModelPredictor } from '../model/model'
import type { Feature } from '../table/frame'

/** The half-open interval [`from`, `below`). Null is unbounded. */
export interface Band {
  from: number | null
  below: number | null
}

/** A predicate on a predictor's value. */
export type Condition = { level: string } | Band | { isMissing: boolean }

export interface EffectTerm {
  name: string
  feature: Feature
  steps: Step[]
  /** The feature's level that it indicates; null for a numeric feature. */
  level: number | null
  /** One per class. */
  coefficients: number[]
}

export interface Group {
  condition: Condition
  /** A cell that meets the condition. */
  example: number
}

export interface Effect {
  predictor: ModelPredictor
  /** Index into `model.predictors`. */
  predictorIndex: number
  /** Whether this is the effect of a missing indicator. */
  isMissingIndicator: boolean
  terms: EffectTerm[]
  /** The conditions within which the effect is constant; null if it is continuous. */
  groups: Group[] | null
}

export interface AdditiveModel {
  /**
   * One per class. Of two classes, the first scores 0 and the second its log-odds, or for
   * survival its log cumulative hazard at the primary horizon. A continuous outcome has one.
   */
  intercepts: number[]
  effects: Effect[]
}

export function toAdditiveModel({ fitted, predictors }: Model): AdditiveModel | null {
  const linear = linearModelSchema.safeParse(fitted.model?.state).data
  if (!linear) return null
  const { preprocess, features, used, calibration } = fitted
  const equation = toEquation(linear, features)
  const indexByFeature = new Map(Array.from(used, (feature, index) => [feature, index]))
  const terms = equation.terms
    .map(({ name, feature, level, coefficients }) => {
      const index = indexByFeature.get(feature) as number
      return {
        name,
        level,
        feature: features[feature],
        position: preprocess.sources[index],
        steps: preprocess.derivations[index]?.steps ?? [],
        coefficients: coefficients.map((value) => calibration.slope * value),
      }
    })
    .filter(({ coefficients }) => coefficients.some((value) => value !== 0))

  const isMissingIndicator = ({ steps }: EffectTerm): boolean => steps[0]?.kind === 'indicator'
  const byEffect = Map.groupBy(terms, (term) => `${term.position} ${isMissingIndicator(term)}`)
  const effects = Array.from(byEffect.values(), (effectTerms): Effect => {
    const [{ position: predictorIndex, steps }] = effectTerms
    const predictor = predictors[predictorIndex]
    const groups = isMissingIndicator(effectTerms[0])
      ? [0, NaN].map((example) => ({ example, condition: { isMissing: Number.isNaN(example) } }))
      : buildEffectGroups(predictor, steps, preprocess.gapRules[predictorIndex]?.codes ?? [])
    return {
      predictor,
      predictorIndex,
      isMissingIndicator: isMissingIndicator(effectTerms[0]),
      terms: effectTerms,
      groups,
    }
  })
  const intercepts = equation.intercepts.map(
    (value, k) => calibration.slope * value + calibration.intercepts[k],
  )
  const reference = intercepts.length > 1 ? intercepts[0] : 0
  return { intercepts: intercepts.map((value) => value - reference), effects }
}

export function evaluateTerm({ steps, level }: EffectTerm, cells: ArrayLike<number>): Float64Array {
  const values = steps.reduce(applyStep, Float64Array.from(cells))
  return level === null ? values : values.map((value) => Number(value === level))
}

/** The effect's contribution to the score of `classIndex`, for each value in `cells`. */
export function evaluateEffect(
  { terms }: Effect,
  cells: ArrayLike<number>,
  classIndex = terms[0].coefficients.length - 1,
): Float64Array {
  const scores = new Float64Array(cells.length)
  for (const term of terms)
    evaluateTerm(term, cells).forEach(
      (value, index) => (scores[index] += term.coefficients[classIndex] * value),
    )
  return scores
}

export function findStep<Kind extends Step['kind']>(
  steps: Step[],
  kind: Kind,
): Extract<Step, { kind: Kind }> | undefined {
  return steps.find((step): step is Extract<Step, { kind: Kind }> => step.kind === kind)
}

/** `cuts` ascend. */
export function createBands(cuts: number[]): Band[] {
  return [null, ...cuts].map((from, index) => ({ from, below: cuts[index] ?? null }))
}

function buildEffectGroups(
  { levels }: ModelPredictor,
  steps: Step[],
  missingCodes: number[],
): Group[] | null {
  if (levels)
    return Array.from(createIndices(levels.length))
      .filter((code) => !missingCodes.includes(code))
      .map((example) => ({ example, condition: { level: levels[example] } }))
  const bin = findStep(steps, 'bin')
  if (!bin) return null
  const precedingSteps = steps.slice(0, steps.indexOf(bin))
  const cuts = bin.edges.map((edge) =>
    precedingSteps.length > 0 ? findCutPoint(precedingSteps, edge) : edge,
  )
  return createBands([...new Set(cuts.filter(Number.isFinite))]).map((band) => ({
    condition: band,
    example: band.from ?? -Number.MAX_VALUE,
  }))
}

/**
 * Bisects for the smallest value that the monotonic `steps` map to at least `edge`. Values often
 * equal an edge, and rounding error in an analytic inverse would assign them to the wrong bin.
 */
function findCutPoint(steps: Step[], edge: number): number {
  const reachesEdge = (value: number): boolean =>
    steps.reduce(applyStep, Float64Array.of(value))[0] >= edge
  let [low, high] = [-Number.MAX_VALUE, Number.MAX_VALUE]
  if (reachesEdge(low) || !reachesEdge(high)) return NaN
  for (let middle = 0; middle > low && middle < high; middle = low / 2 + high / 2)
    if (reachesEdge(middle)) high = middle
    else low = middle
  const rounded = Number(high.toFixed(10))
  return reachesEdge(rounded) && rounded - high <= 1e-14 * Math.max(1, Math.abs(high))
    ? rounded
    : high
}
