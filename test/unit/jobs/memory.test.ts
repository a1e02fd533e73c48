import { expect, test } from 'vitest'
import { TrainingRows } from '#core/pipeline/training-rows'
import { fitSplit } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import { allocateCells, getColumnCells } from '#core/table/table'
import { collectGarbage } from '#main/jobs/garbage-collection'
import { packPayload, createPayloadReader } from '#main/jobs/shared-payload'
import { estimateFootprint, chooseThreadCount } from '#main/jobs/thread-count'
import { packIfWideTable, unpackIfTable } from '#main/jobs/wide-tables'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'
import { toColumns, createStudy, createTable } from '../../support/tables'

test('a payload passes shared cells by reference, and everything else by value', () => {
  const cells = allocateCells(3, 2)
  const content = { columns: [cells.subarray(3), Float64Array.of(7)], rows: Int32Array.of(4, 5) }
  const unpacked = createPayloadReader<typeof content>()(structuredClone(packPayload(content)))
  expect(unpacked).toEqual(content)
  cells[4] = 9
  content.columns[1][0] = 0
  expect(unpacked.columns).toEqual([Float64Array.of(0, 9, 0), Float64Array.of(7)])
})

test('an inner split takes its rows from the training rows alone', () => {
  const cohort = createTrainingData({ x: [10, 11, 12, 13, 14] }, [0, 1, 0, 1, 1])
  const split = { repeat: 0, fold: 0, training: Int32Array.of(0, 2), test: Int32Array.of(1) }
  const { training, heldOut } = new TrainingRows(cohort, Int32Array.of(2, 3, 4)).applySplit(split)
  expect([...training.frame.columns[0], ...heldOut.columns[0]]).toEqual([12, 14, 13])
  expect([...training.outcome]).toEqual([0, 1])
})

test('a fit on a large table frees each copy of its rows before it makes the next', () => {
  const [rows, numeric] = [2500, 1000]
  const candidates = [{ model: { method: 'elastic-net', lambda: [0.3, 0.2] } }]
  const table = createTable(toColumns(createSyntheticData({ rows, numeric })))
  const plan = planRun(table, createStudy({ candidates }))
  // In Electron, `arrayBuffers` is always 0, and `external` includes the typed arrays.
  collectGarbage()
  const baselineBytes = process.memoryUsage().external
  const countTableCopies = () =>
    (process.memoryUsage().external - baselineBytes) / table.cells.byteLength
  const peak = { allocated: 0, retained: 0 }
  const sampleMemory = () => {
    peak.allocated = Math.max(peak.allocated, countTableCopies())
    collectGarbage()
    peak.retained = Math.max(peak.retained, countTableCopies())
  }
  const [fit] = fitSplit({ ...plan, split: plan.splits[0] }, () => {}, sampleMemory)
  sampleMemory()
  expect(fit).toHaveProperty('predictions')
  expect(peak.retained).toBeLessThan(0.1)
  // One fit allocates its rows and a working copy; a skipped collection adds the previous fit's.
  expect(peak.allocated).toBeGreaterThan(0.5)
  expect(peak.allocated).toBeLessThan(2)
})

test('the default thread count is bounded by three times the table size plus 500 MB', () => {
  const computer = { memory: 8e9, threads: 6 }
  const getThreadCounts = (table: number) =>
    [undefined, 16].map((requested) =>
      chooseThreadCount(
        { table, baseline: table + 2e8, perThread: table + 5e7 },
        requested,
        computer,
      ),
    )
  expect([0, 1e8, 8e8, 8e9].flatMap(getThreadCounts)).toEqual([6, 16, 3, 16, 2, 3, 1, 1])
})

test('missing values and copied columns count towards the memory that a run needs', () => {
  const table = { rowCount: 10, columns: [], cells: allocateCells(10, 2) }
  const frame = {
    rowCount: 10,
    features: [],
    columns: [0, 1].map((index) => getColumnCells(table, index)),
  }
  const plain = estimateFootprint(table, frame)
  const columns = frame.columns.with(0, new Float64Array(10).fill(NaN))
  const changed = estimateFootprint(table, { ...frame, columns })
  expect(changed.baseline - plain.baseline).toBe(80)
  expect(changed.perThread).toBeGreaterThan(plain.perThread + 80)
})

test('a wide table is packed once and round-trips, and other arguments are left alone', () => {
  const table = createTable(toColumns(createSyntheticData({ rows: 3, numeric: 5000 })))
  const sent = [table, null, 7, { columns: [] }]
  const packed = sent.map(packIfWideTable)
  expect(packed.map((argument, index) => argument === sent[index])).toEqual([
    false,
    true,
    true,
    true,
  ])
  expect(packIfWideTable(table)).toBe(packed[0])
  expect(structuredClone(packed).map(unpackIfTable)).toEqual(sent)
})
