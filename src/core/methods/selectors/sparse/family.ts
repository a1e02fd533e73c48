import type { SelectorMethod } from '../../../contracts/method'
import { fsPcc } from './fs-pcc'
import { fsSrc } from './fs-src'
import { fsSu } from './fs-su'
import { tFilter } from './t-filter'

export const SPARSE_SELECTORS: SelectorMethod[] = [fsSrc, fsSu, fsPcc, tFilter]
