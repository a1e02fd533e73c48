// A study's splits, and the rows that its final models are fitted on.
import { getOutcomeType } from '../outcomes/registry'
import { makeSplits, type PlanSpec, type ResamplingSpec } from '../resampling/plan'
import type { Split } from '../resampling/split'
import type { Cohort } from '../study/cohort'
import { takeTrainingRows, type TrainingData } from '../table/frame'

interface SplitSettings {
  validation: PlanSpec
  seed: number
}

export function createCohortSplits(cohort: Cohort, plan: ResamplingSpec, seed: number): Split[] {
  const { training, sites, dates } = cohort
  const strata = getOutcomeType(training).getStrata(training)
  return makeSplits(plan, { ...strata, patients: training.patients, sites, dates }, seed)
}

/** The split whose training rows give the final model. Null where all rows do. */
export function findHoldoutSplit(
  cohort: Cohort,
  { validation, seed }: SplitSettings,
): Split | null {
  return validation.method === 'holdout' ? createCohortSplits(cohort, validation, seed)[0] : null
}

export function getDevelopmentRows(cohort: Cohort, study: SplitSettings): TrainingData {
  const split = findHoldoutSplit(cohort, study)
  return split ? takeTrainingRows(cohort.training, split.training) : cohort.training
}
