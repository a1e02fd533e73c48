// A fitted candidate: everything that turns raw rows into risks, as plain data.
import { z } from 'zod'
import { applyPreprocess } from '../preprocess/preprocess'
import { featureSchema, preprocessStateSchema } from '../preprocess/state'
import { OUTCOME_TYPE_IDS, type Frame } from '../table/frame'
import { calibrationSchema } from './calibration'
import { getOutcomePredictor } from './outcome-predictor'
import { int32s } from '../base/serialization'
import { getPredictor } from './registry'
import { toRiskCurves } from './survival-risks'

export const fittedSchema = z.object({
  outcomeType: z.enum(OUTCOME_TYPE_IDS).optional(),
  /** Yields the features at `used`, and needs no predictor besides theirs. */
  preprocess: preprocessStateSchema,
  /** All that the model was fitted on. */
  features: z.array(featureSchema),
  used: int32s,
  /** Null where no feature was selected; the calibration alone then gives the prevalences. */
  model: z.object({ method: z.string(), state: z.unknown() }).nullable(),
  calibration: calibrationSchema,
  /** Of two classes, the event is predicted from this risk up. */
  threshold: z.number().nullable(),
  /** Of a survival outcome: the tertiles of the training rows' risks at the primary horizon. */
  riskGroupCuts: z.array(z.number()).optional(),
})
export type FittedPipeline = z.infer<typeof fittedSchema>

/** The model's own input for raw rows. A feature that it does not use is left at 0. */
export function buildModelFeatures(
  { preprocess, features, used }: FittedPipeline,
  raw: Frame,
): Frame {
  const columns = new Array<Float64Array>(features.length).fill(new Float64Array(raw.rowCount))
  applyPreprocess(preprocess, raw).columns.forEach(
    (values, index) => (columns[used[index]] = values),
  )
  return { rowCount: raw.rowCount, features, columns }
}

/** Row-major, one risk per class. */
export function predictRisks(fitted: FittedPipeline, raw: Frame): Float64Array {
  return predictFromFeatures(fitted, buildModelFeatures(fitted, raw))
}

export function predictFromFeatures(fitted: FittedPipeline, frame: Frame): Float64Array {
  return getOutcomePredictor(fitted).toPredictions(fitted.calibration, scoreFeatures(fitted, frame))
}

/** Row-major risks at the times of the calibration's baseline. Null unless it is a survival model. */
export function predictCurves(fitted: FittedPipeline, raw: Frame): Float64Array | null {
  const { slope, baseline } = fitted.calibration
  if (!baseline) return null
  const frame = buildModelFeatures(fitted, raw)
  const curveScores = scoreFeatureCurves(fitted, frame)
  return toRiskCurves({ slope, baseline }, scoreFeatures(fitted, frame), curveScores)
}

/** Null unless the model gives each row its own curve. */
export function scoreFeatureCurves({ model }: FittedPipeline, frame: Frame): Float64Array | null {
  return (model && getPredictor(model.method).scoreCurves?.(model.state, frame)) ?? null
}

/** Before calibration. */
export function scoreFeatures(fitted: FittedPipeline, frame: Frame): Float64Array {
  const { model, calibration } = fitted
  return model
    ? getPredictor(model.method).score(model.state, frame)
    : new Float64Array(frame.rowCount * getOutcomePredictor(fitted).getWidth(calibration))
}
