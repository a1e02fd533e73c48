import type { Message } from '../base/messages'
import type { Step } from '../pipeline/candidate-context'

export interface RunProgress {
  stage: 'plan' | Step | 'measure'
  /** The candidate that the oldest busy worker is on. */
  candidate: string | null
  /** A fit is one candidate in one split, or on all rows. */
  fitsDone: number
  fitCount: number
  /** Of the whole run, from 0 to 1. */
  fraction: number
  /** Null until enough work is done for an estimate. */
  secondsLeft: number | null
}

/** The state of a study's latest run. */
export type RunState = { studyId: number } & (
  | { status: 'waiting' }
  | { status: 'running'; progress: RunProgress }
  | { status: 'done'; runId: number }
  | { status: 'cancelled' }
  | { status: 'failed'; cause: Message }
  | { status: 'interrupted'; fitsKept: number }
  | { status: 'unsaved'; cause: Message }
)
