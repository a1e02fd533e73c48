// Refuses settings that cannot mean what was intended, before any work starts.
import { UserError, formatQuotedList } from '../base/messages'
import type { Feature } from '../table/frame'
import { checkChainedSize } from './impute/chained'
import { toCellValue } from './missing-codes'
import { getColumnSettings, type ColumnSettings, type Overrides, type Preprocess } from './spec'

export function checkPreprocess(spec: Preprocess, features: readonly Feature[]): void {
  const byName = new Map(features.map((feature) => [feature.name, feature]))
  for (const [column, overrides] of Object.entries(spec.columns)) {
    const feature = byName.get(column)
    if (!feature) throw new UserError('preprocess.errors.unknownColumn', { column })
    if (feature.levels)
      checkCategorical(column, feature.levels, overrides, getColumnSettings(spec, column))
    else checkNumeric(feature, overrides, getColumnSettings(spec, column))
  }
  let usesChained = false
  for (const { name: column, levels } of features) {
    const { bins, splineKnots, missing } = getColumnSettings(spec, column)
    if (!levels && bins && splineKnots > 0)
      throw new UserError('preprocess.errors.binsAndSpline', { column })
    usesChained ||= missing === 'chained'
  }
  if (usesChained) checkChainedSize(features)
}

function checkCategorical(
  column: string,
  levels: string[],
  overrides: Overrides,
  settings: ColumnSettings,
): void {
  // An ordinal predictor becomes a number, which can be scaled and given a direction.
  const setting =
    (['winsorise', 'log', 'bins', 'splineKnots'] as const).find((key) => overrides[key]) ??
    (overrides.direction && settings.coding !== 'ordinal' ? 'direction' : undefined)
  const isScaled = (overrides.scale ?? 'none') !== 'none' && settings.coding !== 'ordinal'
  if (setting || isScaled)
    throw new UserError('preprocess.errors.needsNumeric', { column, setting: setting ?? 'scale' })

  const { order, treatAsMissing = [] } = overrides
  const known = new Set(levels)
  const level = [...(order ?? []), ...treatAsMissing.map(String)].find((text) => !known.has(text))
  if (level !== undefined)
    throw new UserError('preprocess.errors.unknownLevel', {
      column,
      level,
      known: formatQuotedList(levels),
    })
  if (!order || settings.coding !== 'ordinal') return
  const orderedLevels = new Set([...order, ...settings.treatAsMissing.map(String)])
  const unorderedLevels = levels.filter((text) => !orderedLevels.has(text))
  if (unorderedLevels.length > 0)
    throw new UserError('preprocess.errors.incompleteOrder', {
      column,
      levels: formatQuotedList(unorderedLevels),
    })
}

function checkNumeric(feature: Feature, overrides: Overrides, settings: ColumnSettings): void {
  const column = feature.name
  const setting = (['order', 'poolBelow'] as const).find((key) => overrides[key])
  // Bins are categories, which take a coding.
  const isCoded = (overrides.coding ?? 'dummy') !== 'dummy' && !settings.bins
  if (setting || isCoded)
    throw new UserError('preprocess.errors.needsCategorical', {
      column,
      setting: setting ?? 'coding',
    })
  if (overrides.direction && settings.bins?.as === 'categories')
    throw new UserError('preprocess.errors.needsNumeric', { column, setting: 'direction' })
  const value = overrides.treatAsMissing?.find((text) => Number.isNaN(toCellValue(feature, text)))
  if (value !== undefined) throw new UserError('preprocess.errors.notANumber', { column, value })
}
