import type { SelectorMethod } from '../../../contracts/method'
import { mag } from './mag'
import { rfGini } from './rf-gini'
import { rfPermutation } from './rf-permutation'
import { rfShaving } from './rf-shaving'

export const FOREST_SELECTORS: SelectorMethod[] = [mag, rfGini, rfPermutation, rfShaving]
