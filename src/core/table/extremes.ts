// Disclosure control for measurements: an extreme that few patients have is rounded outward.
import { findRoundStep, roundToPrecision } from '../numerics/round-numbers'
import { MIN_CELL_PATIENTS, countCellPatients } from './small-cells'

/** The rounding step is the first round number from this fraction of the range up. */
const MIN_STEP_FRACTION = 1 / 20
/** Integers that span no more than this are codes or scores, whose ends identify nobody. */
const MAX_CODE_SPAN = 10

export interface Extremes {
  min: number
  max: number
}

/** Moves both ends strictly outward to round numbers. Neither end reaches or crosses 0. */
export function roundExtremes({ min, max }: Extremes): Extremes {
  const span = max - min
  const isInteger = Number.isInteger(min) && Number.isInteger(max)
  if (!(span > 0) || (isInteger && span <= MAX_CODE_SPAN)) return { min, max }
  const roundUp = (value: number): number => {
    const spanStep = findRoundStep(span * MIN_STEP_FRACTION)
    const step = value < 0 ? Math.min(spanStep, findRoundStep(-value / 10)) : spanStep
    const multiple = Math.floor(roundToPrecision(value / step)) + 1
    const rounded = roundToPrecision(multiple * step)
    return value !== 0 && rounded > value && Number.isFinite(rounded) ? rounded : value
  }
  const lower = -roundUp(-min)
  const upper = roundUp(max)
  return isInteger ? { min: Math.ceil(lower), max: Math.floor(upper) } : { min: lower, max: upper }
}

/** Keeps an end that enough patients have, such as an inclusion limit of 18 years. */
export function roundRareExtremes(
  extremes: Extremes,
  values: Float64Array,
  patients: Int32Array,
): Extremes {
  const ends = values.map((value) => (value === extremes.min ? 0 : value === extremes.max ? 1 : -1))
  const [minCount, maxCount] = countCellPatients(ends, 2, patients)
  const rounded = roundExtremes(extremes)
  return {
    min: minCount < MIN_CELL_PATIENTS ? rounded.min : extremes.min,
    max: maxCount < MIN_CELL_PATIENTS ? rounded.max : extremes.max,
  }
}
