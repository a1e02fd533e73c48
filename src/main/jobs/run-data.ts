// The parts of a run that pass between the application, the workers and the store.
import type { FinalFit, TestedFit } from '#core/run/fit-split'
import type { RunPredictions, RunResults } from '#core/run/results'

/** One candidate's fit on split `splitIndex`, or on all rows for `FINAL_FIT_INDEX`. */
export interface FinishedFit {
  name: string
  splitIndex: number
  result: TestedFit | FinalFit
}

/** Replaces the type of `cohort`, which the main thread only forwards to the workers. */
export type WithCohort<Container, Cohort> = Omit<Container, 'cohort'> & { cohort: Cohort }

export interface RunModel {
  name: string
  /** The content of its .auscult file. */
  text: string
  holdsPatientRows: boolean
}

export interface Run {
  results: RunResults
  predictions: RunPredictions
  models: RunModel[]
}
