// Gentle AdaBoost (Friedman, Hastie and Tibshirani 2000): Newton steps on the loss e^(−sF), where
// s = ±1 and F is half the log-odds. Each tree is fitted to s with the losses as weights.
import { z } from 'zod'
import { defineModel } from '../../../contracts/method'
import { defineBinaryBoosting, type BinaryProblem } from './binary-boosting'
import { createBoostingParameters, type BoostingRule } from './boosting'
import { FRIEDMAN_SOURCE, SLOW_LEARNING_RATE } from './newton-rule'

export const gentleBoost = defineModel({
  id: 'gentleboost',
  source: FRIEDMAN_SOURCE,
  parameters: z.strictObject(createBoostingParameters(SLOW_LEARNING_RATE)),
  ...defineBinaryBoosting(() => createGentleRule),
})

function createGentleRule({ signs, weights: inputWeights }: BinaryProblem): BoostingRule {
  const weights = inputWeights.slice()
  return {
    targets: { responses: signs },
    weights,
    getLeafSteps: ({ values }) => values.map((half) => 2 * half),
    advance(logOdds, leaves) {
      const factors = logOdds.map((step) => Math.exp(step / 2))
      for (let row = 0; row < weights.length; row++) {
        const factor = factors[leaves[row]]
        weights[row] *= signs[row] > 0 ? 1 / factor : factor
      }
    },
  }
}
