// Fitted preprocessing in symbols, so that a printed equation can be worked by hand.
import type { MissingValueRule, PreprocessState } from './state'
import { formatStepFormula } from './steps/step'

export interface FeatureDescription {
  name: string
  source: string
  /**
   * Its value from its predictor's, or null where it is that value. [condition] is 1 if the
   * condition holds and otherwise 0. For a categorical feature it gives a position in `levels`.
   */
  formula: string | null
  levels: string[] | null
}

export interface ImputationDescription {
  predictor: string
  method: MissingValueRule['method']
  /** The median or most frequent level of the training rows. */
  typical: number | string
  treatedAsMissing: (number | string)[]
}

export function describeFeatures(state: PreprocessState): FeatureDescription[] {
  return state.derivations.map((derivation, index) => {
    const predictor = state.predictors[state.sources[index]]
    const { name, source, levels } = derivation?.feature ?? predictor
    const steps = derivation?.steps ?? []
    const formula = steps.length > 0 ? steps.reduce(formatStepFormula, predictor.name) : null
    return { name, source, formula, levels }
  })
}

export function describeImputation(state: PreprocessState): ImputationDescription[] {
  return state.predictors.map(({ name, levels }, j) => {
    const formatValue = (value: number): number | string => levels?.[value] ?? value
    return {
      predictor: name,
      method: state.gapRules[j]?.method ?? 'median',
      typical: formatValue(state.fills[j]),
      treatedAsMissing: state.gapRules[j]?.codes.map(formatValue) ?? [],
    }
  })
}
