import type { Study } from './study'

/** Former predictors that the wizard restores when the cause of their removal ends. */
export interface SuspendedPredictors {
  /** They became the outcome or the patient, site, date or follow-up column. */
  byRole: string[]
  /** A coding preset omitted them. */
  byCoding: string[]
}

/** A study as the wizard leaves it, which may not be valid yet. */
export type StudyDraft = Partial<Study> & { suspended?: SuspendedPredictors }
