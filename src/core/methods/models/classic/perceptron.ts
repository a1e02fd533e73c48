// The averaged perceptron (Rosenblatt 1958; Freund and Schapire 1999). A misclassified row is added
// to the hyperplane, and the model is the mean of the hyperplanes after every visit to a row.
import { z } from 'zod'
import { addScaled, dot } from '../../../numerics/vectors'
import { defineModel } from '../../../contracts/method'
import { fitOneAgainstRest } from '../../../predictors/one-against-rest'
import { createMemoizedFit } from './fitting'
import { createLinearState } from './linear'
import { planEpochs, type EpochPlan } from './passes'
import { machinePredictor } from '../../../predictors/kernel-machine'

const parameters = z.strictObject({ epochs: z.int().min(1).max(10_000).default(10) })

export function trainPerceptron(
  { rows, rowWeights, getRowOrder }: EpochPlan,
  signs: Float64Array,
  epochs: number,
): Float64Array {
  const width = rows[0].length
  const weights = new Float64Array(width)
  let bias = 0
  const average = new Float64Array(width + 1)
  const averageWeights = average.subarray(0, width)
  for (let epoch = 0, errorCount = 1; epoch < epochs && errorCount > 0; epoch++) {
    const order = getRowOrder(epoch)
    errorCount = 0
    for (let index = 0; index < order.length; index++) {
      const row = order[index]
      if (signs[row] * (dot(weights, rows[row]) + bias) > 0) continue
      errorCount++
      const step = signs[row] * rowWeights[row]
      addScaled(weights, step, rows[row])
      bias += step
      // An update contributes to the average for all remaining iterations.
      const remainingFraction = 1 - (epoch + index / order.length) / epochs
      addScaled(averageWeights, step * remainingFraction, rows[row])
      average[width] += step * remainingFraction
    }
  }
  // The weight norm is arbitrary. Normalising it makes margins comparable across classes.
  const length = Math.sqrt(dot(averageWeights, averageWeights)) || 1
  return average.map((value) => value / length)
}

export const perceptron = defineModel({
  id: 'perceptron',
  source:
    'Freund Y, Schapire RE. Large margin classification using the perceptron algorithm. ' +
    'Machine Learning 1999;37:277–296.',
  parameters,
  ...machinePredictor,
  ...createMemoizedFit((training, { random }) => {
    const epochPlan = planEpochs(training, random)
    return ({ epochs }: z.infer<typeof parameters>) =>
      createLinearState(
        epochPlan.scaling,
        fitOneAgainstRest(epochPlan, (signs) => trainPerceptron(epochPlan, signs, epochs)),
      )
  }),
})
