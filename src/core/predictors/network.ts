// A fitted network with one hidden layer of rectified linear units, and how it scores rows.
import { z } from 'zod'
import { computeCrossProducts } from '../numerics/products'
import { addScaled, allocateColumns } from '../numerics/vectors'
import { float64s } from '../base/serialization'
import { scalingSchema, standardiseInto } from '../table/standardise'
import type { Predictor } from './predictor'

const BATCH_SIZE = 60

const layerSchema = z.object({
  /** One array per unit. */
  weights: z.array(float64s),
  biases: float64s,
})
export type Layer = z.infer<typeof layerSchema>

const networkSchema = z.object({ hidden: layerSchema, output: layerSchema })
export type Network = z.infer<typeof networkSchema>

const state = z.object({ scaling: scalingSchema, network: networkSchema })
export type NetworkState = z.infer<typeof state>

export const networkPredictor: Predictor<NetworkState> = {
  state,
  score({ scaling, network }, frame) {
    const classCount = network.output.biases.length
    const scores = new Float64Array(frame.rowCount * classCount)
    const rows = allocateColumns(scaling.centres.length, frame.rowCount)
    standardiseInto(rows, frame, scaling)
    const activations = allocateColumns(network.hidden.biases.length, BATCH_SIZE)
    const batchScores = allocateColumns(classCount, BATCH_SIZE)
    for (let start = 0; start < rows.length; start += BATCH_SIZE) {
      const batch = rows.slice(start, start + BATCH_SIZE)
      runForwardPass(network, batch, activations, batchScores)
      batch.forEach((_, index) => scores.set(batchScores[index], (start + index) * classCount))
    }
    return scores
  },
}

/** Fills `activations` and `scores`, one array per row. */
export function runForwardPass(
  { hidden, output }: Network,
  rows: Float64Array[],
  activations: Float64Array[],
  scores: Float64Array[],
): void {
  computeCrossProducts(rows, hidden.weights, activations)
  for (let index = 0; index < rows.length; index++) {
    const active = activations[index]
    for (let unit = 0; unit < active.length; unit++) {
      const input = active[unit] + hidden.biases[unit]
      // max(input, 0), without a branch that the processor could not predict.
      active[unit] = (input + Math.abs(input)) / 2
    }
  }
  computeCrossProducts(activations.slice(0, rows.length), output.weights, scores)
  for (let index = 0; index < rows.length; index++) addScaled(scores[index], 1, output.biases)
}
