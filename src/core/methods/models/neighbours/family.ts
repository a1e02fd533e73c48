import type { ModelMethod } from '../../../contracts/method'
import { knn } from './knn'

export const NEIGHBOUR_MODELS: ModelMethod[] = [knn]
