// A regression with interactions: its state is fitted on the features followed by product terms.
import { z } from 'zod'
import { multiplyElements } from '../numerics/vectors'
import { getTermColumn, getTermName, INTERACTION_SEPARATOR, type Term } from '../table/design'
import type { Feature, Frame } from '../table/frame'
import { linearPredictor } from './linear-model'
import type { Predictor } from './predictor'

export type Product = [Term, Term]

export interface InteractionModel<State> {
  /** The number of features, after which the products are numbered. */
  featureCount: number
  products: Product[]
  inner: State
}

export type WithInteractions<State> = State | InteractionModel<State>

const termSchema = z.object({ feature: z.int().min(0), level: z.int().min(0).nullable() })

export function hasInteractions<State>(
  state: WithInteractions<State>,
): state is InteractionModel<State> {
  return typeof state === 'object' && state !== null && 'products' in state
}

export function appendProducts(frame: Frame, products: readonly Product[]): Frame {
  const { rowCount, features, columns } = frame
  const productFeatures = products.map((terms): Feature => ({
    name: terms.map((term) => getTermName(features, term)).join(INTERACTION_SEPARATOR),
    source: terms.map(({ feature }) => features[feature].source).join(INTERACTION_SEPARATOR),
    levels: null,
  }))
  const productColumns = products.map(([a, b]) =>
    multiplyElements(getTermColumn(frame, a), getTermColumn(frame, b)),
  )
  return {
    rowCount,
    features: [...features, ...productFeatures],
    columns: [...columns, ...productColumns],
  }
}

export function allowInteractions<State>(
  predictor: Predictor<State>,
): Predictor<WithInteractions<State>> {
  const unwrap = (state: WithInteractions<State>, frame: Frame): [State, Frame] =>
    hasInteractions(state) ? [state.inner, appendProducts(frame, state.products)] : [state, frame]
  const { scoreCurves } = predictor
  return {
    state: z.union([
      predictor.state,
      z.object({
        featureCount: z.int().min(1),
        products: z.array(z.tuple([termSchema, termSchema])),
        inner: predictor.state,
      }),
    ]),
    score: (state, frame) => predictor.score(...unwrap(state, frame)),
    scoreCurves: scoreCurves && ((state, frame) => scoreCurves(...unwrap(state, frame))),
    listUsedFeatures(state) {
      const used = predictor.listUsedFeatures?.(hasInteractions(state) ? state.inner : state) ?? []
      if (!hasInteractions(state)) return used
      const factors = Array.from(used).flatMap((index) =>
        index < state.featureCount
          ? index
          : state.products[index - state.featureCount].map(({ feature }) => feature),
      )
      return [...new Set(factors)].sort((a, b) => a - b)
    },
  }
}

export const regressionPredictor = allowInteractions(linearPredictor)
