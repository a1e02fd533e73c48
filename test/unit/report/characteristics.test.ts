import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { sum } from '#core/numerics/vectors'
import {
  computeCharacteristics,
  groupByOutcome,
  MAX_CHARACTERISTICS,
} from '#core/report/characteristics'
import { compareCounts } from '#core/report/count-tests'
import { MAX_LEVELS } from '#core/report/variable-summary'
import { buildCohort } from '#core/study/cohort'
import { listCharacteristicRows } from '../../../src/renderer/report/characteristics-table'
import oracle from '../../oracle/expected/baseline-tests.json'
import expected from '../../oracle/expected/characteristics.json'
import { createStudy, createTable } from '../../support/tables'

function describeColumns(
  columns: Parameters<typeof createTable>[0],
  inModel: string[] = [],
  settings = {},
) {
  const study = createStudy({
    patientId: null,
    predictors: Object.keys(columns).slice(0, -1),
    ...settings,
  })
  const { training } = buildCohort(createTable(columns), study)
  return computeCharacteristics(training, groupByOutcome(training), study.preprocess, inModel)
}

test('quartiles, counts and missing values by outcome are those of R', () => {
  const preprocess = { columns: { marker: { treatAsMissing: [999] } } }
  const { predictors, rowCounts, incompleteRowCount } = describeColumns(expected.columns, [], {
    preprocess,
  })
  const [marker, stage] = predictors
  expect(rowCounts).toEqual(expected.rowCounts)
  expect(incompleteRowCount).toBe(expected.incompleteRows)
  expect(marker.quartiles).toEqual(
    expected.quartiles.map((quartiles) => quartiles.map((value) => expect.closeTo(value, 9))),
  )
  expect(marker.missingCounts).toEqual(expected.markerMissing)
  expect(stage.missingCounts).toEqual(expected.stageMissing)
  expect(stage.levels).toEqual(expected.stages)
})

test('level and missing counts sum to each outcome’s rows, for any number of levels', async () => {
  const levels = fc.array(fc.option(fc.nat(25).map((code) => `L${code}`)), {
    minLength: 4,
    maxLength: 80,
    size: 'max',
  })
  await fc.assert(
    fc.property(levels, (generatedLevels) => {
      const x = ['L0', 'L1', ...generatedLevels]
      const { predictors, rowCounts } = describeColumns({ x, y: x.map((_, row) => row % 2) })
      const [{ levels, missingCounts: missing }] = predictors
      expect(levels.length).toBeLessThanOrEqual(MAX_LEVELS)
      expect(
        missing.map(
          (missingCount, index) => missingCount + sum(levels.map(({ counts }) => counts[index])),
        ),
      ).toEqual(rowCounts)
    }),
    { seed: 1 },
  )
})

test('a wide table shows the final model’s predictors first, and counts all missing values', () => {
  const columns = Array.from({ length: 500 }, (_, index) => [
    `g${index}`,
    [index === 300 ? null : 1, 2, 3, 4],
  ])
  const table = describeColumns({ ...Object.fromEntries(columns), y: [0, 1, 0, 1] }, [
    'g499',
    'g70',
  ])
  expect(table.predictors).toHaveLength(MAX_CHARACTERISTICS)
  expect(table.predictors.slice(0, 3).map(({ name }) => name)).toEqual(['g70', 'g499', 'g0'])
  expect(table).toMatchObject({ predictorCount: 500, incompleteRowCount: 1 })
})

test('lines withhold the quartiles of a few values, and use non-missing denominators', () => {
  const lines = listCharacteristicRows(
    describeColumns({
      ph: [7.31, 7.35, 7.4, 7.42, 7.45, null, null, 7.5, null, null, null],
      sex: ['F', 'F', 'F', 'F', 'F', 'M', null, 'M', 'M', 'M', 'M'],
      y: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1],
    }),
  )
  expect(lines[0].cells.slice(1)).toEqual(['7.400 (7.350 to 7.420)', '–'])
  expect(lines.find(({ name }) => name === 'F')?.cells).toEqual([
    '5 (50.0%)',
    '5 (83.3%)',
    '0 (0.0%)',
  ])
})

test('levels that each belong to one patient are not named', () => {
  const names = Array.from({ length: 30 }, (_, row) => `Name ${row}`)
  const { predictors } = describeColumns({ names, y: names.map((_, row) => row % 2) })
  expect(predictors[0].levels).toEqual([{ level: null, isPooled: true, counts: [30, 15, 15] }])
})

test('a level of one patient is pooled, so that subtraction does not give its outcome', () => {
  const id = Array.from({ length: 60 }, (_, row) => (row < 6 ? 0 : row))
  const group = id.map((patient) => (patient === 0 ? 'Rare' : patient < 40 ? 'A' : 'B'))
  const columns = { id, group, y: id.map((patient) => patient % 2) }
  const table = describeColumns(columns, [], { patientId: 'id', predictors: ['group'] })
  expect(listCharacteristicRows(table).map(({ name, cells }) => [name, cells[0]])).toEqual([
    ['group', undefined],
    ['A', '34 (56.7%)'],
    ['B and rarer levels', '26 (43.3%)'],
  ])
})

test.each(oracle.groupings)('tests, P values and SMDs are those of R (%#)', (grouping) => {
  const { predictors } = describeColumns({ ...oracle.columns, y: grouping.y })
  const closeTo = (value: number | null) => value && expect.closeTo(value, 9)
  expect(predictors.map(({ test }) => test)).toEqual(
    grouping.tests.map(({ id, statistic, p }) => ({
      id,
      statistic: closeTo(statistic),
      p: closeTo(p),
    })),
  )
  expect(predictors.map(({ smd }) => smd)).toEqual(grouping.smds.map(closeTo))
  expect(predictors[0].moments).toEqual(grouping.moments.map((moments) => moments.map(closeTo)))
})

test('a table too large to enumerate is sampled, and a tiny P keeps its digits', () => {
  const { counts, p } = oracle.large
  const sampled = compareCounts(counts)
  expect(sampled?.id).toBe('fisherMonteCarlo')
  expect(Math.abs((sampled?.p ?? NaN) - p)).toBeLessThan(3 * Math.sqrt(p / 10_000))
  expect((compareCounts(oracle.extreme.counts)?.p ?? NaN) / oracle.extreme.p).toBeCloseTo(1, 8)
})

test('a small group gets no mean, test or SMD from which its values would follow', () => {
  const random = new Random(1)
  const x = Array.from({ length: 100 }, (_, row) => (row < 6 ? null : 60 + 5 * random.normal()))
  const [summary] = describeColumns({ x, y: x.map((_, row) => Number(row < 8)) }).predictors
  expect(summary).toMatchObject({ moments: null, test: null, smd: null })
  expect(summary.quartiles?.[2]).toBeNull()
})

test('with repeated patients, censoring and missing values, 5% of null tests reject', () => {
  const pValues = Array.from({ length: 12 }, (_, seed) => {
    const random = new Random(seed)
    const repeat = <Value>(draw: () => Value) =>
      Array.from({ length: 120 }, draw).flatMap((value) => [value, value, value])
    const draws = [
      () => 50 + random.normal(),
      () => Math.exp(random.normal()),
      () => `L${random.below(3)}`,
    ]
    const variables = Array.from({ length: 60 }, (_, index) => [
      `x${index}`,
      repeat(() => (random.uniform() < 0.1 ? null : draws[index % 3]())),
    ])
    const days = repeat(() => 1 + random.below(100))
    const id = days.map((_, row) => Math.floor(row / 3))
    const columns = { ...Object.fromEntries(variables), visit: [...id.keys()], id, days }
    return describeColumns({ ...columns, y: repeat(() => random.below(2)) }, [], {
      patientId: 'id',
      horizon: { followUp: 'days', time: 50 },
      predictors: [...variables.map(([name]) => name), 'visit'],
    }).predictors.map(({ test }) => test?.p ?? NaN)
  }).flat()
  expect(pValues.filter((p) => p >= 0)).toHaveLength(720)
  // Three standard errors of 720 tests.
  expect(Math.abs(pValues.filter((p) => p < 0.05).length / 720 - 0.05)).toBeLessThan(0.025)
})
