import { expect, test } from 'vitest'
import { radixSortDescending } from '#core/numerics/radix-sort'
import { Random } from '#core/numerics/random'
import { createIndices } from '#core/numerics/vectors'

const EXTREMES = [0, -0, Infinity, -Infinity, 5e-324, -5e-324, 1, 1 + Number.EPSILON, -1e308]

test.each([0, 1, 7, 3000])('%i values get the order of a stable comparison sort', (length) => {
  const random = new Random('radix sort', length)
  const generators = [
    () => random.normal() * 10 ** (random.below(40) - 20),
    () => random.below(5) - 2,
    () => EXTREMES[random.below(EXTREMES.length)],
  ]
  const values = Float64Array.from({ length }, () => generators[random.below(3)]())
  const expected = createIndices(length).sort((a, b) => values[b] - values[a] || a - b)
  expect(radixSortDescending(createIndices(length), values)).toEqual(expected)
})
