// What a method provides. Forms, study validation and the report's methods text derive from this.
import type { z } from 'zod'
import type { MethodId } from '#locales/codes'
import type { FitContext } from '../numerics/fit-context'
import { DEFAULT_OUTCOME_TYPE, type OutcomeTypeId, type TrainingData } from '../table/frame'
import type { Predictor } from '../predictors/predictor'

/** Plain data about a fit for the results screen, which picks a view by `kind`. */
export interface FitDiagnostics {
  kind: string
  /** Of a regression with one score: a block for each predictor. */
  covariances?: TermCovariance[]
}

/** The covariance of the coefficients of the named terms. */
export interface TermCovariance {
  terms: string[]
  matrix: number[][]
}

export type ParameterValue = string | number | boolean
export type Parameters = Record<string, ParameterValue | undefined>

export interface DataShape {
  rows: number
  /** Columns of the design matrix. */
  terms: number
  classCount: number
  outcomeType?: OutcomeTypeId
  /** The patients in the smallest class, the events, or for a continuous outcome all patients. */
  limitingCount?: number
  hasCompetingEvents?: boolean
}

export interface Method<P> {
  id: MethodId
  /**
   * A strict object of single values, each with a default or optional. A study may give a list in
   * place of any of them, and the pipeline then tunes over the list.
   */
  parameters: z.ZodObject & z.ZodType<P>
  /** The outcome types that it serves. Left out, classification alone. */
  outcomeTypes?: readonly OutcomeTypeId[]
  /** The publication that describes it, for the report's references. */
  source: string
  /** Throws a UserError, before any work starts, if the table is too large for the method. */
  checkSize?(shape: DataShape, parameters: P): void
}

export function servesOutcomeType(
  { outcomeTypes = [DEFAULT_OUTCOME_TYPE] }: Pick<Method<unknown>, 'outcomeTypes'>,
  outcomeType: OutcomeTypeId = DEFAULT_OUTCOME_TYPE,
): boolean {
  return outcomeTypes.includes(outcomeType)
}

export interface ModelMethod<P = Parameters, State = unknown> extends Method<P>, Predictor<State> {
  /** Its scores are on the link's scale as they stand, so it is calibrated only after rebalancing. */
  outputsProbabilities?: boolean
  /** It is given NaN in place of the median where the training rows have enough missing values. */
  acceptsMissingValues?: boolean
  /** It adds the product terms that `Feature.interactsWith` asks for. */
  supportsInteractions?: boolean
  /** Numeric predictors get a spline with this many knots, unless preprocessing shapes them. */
  defaultSplineKnots?: 5
  /** The settings to tune over where parameters were left unset, the simplest model first. */
  settings?(training: TrainingData, parameters: P): P[]
  /** Those settings only ever loosen one penalty, so tuning may end once they overfit. */
  settingsFormPath?: boolean
  fit(training: TrainingData, parameters: P, context: FitContext): State
  /** As `fit` for each setting in turn, sharing work. A state given twice must not have changed. */
  fitAllSettings?(training: TrainingData, settings: P[], context: FitContext): Iterable<State>
  /** As `fit`, with each training row's scores from a part of the model that never saw its patient. */
  fitOutOfBag?(
    training: TrainingData,
    parameters: P,
    context: FitContext,
  ): { state: State; scores: Float64Array }
  /** Called for the final model only. `isSample`: the rows were not rebalanced. */
  findings?(state: State, training: TrainingData, parameters: P, isSample: boolean): FitDiagnostics
}

/** A selector's result. Features are indices in the frame that it was fitted on. */
export interface Selection {
  /** Every feature once: those kept, best first, then the rest, best first. */
  order: Int32Array
  /** How many the method keeps by its own rule. A study's `keep` overrides it. */
  keptCount: number
  /** Each feature's score, higher for more useful. */
  scores: Float64Array
  /** For a feature dropped as redundant, the one that covers it; otherwise −1. */
  redundantWith: Int32Array
  findings?: FitDiagnostics
}

export interface SelectorContext extends FitContext {
  /** With `usesDepthLimit`, the largest count that `keep` will take from `order`; otherwise 0. */
  depth: number
}

export interface SelectorMethod<P = Parameters> extends Method<P> {
  /** It orders features one by one, and only as far as is needed. */
  usesDepthLimit?: boolean
  fit(training: TrainingData, parameters: P, context: SelectorContext): Selection
}

export interface RebalancedData {
  /** A synthetic row carries the patient of its seed row. */
  training: TrainingData
  /** For each row, its index in the input rows, or −1 if it is synthetic. */
  origins: Int32Array
  /** For each input row, the region of its class that it fell in, or −1. */
  regions?: Int32Array
}

export interface SamplerMethod<P = Parameters> extends Method<P> {
  fit(training: TrainingData, parameters: P, context: FitContext): RebalancedData
}

// These only let TypeScript infer a method's parameter and state types from its schemas.
export const defineModel = <P, State>(method: ModelMethod<P, State>): ModelMethod<P, State> =>
  method
export const defineSelector = <P>(method: SelectorMethod<P>): SelectorMethod<P> => method
export const defineSampler = <P>(method: SamplerMethod<P>): SamplerMethod<P> => method
