// Numbers that are easy to read, for scales and cut points.

/** Drops binary rounding error, so that 1.72 × 100 is 172. */
export function roundToPrecision(value: number, digitCount = 12): number {
  return Number(value.toPrecision(digitCount))
}

/** The smallest of 1, 2 or 5 times a power of ten that is at least `minStep`. */
export function findRoundStep(minStep: number): number {
  const power = 10 ** Math.floor(Math.log10(minStep))
  return power * ([1, 2, 5].find((factor) => factor * power >= minStep) ?? 10)
}

/** Multiples of 1, 2 or 5 times a power of ten, dividing the range into at most `maxIntervals`. */
export function createRoundTicks(
  low: number,
  high: number,
  maxIntervals: number,
  minStep = 0,
): number[] {
  if (!(high > low)) return []
  const step = findRoundStep(Math.max((high - low) / maxIntervals, minStep))
  const first = Math.ceil(low / step)
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) =>
    roundToPrecision((first + index) * step),
  )
}

/** The number in the range with the fewest digits. */
export function findRoundestNumber(low: number, high: number): number {
  if (!(high > low)) return low
  if (low <= 0 && high >= 0) return 0
  for (let maxIntervals = 0.01; ; maxIntervals *= 2) {
    const ticks = createRoundTicks(low, high, maxIntervals)
    if (ticks.length > 0) return ticks[ticks.length >> 1]
  }
}
