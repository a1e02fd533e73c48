// Preprocessing settings as the form reads and writes them.
import { toHalfWidth } from '#core/import/text-normalization'
import { UserError } from '#core/base/messages'
import type { ColumnSettings, Overrides } from '#core/preprocess/spec'

export const SHAPES = ['linear', 'spline', 'quantile', 'width', 'edges'] as const
export type NumberShape = (typeof SHAPES)[number]

export const MAX_BINS = 50
const DEFAULT_KNOT_COUNT = 4
const DEFAULT_BIN_COUNT = 4

export function getNumberShape({ bins, splineKnots }: Overrides): NumberShape {
  return bins?.by ?? (splineKnots ? 'spline' : 'linear')
}

/** Sets both keys, since a column may not have bins and a spline, even by inheriting one. */
export function toShapeOverrides(shape: NumberShape, { bins }: ColumnSettings): Overrides {
  if (shape === 'linear') return { bins: null, splineKnots: 0 }
  if (shape === 'spline') return { bins: null, splineKnots: DEFAULT_KNOT_COUNT }
  const as = bins?.as ?? 'categories'
  // No default edges: cut points derived from the preview would leak test rows.
  if (shape === 'edges') return { bins: { by: shape, edges: [], as }, splineKnots: 0 }
  const count = bins && bins.by !== 'edges' ? bins.count : DEFAULT_BIN_COUNT
  return { bins: { by: shape, count, as }, splineKnots: 0 }
}

/** Splits `text` into items. Throws for “18,5”, which may be one number or two. */
function splitItems(text: string): string[] {
  const ambiguousMatch = /[\d.]*\d,\d[\d.]*/.exec(text)
  if (ambiguousMatch)
    throw new UserError('wizard.errors.doubtfulComma', { text: ambiguousMatch[0] })
  return text
    .split(/[,;，；、]/)
    .flatMap((item) => {
      // Words stay as typed, since they must match a level.
      const digits = toHalfWidth(item).replaceAll('−', '-')
      return /^[\d\s.-]+$/.test(digits) ? digits.split(/\s+/) : item.trim()
    })
    .filter((item) => item !== '')
}

export function readCodes(text: string): (number | string)[] {
  return splitItems(text).map((item) => (String(Number(item)) === item ? Number(item) : item))
}

export function readNumbers(text: string): number[] {
  return splitItems(text).map((item) => {
    if (Number.isFinite(Number(item))) return Number(item)
    throw new UserError('wizard.errors.notANumber', { text: item })
  })
}

export function readEdges(text: string): number[] {
  const edges = [...new Set(readNumbers(text))].sort((a, b) => a - b)
  if (edges.length >= 1 && edges.length <= MAX_BINS) return edges
  throw new UserError('wizard.errors.edgeCount', { most: MAX_BINS })
}
