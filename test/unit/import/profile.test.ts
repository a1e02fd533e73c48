import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { buildMissingnessMap } from '#core/table/missingness'
import { profileColumn, type Summary } from '#core/table/profile'
import type { Table } from '#core/table/table'
import expected from '../../oracle/expected/profile.json'

function createTable(columns: number[][], levels: string[] = []): Table {
  const type = levels.length ? 'categorical' : 'numeric'
  return {
    rowCount: columns[0].length,
    columns: columns.map((_, index) => ({ name: `x${index}`, type, levels })),
    cells: Float64Array.from(columns.flat()),
  }
}

test.each(Object.entries(expected))(
  'the %s column agrees with R',
  (_, { values, distinct, summary }) => {
    const profile = profileColumn(createTable([[NaN, ...values]]), 0)
    expect(profile).toMatchObject({ missingCount: 1, distinctCount: distinct })
    for (const [name, value] of Object.entries(summary))
      expect(profile.summary?.[name as keyof Summary]).toBeCloseTo(value, 4)
  },
)

test('a histogram puts every value between its edges, in few bins', async () => {
  const value = fc.oneof(fc.integer(), fc.double({ min: -1e30, max: 1e30, noNaN: true }))
  await fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), (values) => {
      const { edges = [], counts = [] } =
        profileColumn(createTable([values]), 0).summary?.histogram ?? {}
      const listValuesInBin = (bin: number) =>
        values.filter((v) => v >= edges[bin] && v < edges[bin + 1])
      expect(counts).toEqual(counts.map((_, bin) => listValuesInBin(bin).length))
      expect(counts.reduce((total, count) => total + count)).toBe(values.length)
      expect(counts.length).toBeLessThanOrEqual(32)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('levels are counted, and an empty column has no summary', () => {
  expect(profileColumn(createTable([[1, 0, 1, NaN]], ['F', 'M']), 0)).toEqual({
    missingCount: 1,
    distinctCount: 2,
    levels: [
      { level: 'M', count: 2 },
      { level: 'F', count: 1 },
    ],
  })
  expect(profileColumn(createTable([[NaN]]), 0)).toEqual({ missingCount: 1, distinctCount: 0 })
})

test('the missingness map gives the missing proportion of each tile', () => {
  expect(
    buildMissingnessMap(
      createTable([
        [NaN, 1, 1, 1],
        [1, 1, NaN, NaN],
      ]),
      2,
    ),
  ).toEqual({
    rowEdges: [0, 2, 4],
    columnEdges: [0, 1, 2],
    proportions: [
      [0.5, 0],
      [0, 1],
    ],
  })
})

test('of many levels the 50 commonest are listed, ties in the order of the levels', async () => {
  const levels = Array.from({ length: 120 }, (_, index) => `L${index}`)
  await fc.assert(
    fc.property(fc.array(fc.nat(119), { minLength: 300, maxLength: 400 }), (cells) => {
      const occurring = levels
        .map((level, index) => ({ level, count: cells.filter((cell) => cell === index).length }))
        .filter(({ count }) => count > 0)
        .sort((a, b) => b.count - a.count)
      expect(profileColumn(createTable([cells], levels), 0)).toEqual({
        missingCount: 0,
        distinctCount: occurring.length,
        levels: occurring.slice(0, 50),
      })
    }),
    { seed: 1, numRuns: 20 },
  )
})

test('a long, skewed column has the quartiles of its sorted values', () => {
  const values = Array.from({ length: 20_001 }, (_, index) => 1.01 ** ((index * 7919) % 5003))
  const sorted = values.toSorted((a, b) => a - b)
  expect(profileColumn(createTable([values]), 0)).toMatchObject({
    distinctCount: 5003,
    summary: { lowerQuartile: sorted[5000], median: sorted[10_000], upperQuartile: sorted[15_000] },
  })
})

test('bin edges are the decimals that they print as', () => {
  const { summary } = profileColumn(createTable([[-0.05, 0.11, 0.2, 0.33]]), 0)
  expect(summary?.histogram.edges).toEqual([-0.1, 0, 0.1, 0.2, 0.3, 0.4])
})
