// Makes a model of a boosting rule for two classes, whose trees sum to the log-odds.
import type { ModelMethod } from '../../../contracts/method'
import { normaliseWeights } from '../../../contracts/unit-weights'
import type { TrainingData } from '../../../table/frame'
import { fitOneAgainstRest } from '../../../predictors/one-against-rest'
import { binFrame } from './bins'
import {
  fitBoostedTrees,
  fitSharedRounds,
  type BoostingRule,
  type BoostingSettings,
} from './boosting'
import { binaryBoostingPredictor, type BinaryBoostingState } from '../../../predictors/ensemble'

export interface BinaryProblem {
  /** +1 for the rows of one class, −1 for the rest. */
  signs: Float64Array
  weights: Float64Array
}

type RuleFactory<Settings> = (problem: BinaryProblem, settings: Settings) => BoostingRule

/** `createRuleFactory` is called once for all the settings tried on the same rows. */
export function defineBinaryBoosting<Settings extends BoostingSettings>(
  createRuleFactory: (training: TrainingData) => RuleFactory<Settings>,
): Omit<ModelMethod<Settings, BinaryBoostingState>, 'id' | 'source' | 'parameters'> {
  const createFitter = (training: TrainingData): ((settings: Settings) => BinaryBoostingState) => {
    const bins = binFrame(training.frame)
    const weights = normaliseWeights(training)
    const createRule = createRuleFactory(training)
    return (settings) =>
      fitOneAgainstRest(training, (signs) =>
        fitBoostedTrees(bins, createRule({ signs, weights }, settings), settings),
      )
  }
  return {
    ...binaryBoostingPredictor,
    fit: (training, settings) => createFitter(training)(settings),
    fitAllSettings: (training, settings) =>
      fitSharedRounds(settings, createFitter(training), truncateRounds),
  }
}

function truncateRounds(state: BinaryBoostingState, rounds: number): BinaryBoostingState {
  const problems = state.problems.map(({ target, fit }) => ({ target, fit: fit.slice(0, rounds) }))
  return { ...state, problems }
}
