import type { ModelMethod } from '../../../contracts/method'
import { lssvm } from './lssvm'
import { svm } from './svm'

export const KERNEL_MODELS: ModelMethod[] = [svm, lssvm]
