// Numbers that stand for a missing value: 999, 888, -1, or 9 beside 0 and 1.
import { computeSortedQuantile } from '../numerics/vectors'
import type { Suspicion } from './finding'

export interface CodeOptions {
  /** Whether the table has many negative measurements, as of gene expression. */
  areNegativesUsual?: boolean
}

/** 99, 888, 7777, 998, 9997, 99.9, 999.99 and the like. */
const CODE_DIGITS = /^(?:([6-9])\1+|9+[678]|9{2,}\.9+|8{2,}\.8+)$/
const NINES = /^9{3,}(?:\.9+)?$/
const MIN_OTHER_VALUES = 4
/** Rules that rest on the shape of the other values need this many of them. */
const MIN_SHAPE_VALUES = 15
const MIN_REPEATS = 3
const MAX_NEGATIVE_CODES = 3
/** Multiples of the largest other magnitude, for a code that occurs once and for a repeated one. */
const FAR_RATIO = { single: 3, repeated: 1.5 }
/** The gap above a negative code, in mean spacings of the lowest measurements. */
const MIN_GAP_SPACINGS = { single: 8, repeated: 3, repeatedMinusOne: 1.5 }
const MAX_SCALE_TOP = 5
/** A scale ends abruptly, with at least this proportion at its top; a count tails off. */
const MIN_TOP_PROPORTION = 0.05
const SPIKE = { minCount: 5, minRatio: 5, neighbourCount: 5 }

/** Whether the digits of `value`, whatever its sign, are those that forms reserve for codes. */
export function hasCodeDigits(value: number): boolean {
  return Math.abs(value) >= 66 && CODE_DIGITS.test(String(Math.abs(value)))
}

/** Distinct values in ascending order, with the count of each. */
type Frequencies = { value: number; count: number }[]

function countDistinct(sorted: Float64Array): Frequencies {
  const frequencies: Frequencies = []
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (sorted[end] === sorted[start]) end++
    frequencies.push({ value: sorted[start], count: end - start })
  }
  return frequencies
}

/** `sorted` holds a column's non-missing values in ascending order. */
export function findCodes(
  sorted: Float64Array,
  { areNegativesUsual = false }: CodeOptions,
  limitValues: readonly number[],
): (Suspicion & { kind: 'codes' })[] {
  const max = sorted[sorted.length - 1]
  const hasCandidates =
    (sorted[0] < 0 && (Number.isInteger(sorted[0]) || hasCodeDigits(sorted[0]))) ||
    max === 9 ||
    hasCodeDigits(max) ||
    sorted.includes(999) ||
    sorted.includes(9999)
  if (!hasCandidates) return []
  const frequencies = countDistinct(sorted)
  const isCandidate = (value: number): boolean =>
    !limitValues.includes(value) && hasCodeDigits(value)
  const first = frequencies.findIndex(({ value }) => !isCandidate(value))
  const last = frequencies.findLastIndex(({ value }) => !isCandidate(value))
  if (first < 0) return []
  const [low, high] = [frequencies[first].value, frequencies[last].value]
  const others = sorted.subarray(sorted.indexOf(low), sorted.lastIndexOf(high) + 1)
  if (others.length < MIN_OTHER_VALUES) return []

  const ends = [...frequencies.slice(0, first), ...frequencies.slice(last + 1)]
  const negativeCodes = findNegativeCodes(frequencies, sorted, areNegativesUsual)
  const magnitude = Math.max(negativeCodes.includes(low) ? 0 : -low, high)
  const farCodes = findFarCodes(ends, magnitude, others, areNegativesUsual)
  const codes = new Set([...negativeCodes, ...farCodes])
  const remaining = frequencies.filter(({ value }) => !codes.has(value))
  const certain = [...codes, ...findScaleCodes(remaining)].sort((a, b) => a - b)
  const doubtful = areNegativesUsual ? [] : findSpikes(remaining)
  return [certain, doubtful]
    .map((values) => ({
      kind: 'codes' as const,
      values: values.filter((value) => !limitValues.includes(value)),
      isCertain: values === certain,
    }))
    .filter(({ values }) => values.length > 0)
}

/** Of the code-like `ends` of a column, those far beyond the `magnitude` of the `others`. */
function findFarCodes(
  ends: Frequencies,
  magnitude: number,
  others: Float64Array,
  areNegativesUsual: boolean,
): number[] {
  const isScore = magnitude <= 10 && others.every(Number.isInteger)
  // A code-like measurement, such as age 99, moves the end that the next code is compared with.
  let reach = magnitude
  return ends
    .toSorted((a, b) => Math.abs(a.value) - Math.abs(b.value))
    .filter(({ value, count }) => {
      const size = Math.abs(value)
      const isRepeated = count >= MIN_REPEATS && others.length >= MIN_SHAPE_VALUES
      // One 88 or 777 may be chance in a long tail, and is left to the outlier test.
      const isEvident =
        NINES.test(String(size)) ||
        count > 1 ||
        (isScore && size === 99) ||
        (size > 100 && !areNegativesUsual)
      const isFar = size > FAR_RATIO[isRepeated ? 'repeated' : 'single'] * reach
      if (!isFar) reach = Math.max(reach, size)
      return isFar && isEvident
    })
    .map(({ value }) => value)
}

/** A few negative integers, set apart from values that are otherwise never negative. */
function findNegativeCodes(
  frequencies: Frequencies,
  sorted: Float64Array,
  areNegativesUsual: boolean,
): number[] {
  const negativeCount = frequencies.findIndex(({ value }) => value >= 0)
  if (negativeCount < 1 || negativeCount > MAX_NEGATIVE_CODES) return []
  const negatives = frequencies.slice(0, negativeCount)
  const others = sorted.subarray(sorted.indexOf(frequencies[negativeCount].value))
  if (others.length < MIN_OTHER_VALUES) return []
  const [low, high] = [others[0], others[others.length - 1]]
  const hasShape = others.length >= MIN_SHAPE_VALUES && high > low
  const step = others.every(Number.isInteger) ? 1 : 0
  const lowest = frequencies.slice(negativeCount, negativeCount + 10)
  const spacing = (lowest[lowest.length - 1].value - low) / (lowest.length - 1)
  const isCode = ({ value, count }: Frequencies[number]): boolean => {
    const gap = low - value
    if (/^-9{2,}$/.test(String(value))) return !areNegativesUsual || gap > high - low
    if (!Number.isInteger(value) || gap <= step) return false
    if (value === -9 && high <= 8 && step === 1) return true
    // -2, 0 and 2 are a symmetric scale.
    if (!hasShape || value === -high) return false
    if (areNegativesUsual) return count >= MIN_REPEATS && gap > high - low
    if (count >= MIN_REPEATS && value === -1 && gap > MIN_GAP_SPACINGS.repeatedMinusOne * spacing)
      return true
    if (count >= MIN_REPEATS)
      return (
        gap >
        Math.min(MIN_GAP_SPACINGS.repeated * spacing, computeSortedQuantile(others, 0.1) - low)
      )
    const isUsual = value === -1 || value === -9 || hasCodeDigits(value)
    return isUsual && gap >= MIN_GAP_SPACINGS.single * spacing
  }
  const codes = negatives.filter(isCode)
  // Beside a negative measurement, the sign is no evidence.
  const isEvident = codes.length === negatives.length
  return codes
    .filter(({ value, count }) => isEvident || (count >= MIN_REPEATS && low - value > high - low))
    .map(({ value }) => value)
}

/** 9, and with it 7 or 8, above consecutive integers that start at 0 or 1 and end well below. */
function findScaleCodes(frequencies: Frequencies): number[] {
  const scale = frequencies.filter(({ value }) => value < 7)
  const codes = frequencies.slice(scale.length)
  if (scale.length < 2 || codes.length === 0) return []
  const [start, top] = [scale[0].value, scale[scale.length - 1]]
  const isScale =
    (start === 0 || start === 1) &&
    top.value <= MAX_SCALE_TOP &&
    scale.every(({ value }, index) => value === start + index)
  const lastCode = codes[codes.length - 1]
  if (!isScale || lastCode.value !== 9 || !codes.every(({ value }) => Number.isInteger(value)))
    return []
  const scaleCount = scale.reduce((total, { count }) => total + count, 0)
  const isAbrupt = top.count >= Math.max(SPIKE.minCount, MIN_TOP_PROPORTION * scaleCount)
  const isEvident =
    (scale.length === 2 && isAbrupt) ||
    (codes[0].value - top.value >= 3 && lastCode.count >= MIN_REPEATS) ||
    (isAbrupt && top.value <= 4 && codes.length === 1 && top.count >= scale[scale.length - 2].count)
  return scaleCount >= MIN_SHAPE_VALUES && isEvident ? codes.map(({ value }) => value) : []
}

/** 999 or 9999 among the measurements, 99 above them or -1 below, more frequent than its neighbours. */
function findSpikes(frequencies: Frequencies): number[] {
  const { minCount, minRatio, neighbourCount } = SPIKE
  return frequencies
    .filter(({ value, count }, index) => {
      // A tail that ran below zero would not end in a pile.
      if (value === -1 && index === 0 && frequencies.length > 2 * neighbourCount)
        return count >= minCount && frequencies[1].value === 0 && count >= frequencies[1].count
      const isDetached99 =
        value === 99 && index === frequencies.length - 1 && frequencies[index - 1]?.value < 95
      if (count < minCount || !(isDetached99 || value === 999 || value === 9999)) return false
      const neighbours = frequencies
        .slice(Math.max(0, index - neighbourCount), index + neighbourCount + 1)
        .filter((neighbour) => neighbour.value !== value)
      const total = neighbours.reduce((sum, neighbour) => sum + neighbour.count, 0)
      return neighbours.length >= neighbourCount && count >= (minRatio * total) / neighbours.length
    })
    .map(({ value }) => value)
}
