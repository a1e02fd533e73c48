// Shared state of the linear classifiers: one hyperplane per class on standardised terms, which
// is also the state of a linear support vector machine, and is scored as one.
import type { Scaling } from '../../../table/standardise'
import type { MachineState } from '../../../predictors/kernel-machine'
import type { OneAgainstRest } from '../../../predictors/one-against-rest'

/** Each hyperplane is the weight of each term, then the bias. */
export function createLinearState(
  scaling: Scaling,
  model: OneAgainstRest<Float64Array>,
): MachineState {
  return { kernel: 'linear', scaling, model }
}

export function toHyperplane(weights: Float64Array, bias: number): Float64Array {
  const plane = new Float64Array(weights.length + 1)
  plane.set(weights)
  plane[weights.length] = bias
  return plane
}
