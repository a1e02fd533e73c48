// A fitted kernel machine, and how it scores rows.
import { z } from 'zod'
import { addCombination } from '../numerics/products'
import { float64s } from '../base/serialization'
import type { Frame } from '../table/frame'
import { forEachTerm, scalingSchema, type Scaling } from '../table/standardise'
import { createOneAgainstRestSchema, scoreOneAgainstRest } from './one-against-rest'
import { createScoredRows } from './scored-rows'
import type { Predictor } from './predictor'

const linearSchema = z.object({
  kernel: z.literal('linear'),
  scaling: scalingSchema,
  /** The weight of each standardised term, then the bias. */
  model: createOneAgainstRestSchema(float64s),
})
const radialSchema = z.object({
  kernel: z.literal('rbf'),
  scaling: scalingSchema,
  gamma: z.number().positive(),
  /** Standardised training rows. */
  supports: z.array(float64s),
  model: createOneAgainstRestSchema(z.object({ coefficients: float64s, bias: z.number() })),
})
const stateSchema = z.discriminatedUnion('kernel', [linearSchema, radialSchema])
export type MachineState = z.infer<typeof stateSchema>

export const machinePredictor: Predictor<MachineState> = {
  state: stateSchema,
  score: scoreMachine,
  holdsPatientRows: (state) => state.kernel === 'rbf',
}

function scoreMachine(state: MachineState, frame: Frame): Float64Array {
  const { rowCount } = frame
  if (state.kernel === 'linear')
    return scoreOneAgainstRest(state.model, rowCount, (weights) =>
      computeLinearMargins(weights, state.scaling, frame),
    )
  const margins = computeRadialMargins(state, frame)
  return scoreOneAgainstRest(state.model, rowCount, (_, problem) => margins[problem])
}

function computeLinearMargins(weights: Float64Array, scaling: Scaling, frame: Frame): Float64Array {
  const rowCount = frame.rowCount | 0
  const margins = new Float64Array(rowCount).fill(weights[scaling.centres.length])
  forEachTerm(frame, scaling, (values, centre, factor, term) => {
    const weight = weights[term]
    for (let row = 0; row < rowCount; row++)
      margins[row] += (values[row] - centre) * factor * weight
  })
  return margins
}

/** Number of support vectors compared with the rows at a time. */
const SUPPORT_BATCH_SIZE = 12

function computeRadialMargins(
  { scaling, gamma, supports, model }: z.infer<typeof radialSchema>,
  frame: Frame,
): Float64Array[] {
  const scored = createScoredRows(frame, scaling)
  const margins = model.problems.map(({ fit }) => new Float64Array(frame.rowCount).fill(fit.bias))
  for (let start = 0; start < supports.length; start += SUPPORT_BATCH_SIZE) {
    const end = start + SUPPORT_BATCH_SIZE
    const similarities = scored.computeSimilarities(supports.slice(start, end), gamma)
    model.problems.forEach(({ fit }, problem) =>
      addCombination(margins[problem], fit.coefficients.subarray(start, end), similarities),
    )
  }
  return margins
}
