import type { SelectorMethod } from '../../../contracts/method'
import { mrmr } from './mrmr'
import { relieff } from './relieff'
import { sRelieff } from './s-relieff'
import { scRelieff } from './sc-relieff'

export const RELIEF_SELECTORS: SelectorMethod[] = [scRelieff, sRelieff, relieff, mrmr]
