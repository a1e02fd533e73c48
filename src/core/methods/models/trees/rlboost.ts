// RLBoost (Luo, Zhao and Pan): LogitBoost on the expected loss when row i's label is wrong with
// chance w, its noise prior. Its target moves by w towards the other class, and it weighs 1 − w.
import { z } from 'zod'
import { UserError } from '../../../base/messages'
import { findNearestVoters, computeNoisePrior } from '../../../neighbours/noise-prior'
import type { Neighbours } from '../../../neighbours/search'
import { defineModel } from '../../../contracts/method'
import { defineBinaryBoosting, type BinaryProblem } from './binary-boosting'
import type { BinaryBoostingState } from '../../../predictors/ensemble'
import { createBoostingParameters, type BoostingRule } from './boosting'
import { createNewtonRule, SLOW_LEARNING_RATE } from './newton-rule'

/** Comparisons of two rows' values, a minute or two of work for one fit. */
const MAX_COMPARISONS = 2e11

const parameters = z.strictObject({
  ...createBoostingParameters(SLOW_LEARNING_RATE),
  neighbours: z.int().min(1).max(100).default(5),
  plainVotes: z.boolean().default(false),
  compoundWeights: z.boolean().default(false),
})
type Settings = z.infer<typeof parameters>

export const rlBoost = defineModel<Settings, BinaryBoostingState>({
  id: 'rlboost',
  source:
    'Luo S, Zhao W, Pan L. [Article in Chinese on RLBoost, a boosting method for noisy labels.]',
  parameters,

  checkSize({ rows, terms }) {
    if (rows ** 2 * terms > MAX_COMPARISONS)
      throw new UserError('methods.rlboost.errors.tooLarge', { rows, terms })
  },

  ...defineBinaryBoosting((training) => {
    const searches = new Map<string, Neighbours>()
    return (problem, settings: Settings) => {
      const key = [settings.neighbours, settings.plainVotes].join()
      const nearestNeighbours = searches.get(key) ?? findNearestVoters(training, settings)
      searches.set(key, nearestNeighbours)
      // Confusion between two negative classes is not noise, so priors are computed per problem.
      const outcome = new Int32Array(problem.signs).map((sign) => +(sign > 0))
      const { priors } = computeNoisePrior(
        { ...training, outcome, classCount: 2 },
        settings,
        nearestNeighbours,
      )
      return createRevisedLogitRule(problem, priors, settings.compoundWeights)
    }
  }),
})

function createRevisedLogitRule(
  { signs, weights }: BinaryProblem,
  priors: Float64Array,
  compoundWeights: boolean,
): BoostingRule {
  const adjustedWeights = weights.map((weight, row) => weight * (1 - priors[row]))
  return createNewtonRule(
    { signs, weights: adjustedWeights },
    compoundWeights ? 'compound' : 'variance',
    priors,
  )
}
