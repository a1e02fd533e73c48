// Rows as points. Two rows differ on a numeric feature by the difference in their scaled values, and
// on a categorical one by 0 or 1.
import { z } from 'zod'
import { hasMissingValues } from '../numerics/vectors'
import { float64s, int32s } from '../base/serialization'
import type { Frame } from '../table/frame'
import { RELATIVE_PRECISION } from '../table/standardise'

export const DISTANCE_METRICS = ['euclidean', 'manhattan'] as const
export type DistanceMetric = (typeof DISTANCE_METRICS)[number]
export type ScalingRule = 'range' | 'standard'

/** What is learned from training rows. Per feature: scaled = (value − centre) · factor. */
export const spaceSchema = z.object({
  metric: z.enum(DISTANCE_METRICS),
  centres: float64s,
  factors: float64s,
})
export type Space = z.infer<typeof spaceSchema>

/** Each array is row-major. Without missing values, this is plain state. */
export const pointsSchema = z.object({
  metric: z.enum(DISTANCE_METRICS),
  rowCount: z.int().min(1),
  numbers: float64s,
  categoricalCount: z.int().min(0),
  /** A bit for each level of each categorical feature, set where the row has that level. */
  levelBits: int32s,
  /** The bits of all levels of the features that the row has; null if no value is missing. */
  knownBits: int32s.nullable(),
})
export type Points = z.infer<typeof pointsSchema>

/** The number of numeric features. */
export function getDimensionCount({ numbers, rowCount }: Points): number {
  return (numbers.length / rowCount) | 0
}

/** Missing values are ignored. A constant gets the factor 0, and so never has an effect. */
export function fitColumnScaling(
  values: Float64Array,
  rule: ScalingRule,
): { centre: number; factor: number } {
  let count = 0
  let total = 0
  let min = Infinity
  let max = -Infinity
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (Number.isNaN(value)) continue
    count++
    total += value
    if (value < min) min = value
    if (value > max) max = value
  }
  const centre = count > 0 ? total / count : 0
  if (!(max - min > RELATIVE_PRECISION * Math.abs(centre))) return { centre, factor: 0 }
  if (rule === 'range') return { centre, factor: 1 / (max - min) }
  let squares = 0
  for (let row = 0; row < values.length; row++)
    if (!Number.isNaN(values[row])) squares += ((values[row] - centre) / (max - min)) ** 2
  return { centre, factor: 1 / ((max - min) * Math.sqrt(squares / count)) }
}

export function fitSpace(frame: Frame, metric: DistanceMetric, rule: ScalingRule): Space {
  const centres = new Float64Array(frame.features.length)
  const factors = new Float64Array(frame.features.length)
  frame.features.forEach(({ levels }, feature) => {
    if (levels) return
    const { centre, factor } = fitColumnScaling(frame.columns[feature], rule)
    centres[feature] = centre
    factors[feature] = factor
  })
  return { metric, centres, factors }
}

/** The frame must have the features, and the levels, of the one that the space was fitted on. */
export function embedRows(space: Space, frame: Frame): Points {
  const hasMissing = frame.columns.some(hasMissingValues)
  return {
    metric: space.metric,
    rowCount: frame.rowCount,
    numbers: scaleNumericFeatures(space, frame),
    categoricalCount: frame.features.filter(({ levels }) => levels).length,
    levelBits: packLevels(frame, false),
    knownBits: hasMissing ? packLevels(frame, true) : null,
  }
}

/** A frame's rows in the space fitted on them. */
export function toPoints(frame: Frame, metric: DistanceMetric, rule: ScalingRule): Points {
  return embedRows(fitSpace(frame, metric, rule), frame)
}

function scaleNumericFeatures({ centres, factors }: Space, frame: Frame): Float64Array {
  const { features, columns, rowCount } = frame
  const width = features.filter(({ levels }) => !levels).length
  const numbers = new Float64Array(rowCount * width)
  let position = 0
  for (let feature = 0; feature < features.length; feature++) {
    if (features[feature].levels) continue
    const values = columns[feature]
    const centre = centres[feature]
    const factor = factors[feature]
    for (let row = 0; row < rowCount; row++)
      numbers[row * width + position] = (values[row] - centre) * factor
    position++
  }
  return numbers
}

function packLevels({ features, columns, rowCount }: Frame, setsEveryLevel: boolean): Int32Array {
  const bitCount = features.reduce((total, { levels }) => total + (levels?.length ?? 0), 0)
  const width = Math.ceil(bitCount / 32)
  const words = new Int32Array(rowCount * width)
  let firstBit = 0
  features.forEach(({ levels }, feature) => {
    if (!levels) return
    const values = columns[feature]
    for (let row = 0; row < rowCount; row++) {
      if (Number.isNaN(values[row])) continue
      const from = firstBit + (setsEveryLevel ? 0 : values[row])
      const to = from + (setsEveryLevel ? levels.length : 1)
      for (let bit = from; bit < to; bit++) words[row * width + (bit >> 5)] |= 1 << (bit & 31)
    }
    firstBit += levels.length
  })
  return words
}
