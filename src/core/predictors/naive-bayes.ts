// A fitted naive Bayes model, and how it scores rows.
import { z } from 'zod'
import { addScaled } from '../numerics/vectors'
import { float64s, int32s } from '../base/serialization'
import type { Frame } from '../table/frame'
import { createOneAgainstRestSchema, scoreOneAgainstRest } from './one-against-rest'
import type { Predictor } from './predictor'

// Each table of numbers is ordered by feature or level, with one value per class.
const state = z.object({
  classes: createOneAgainstRestSchema(z.int()),
  reference: z.int(),
  /** Per class: ln(prior) and the normal densities' constants. */
  offsets: float64s,
  numeric: int32s,
  means: float64s,
  /** 1 / standard deviation */
  sharpness: float64s,
  categorical: z.array(z.object({ feature: z.int(), logShares: float64s })),
})
export type NaiveBayesState = z.infer<typeof state>

export const naiveBayesPredictor: Predictor<NaiveBayesState> = {
  state,
  score(fitted, frame) {
    const reference = computeLogLikelihoods(fitted, frame, fitted.reference)
    return scoreOneAgainstRest(fitted.classes, frame.rowCount, (k) => {
      const margins = computeLogLikelihoods(fitted, frame, k)
      addScaled(margins, -1, reference)
      return margins
    })
  },
}

function computeLogLikelihoods(
  fitted: NaiveBayesState,
  { rowCount, columns }: Frame,
  k: number,
): Float64Array {
  const { classCount } = fitted.classes
  const totals = new Float64Array(rowCount).fill(fitted.offsets[k])
  for (let j = 0; j < fitted.numeric.length; j++) {
    const values = columns[fitted.numeric[j]]
    const centre = fitted.means[j * classCount + k]
    const inverseDeviation = fitted.sharpness[j * classCount + k]
    for (let row = 0; row < rowCount; row++) {
      const deviation = (values[row] - centre) * inverseDeviation
      totals[row] -= (deviation * deviation) / 2
    }
  }
  for (const { feature, logShares } of fitted.categorical) {
    const codes = columns[feature]
    for (let row = 0; row < rowCount; row++)
      totals[row] += logShares[(codes[row] | 0) * classCount + k]
  }
  return totals
}
