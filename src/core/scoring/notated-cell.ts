// A new patient's duration, 无 or 未检出, read as import read the development data.
import { classifyAbsence } from '../import/absent-values'
import { convertDuration, parseDuration } from '../import/duration-text'
import { findDurationUnit, isAgeName } from '../import/durations'
import type { ColumnOptions } from '../import/options'
import type { ModelPredictor } from '../model/model'

export interface NotatedCell {
  /** NaN for a missing value. */
  value: number
  /** Set where the model's unit is unknown: `assumed` is the cell's own, `unknown` gives no value. */
  unitStatus?: 'assumed' | 'unknown'
}

/** Undefined if `text` is to be read as an ordinary number. */
export function readNotatedCell(
  text: string,
  predictor: ModelPredictor,
  options: ColumnOptions,
): NotatedCell | undefined {
  const absentAsZero = options.absentAsZero ?? predictor.absentAsZero
  if (absentAsZero !== undefined && classifyAbsence(text)) return { value: absentAsZero ? 0 : NaN }

  const duration = options.units === false ? undefined : parseDuration(text)
  if (!duration) return undefined
  const unit = findDurationUnit(predictor)
  if (unit) return { value: convertDuration(duration, unit) }
  if (predictor.unit) return undefined
  // Without its unit, an age of 8 months would be 8 years.
  const isGestational = duration.isCompound && duration.unit === 'weeks'
  if (isAgeName(predictor.name) && duration.unit !== 'years' && !isGestational)
    return { value: NaN, unitStatus: 'unknown' }
  return duration.isCompound && !duration.isAmbiguous
    ? { value: convertDuration(duration, duration.unit), unitStatus: 'assumed' }
    : undefined
}
