import { buildCohort, type Cohort } from '../study/cohort'
import type { Table } from '../table/table'
import type { RunResults } from './results'

/** The rows that a stored run analysed, to which the indices in its predictions refer. */
export function rebuildCohort(table: Table, results: Pick<RunResults, 'study' | 'flow'>): Cohort {
  const isVersion1 = results.flow.lostToFollowUp !== undefined
  return buildCohort(table, results.study, isVersion1 ? 1 : 2)
}
