import type { ModelMethod } from '../../../contracts/method'
import { lda } from './lda'
import { mlp } from './mlp'
import { naiveBayes } from './naive-bayes'
import { perceptron } from './perceptron'
import { plsDa } from './pls-da'
import { sgdSvm } from './sgd-svm'

export const CLASSIC_MODELS: ModelMethod[] = [sgdSvm, naiveBayes, lda, perceptron, plsDa, mlp]
