// A run's baseline tables: by outcome, and by training and test set.
import { gather, sum } from '../numerics/vectors'
import { findHoldoutSplit } from '../run/splits'
import type { RunResults } from '../run/results'
import type { Cohort } from '../study/cohort'
import { countStrata } from '../table/censoring'
import { takeRowLabels } from '../table/frame'
import { computeCharacteristics, groupByOutcome, type Characteristics } from './characteristics'
import type { Grouping } from './variable-summary'

/** The training or the test part of a hold-out split. */
export interface SplitPart {
  rowCount: number
  /** The rows of each class, then the censored rows. */
  strataCounts: number[]
  /** Of a survival outcome, the events at any time. */
  eventCount?: number
}

export interface Baseline {
  characteristics: Characteristics
  /** Null unless the plan is `holdout`. Its groups are the training and the test part. */
  split: { characteristics: Characteristics; parts: SplitPart[] } | null
}

export function computeBaseline(
  cohort: Cohort,
  { study, candidates }: Pick<RunResults, 'study' | 'candidates'>,
  candidateName: string,
): Baseline {
  const { training } = cohort
  const isReported = ({ name }: { name?: string }): boolean => name === candidateName
  const preprocess = study.candidates.find(isReported)?.preprocess ?? study.preprocess
  const modelPredictors = candidates.find(isReported)?.predictors ?? []
  const describe = (grouping: Grouping): Characteristics =>
    computeCharacteristics(training, grouping, preprocess, modelPredictors)
  const describePart = (rows: Int32Array): SplitPart => ({
    rowCount: rows.length,
    strataCounts: countStrata(takeRowLabels(training, rows)),
    eventCount: training.followUp?.events && sum(gather(training.followUp.events, rows)),
  })
  const split = findHoldoutSplit(cohort, study)
  const groups = split && [split.training, split.test]
  return {
    characteristics: describe(groupByOutcome(training)),
    split: groups && {
      characteristics: describe({ groups, comparedCount: groups.length }),
      parts: groups.map(describePart),
    },
  }
}
