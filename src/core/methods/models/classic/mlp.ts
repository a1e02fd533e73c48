// The multilayer perceptron (Rumelhart, Hinton and Williams 1986) on standardised terms.
import { z } from 'zod'
import { Random } from '../../../numerics/random'
import { defineModel } from '../../../contracts/method'
import type { FitContext } from '../../../numerics/fit-context'
import type { TrainingData } from '../../../table/frame'
import { ClassMoments } from './class-moments'
import { createSettingsGrid, createMemoizedFit } from './fitting'
import { createRandomLayer, trainNetwork } from './network'
import { epochsSchema, planEpochs, getDefaultEpochCount } from './passes'
import { computeRowBasis } from './row-basis'
import { networkPredictor, type NetworkState } from '../../../predictors/network'

const parameters = z.strictObject({
  units: z.int().min(1).max(512).default(16),
  decay: z.number().min(0).max(10_000).optional(),
  learningRate: z.number().min(1e-5).max(1).default(0.02),
  epochs: epochsSchema,
})
type Parameters = z.infer<typeof parameters>

const DEFAULT_DECAY = 3

function prepareFit(
  training: TrainingData,
  { random }: FitContext,
): (setting: Parameters) => NetworkState {
  const { frame, classCount } = training
  const epochPlan = planEpochs(training, random)
  const { scaling } = epochPlan
  // Every setting starts from the same weights, whichever settings came before it.
  const initSeed = random.uniform()
  // Training in the row span leaves no initialisation noise. Rows are rescaled to the norm that
  // standardised rows of their new width have, which `learningRate` and `decay` assume.
  const { rows, toTerms } = computeRowBasis(
    epochPlan.rows,
    Math.sqrt(frame.rowCount / scaling.centres.length),
  )
  const logPriors = new ClassMoments(training).sizes.map((size) =>
    Math.log((size + 0.5) / frame.rowCount),
  )

  return ({
    units,
    decay = DEFAULT_DECAY,
    learningRate,
    epochs = getDefaultEpochCount(frame.rowCount),
  }) => {
    const initRandom = new Random(initSeed)
    const hidden = createRandomLayer(rows[0].length, units, initRandom)
    const output = {
      ...createRandomLayer(units, classCount, initRandom),
      biases: logPriors.slice(),
    }
    trainNetwork({ hidden, output }, { ...epochPlan, rows }, { epochs, learningRate, decay })
    return {
      scaling,
      network: { hidden: { ...hidden, weights: hidden.weights.map(toTerms) }, output },
    }
  }
}

export const mlp = defineModel({
  id: 'mlp',
  source:
    'Rumelhart DE, Hinton GE, Williams RJ. Learning representations by back-propagating errors. ' +
    'Nature 1986;323:533–536.',
  parameters,
  ...networkPredictor,
  settings: createSettingsGrid<Parameters>('decay', [15, DEFAULT_DECAY, 0.3]),
  ...createMemoizedFit(prepareFit),
})
