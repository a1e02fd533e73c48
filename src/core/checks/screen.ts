// An O(n) screen that spares a clean numeric column the sort that the checks need.
import { hasCodeDigits } from './codes'

// Positive values are counted in bins of a quarter of an octave, which bound the ratios of outliers.ts.
/** Empty bins between two values with a ratio of 2, and of 10. */
const MIN_GAP_BINS = { compact: 3, longTail: 11 }
/** How far from the median a compact bulk can end, and a bulk that is clear of zero can start. */
const MAX_BULK_BINS = { above: 6, below: 15 }
const MIN_REPEATS = 3
const MAX_SIGN_ERROR_PROPORTION = 0.02

const binCounts = new Int32Array(2 ** 13)
const bits = new DataView(new ArrayBuffer(8))

/** The exponent and the first two fraction bits of a positive `value`. */
function toBin(value: number): number {
  bits.setFloat64(0, value)
  return bits.getUint16(0) >> 2
}

/** False only if the column has no code-like end, stray negative, spike or wide gap. */
export function needsInspection(cells: Float64Array): boolean {
  let [min, max, minPositive] = [Infinity, -Infinity, Infinity]
  let [positiveCount, negativeCount, minCount, spikeCount] = [0, 0, 0, 0]
  for (let row = 0; row < cells.length; row++) {
    const value = cells[row]
    if (value > max) max = value
    if (value > 0) {
      positiveCount++
      binCounts[toBin(value)]++
      if (value < minPositive) minPositive = value
      if (value === 999 || value === 9999) spikeCount++
    } else if (value < 0) {
      negativeCount++
      minCount = value < min ? 1 : minCount + Number(value === min)
      if (value < min) min = value
    }
  }
  const hasGap = positiveCount > 0 && hasWideGap(toBin(minPositive), toBin(max), positiveCount)
  if (positiveCount > 0) binCounts.fill(0, toBin(minPositive), toBin(max) + 1)
  const hasStrayNegatives =
    negativeCount > 0 &&
    (negativeCount <= MAX_SIGN_ERROR_PROPORTION * cells.length + 1 ||
      (Number.isInteger(min) && 10 * minCount >= negativeCount) ||
      hasCodeDigits(min))
  return hasGap || hasStrayNegatives || spikeCount >= MIN_REPEATS || max === 9 || hasCodeDigits(max)
}

function hasWideGap(firstBin: number, lastBin: number, count: number): boolean {
  let medianBin = firstBin
  for (let total = binCounts[firstBin]; 2 * total < count;) total += binCounts[++medianBin]
  let countAbove = count - binCounts[firstBin]
  for (let bin = firstBin + 1, previousBin = firstBin; bin <= lastBin; bin++) {
    if (binCounts[bin] === 0) continue
    const gap = bin - previousBin - 1
    const isRelevant =
      bin <= medianBin
        ? medianBin - bin <= MAX_BULK_BINS.below
        : previousBin - medianBin <= MAX_BULK_BINS.above ||
          gap >= MIN_GAP_BINS.longTail ||
          countAbove >= MIN_REPEATS
    const isOneToTwo = previousBin === toBin(1) && bin === toBin(2)
    if (isRelevant && gap >= MIN_GAP_BINS.compact && !isOneToTwo) return true
    countAbove -= binCounts[bin]
    previousBin = bin
  }
  return false
}
