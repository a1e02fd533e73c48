// How often cross-validation is repeated when a study does not give `repeats`.
import type { DataShape } from '../contracts/method'

const MAX_REPEATS = 5
/** Limit on repeats × patients of the smallest class, whose size drives the variance between seeds. */
const MAX_CLASS_PATIENTS = 400
/** Limits on repeats × rows and on repeats × rows × terms, which bound the run time. */
const MAX_ROWS = 4000
const MAX_CELLS = 250_000

/** `classPatients`: the number of patients in each class. */
export function computeDefaultRepeats({ rows, terms }: DataShape, classPatients: number[]): number {
  const repeats = Math.min(
    MAX_REPEATS,
    MAX_CLASS_PATIENTS / Math.min(...classPatients),
    MAX_ROWS / rows,
    MAX_CELLS / (rows * terms),
  )
  return Math.max(1, Math.floor(repeats))
}
