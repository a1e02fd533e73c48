// A linear support vector machine by averaged stochastic gradient descent (Bottou 2010):
//   minimise ½ lambda ‖w‖² + mean of weightᵢ · max(0, 1 − yᵢ(w·xᵢ + bias)).
// A step stops at the margin (an implicit update), so no rate is too large for any table.
import { z } from 'zod'
import { addScaled, dot } from '../../../numerics/vectors'
import { defineModel } from '../../../contracts/method'
import type { FitContext } from '../../../numerics/fit-context'
import type { TrainingData } from '../../../table/frame'
import { machinePredictor, type MachineState } from '../../../predictors/kernel-machine'
import { fitOneAgainstRest } from '../../../predictors/one-against-rest'
import { createSettingsGrid, createMemoizedFit } from './fitting'
import { toHyperplane, createLinearState } from './linear'
import { epochsSchema, planEpochs, getDefaultEpochCount, type EpochPlan } from './passes'
import { computeRowBasis } from './row-basis'

const parameters = z.strictObject({
  lambda: z.number().min(1e-8).max(1000).optional(),
  epochs: epochsSchema,
})
type Parameters = z.infer<typeof parameters>

const DEFAULT_LAMBDA = 0.01
/** Number of rows between updates of the learning rates and of the averaged iterate. */
const BLOCK_SIZE = 32

/** One binary problem's iterate, w = scale · direction, so that shrinking w is one multiplication. */
class Descent {
  readonly direction: Float64Array
  scale = 1
  bias = 0
  readonly #epochPlan: EpochPlan
  readonly #squaredLengths: Float64Array
  readonly #signs: Float64Array

  constructor(epochPlan: EpochPlan, squaredLengths: Float64Array, signs: Float64Array) {
    this.direction = new Float64Array(epochPlan.rows[0].length)
    this.#epochPlan = epochPlan
    this.#squaredLengths = squaredLengths
    this.#signs = signs
  }

  /** Steps through a block of `order`, after `stepCount` earlier rows. Returns the block's size. */
  advance(order: Int32Array, start: number, stepCount: number, lambda: number): number {
    const { rows, rowWeights } = this.#epochPlan
    const { direction } = this
    let { scale, bias } = this
    const end = Math.min(start + BLOCK_SIZE, order.length)
    const biasRate = 1 / Math.sqrt(stepCount + BLOCK_SIZE)
    const rate = 1 / (1 / biasRate + lambda * (stepCount + BLOCK_SIZE))
    const shrinking = 1 / (1 + rate * lambda)
    for (let index = start; index < end; index++) {
      const row = order[index]
      const sign = this.#signs[row]
      scale *= shrinking
      const hingeLoss = 1 - sign * (scale * dot(direction, rows[row]) + bias)
      if (hingeLoss <= 0) continue
      const toMargin = hingeLoss / (rate * this.#squaredLengths[row] + biasRate)
      const step = sign * Math.min(rowWeights[row], toMargin)
      addScaled(direction, (step * rate) / scale, rows[row])
      bias += step * biasRate
    }
    this.scale = scale
    this.bias = bias
    return end - start
  }
}

/** The mean of the iterates in the second half of the descent. */
function computeAverageIterate(
  descent: Descent,
  { rows, getRowOrder }: EpochPlan,
  { lambda = DEFAULT_LAMBDA, epochs = getDefaultEpochCount(rows.length) }: Parameters,
): { weights: Float64Array; bias: number } {
  const total = new Float64Array(descent.direction.length)
  let totalBias = 0
  let count = 0
  for (let epoch = 0, stepCount = 0; epoch < epochs; epoch++) {
    const order = getRowOrder(epoch)
    for (let start = 0; start < order.length; start += BLOCK_SIZE) {
      stepCount += descent.advance(order, start, stepCount, lambda)
      if (2 * stepCount <= epochs * rows.length) continue
      addScaled(total, descent.scale, descent.direction)
      totalBias += descent.bias
      count++
    }
  }
  return { weights: total.map((value) => value / count), bias: totalBias / count }
}

function prepareFit(
  training: TrainingData,
  { random }: FitContext,
): (setting: Parameters) => MachineState {
  const termPlan = planEpochs(training, random)
  const { rows, toTerms } = computeRowBasis(termPlan.rows)
  const epochPlan = { ...termPlan, rows }
  const squaredLengths = new Float64Array(rows.map((row) => dot(row, row)))
  return (setting) => {
    const fitBinary = (signs: Float64Array): Float64Array => {
      const descent = new Descent(epochPlan, squaredLengths, signs)
      const { weights, bias } = computeAverageIterate(descent, epochPlan, setting)
      return toHyperplane(toTerms(weights), bias)
    }
    return createLinearState(epochPlan.scaling, fitOneAgainstRest(epochPlan, fitBinary))
  }
}

export const sgdSvm = defineModel({
  id: 'sgd-svm',
  source:
    'Bottou L. Large-scale machine learning with stochastic gradient descent. ' +
    'Proceedings of COMPSTAT 2010:177–186.',
  parameters,
  settings: createSettingsGrid<Parameters>('lambda', [1, 0.1, DEFAULT_LAMBDA, 0.001]),
  ...machinePredictor,
  ...createMemoizedFit(prepareFit),
})
