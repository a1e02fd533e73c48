import type { ModelMethod } from '../../../contracts/method'
import { adaBoost } from './adaboost'
import { decisionTree } from './decision-tree'
import { gentleBoost } from './gentleboost'
import { gradientBoosting } from './gradient-boosting'
import { logitBoost } from './logitboost'
import { randomForest } from './random-forest'
import { rBoost } from './rboost'
import { rlBoost } from './rlboost'

export const TREE_MODELS: ModelMethod[] = [
  randomForest,
  gradientBoosting,
  decisionTree,
  rlBoost,
  adaBoost,
  gentleBoost,
  logitBoost,
  rBoost,
]
