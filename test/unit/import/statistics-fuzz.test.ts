import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { UserError } from '#core/base/messages'
import { Random } from '#core/numerics/random'
import { openStatisticsFile } from '#main/files/read/statistics/open-statistics'
import { writeSpss, writeStata } from '../../support/statistics-writers'

const FIXTURE_ROW_COUNT = 12
const MUTATION_COUNT = 400

/** The row count, or the code of the UserError. Any other error fails the test. */
function readOutcome(format: 'spss' | 'stata', bytes: Buffer): number | string {
  try {
    return [...openStatisticsFile(format, bytes, {}).grid.rows()].length
  } catch (error) {
    if (error instanceof UserError) return error.detail.code.replace('files.errors.', '')
    throw error
  }
}

describe.each(['plain.sav', 'bytecode.sav', 'zlib.zsav', '114.dta', '117.dta', '119.dta'])(
  '%s',
  (name) => {
    const format = name.endsWith('.dta') ? 'stata' : 'spss'
    const original = readFileSync(`test/fixtures/statistics/${name}`)

    test('truncated at any offset, it is refused or has all its rows', () => {
      const outcomes = Array.from(original, (_, length) =>
        readOutcome(format, original.subarray(0, length)),
      )
      expect(new Set([...outcomes, FIXTURE_ROW_COUNT])).toEqual(
        new Set(['damagedStatistics', FIXTURE_ROW_COUNT]),
      )
      // An old Stata file may end before any of its label sets.
      expect(outcomes.filter(Number.isInteger).length).toBeLessThanOrEqual(
        name === '114.dta' ? 2 : 0,
      )
    })

    test('with changed bytes and hostile counts, it is refused or has all its rows', () => {
      const random = new Random(name)
      const counts = [0, 1, -1, -2, 255, 65_535, 999_999, 2 ** 31 - 1, -(2 ** 31)]
      const outcomes = Array.from({ length: MUTATION_COUNT }, (_, index) => {
        const bytes = Buffer.from(original)
        const offset = random.below(random.below(bytes.length - 4) + 1)
        if (index % 2) bytes[offset] = random.below(256)
        else bytes.writeInt32LE(counts[random.below(counts.length)], offset & ~3)
        return readOutcome(format, bytes)
      })
      expect(new Set(outcomes.filter(Number.isInteger))).toEqual(new Set([FIXTURE_ROW_COUNT]))
      expect(outcomes).toContain('damagedStatistics')
    })
  },
)

test.each([
  [2, 'damagedStatistics'],
  [4, 'damagedStatistics'],
  [2 ** 31 - 1, 'tooManyRows'],
])('three rows declared as %d are refused', (rowCount, code) => {
  const spec = {
    variables: [{ name: 'x', type: 'double' as const }],
    rows: [[1], [2], [3]],
    rowCount,
  }
  for (const compression of ['none', 'bytecode', 'zlib'] as const)
    expect(readOutcome('spss', writeSpss({ ...spec, compression }))).toBe(code)
  for (const release of [115, 118] as const)
    expect(readOutcome('stata', writeStata({ ...spec, release }))).toBe(code)
})

test('an SPSS file with an unknown row count is read to its end', () => {
  const spec = { variables: [{ name: 'x' }], rows: [[1], [2.5], [3]], rowCount: -1 }
  expect(readOutcome('spss', writeSpss({ ...spec, compression: 'bytecode' }))).toBe(3)
})

test.each([
  [100, 'damagedStatistics'],
  [2e9, 'textTooLarge'],
])('a zlib block of 50,000 bytes that declares %d is not inflated', (size, code) => {
  const rows = Array.from({ length: 50_000 }, () => [1])
  const bytes = writeSpss({ variables: [{ name: 'x' }], rows, compression: 'zlib' })
  bytes.writeUInt32LE(size, bytes.length - 8)
  expect(readOutcome('spss', bytes)).toBe(code)
})

test('a long label that many rows share counts towards the size limit', () => {
  const rows = Array.from({ length: 40_000 }, () => [1])
  const labels: [number, string][] = [[1, '1'.repeat(30_000)]]
  const bytes = writeStata({ variables: [{ name: 'x', type: 'byte', labels }], rows })
  expect(readOutcome('stata', bytes)).toBe('textTooLarge')
})

test('a strL that many rows share counts towards the size limit', () => {
  const text = 'é'.repeat(1e6)
  const rows = Array.from({ length: 1001 }, () => [text])
  const bytes = writeStata({ variables: [{ name: 'x', type: 'strL' }], rows })
  expect(readOutcome('stata', bytes)).toBe('textTooLarge')
})
