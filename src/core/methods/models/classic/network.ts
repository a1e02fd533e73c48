// A network with one hidden layer of rectified linear units and a softmax output, trained by
// back-propagation with Adam (Kingma and Ba 2015):
//   minimise mean of weightᵢ · cross-entropyᵢ + decay · ‖W‖² / (2N).
import type { Random } from '../../../numerics/random'
import { allocateColumns } from '../../../numerics/vectors'
import { addCombination } from '../../../numerics/products'
import type { EpochPlan } from './passes'
import { runForwardPass, type Layer, type Network } from '../../../predictors/network'

export interface Schedule {
  epochs: number
  learningRate: number
  decay: number
}

const BATCH_SIZE = 64
const ADAM_BETA1 = 0.9
const ADAM_BETA2 = 0.999
const ADAM_EPSILON = 1e-8

/** Glorot uniform initialisation. */
export function createRandomLayer(inputCount: number, unitCount: number, random: Random): Layer {
  const bound = Math.sqrt(6 / (inputCount + unitCount))
  const drawWeight = (): number => bound * (2 * random.uniform() - 1)
  const weights = Array.from({ length: unitCount }, () =>
    new Float64Array(inputCount).map(drawWeight),
  )
  return { weights, biases: new Float64Array(unitCount) }
}

/** Changes `network` in place. The rate decays linearly to 0 to damp mini-batch noise. */
export function trainNetwork(network: Network, epochPlan: EpochPlan, schedule: Schedule): void {
  const { rows, outcome, rowWeights, getRowOrder } = epochPlan
  const { hidden, output } = network
  const unitCount = hidden.biases.length
  const activations = allocateColumns(unitCount, BATCH_SIZE)
  const scores = allocateColumns(output.biases.length, BATCH_SIZE)
  const hiddenGradients = new Float64Array(unitCount)
  const [hiddenLearner, outputLearner] = [hidden, output].map((layer) => new LayerLearner(layer))
  const batchCount = Math.ceil(rows.length / BATCH_SIZE)
  const stepCount = schedule.epochs * batchCount

  for (let step = 0; step < stepCount; step++) {
    // Batches have near-equal sizes, since a tiny last batch would give a noisy gradient.
    const getBatchStart = (batch: number): number => Math.floor((batch * rows.length) / batchCount)
    const batch = getRowOrder(Math.floor(step / batchCount)).subarray(
      getBatchStart(step % batchCount),
      getBatchStart((step % batchCount) + 1),
    )
    const inputs: Float64Array[] = []
    for (let index = 0; index < batch.length; index++) inputs.push(rows[batch[index]])
    runForwardPass(network, inputs, activations, scores)
    for (let index = 0; index < batch.length; index++) {
      const row = batch[index]
      const active = activations[index]
      const errors = scores[index]
      convertScoresToErrors(errors, outcome[row], rowWeights[row] / batch.length)
      for (let k = 0; k < errors.length; k++) outputLearner.errors[k][index] = errors[k]
      addCombination(hiddenGradients.fill(0), errors, output.weights)
      for (let unit = 0; unit < unitCount; unit++)
        hiddenLearner.errors[unit][index] = hiddenGradients[unit] * +(active[unit] > 0)
    }
    const correction = Math.sqrt(1 - ADAM_BETA2 ** (step + 1)) / (1 - ADAM_BETA1 ** (step + 1))
    const rate = schedule.learningRate * (1 - step / stepCount) * correction
    outputLearner.learn(activations.slice(0, batch.length), rate, schedule.decay / rows.length)
    hiddenLearner.learn(inputs, rate, schedule.decay / rows.length)
  }
}

/** The loss's slope in each score: weight · (risk − 1 for the observed class, risk for the rest). */
function convertScoresToErrors(scores: Float64Array, observed: number, weight: number): void {
  let largest = -Infinity
  for (let k = 0; k < scores.length; k++) largest = Math.max(largest, scores[k])
  let total = 0
  for (let k = 0; k < scores.length; k++) total += scores[k] = Math.exp(scores[k] - largest)
  for (let k = 0; k < scores.length; k++) scores[k] *= weight / total
  scores[observed] -= weight
}

class LayerLearner {
  /** Per unit: the loss's slope in its input, for each row of the batch. */
  readonly errors: Float64Array[]
  readonly #layer: Layer
  readonly #gradient: Float64Array
  readonly #biasGradient: Float64Array
  readonly #adams: Adam[]
  readonly #biasAdam: Adam

  constructor(layer: Layer) {
    this.errors = allocateColumns(BATCH_SIZE, layer.biases.length)
    this.#layer = layer
    this.#gradient = new Float64Array(layer.weights[0].length)
    this.#biasGradient = new Float64Array(layer.biases.length)
    this.#adams = layer.weights.map((weights) => new Adam(weights))
    this.#biasAdam = new Adam(layer.biases)
  }

  learn(inputs: Float64Array[], rate: number, penalty: number): void {
    for (let unit = 0; unit < this.#layer.weights.length; unit++) {
      const errors = this.errors[unit]
      this.#adams[unit].step(addCombination(this.#gradient.fill(0), errors, inputs), rate, penalty)
      let total = 0
      for (let index = 0; index < inputs.length; index++) total += errors[index]
      this.#biasGradient[unit] = total
    }
    this.#biasAdam.step(this.#biasGradient, rate, 0)
  }
}

class Adam {
  readonly #values: Float64Array
  readonly #means: Float64Array
  readonly #squares: Float64Array

  constructor(values: Float64Array) {
    this.#values = values
    this.#means = new Float64Array(values.length)
    this.#squares = new Float64Array(values.length)
  }

  step(gradient: Float64Array, rate: number, penalty: number): void {
    const values = this.#values
    const means = this.#means
    const squares = this.#squares
    for (let i = 0; i < values.length; i++) {
      const slope = gradient[i] + penalty * values[i]
      means[i] = ADAM_BETA1 * means[i] + (1 - ADAM_BETA1) * slope
      squares[i] = ADAM_BETA2 * squares[i] + (1 - ADAM_BETA2) * slope * slope
      values[i] -= (rate * means[i]) / (Math.sqrt(squares[i]) + ADAM_EPSILON)
    }
  }
}
