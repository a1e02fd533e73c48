// Contract tests for every preprocessing step.
import { describe, expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { parsePlain, stringifyPlain } from '#core/base/serialization'
import {
  applyPreprocess,
  fitPreprocess,
  containsPatientRows,
  listInputNames,
  keepFeatures,
} from '#core/preprocess/preprocess'
import { preprocessStateSchema } from '#core/preprocess/state'
import { preprocessSchema } from '#core/preprocess/spec'
import { takeFeatures, takeRows, type Frame } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData } from '../../support/synthetic'

function createIncompleteFrame(seed: number, rowCount = 120) {
  const { frame } = createSyntheticData({ rows: rowCount, numeric: 4, categorical: 2, seed })
  const random = new Random('gaps', seed)
  const columns = frame.columns.map((x) =>
    x.map((value) => (random.uniform() < 0.15 ? NaN : value)),
  )
  return { ...frame, columns }
}

function createModifiedFrame(change: (columns: Float64Array[]) => void) {
  const frame = createIncompleteFrame(1)
  change(frame.columns)
  return frame
}

const EDGE_CASES: Record<string, Frame> = {
  'all-missing columns': createModifiedFrame((columns) =>
    [0, 4].forEach((j) => columns[j].fill(NaN)),
  ),
  'only missing values': createModifiedFrame((columns) => columns.forEach((x) => x.fill(NaN))),
  'constant columns': createModifiedFrame((columns) => [0, 4].forEach((j) => columns[j].fill(1))),
  'duplicate columns': createModifiedFrame((columns) => columns[1].set(columns[0])),
  'an absent level': createModifiedFrame((columns) =>
    columns[4].set(columns[4].map((code) => code || 1)),
  ),
  'huge units': createModifiedFrame((columns) => columns[0].set(columns[0].map((x) => x * 1e12))),
  'one row': takeRows(createIncompleteFrame(1), Int32Array.of(0)),
}

const SPECS = [
  {},
  { missing: 'neighbours' },
  { missing: 'chained' },
  { missing: 'complete-rows' },
  { missing: 'chained', columns: { x1: { missing: 'neighbours' }, c0: { missing: 'median' } } },
  { missingIndicator: true, treatAsMissing: ['a'] },
  { coding: 'reference', poolBelow: 0.3 },
  { coding: 'ordinal', scale: 'range', columns: { c0: { order: ['c', 'a', 'b'] } } },
  { winsorise: 0.05, log: true, scale: 'standardise' },
  { bins: { by: 'width' } },
  { bins: { by: 'quantile', as: 'ordered' } },
  { bins: { by: 'edges', edges: [2, 0] } },
  { splineKnots: 4 },
]

describe.each(SPECS)('preprocessing with %j', (inputSpec) => {
  const fit = (frame: Frame) =>
    fitPreprocess(frame, preprocessSchema.parse(inputSpec), createTestFitContext())
  const state = fit(createIncompleteFrame(1))
  const testFrame = createIncompleteFrame(2)
  const batch = applyPreprocess(state, testFrame)

  test('saving and loading changes nothing', () => {
    const loaded = preprocessStateSchema.parse(parsePlain(stringifyPlain(state)))
    expect(applyPreprocess(loaded, testFrame)).toEqual(batch)
  })

  test('a row comes out the same alone or in a batch', () => {
    for (let row = 0; row < 30; row++) {
      const rows = Int32Array.of(row)
      expect(applyPreprocess(state, takeRows(testFrame, rows))).toEqual(takeRows(batch, rows))
    }
  })

  test('predictors are found by name', () => {
    expect(applyPreprocess(state, takeFeatures(testFrame, [5, 3, 1, 0, 2, 4]))).toEqual(batch)
  })

  test('another fold gives features of the same names', () => {
    const listNames = ({ features }: Frame) => features.map(({ name }) => name)
    expect(listNames(applyPreprocess(fit(createIncompleteFrame(3)), testFrame))).toEqual(
      listNames(batch),
    )
  })

  test('kept features need only their own predictors', () => {
    const keptIndices = [batch.features.length - 1, 0]
    const kept = keepFeatures(state, keptIndices)
    expect(listInputNames(kept)).toEqual(['x0', 'c1'])
    const result = applyPreprocess(kept, takeFeatures(testFrame, [5, 0]))
    expect(result).toEqual(applyPreprocess(kept, testFrame))
    expect(result.features).toEqual(takeFeatures(batch, keptIndices).features)
    if (!state.donors && !state.chained) expect(result).toEqual(takeFeatures(batch, keptIndices))
    expect(containsPatientRows(kept)).toBe(inputSpec.missing === 'neighbours')
    expect(applyPreprocess(keepFeatures(state, []), testFrame).columns).toEqual([])
  })

  test.each(Object.entries(EDGE_CASES))(
    '%s give finite values and valid levels',
    (_name, frame) => {
      const before = stringifyPlain(frame)
      const loaded = preprocessStateSchema.parse(parsePlain(stringifyPlain(fit(frame))))
      for (const { features, columns } of [frame, testFrame].map((rows) =>
        applyPreprocess(loaded, rows),
      ))
        features.forEach(({ levels }, j) => {
          const isValid = (value: number) => (levels ? value in levels : Number.isFinite(value))
          expect(columns[j].every(isValid)).toBe(true)
        })
      expect(stringifyPlain(frame)).toBe(before)
    },
  )
})
