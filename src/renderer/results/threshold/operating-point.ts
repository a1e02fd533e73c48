// Rates and counts at a threshold: from the validated rule, or selected post hoc.
import type { Evaluation, ThresholdRow } from '#core/metrics/evaluation'
import { argMax } from '#core/numerics/vectors'

export const RATES = ['sensitivity', 'specificity', 'ppv', 'npv'] as const

export type Counts = Pick<
  ThresholdRow,
  'truePositives' | 'falsePositives' | 'falseNegatives' | 'trueNegatives'
>

/** Per 1,000 patients, from the same sensitivity and specificity that are shown beside them. */
export function getValidatedCounts({ metrics, classes }: Evaluation): Counts | null {
  const sensitivity = metrics.sensitivity?.value ?? null
  const specificity = metrics.specificity?.value ?? null
  if (sensitivity === null || specificity === null) return null
  const eventCount = 1000 * classes[0].prevalence
  const nonEventCount = 1000 - eventCount
  return {
    truePositives: eventCount * sensitivity,
    falseNegatives: eventCount * (1 - sensitivity),
    trueNegatives: nonEventCount * specificity,
    falsePositives: nonEventCount * (1 - specificity),
  }
}

export function findNearestStep(rows: readonly ThresholdRow[], threshold: number): number {
  return argMax(rows.map((row) => -Math.abs(row.threshold - threshold)))
}
