// Comparison of computed numbers, whose binary rounding must not move them across a cut-off.

/** Covers the cancellation in 100.4 - 100.1, and is below a second in a date. */
const RELATIVE_TOLERANCE = 1e-10

/** Negative, zero or positive. Integers are exact, which keeps 15-digit identifiers apart. */
export function compareNumbers(a: number, b: number): number {
  const isClose = Math.abs(a - b) <= RELATIVE_TOLERANCE * Math.abs(a)
  return isClose && !(Number.isInteger(a) && Number.isInteger(b)) ? 0 : a - b
}

/** A date without a time of day stands for that whole day. */
export function compareDates(a: number, b: number): number {
  const isWholeDay = Number.isInteger(a) || Number.isInteger(b)
  return isWholeDay ? Math.floor(a) - Math.floor(b) : compareNumbers(a, b)
}

/** The first of `targets` that `value` equals but for rounding, or else `value`. */
export function snapToAny(value: number, targets: readonly number[]): number {
  return targets.find((target) => compareNumbers(value, target) === 0) ?? value
}
