// Proportions are entered as percentages. Rounding prevents 7% becoming 7.000000000000001.
import { roundToPrecision } from '#core/numerics/round-numbers'

export const toPercent = (proportion: number): number => roundToPrecision(100 * proportion)
export const toProportion = (percent: number): number => roundToPrecision(percent / 100)
