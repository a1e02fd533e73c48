import type { SplitJob } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import { getSharingKey } from '#core/study/candidate'
import { measureSecondsPerSplit } from '#core/previews/pilot'
import { previewCorrection, previewSelection } from '#core/previews/stage-preview'
import type { Study } from '#core/spec/study'
import type { Table } from '#core/table/table'
import type { Split } from '#core/resampling/split'
import { packPayload } from '../shared-payload'
import { estimateFootprint, chooseThreadCount } from '../thread-count'
import { withUnpackedCohort, type Packed } from './runs'

type Pilot = Packed<SplitJob & { split: Split }>

export const previewTasks = {
  previewSelection,
  previewCorrection,

  /** Candidates that begin with the same selector share it in a run, so they are timed together. */
  planPilots(
    table: Table,
    inputStudy: Study,
  ): { pilots: Pilot[]; splitCount: number; threads: number } {
    const { cohort, study, candidates, splits, refused } = planRun(table, inputStudy)
    const eligible = candidates.filter(
      ({ name }) => !refused.some((failure) => failure.name === name),
    )
    const groups = Map.groupBy(eligible, getSharingKey)
    const split = splits[Math.floor(splits.length / 2)]
    const shared = { cohort: packPayload(cohort), study, split }
    return {
      pilots: Array.from(groups.values(), (group) => ({ ...shared, candidates: group })),
      splitCount: splits.length,
      threads: chooseThreadCount(estimateFootprint(table, cohort.training.frame)),
    }
  },

  timePilot: (pilot: Pilot): number =>
    measureSecondsPerSplit(withUnpackedCohort(pilot), () => performance.now() / 1000),
}
