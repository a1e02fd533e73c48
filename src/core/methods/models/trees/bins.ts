// Encodes each feature as one byte per row, once per fit, so that no tree ever sorts.
import { BucketSorter } from '../../../numerics/bucket-sort'
import { argSortDescending, countByCode } from '../../../numerics/vectors'
import type { Frame } from '../../../table/frame'

export const MAX_BINS = 256
const MIN_BINS = 32
/** Enough rows to place the cuts well within their own sampling error. */
const SAMPLED_ROWS = 16384

/** Cut points of the current feature. The fixed size avoids bounds checks. */
const cuts = new Float64Array(MAX_BINS)

export interface Bins {
  frame: Frame
  /** Feature-major. A numeric feature's codes increase with its values. */
  codes: Uint8Array
  /** How many codes each feature uses. */
  counts: Int32Array
  /** 1 where the order of a feature's codes means nothing. */
  isCategorical: Uint8Array
  /** Present where `frame` has missing values: for each feature, the feature that it encodes. */
  sources?: Int32Array
}

/** A missing value gets code 0; `binIncompleteFrame` gives it a code of its own. */
export function binFrame(frame: Frame, binCount = computeBinCount(frame.rowCount)): Bins {
  const { rowCount, features, columns } = frame
  const codes = new Uint8Array(rowCount * features.length)
  const sample = new Float64Array(Math.min(rowCount, SAMPLED_ROWS))
  const sorter = new BucketSorter(sample.length)
  const ranks = computeCutRanks(sample.length, binCount)
  const counts = Int32Array.from(features, ({ levels }, feature) => {
    const values = columns[feature]
    const target = codes.subarray(feature * rowCount, (feature + 1) * rowCount)
    if (levels) return encodeLevels(values, levels.length, target)
    sorter.sort(sampleEvenly(values, sample))
    return encodeNumbers(values, computeCuts(sample, ranks), target)
  })
  return {
    frame,
    codes,
    counts,
    isCategorical: Uint8Array.from(features, ({ levels }) => (levels ? 1 : 0)),
  }
}

/** With about 2√n bins, each is under two standard errors of its quantile wide. */
export function computeBinCount(rowCount: number): number {
  return Math.min(MAX_BINS, Math.max(MIN_BINS, Math.round(2 * Math.sqrt(rowCount))))
}

/** Spaced by the arcsine law, so that the tails, where rare outcomes occur, are cut row by row. */
function computeCutRanks(rowCount: number, binCount: number): Int32Array {
  return Int32Array.from({ length: binCount - 1 }, (_, cut) =>
    Math.floor((rowCount - 1) * Math.sin((Math.PI / 2) * ((cut + 1) / binCount)) ** 2),
  )
}

/** A missing value repeats the previous sampled value. */
function sampleEvenly(values: Float64Array, sample: Float64Array): Float64Array {
  const stride = values.length / sample.length
  let previous = values.find((value) => !Number.isNaN(value)) ?? 0
  for (let i = 0; i < sample.length; i++) {
    const value = values[Math.floor(i * stride)]
    sample[i] = previous = Number.isNaN(value) ? previous : value
  }
  return sample
}

/** Every distinct value is a cut if there are enough bins; otherwise the values at `ranks` are. */
function computeCuts(sorted: Float64Array, ranks: Int32Array): number {
  let count = 0
  for (let i = 0; i < sorted.length && count <= ranks.length; i++)
    if (count === 0 || sorted[i] > cuts[count - 1]) cuts[count++] = sorted[i]
  if (count <= ranks.length) return count
  count = 0
  for (let i = 0; i < ranks.length; i++)
    if (count === 0 || sorted[ranks[i]] > cuts[count - 1]) cuts[count++] = sorted[ranks[i]]
  return count
}

/** A value's code is the number of cuts below it. */
function encodeNumbers(values: Float64Array, cutCount: number, codes: Uint8Array): number {
  const firstStep = 1 << (31 - Math.clz32(cutCount))
  cuts.fill(Infinity, cutCount, 2 * firstStep)
  const last = values.length - 1
  let largest = 0
  // Bisection by arithmetic, since a branch would be mispredicted half the time. Four rows at once
  // let the processor overlap its steps.
  for (let first = 0; first <= last; first += 4) {
    const second = Math.min(first + 1, last)
    const third = Math.min(first + 2, last)
    const fourth = Math.min(first + 3, last)
    // prettier-ignore
    const w = values[first], x = values[second], y = values[third], z = values[fourth]
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0
    for (let step = firstStep; step > 0; step >>= 1) {
      a |= step & (0 - +(w > cuts[(a | (step - 1)) & 255]))
      b |= step & (0 - +(x > cuts[(b | (step - 1)) & 255]))
      c |= step & (0 - +(y > cuts[(c | (step - 1)) & 255]))
      d |= step & (0 - +(z > cuts[(d | (step - 1)) & 255]))
    }
    codes[first] = a
    codes[second] = b
    codes[third] = c
    codes[fourth] = d
    largest = Math.max(largest, a, b, c, d)
  }
  return largest + 1
}

/** Codes levels by descending frequency. Levels beyond `MAX_BINS` share the last code. */
function encodeLevels(values: Float64Array, levelCount: number, codes: Uint8Array): number {
  const codeOfLevel = new Uint8Array(levelCount)
  argSortDescending(countByCode(values, levelCount)).forEach((level, rank) => {
    codeOfLevel[level] = Math.min(rank, MAX_BINS - 1)
  })
  for (let row = 0; row < values.length; row++) codes[row] = codeOfLevel[values[row]]
  return Math.min(levelCount, MAX_BINS)
}
