import type { SelectorMethod } from '../../../contracts/method'
import { stepwise } from './stepwise'
import { univariable } from './univariable'

export const LIKELIHOOD_RATIO_SELECTORS: SelectorMethod[] = [univariable, stepwise]
