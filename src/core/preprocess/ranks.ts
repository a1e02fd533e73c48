// Ordinal coding needs an order that is stated or known. Alphabetical order is neither.
import { findScaleOrder } from '../scales/level-order'
import type { Feature } from '../table/frame'
import type { ColumnSettings } from './spec'

/** The levels that take a rank, from lowest to highest; null if their order is unknown. */
export function findRankOrder(
  { levels, hasStatedOrder }: Pick<Feature, 'levels' | 'hasStatedOrder'>,
  { order, treatAsMissing }: Pick<ColumnSettings, 'order' | 'treatAsMissing'>,
): string[] | null {
  const missingLevels = new Set(treatAsMissing.map(String))
  const ranked = (levels ?? []).filter((level) => !missingLevels.has(level))
  if (order) return ranked.every((level) => order.includes(level)) ? order : null
  // Either order of two levels gives an equivalent model.
  return hasStatedOrder ? ranked : (findScaleOrder(ranked) ?? (ranked.length <= 2 ? ranked : null))
}

/** Gives ordinal coding its `order`, or replaces it by dummy coding where none is known. */
export function resolveCoding(feature: Feature, settings: ColumnSettings): ColumnSettings {
  if (!feature.levels || settings.coding !== 'ordinal') return settings
  const order = findRankOrder(feature, settings)
  return order ? { ...settings, order } : { ...settings, coding: 'dummy' }
}
