// LogitBoost (Friedman, Hastie and Tibshirani 2000): Newton steps on the logistic loss.
import { z } from 'zod'
import { defineModel } from '../../../contracts/method'
import { defineBinaryBoosting } from './binary-boosting'
import { createBoostingParameters } from './boosting'
import { FRIEDMAN_SOURCE, createNewtonRule, SLOW_LEARNING_RATE } from './newton-rule'

export const logitBoost = defineModel({
  id: 'logitboost',
  source: FRIEDMAN_SOURCE,
  parameters: z.strictObject(createBoostingParameters(SLOW_LEARNING_RATE)),
  ...defineBinaryBoosting(() => (problem) => createNewtonRule(problem, 'variance')),
})
