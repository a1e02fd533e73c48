// The risk from which the event is predicted, and the rules that find it from training rows.
import { z } from 'zod'
import { UserError } from '../base/messages'
import { argSortDescending, sumByCode } from '../numerics/vectors'

export const thresholdRuleSchema = z
  .union([
    z.enum(['prevalence', 'youden']),
    z.number().gt(0).lt(1),
    z.strictObject({ sensitivity: z.number().gt(0).max(1) }),
  ])
  .default('prevalence')

/** Weights summed in another order can fall short of their total by rounding. */
const SUM_TOLERANCE = 1e-12

export type ThresholdRule = z.infer<typeof thresholdRuleSchema>
export type DataDrivenRule = Exclude<ThresholdRule, 'prevalence' | number>

/**
 * Youden's rule takes the cut with the largest sensitivity + specificity, the more sensitive of
 * equals, midway between the risks on either side. A target takes the highest risk that meets it.
 * A row with weight 0 is ignored.
 */
export function findThreshold(
  rule: DataDrivenRule,
  eventRisks: Float64Array,
  outcome: Int32Array,
  weights: Float64Array | null = null,
): number {
  const [others, events] = sumByCode(outcome, 2, weights)
  if (events === 0 || others === 0) throw new UserError('metrics.errors.thresholdNeedsBothClasses')

  const order = argSortDescending(eventRisks).filter((row) => !weights || weights[row] > 0)
  let truePositives = 0
  let falsePositives = 0
  let best = { score: -Infinity, threshold: 0 }
  for (let index = 0; index < order.length; index++) {
    const weight = weights ? weights[order[index]] : 1
    if (outcome[order[index]] === 1) truePositives += weight
    else falsePositives += weight
    const risk = eventRisks[order[index]]
    const next = index + 1 < order.length ? eventRisks[order[index + 1]] : null
    if (next === risk) continue
    if (rule !== 'youden' && truePositives / events >= rule.sensitivity - SUM_TOLERANCE) return risk
    // Youden's index times events × others, so that equal cuts compare as equal.
    const score = truePositives * others - falsePositives * events
    const midway = (risk + (next ?? risk)) / 2
    if (score >= best.score) best = { score, threshold: midway === next ? risk : midway }
  }
  return best.threshold
}
