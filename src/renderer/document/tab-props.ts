import type { CandidateResults, RunResults } from '#core/run/results'

export interface TabProps {
  results: RunResults
  candidate: CandidateResults
}

export interface StoredTabProps extends TabProps {
  /** Workspace identifiers of the candidate; its display name is localised. */
  stored: { runId: number; studyId: number; candidate: string }
}
