// Whether a numeric column can be in the unit of the development data, judged from its values.
import { listUnitFactors, roundFactor } from '../checks/unit-factors'
import { dropMissingValues } from '../preprocess/missing-codes'
import type { Distribution } from '../model/model'
import type { Conversion } from '../model/requests'
import { computeDistribution } from '../model/describe'

type Range = NonNullable<Distribution['range']>

const MIN_VALUE_COUNT = 10
/** Of values far outside the development range: more suggests that units are mixed. */
const MAX_FAR_PROPORTION = 0.05
/** In standard deviations of the logarithm, as a log-normal distribution has them. */
const MAX_LOG_SHIFT = 1.5
const MIN_UNIT_RATIO = 1.25
/** A ratio of medians from here up is suspect whatever the spread does. */
const LARGE_RATIO = 6
/** With hardly any value in range, this ratio or this many range widths rules out case mix. */
const IMPOSSIBLE_RATIO = 4
const IMPOSSIBLE_WIDTHS = 2

const TEMPERATURE_CONVERSIONS = [
  { factor: 1.8, offset: 32 },
  { factor: 1 / 1.8, offset: -32 / 1.8 },
]

export interface ScaleMismatch {
  kind: 'unit' | 'mixedUnits'
  /** Whether a difference in case mix could explain it. */
  canConfirm: boolean
}

/** A change of unit scales location and spread alike; a change of case mix seldom does. */
export function findScaleMismatch(expected: Range, cells: Float64Array): ScaleMismatch | null {
  const values = dropMissingValues(cells)
  const actual = computeDistribution(values, null).range
  const { min, max } = expected
  const width = max - min
  if (!actual || width === 0) return null
  const getProportion = (isCounted: (value: number) => boolean): number =>
    values.filter(isCounted).length / values.length
  const logRatio = computeLogRatio(expected, actual)

  const outsideProportion = getProportion((value) => value < min || value > max)
  if (outsideProportion > 0.5) {
    const distance = Math.max(min - actual.median, actual.median - max)
    const isImpossible =
      outsideProportion > 0.9 &&
      (Math.abs(logRatio) >= Math.log(IMPOSSIBLE_RATIO) || distance > IMPOSSIBLE_WIDTHS * width)
    return { kind: 'unit', canConfirm: !isImpossible }
  }
  if (values.length < MIN_VALUE_COUNT) return null
  if (isRescaled(expected, actual, logRatio)) return { kind: 'unit', canConfirm: true }
  const isFar = (value: number): boolean =>
    value > max + IMPOSSIBLE_WIDTHS * width ||
    value < min - IMPOSSIBLE_WIDTHS * width ||
    (value > 0 && value < min / IMPOSSIBLE_RATIO)
  return getProportion(isFar) > MAX_FAR_PROPORTION ? { kind: 'mixedUnits', canConfirm: true } : null
}

/** The usual conversion that brings `actual` closest to `expected`, if any does so within 1.5-fold. */
export function suggestConversion(name: string, expected: Range, actual: Range): Conversion | null {
  const conversions = [
    ...(/temp|体温/i.test(name) ? TEMPERATURE_CONVERSIONS : []),
    ...listUnitFactors(name).map((factor) => ({ factor, offset: 0 })),
  ]
  const centre = expected.median > 0 && actual.median > 0 ? 'median' : 'mean'
  const computeError = ({ factor, offset }: Conversion): number =>
    Math.abs(Math.log((actual[centre] * factor + offset) / expected[centre]))
  const [best] = conversions
    .filter((conversion) => computeError(conversion) < Math.log(1.5))
    .sort((a, b) => computeError(a) - computeError(b))
  return best ? { factor: roundFactor(best.factor), offset: roundFactor(best.offset) } : null
}

/** Of medians, or of means where a median is 0. NaN where the variable has no natural scale. */
function computeLogRatio(expected: Range, actual: Range): number {
  if (expected.min < 0) return NaN
  const centre = expected.median > 0 && actual.median > 0 ? 'median' : 'mean'
  return actual[centre] > 0 ? Math.log(actual[centre] / expected[centre]) : NaN
}

function isRescaled(expected: Range, actual: Range, logRatio: number): boolean {
  if (actual.standardDeviation === 0) return false
  const spreadLogRatio = Math.log(actual.standardDeviation / expected.standardDeviation)
  if (Number.isNaN(logRatio)) return Math.abs(spreadLogRatio) >= Math.log(LARGE_RATIO)
  if (Math.abs(logRatio) >= Math.log(LARGE_RATIO)) return true
  const logSpread = Math.sqrt(Math.log1p((expected.standardDeviation / expected.mean) ** 2))
  return (
    Math.abs(logRatio) > Math.max(MAX_LOG_SHIFT * logSpread, Math.log(MIN_UNIT_RATIO)) &&
    spreadLogRatio / logRatio > 0.5
  )
}
