// A fitted calibration: slope · score + intercept, on the scale of the outcome type's link.
import { z } from 'zod'
import { softmax } from '../numerics/log-odds'
import { residualBoundsSchema } from './prediction-interval'

export const calibrationSchema = z.object({
  slope: z.number(),
  intercepts: z.array(z.number()),
  /** Of a survival model: the intercept at each time. `intercepts[1]` is that at `horizon`. */
  baseline: z
    .object({ horizon: z.number(), times: z.array(z.number()), logHazards: z.array(z.number()) })
    .optional(),
  /** Of a continuous outcome: the offsets of the 95% prediction interval. */
  residualBounds: residualBoundsSchema.optional(),
})
export type Calibration = z.infer<typeof calibrationSchema>

/** Class risks, by the logistic link. */
export function applyCalibration(calibration: Calibration, scores: Float64Array): Float64Array {
  const { slope, intercepts } = calibration
  const classCount = intercepts.length
  const logOdds = new Float64Array(scores.length)
  for (let start = 0; start < scores.length; start += classCount)
    for (let k = 0; k < classCount; k++)
      logOdds[start + k] = slope * scores[start + k] + intercepts[k]
  return softmax(logOdds, classCount)
}
