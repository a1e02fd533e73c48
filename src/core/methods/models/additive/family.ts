import type { ModelMethod } from '../../../contracts/method'
import { additive } from './additive'

export const ADDITIVE_MODELS: ModelMethod[] = [additive]
