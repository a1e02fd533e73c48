import { serialize, deserialize } from 'node:v8'
import { expect, test } from 'vitest'
import { shareArrays } from '#main/jobs/shared-arrays'

const createFolds = () =>
  [3, 0, 5].map((length) => ({
    rows: Int32Array.from({ length }, (_, row) => row),
    nested: { risks: Float64Array.from({ length }, (_, row) => row / 7), threshold: null },
  }))

test('arrays keep their values in one shared buffer, and can still be checkpointed', () => {
  const folds = shareArrays(createFolds(), 1)
  const buffers = new Set(folds.flatMap(({ rows, nested }) => [rows.buffer, nested.risks.buffer]))
  expect([...buffers].map((buffer) => buffer instanceof SharedArrayBuffer)).toEqual([true])
  expect(deserialize(serialize(folds))).toEqual(createFolds())
})

test('arrays below the minimum size are not moved', () => {
  expect(shareArrays(createFolds())[0].rows.buffer).toBeInstanceOf(ArrayBuffer)
})
