// The part of a model that scores rows. Nothing in this directory fits anything.
import type { z } from 'zod'
import type { Frame } from '../table/frame'

export interface Predictor<State = unknown> {
  /** The schema of the fitted state, which is plain data. */
  state: z.ZodType<State>
  /**
   * Row-major finite scores, as many per row as the outcome type's width. For classes they are on a
   * log-odds scale: their softmax is the risks before calibration. For survival they are 0 and the
   * log cumulative hazard at the primary horizon, up to a constant.
   */
  score(state: State, frame: Frame): Float64Array
  /**
   * For a survival model whose hazards need not be proportional: row-major finite log cumulative
   * hazards at the curve times. Null if those of `state` are proportional.
   */
  scoreCurves?(state: State, frame: Frame): Float64Array | null
  /** The indices of the features that affect the scores, where some do not. */
  listUsedFeatures?(state: State): ArrayLike<number>
  /** Whether `state` holds patients' rows, so that exporting it needs consent. */
  holdsPatientRows?(state: State): boolean
}
