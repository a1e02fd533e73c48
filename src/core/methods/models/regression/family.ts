import type { ModelMethod } from '../../../contracts/method'
import { elasticNet } from './elastic-net'
import { cox } from './cox'
import { fineGray } from './fine-gray'
import { linear } from './linear'
import { logistic } from './logistic'

export const REGRESSION_MODELS: ModelMethod[] = [elasticNet, logistic, cox, fineGray, linear]
