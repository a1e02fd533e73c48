// Ranks a patient's risk among the classes and within the validation cohort.
import { argSortDescending } from '#core/numerics/vectors'
import type { ModelCard } from '#core/model/model'
import { t } from '../../base/i18n'

export function rankClasses(
  classes: readonly string[],
  risks: readonly number[],
): { name: string; risk: number }[] {
  return Array.from(argSortDescending(risks), (index) => ({
    name: classes[index],
    risk: risks[index],
  }))
}

export function formatPercentileRank(model: ModelCard, classIndex: number, risk: number): string {
  const percentiles = model.performance.riskPercentiles[classIndex]
  const percent = Math.min(
    99,
    percentiles.findLastIndex((percentile) => percentile < risk),
  )
  const cohort = t(
    `scoring.one.cohorts.${model.recalibrations.length > 0 ? 'recalibration' : 'development'}`,
  )
  return t(percent < 1 ? 'scoring.one.lowest' : 'scoring.one.higherThan', { percent, cohort })
}
