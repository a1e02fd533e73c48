import { describe, expect, test } from 'vitest'
import { computeAuc } from '#core/explain/auc'
import { takeClassRisks } from '#core/metrics/risks'
import { UserError } from '#core/base/messages'
import type { BinaryBoostingState } from '#core/predictors/ensemble'
import { TREE_MODELS } from '#core/methods/models/trees/family'
import { rlBoost } from '#core/methods/models/trees/rlboost'
import { softmax } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { createIndices, mean } from '#core/numerics/vectors'
import { parsePlain, stringifyPlain } from '#core/base/serialization'
import { takeTrainingRows } from '#core/table/frame'
import oracle from '../../oracle/expected/trees.json'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData } from '../../support/synthetic'
import {
  computeErrorRate,
  fitTrees,
  computeMaxDifference,
  createNumericData,
} from '../../support/trees'

const BOOSTERS = TREE_MODELS.filter(({ id }) => id.endsWith('boost'))
const AS_PUBLISHED = { learningRate: 1, compoundWeights: true, plainVotes: true }

describe.each(oracle.tables)('against scikit-learn and NumPy, table %#', (table) => {
  const { rounds } = oracle
  const training = {
    ...createNumericData(table.columns, table.outcome),
    weights: Float64Array.from(table.weights),
  }
  const { frame } = createNumericData(table.newColumns)
  const isBinary = training.classCount === 2

  test('adaboost casts the same votes', () => {
    const votes = table.adaboostVotes.flatMap((row) => (isBinary ? [0, row[1] - row[0]] : row))
    const scores = fitTrees('adaboost', training, { rounds }).score(frame)
    expect(computeMaxDifference(scores, votes)).toBeLessThan(1e-8)
  })

  test.each(Object.entries(table.logOdds))('%s gives the same log-odds', (kind, byClass) => {
    const model =
      kind === 'published'
        ? fitTrees('rlboost', training, { ...AS_PUBLISHED, rounds: 3 })
        : fitTrees(kind, training, { rounds })
    const expected = byClass[0].flatMap((logOdds, row) =>
      isBinary ? [0, logOdds] : byClass.map((column) => column[row]),
    )
    expect(computeMaxDifference(model.score(frame), expected)).toBeLessThan(1e-8)
  })
})

describe.each(BOOSTERS)('$id', (method) => {
  test('fitAllSettings gives what fitting each setting alone does', () => {
    const training = createSyntheticData({ categorical: 1, classCount: 3 })
    const settings = [{ rounds: 3 }, { rounds: 5, depth: 1 }, { rounds: 8 }, { rounds: 1 }].map(
      (setting) => method.parameters.parse(setting),
    )
    expect([
      ...(method.fitAllSettings?.(training, settings, createTestFitContext()) ?? []),
    ]).toEqual(settings.map((setting) => method.fit(training, setting, createTestFitContext())))
  })

  test.each([0, 40])(
    'a long, fast run at signal strength %i stays finite and loads',
    (strength) => {
      const training = createSyntheticData({ rows: 60, numeric: 3, categorical: 1, strength })
      const published = method.id === 'rlboost' ? AS_PUBLISHED : {}
      const { state } = fitTrees(method.id, training, {
        ...published,
        rounds: 1500,
        learningRate: 1,
      })
      const loaded = method.state.parse(parsePlain(stringifyPlain(state)))
      expect(method.score(loaded, training.frame).every(Number.isFinite)).toBe(true)
    },
  )
})

test('with 30% of labels flipped, RLBoost has lower error than LogitBoost', () => {
  const gains = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const shape = { numeric: 4, informative: 4, strength: 4 }
    const training = createSyntheticData({ ...shape, rows: 300, seed })
    const testData = createSyntheticData({ ...shape, rows: 1000, seed: -seed })
    const random = new Random('flips', seed)
    training.outcome = training.outcome.map((k) => (random.uniform() < 0.3 ? 1 - k : k))
    const computeError = (id: string) =>
      computeErrorRate(fitTrees(id, training).score(testData.frame), testData)
    return computeError('logitboost') - computeError('rlboost')
  })
  expect(mean(gains)).toBeGreaterThan(0.01)
})

test.each([
  [100, undefined, 10],
  [900, undefined, 20],
  [900, 70, 70],
])(
  'on %i rows, with leafSize %s, the minimum leaf cover is about %i',
  (rowCount, leafSize, minCover) => {
    const { state } = fitTrees('logitboost', createSyntheticData({ rows: rowCount }), {
      leafSize,
      depth: 4,
    })
    const trees = (state as BinaryBoostingState).problems[0].fit
    const actualMinCover = Math.min(...trees.flatMap(({ covers }) => [...covers]))
    expect(Math.ceil(actualMinCover)).toBe(minCover)
  },
)

test.each(['logitboost', 'rlboost'])('%s ranks a rare outcome nearly as the truth does', (id) => {
  const shape = { rows: 6000, numeric: 6, informative: 6, strength: 0.8, imbalance: 5.3 }
  const { frame, outcome } = createSyntheticData({ ...shape, seed: 2 })
  const truth = new Float64Array(2 * frame.rowCount)
  frame.columns.forEach((values, j) =>
    values.forEach(
      (value, row) => (truth[2 * row + ((j + 1) % 2)] += (0.8 * value) / (1 + (j % 4))),
    ),
  )
  const computeScoreAuc = (scores: Float64Array) =>
    computeAuc(takeClassRisks(softmax(scores, 2), 2, 1), outcome, 1)
  expect(mean(outcome)).toBeLessThan(0.06)
  expect(computeScoreAuc(fitTrees(id, createSyntheticData(shape)).score(frame))).toBeGreaterThan(
    computeScoreAuc(truth) - 0.04,
  )
})

test('RLBoost learns nothing, and stays finite, when every label is flagged as noise', () => {
  const duplicates = takeTrainingRows(
    createSyntheticData(),
    createIndices(40).map((row) => row >> 1),
  )
  duplicates.outcome = createIndices(40).map((row) => row % 2)
  const model = fitTrees('rlboost', duplicates, { neighbours: 1, plainVotes: true })
  expect(model.score(duplicates.frame)).toEqual(new Float64Array(80))
})

test('RLBoost refuses a table too large for its neighbour search', () => {
  const check = (rowCount: number) => () =>
    rlBoost.checkSize?.({ rows: rowCount, terms: 50, classCount: 2 }, rlBoost.parameters.parse({}))
  expect(check(20_000)).not.toThrow()
  expect(check(200_000)).toThrow(UserError)
})

test('trying a few features a split spreads the trees, and fewer rounds still come first', () => {
  const training = createSyntheticData({ rows: 200, numeric: 40, informative: 1, strength: 6 })
  const fitStumps = (settings: object) => {
    const { state } = fitTrees('logitboost', training, { depth: 1, rounds: 8, ...settings })
    return (state as BinaryBoostingState).problems[0].fit
  }
  const listRootFeatures = (settings: object) =>
    new Set(fitStumps(settings).map(({ features }) => features[0]))
  expect([...listRootFeatures({})]).toEqual([0])
  expect(listRootFeatures({ featuresPerSplit: 3 }).size).toBeGreaterThan(3)
  expect(fitStumps({ featuresPerSplit: 40 })).toEqual(fitStumps({}))
  expect(fitStumps({ featuresPerSplit: 3, rounds: 4 })).toEqual(
    fitStumps({ featuresPerSplit: 3 }).slice(0, 4),
  )
})
