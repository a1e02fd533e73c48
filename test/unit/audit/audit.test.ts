import { describe, expect, test } from 'vitest'
import { auditCohort } from '#core/audit/audit'
import { measureLevelSeparation, measureNumericSeparation } from '#core/audit/separation'
import { Random } from '#core/numerics/random'
import { createIndices } from '#core/numerics/vectors'
import { takeTrainingRows, type TrainingData } from '#core/table/frame'
import { lacksPublicData } from '../../support/public-data'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'
import { loadPublicTable, toRawTrainingData } from './tables'

const listFlags = (training: TrainingData) =>
  auditCohort(training).map(({ column, message }) => [column, message.code.split('.').at(-1)])

test('each kind of outcome leakage is flagged, before less severe flags', () => {
  const random = new Random(1)
  const outcome = Array.from({ length: 600 }, () => +(random.uniform() < 0.3))
  const columns = {
    same: outcome.map(() => 4),
    empty: outcome.map(() => null),
    ticked: outcome.map((_, row) => (row % 3 ? 1 : null)),
    sparse: outcome.map((_, row) => (row % 4 ? null : random.normal())),
    strong: outcome.map((k) => 2 * k + random.normal()),
    stay: outcome.map((k) => Math.exp(random.normal() - 5 * k)),
    discharge: outcome.map((k) => (k ? 'morgue' : ['home', 'ward'][random.below(2)])),
    autopsy: outcome.map((k) => (k ? null : random.normal())),
    diedLater: outcome.map((k) => k || random.below(2)),
  }
  expect(listFlags(createTrainingData(columns, outcome))).toEqual([
    ['stay', 'valueGivesAway'],
    ['discharge', 'valueGivesAway'],
    ['autopsy', 'missingnessGivesAway'],
    ['diedLater', 'levelGivesAway'],
    ['sparse', 'mostlyMissing'],
    ['same', 'constant'],
    ['empty', 'empty'],
    ['ticked', 'oneValueOrMissing'],
  ])
})

test('a noisy copy of an outcome with many classes is found', () => {
  const training = createSyntheticData({ classCount: 5 })
  training.frame.columns[0] = training.frame.columns[0].map(
    (x, row) => x / 10 + training.outcome[row],
  )
  expect(listFlags(training)).toEqual([['x0', 'valueGivesAway']])
})

test('chance separation in a wide table, or by a level a row, is not flagged', () => {
  expect(listFlags(createSyntheticData({ rows: 12, numeric: 5000, informative: 0 }))).toEqual([])
  const rows = [...createIndices(200)]
  expect(
    listFlags(
      createTrainingData(
        { label: rows.map(String) },
        rows.map((row) => row % 2),
      ),
    ),
  ).toEqual([])
})

test('both measures of separation give the AUC counted by hand', () => {
  // Of the 12 pairs, 8 are in order and 3 are tied.
  const byClass = [Float64Array.of(1, 1, 2, 3), Float64Array.of(2, 3, 3)]
  const table = [Int32Array.of(2, 0), Int32Array.of(1, 1), Int32Array.of(1, 2)]
  expect(measureNumericSeparation(byClass).auc).toBeCloseTo(9.5 / 12)
  expect(measureLevelSeparation(table, [4, 3]).auc).toBeCloseTo(9.5 / 12)
})

test('repeated rows are found, unless the predictors are too coarse to identify them', () => {
  const rows = Int32Array.from([...createIndices(120), 3, 3, 50])
  const training = takeTrainingRows(createSyntheticData(), rows)
  for (const row of [3, 120, 121]) training.frame.columns[2][row] = NaN
  expect(auditCohort(training)).toMatchObject([{ kind: 'duplicate-rows', rows: [120, 121, 122] }])
  expect(listFlags(createSyntheticData({ numeric: 0, categorical: 3 }))).toEqual([])
})

describe.skipIf(lacksPublicData)('public tables', () => {
  test.each([
    ['support2.csv.gz', ['death', 'd.time', 'sfdm2']],
    ['breast-cancer-wdbc.csv', []],
    ['congressional-voting.csv', []],
    ['heart-statlog.csv', []],
    ['mammographic-mass.csv', []],
    ['srbct.csv.gz', []],
  ])(
    '%s',
    async (name, expectedLeaks) => {
      const flags = auditCohort(toRawTrainingData(await loadPublicTable(name), ['id']))
      expect(flags.filter(({ kind }) => kind === 'gives-away').map(({ column }) => column)).toEqual(
        expectedLeaks,
      )
    },
    30_000,
  )
})
