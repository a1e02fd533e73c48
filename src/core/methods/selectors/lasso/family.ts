import type { SelectorMethod } from '../../../contracts/method'
import { lasso } from './lasso'

export const LASSO_SELECTORS: SelectorMethod[] = [lasso]
