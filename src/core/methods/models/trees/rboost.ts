// RBoost (Miao et al. 2016), reconstructed: the bounded loss 1 / (1 + e^(sF))² is (y − p)² with F
// the log-odds. It is not convex, so the step is Gauss–Newton's, whose weights are (p(1 − p))².
import { z } from 'zod'
import { defineModel } from '../../../contracts/method'
import { defineBinaryBoosting } from './binary-boosting'
import { createBoostingParameters } from './boosting'
import { createNewtonRule, SLOW_LEARNING_RATE } from './newton-rule'

export const rBoost = defineModel({
  id: 'rboost',
  source:
    'Miao Q, Cao Y, Xia G, et al. RBoost: label noise-robust boosting algorithm based on a ' +
    'nonconvex loss function and the numerically stable base learners. IEEE Transactions on ' +
    'Neural Networks and Learning Systems. doi:10.1109/TNNLS.2015.2475750.',
  parameters: z.strictObject(createBoostingParameters(SLOW_LEARNING_RATE)),
  ...defineBinaryBoosting(() => (problem) => createNewtonRule(problem, 'squared')),
})
