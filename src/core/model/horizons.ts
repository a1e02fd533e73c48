import { listHorizons } from '../table/horizons'
import type { Model } from './model'

/** The primary horizon first. Empty unless the model comes from a survival study. */
export function listScoredHorizons({
  horizon,
  development,
}: Pick<Model, 'horizon' | 'development'>): number[] {
  return horizon && development.outcomeType === 'survival' ? listHorizons(horizon) : []
}
