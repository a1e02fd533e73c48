// The predictor that scores each model method's state. A saved model needs only this registry.
import { coxPredictor } from './cox-model'
import { binaryBoostingPredictor, forestPredictor, votePredictor } from './ensemble'
import { regressionPredictor } from './interactions'
import { machinePredictor } from './kernel-machine'
import { knnPredictor } from './knn'
import { naiveBayesPredictor } from './naive-bayes'
import { networkPredictor } from './network'
import type { Predictor } from './predictor'
import { treeSumPredictor } from './tree-sum'

const METHOD_IDS = new Map<Predictor, string[]>([
  [regressionPredictor, ['elastic-net', 'logistic', 'linear', 'fine-gray', 'additive']],
  [coxPredictor, ['cox']],
  [forestPredictor, ['random-forest']],
  [treeSumPredictor, ['gradient-boosting', 'decision-tree']],
  [votePredictor, ['adaboost']],
  [binaryBoostingPredictor, ['logitboost', 'gentleboost', 'rboost', 'rlboost']],
  [machinePredictor, ['svm', 'lssvm', 'sgd-svm', 'lda', 'perceptron', 'pls-da']],
  [knnPredictor, ['knn']],
  [naiveBayesPredictor, ['naive-bayes']],
  [networkPredictor, ['mlp']],
])

/** Undefined for a method of a later release. */
export function findPredictor(methodId: string): Predictor | undefined {
  return [...METHOD_IDS].find(([, methodIds]) => methodIds.includes(methodId))?.[0]
}

export function getPredictor(methodId: string): Predictor {
  const predictor = findPredictor(methodId)
  if (!predictor) throw new Error(`getPredictor: no predictor is registered for ${methodId}.`)
  return predictor
}

export function isTreeMethod(methodId: string): boolean {
  const treePredictors: Predictor[] = [
    forestPredictor,
    treeSumPredictor,
    votePredictor,
    binaryBoostingPredictor,
  ]
  return treePredictors.includes(getPredictor(methodId))
}
