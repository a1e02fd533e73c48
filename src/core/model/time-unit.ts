// The unit in which a model counts time.
import { findDurationUnit } from '../import/durations'
import type { Horizon } from '../spec/study'
import { TIME_UNITS, type TimeUnit } from '../table/horizons'

/** Undefined if the model does not record it. */
export function getModelTimeUnit({ unit, start, followUp }: Horizon): TimeUnit | undefined {
  return unit ?? (start === undefined ? findColumnTimeUnit({ name: followUp }) : 'days')
}

/** The unit of time that a column's name or cells state. */
export function findColumnTimeUnit(column: { name: string; unit?: string }): TimeUnit | undefined {
  const unit = findDurationUnit(column)
  return TIME_UNITS.find((timeUnit) => timeUnit === unit)
}
