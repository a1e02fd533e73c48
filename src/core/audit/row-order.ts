// Detects counters and identifiers from the row order of a column's values.

const MAX_RESTARTS = 9
const MIN_COUNTER_RUN_LENGTH = 20
/** A sorted measurement rarely has this many consecutive, or strictly increasing, integers. */
const MIN_NUMBERED_PATIENTS = 30

/** 1, 2, 3 … with up to `MAX_RESTARTS` restarts, as when cases and controls were pasted from two sheets. */
export function isRowCounter(cells: Float64Array): boolean {
  return isCounterStart(cells) && checkSteps(cells, (step) => step === 1, countRestarts(cells))
}

/** 17, 52, 58 … with up to `MAX_RESTARTS` restarts, such as registry numbers in order. */
export function isIncreasingSequence(cells: Float64Array): boolean {
  return (
    cells.length >= MIN_NUMBERED_PATIENTS &&
    checkSteps(cells, (step) => step > 0, countRestarts(cells))
  )
}

/** 1, 1, 2, 3, 3, 3 …: each patient's rows are contiguous, and the number increases by 1. */
export function isPatientCounter(cells: Float64Array): boolean {
  const count = cells[cells.length - 1] - cells[0] + 1
  if (!isCounterStart(cells) || !(count >= MIN_NUMBERED_PATIENTS && count < cells.length))
    return false
  return checkSteps(cells, (step) => step === 0 || step === 1, 0)
}

/** Exported merged cells: distinct values, most of them followed by a missing value. */
export function isWrittenOncePerPatient(cells: Float64Array): boolean {
  if (Number.isNaN(cells[0])) return false
  const observedValues = cells.filter((cell) => !Number.isNaN(cell))
  const valuesBeforeMissing = cells.filter(
    (cell, row) => !Number.isNaN(cell) && Number.isNaN(cells[row + 1]),
  )
  return (
    valuesBeforeMissing.length > observedValues.length / 2 &&
    new Set(observedValues).size === observedValues.length
  )
}

function isCounterStart(cells: Float64Array): boolean {
  return cells[0] === 0 || cells[0] === 1
}

function countRestarts({ length }: Float64Array): number {
  return Math.min(MAX_RESTARTS, length / MIN_COUNTER_RUN_LENGTH - 1)
}

/** Whether at most `exceptionBudget` differences between adjacent rows fail `isValidStep`. */
function checkSteps(
  cells: Float64Array,
  isValidStep: (step: number) => boolean,
  exceptionBudget: number,
): boolean {
  for (let row = 1; row < cells.length && exceptionBudget >= 0; row++)
    if (!isValidStep(cells[row] - cells[row - 1])) exceptionBudget--
  return exceptionBudget >= 0
}
