import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findCodeColumns } from '#core/study/integer-codes'
import {
  createIndices,
  findIndices,
  computeSortedQuantile,
  standardDeviation,
} from '#core/numerics/vectors'
import { CODING_IDS, getCodingPreset } from '#core/preprocess/codings'
import {
  applyPreprocess,
  checkPreprocess,
  describeFeatures,
  describeImputation,
  fitPreprocess,
  findIncompleteRows,
  keepFeatures,
  isTreatedAsMissing,
} from '#core/preprocess/preprocess'
import { preprocessSchema } from '#core/preprocess/spec'
import { getTermName, listDesignTerms } from '#core/table/design'
import { takeFeatures, takeRows, type Frame } from '#core/table/frame'
import expected from '../../oracle/expected/preprocess.json'
import splines from '../../oracle/expected/splines.json'
import { createTestFitContext } from '../../support/context'
import { lacksPublicData } from '../../support/public-data'
import { createTrainingData } from '../../support/synthetic'
import { loadPublicTable, toRawTrainingData } from '../audit/tables'

type Columns = Record<string, (number | string | null)[]>
const createFrame = (columns: Columns) =>
  createTrainingData(
    columns,
    Object.values(columns)[0].map(() => 0),
  ).frame
const fit = (frame: Frame, spec: object) =>
  fitPreprocess(frame, preprocessSchema.parse(spec), createTestFitContext())
const getValues = ({ columns }: Frame) => columns.map((values) => [...values])
const listTermNames = ({ features }: Frame) =>
  listDesignTerms(features).map((term) => getTermName(features, term))
const closeTo = (columns: number[][]) =>
  columns.map((values) => values.map((value) => expect.closeTo(value, 7)))

function fitAndApply(spec: object, training: Columns, later = training) {
  return applyPreprocess(fit(createFrame(training), spec), createFrame(later))
}

describe('against scikit-learn', () => {
  const [complete, incomplete] = [expected.complete, expected.gappy].map((columns) => {
    const frame = createFrame(Object.fromEntries(columns.entries()))
    const rows = createIndices(frame.rowCount)
    return {
      training: takeRows(frame, rows.slice(0, expected.rows)),
      later: takeRows(frame, rows.slice(expected.rows)),
    }
  })

  test.each([
    ['median', {}, incomplete],
    ['neighbours', { missing: 'neighbours' }, incomplete],
    ['standardise', { scale: 'standardise' }, complete],
    ['range', { scale: 'range' }, complete],
    ['width', { bins: { by: 'width', count: 5 } }, complete],
    ['quantile', { bins: { by: 'quantile', count: 5, as: 'ordered' } }, complete],
    ['winsorise', { winsorise: 0.1 }, complete],
  ] as const)('%s', (name, spec, { training, later }) => {
    expect(getValues(applyPreprocess(fit(training, spec), later))).toEqual(closeTo(expected[name]))
  })

  test('chained regressions learned from complete rows', () => {
    const state = fit(complete.training, { missing: 'chained' })
    expect(getValues(applyPreprocess(state, incomplete.later))).toEqual(
      closeTo(expected.chainedFromComplete),
    )
  })

  test('chained regressions learned from incomplete rows are close', () => {
    const { columns } = applyPreprocess(
      fit(incomplete.training, { missing: 'chained' }),
      incomplete.later,
    )
    columns.forEach((values, j) => {
      const differences = values.map((value, row) => Math.abs(value - expected.chained[j][row]))
      expect(Math.max(...differences)).toBeLessThan(0.2 * standardDeviation(expected.complete[j]))
    })
  })

  test('neighbours among kept predictors are those of a fit on them alone', () => {
    const spec = { missing: 'neighbours' }
    expect(
      applyPreprocess(keepFeatures(fit(incomplete.training, spec), [1, 3]), incomplete.later),
    ).toEqual(
      applyPreprocess(fit(takeFeatures(incomplete.training, [1, 3]), spec), incomplete.later),
    )
  })
})

test.each(splines)('a spline with $count knots matches Hmisc', ({ count, x, later, terms }) => {
  expect(getValues(fitAndApply({ splineKnots: count }, { x }, { x: later }))).toEqual(
    closeTo([later, ...terms]),
  )
})

test('the median is the one that sorting gives', async () => {
  const cells = fc.array(fc.option(fc.oneof(fc.integer({ min: 0, max: 3 }), fc.integer())), {
    size: 'large',
  })
  const checkMedian = (x: (number | null)[]) => {
    const sorted = Float64Array.from(x.filter((cell) => cell !== null)).sort()
    expect(fit(createFrame({ x }), {}).fills[0]).toBe(
      sorted.length > 0 ? computeSortedQuantile(sorted, 0.5) : 0,
    )
  }
  await fc.assert(fc.property(cells, checkMedian), { seed: 1 })
})

test('complete columns are passed on without a copy', () => {
  const frame = createFrame({ x: [1, 2], c: ['a', 'b'] })
  const { columns } = applyPreprocess(fit(frame, { coding: 'reference' }), frame)
  columns.forEach((values, j) => expect(values).toBe(frame.columns[j]))
})

test.each(['neighbours', 'chained'])('%s imputation fills a category from a number', (missing) => {
  const x = [1, 2, 3, 4, 5, 6, 21, 22, 23, 24, 25, 23.5]
  const c = [...'aaaaaabbbbb', null]
  expect(fitAndApply({ missing }, { x, c }).columns[1][11]).toBe(1)
})

test('by default, only a measurement that the others predict well is imputed from them', () => {
  const rows = Array.from({ length: 100 }, (_, row) => row)
  const state = fit(
    createFrame({
      haemoglobin: rows.map((row) => 90 + row),
      haematocrit: rows.map((row) => (row % 10 === 0 ? null : 27 + 0.3 * row + Math.sin(row))),
      unrelated: rows.map((row) => (row % 10 === 1 ? null : Math.cos(2 * row))),
      group: rows.map((row) => (row % 10 === 2 ? null : row < 50 ? 'low' : 'high')),
    }),
    {},
  )
  expect(describeImputation(state).map(({ method }) => method)).toEqual([
    'median',
    'chained',
    'median',
    'median',
  ])
})

test('values treated as missing are imputed, indicated and left out as such', () => {
  const columns = { glucose: [0, 90, 100, 140], births: [0, 0, null, 2] }
  const spec = {
    columns: { glucose: { treatAsMissing: [0], missingIndicator: true, missing: 'complete-rows' } },
  }
  expect(getValues(fitAndApply(spec, columns))).toEqual([
    [100, 90, 100, 140],
    [1, 0, 0, 0],
    [0, 0, 0, 2],
  ])
  expect([...findIncompleteRows(createFrame(columns), preprocessSchema.parse(spec))]).toEqual([0])
  const state = fit(createFrame(columns), spec)
  expect(['glucose', 'births'].map((name) => isTreatedAsMissing(state, name, 0))).toEqual([
    true,
    false,
  ])
  expect(describeImputation(state)[0]).toMatchObject({ typical: 100, treatedAsMissing: [0] })
})

test('levels are ordered, pooled and coded', () => {
  const grade = ['low', 'low', 'low', 'high', 'high', 'mid', 'unknown', 'low']
  const order = ['low', 'mid', 'high']
  const applyCoding = (overrides: object) =>
    fitAndApply(
      { columns: { grade: { treatAsMissing: ['unknown'], order, ...overrides } } },
      { grade },
    )
  expect(getValues(applyCoding({ coding: 'ordinal' }))).toEqual([[0, 0, 0, 2, 2, 1, 0, 0]])
  expect(listTermNames(applyCoding({ coding: 'reference' }))).toEqual([
    'grade = mid',
    'grade = high',
  ])
  const pooled = applyCoding({ poolBelow: 0.2 })
  expect(listTermNames(pooled)).toEqual(['grade = low', 'grade = high', 'grade = (other)'])
  expect(getValues(pooled)).toEqual([[0, 0, 0, 1, 1, 2, 0, 0]])
})

test('levels are matched by their text, and a new one is refused', () => {
  expect(getValues(fitAndApply({}, { c: ['a', 'b', 'c'] }, { c: ['c', 'b'] }))).toEqual([[2, 1]])
  expect(() => fitAndApply({}, { c: ['a', 'b'] }, { c: ['z'] })).toThrow('newLevel')
  expect(() => fitAndApply({}, { c: ['a', 'b'] }, { c: [1] })).toThrow('changedType')
  expect(() => fitAndApply({}, { c: ['a', 'b'] }, { d: ['a'] })).toThrow('absentPredictor')
})

test('a categorical column without levels becomes a constant', () => {
  const frame = createFrame({ c: [null, null] })
  frame.features[0].levels = []
  const result = applyPreprocess(fit(frame, { coding: 'ordinal', missing: 'chained' }), frame)
  expect([result.features[0].levels, getValues(result)]).toEqual([null, [[0, 0]]])
})

test('the logarithm is defined at and below 0', () => {
  expect(getValues(fitAndApply({ log: true }, { x: [2, 8] }, { x: [-3, 0, 4] }))).toEqual([
    [0, 0, Math.log(4)],
  ])
  expect(getValues(fitAndApply({ log: true }, { x: [0, 8] }))).toEqual([[0, Math.log(9)]])
})

test('settings for all columns do not erase a rare finding', () => {
  const x = Array.from({ length: 50 }, (_, row) => +(row === 7))
  for (const spec of [{ winsorise: 0.05 }, { bins: { by: 'quantile' } }, { splineKnots: 4 }])
    expect(getValues(fitAndApply(spec, { x })).map((values) => new Set(values).size)).toEqual([2])
})

test('given edges name their bins, and a value on an edge goes up', () => {
  const result = fitAndApply({ bins: { by: 'edges', edges: [60, 40] } }, { age: [39, 40, 60] })
  expect(listTermNames(result)).toEqual(['age = < 40', 'age = [40, 60)', 'age = ≥ 60'])
  expect(getValues(result)).toEqual([[0, 1, 2]])
})

test('features describe themselves, under names that no column has', () => {
  const columns = { x: [2, 8], 'ln(x)': [1, 3], constructor: [-5, -1] }
  const spec = { columns: { x: { log: true }, 'ln(x)': {}, constructor: { scale: 'range' } } }
  expect(describeFeatures(fit(createFrame(columns), spec))).toMatchObject([
    { name: 'ln(x)*', source: 'x', formula: 'ln(max(x, 1))' },
    { name: 'ln(x)', formula: null },
    { name: 'constructor (0–1)', formula: '(constructor + 5) / 4' },
  ])
})

test.each([
  ['unknownColumn', { columns: { agee: {} } }],
  ['needsNumeric', { columns: { sex: { log: true } } }],
  ['needsCategorical', { columns: { age: { coding: 'ordinal' } } }],
  ['unknownLevel', { columns: { sex: { order: ['X'] } } }],
  ['incompleteOrder', { coding: 'ordinal', columns: { sex: { order: ['M'] } } }],
  ['notANumber', { columns: { age: { treatAsMissing: ['none'] } } }],
  ['binsAndSpline', { splineKnots: 3, columns: { age: { bins: { by: 'width' } } } }],
])('%s is refused', (code, spec) => {
  const { features } = createFrame({ age: [1, 2], sex: ['F', 'M'] })
  expect(() => checkPreprocess(preprocessSchema.parse(spec), features)).toThrow(code)
  expect(() =>
    checkPreprocess(preprocessSchema.parse({ log: true, coding: 'ordinal' }), features),
  ).not.toThrow()
})

test.skipIf(lacksPublicData)(
  'the six codings of dermatology have the published widths',
  async () => {
    const table = await loadPublicTable('dermatology.csv')
    const codes = [...findCodeColumns(table)]
    const predictors = table.columns.slice(0, -1).map(({ name }) => ({
      name,
      kind: codes.includes(name) ? ('code' as const) : ('measurement' as const),
    }))
    const widths = CODING_IDS.map((id) => {
      const { types, exclude, preprocess } = getCodingPreset(id, predictors)
      const { frame } = toRawTrainingData(
        table,
        exclude,
        codes.filter((name) => types[name] === 'categorical'),
      )
      const rows = findIndices(frame.rowCount, (row) => row % 10 > 0)
      return listTermNames(applyPreprocess(fit(takeRows(frame, rows), preprocess), frame)).length
    })
    expect(widths).toEqual([34, 34, 130, 129, 130, 133])
  },
)
