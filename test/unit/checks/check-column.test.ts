import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkColumn, type CheckOptions } from '#core/checks/check-column'
import { computeGapPValue } from '#core/checks/tail-gap'
import { Random } from '#core/numerics/random'
import { CLEAN_COLUMNS, drawColumn } from '../../support/clinical-columns'

type Shape = keyof typeof CLEAN_COLUMNS

const checkNumbers = (cells: ArrayLike<number>, name = 'x', options?: CheckOptions) =>
  checkColumn({ name, type: 'numeric', levels: [] }, Float64Array.from(cells), options)
const createCells = (shape: Shape, planted: number[] = [], seed = 1) => [
  ...planted,
  ...drawColumn(CLEAN_COLUMNS[shape], 200, new Random(shape, seed)),
]
const repeat = (value: number, count: number) => new Array<number>(count).fill(value)

function checkLevels(counts: Record<string, number>) {
  const cells = Object.values(counts).flatMap((count, index) => repeat(index, count))
  const column = { name: 'x', type: 'categorical' as const, levels: Object.keys(counts) }
  return checkColumn(column, Float64Array.from(cells))
}

describe('numbers', () => {
  test.each<[Shape, number[], string]>([
    ['age', [888, 999], 'codes'],
    ['age', [-99, 777, 9998], 'codes'],
    ['age', [-1], 'codes'],
    ['bmi', [-200, -200, -200, 99.9, 99.9, 99.9], 'codes'],
    ['bilirubin', [-1, -1, -1], 'codes'],
    ['binary', [9], 'codes'],
    ['binary', [8, 9, 99], 'codes'],
    ['score', [9, 9, 9], 'codes'],
    ['age', [650], 'errors'],
    ['age', [300, 301, 303], 'errors'],
    ['age', [-65, 20_240_131], 'errors'],
    ['height', [17.2, 1720], 'errors'],
  ])('%s with %j has certain %s', (shape, planted, kind) => {
    expect(checkNumbers(createCells(shape, planted))).toEqual([
      {
        kind,
        isCertain: true,
        values: [...new Set(planted)],
        rows: [...planted.keys()],
        count: planted.length,
      },
    ])
  })

  test.each<[string, Shape, number[], object]>([
    ['x', 'height', [1.72], { kind: 'unit', factor: 100, side: 'below' }],
    ['肌酐', 'creatinine', [0.8, 0.9, 1.1], { kind: 'unit', factor: 88.4, side: 'below' }],
    ['x', 'creatinine', [45_322], { kind: 'errors', values: [45_322] }],
    ['x', 'cost', repeat(9999, 12), { kind: 'codes', values: [9999] }],
    ['x', 'stay', repeat(-1, 12), { kind: 'codes', values: [-1] }],
  ])('%s of %s with %j is reported', (name, shape, planted, expected) => {
    expect(checkNumbers(createCells(shape, planted), name)).toMatchObject([
      { ...expected, count: planted.length },
    ])
  })

  test('an error does not hide a code above it', () => {
    expect(checkNumbers(createCells('age', [650, 888, 888]))).toMatchObject([
      { kind: 'codes', values: [888] },
      { kind: 'errors', values: [650] },
    ])
  })

  test('the same high value is an error in ages, and possible in a concentration', () => {
    const cells = createCells('age', [650])
    expect(checkNumbers(cells, 'ALT (U/L)')).toEqual([])
    expect(checkNumbers(createCells('height', [1670]), 'Na (mmol/L)')).toHaveLength(1)
    expect(checkNumbers(cells, 'creatinine')).toEqual([])
    expect(checkNumbers(cells, 'age', { columnCount: 5000 })).toMatchObject([{ values: [650] }])
  })

  test.each(Object.keys(CLEAN_COLUMNS) as Shape[])('clean %s loses no value', (shape) => {
    const findings = Array.from({ length: 50 }, (_, seed) =>
      checkNumbers(createCells(shape, [], seed)),
    )
    expect(findings.flat().filter(({ isCertain }) => isCertain)).toEqual([])
  })

  test.each([[[-1, 0, 1]], [[-1, 1]], [[-2, 0, 2]], [[0, 5, 10, 100]], [[4, 6, 8]]])(
    'the coding %j is no finding',
    (codes) => expect(checkNumbers(codes.flatMap((code) => repeat(code, 30)))).toEqual([]),
  )

  test('findings are disjoint, leave zeros alone and do not depend on the row order', async () => {
    const planted = fc.array(fc.constantFrom(0, -1, 1.7, 9, 99, 650, 888, 9999, NaN, 1e9))
    const shapes = fc.constantFrom(...(Object.keys(CLEAN_COLUMNS) as Shape[]))
    const property = fc.asyncProperty(shapes, planted, async (shape, values) => {
      const cells = createCells(shape, values)
      const findings = checkNumbers(cells)
      const rows = findings.flatMap((finding) => finding.rows)
      expect(new Set(rows).size).toBe(rows.length)
      expect(rows.filter((row) => !cells[row])).toEqual([])
      expect(checkNumbers(cells.toReversed())).toMatchObject(
        findings.map(({ rows: _rows, ...finding }) => finding),
      )
    })
    await fc.assert(property, { seed: 1, numRuns: 200 })
  })

  test('the gap test has its nominal size under a Pareto tail', () => {
    const random = new Random('pareto')
    const pValues = Array.from({ length: 4000 }, () => {
      const sorted = Float64Array.from({ length: 60 }, () => (1 - random.uniform()) ** -0.7).sort()
      return computeGapPValue(sorted, 57)
    })
    expect(pValues.filter((p) => p < 0.05).length / pValues.length).toBeCloseTo(0.05, 1.7)
  })
})

describe('levels', () => {
  test.each([
    [{ M: 30, F: 25, 男: 9, 女性: 8 }, true, { 男: 'M', 女性: 'F' }],
    [{ 是: 30, 否: 30, 1: 3, 0: 2, 不详: 4 }, true, { 是: '1', 否: '0' }],
    [{ Male: 30, Female: 30, Femal: 1, Mael: 1 }, false, { Femal: 'Female', Mael: 'Male' }],
    [{ 男: 30, 女: 30, 1: 4, 2: 3 }, false, { 1: '男', 2: '女' }],
    [{ 'ex-smoker': 9, 'ex smoker': 8, never: 30 }, false, { 'ex smoker': 'ex-smoker' }],
  ])('%j', (counts, isCertain, expected) => {
    const findings = checkLevels(counts)
    expect(findings).toMatchObject([{ kind: 'levels', isCertain }])
    expect(findings.flatMap((finding) => ('merges' in finding ? finding.merges : []))).toEqual(
      Object.entries(expected),
    )
  })

  test.each([
    [{ 'stage II': 50, 'stage III': 3, 'stage IIIA': 1 }],
    [{ typical: 50, atypical: 3, none: 9 }],
    [{ LumA: 50, LumB: 3, Basal: 9 }],
    [{ negative: 50, '+': 9, '++': 5, positive: 2 }],
    [{ yes: 20, no: 20, 1: 5, 2: 5 }],
    [{ 高分化: 50, 低分化: 3, 中分化: 9 }],
  ])('%j are distinct', (counts) => expect(checkLevels(counts)).toEqual([]))
})
