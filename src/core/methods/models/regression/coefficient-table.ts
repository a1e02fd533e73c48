// A linear model's equation, with each term's size on a common scale.
import type { Feature } from '../../../table/frame'
import {
  toEquation,
  type Equation,
  type EquationTerm,
  type LinearModel,
} from '../../../predictors/linear-model'
import type { Design } from './regression-design'

export interface SizedTerm extends EquationTerm {
  /** The largest change in a class's score for one standard deviation of the term. */
  size: number
}

export interface CoefficientTable extends Equation {
  /** The largest first. */
  terms: SizedTerm[]
}

/** The table of any model that was fitted on this design. */
export function createCoefficientTabulator(
  design: Design,
  features: readonly Feature[],
): (model: LinearModel) => CoefficientTable {
  const deviations = features.map((): number[] => [])
  for (const { feature, level, deviation } of design.terms)
    deviations[feature][level ?? 0] = deviation
  return (model) => {
    const { intercepts, terms } = toEquation(model, features)
    const sized = terms.map((term) => ({
      ...term,
      size:
        Math.max(...term.coefficients.map(Math.abs)) * deviations[term.feature][term.level ?? 0],
    }))
    return { intercepts, terms: sized.sort((a, b) => b.size - a.size) }
  }
}
