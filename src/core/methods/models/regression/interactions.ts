// Adds the study's interaction terms to a regression method.
import { UserError } from '../../../base/messages'
import type { ModelMethod } from '../../../contracts/method'
import {
  appendProducts,
  hasInteractions,
  type Product,
  type WithInteractions,
} from '../../../predictors/interactions'
import type { Predictor } from '../../../predictors/predictor'
import type { Term } from '../../../table/design'
import type { TrainingData } from '../../../table/frame'
import { chooseReference, MAX_COEFFICIENTS } from './reference-design'

/**
 * The products of the terms of each pair of interacting predictors, without reference levels. Only a
 * predictor's first feature takes part: not its spline terms, nor its missing-value indicator.
 */
function listProducts({ frame: { features, columns }, patients }: TrainingData): Product[] {
  const listTerms = (source: string): Term[] => {
    const feature = features.findIndex((candidate) => candidate.source === source)
    const { levels } = features[feature]
    if (!levels) return [{ feature, level: null }]
    const reference = chooseReference(columns[feature], levels.length, patients)
    return [...levels.keys()]
      .filter((level) => level !== reference)
      .map((level) => ({ feature, level }))
  }
  const partnersBySource = new Map(
    features.flatMap(({ source, interactsWith }) =>
      interactsWith ? [[source, interactsWith]] : [],
    ),
  )
  const pairs = [...partnersBySource].flatMap(([source, partners]) =>
    partners.map((partner) => [listTerms(source), listTerms(partner)]),
  )
  const count = pairs.reduce((total, [left, right]) => total + left.length * right.length, 0)
  if (count > MAX_COEFFICIENTS)
    throw new UserError('coefficients.errors.tooManyProducts', { count, limit: MAX_COEFFICIENTS })
  return pairs.flatMap(([left, right]) => left.flatMap((a) => right.map((b): Product => [a, b])))
}

/** `training` with a feature for each product term, and the wrapper for a state fitted on it. */
export function expandInteractions(training: TrainingData): {
  training: TrainingData
  wrap<State>(inner: State): WithInteractions<State>
} {
  const products = listProducts(training)
  if (products.length === 0) return { training, wrap: (inner) => inner }
  const featureCount = training.frame.features.length
  return {
    training: { ...training, frame: appendProducts(training.frame, products) },
    wrap: (inner) => ({ featureCount, products, inner }),
  }
}

type Fitting<P, State> = Omit<ModelMethod<P, State>, keyof Predictor | 'fitOutOfBag'>

/** `method` is given the expanded rows. `predictor` comes from `allowInteractions`. */
export function defineRegression<P, State>(
  predictor: Predictor<WithInteractions<State>>,
  method: Fitting<P, State>,
): ModelMethod<P, WithInteractions<State>> {
  const { settings, fit, fitAllSettings, findings } = method
  return {
    ...method,
    ...predictor,
    outputsProbabilities: true,
    supportsInteractions: true,
    settings:
      settings && ((rows, parameters) => settings(expandInteractions(rows).training, parameters)),
    fit(rows, parameters, context) {
      const { training, wrap } = expandInteractions(rows)
      return wrap(fit(training, parameters, context))
    },
    fitAllSettings:
      fitAllSettings &&
      function* (rows, allSettings, context) {
        const { training, wrap } = expandInteractions(rows)
        // A repeated state stays identical, which tells the caller not to score it again.
        let last: { inner: State; state: WithInteractions<State> } | undefined
        for (const inner of fitAllSettings(training, allSettings, context)) {
          if (!last || last.inner !== inner) last = { inner, state: wrap(inner) }
          yield last.state
        }
      },
    findings:
      findings &&
      ((state, rows, ...rest) =>
        findings(
          hasInteractions(state) ? state.inner : state,
          expandInteractions(rows).training,
          ...rest,
        )),
  }
}
