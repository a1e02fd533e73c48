// Contract tests for every registered method.
import { describe, expect, test } from 'vitest'
import type { MessageCode } from '#locales/codes'
import { createIndices, countByCode, mean } from '#core/numerics/vectors'
import { servesOutcomeType, type ModelMethod } from '#core/contracts/method'
import { parsePlain, stringifyPlain } from '#core/base/serialization'
import { MODELS, SAMPLERS, SELECTORS } from '#core/registry/methods'
import {
  OUTCOME_TYPE_IDS,
  takeRows,
  takeTrainingRows,
  type OutcomeTypeId,
  type TrainingData,
} from '#core/table/frame'
import { createTestFitContext } from '../support/context'
import { withFollowUp, withMeasurements, withSimulatedOutcome } from '../support/outcome-data'
import { createSyntheticData } from '../support/synthetic'

const createTypicalData = (classCount: number, seed = 1) =>
  createSyntheticData({ rows: 150, categorical: 2, classCount, imbalance: 0.7, seed })

function createModifiedData(change: (training: TrainingData) => void, classCount = 3) {
  const training = createTypicalData(classCount)
  change(training)
  return training
}

const EDGE_CASES: Record<string, TrainingData> = {
  'constant columns': createModifiedData(({ frame }) =>
    [0, 6].forEach((j) => frame.columns[j].fill(1)),
  ),
  'only constant columns': createModifiedData(({ frame }) =>
    frame.columns.forEach((x) => x.fill(1)),
  ),
  'duplicate rows': takeTrainingRows(
    createTypicalData(2),
    createIndices(80).map((row) => row % 10),
  ),
  'duplicate columns': createModifiedData(({ frame }) => frame.columns[1].set(frame.columns[0])),
  'a tiny class': createModifiedData(({ outcome }) =>
    outcome.set(outcome.map((k, row) => (row ? k % 2 : 2))),
  ),
  'an absent class': createModifiedData(({ outcome }) => outcome.set(outcome.map((k) => k % 2))),
  'separable classes': createModifiedData(({ frame, outcome }) => frame.columns[0].set(outcome), 2),
  'huge and tiny units': createModifiedData(({ frame }) =>
    [1e12, 1e-12].forEach((unit, j) => frame.columns[j].set(frame.columns[j].map((x) => x * unit))),
  ),
  'more columns than rows': createSyntheticData({ rows: 20, numeric: 60, categorical: 3 }),
  'one column': createSyntheticData({ numeric: 1 }),
  'only categorical columns': createSyntheticData({ numeric: 0, categorical: 4, imbalance: 1 }),
}

const CLASS_ONLY_CASES = ['a tiny class', 'an absent class', 'separable classes']

function createEdgeCases(outcomeType: OutcomeTypeId): Record<string, TrainingData> {
  const entries = Object.entries(EDGE_CASES)
    .filter(([table]) => !CLASS_ONLY_CASES.includes(table))
    .map(([table, training]) => [table, withSimulatedOutcome(training, outcomeType)])
  return Object.fromEntries(entries)
}

const typical = createTypicalData(2)
const firstColumn = typical.frame.columns[0]
const createSurvivalData = (getTime: (row: number) => number, getStatus: (row: number) => number) =>
  withFollowUp(
    typical,
    firstColumn.map((_, row) => getTime(row)),
    firstColumn.map((_, row) => getStatus(row)),
    12,
  )

const EDGE_CASES_BY_TYPE: Record<OutcomeTypeId, Record<string, TrainingData>> = {
  classification: EDGE_CASES,
  survival: {
    ...createEdgeCases('survival'),
    'competing events': withSimulatedOutcome(typical, 'survival', { competingRate: 0.04 }),
    'all events at one time': createSurvivalData(
      (row) => (row % 3 ? 20 : 5),
      (row) => +(row % 3 === 0),
    ),
    'times that one column orders': createSurvivalData(
      (row) => 10 + firstColumn[row],
      () => 1,
    ),
    'one event': createSurvivalData(
      (row) => row + 1,
      (row) => +(row === 5),
    ),
  },
  regression: {
    ...createEdgeCases('regression'),
    'an exact fit': withMeasurements(typical, firstColumn),
    'a constant outcome': withMeasurements(
      typical,
      firstColumn.map(() => 0.1),
    ),
    'a huge outcome': withMeasurements(
      typical,
      typical.frame.columns[1].map((value, row) => 1e15 * (value + (row % 7))),
    ),
  },
}

/** Every other pair of method and edge case must give a result. */
const EXPECTED_REFUSALS: [method: string, table: string, code: MessageCode][] = [
  ['model logistic', 'more columns than rows', 'methods.logistic.errors.tooFewRows'],
  ['model linear', 'more columns than rows', 'methods.linear.errors.tooFewRows'],
  ['model cox', 'more columns than rows', 'methods.cox.errors.tooFewRows'],
  ['model cox', 'one event', 'methods.cox.errors.tooFewEvents'],
  ['model fine-gray', 'more columns than rows', 'methods.cox.errors.tooFewRows'],
  ['model fine-gray', 'one event', 'methods.cox.errors.tooFewEvents'],
  ['selector stepwise', 'more columns than rows', 'methods.stepwise.errors.tooFewRows'],
  ['model cox', 'times that one column orders', 'methods.cox.errors.notConverged'],
  ['model fine-gray', 'times that one column orders', 'methods.cox.errors.notConverged'],
  ['selector stepwise', 'duplicate rows', 'methods.stepwise.errors.tooFewRows'],
  ['selector stepwise', 'one event', 'methods.stepwise.errors.tooFewRows'],
  ['sampler smote', 'a tiny class', 'methods.smote.errors.classTooSmall'],
  ['sampler borderline-smote', 'a tiny class', 'methods.smote.errors.classTooSmall'],
  ['sampler kmeans-smote', 'a tiny class', 'methods.smote.errors.classTooSmall'],
  ['sampler pdssd-smote', 'a tiny class', 'methods.smote.errors.classTooSmall'],
  ['sampler undersample', 'a tiny class', 'methods.smote.errors.classTooSmall'],
]

const testedMethods = new Set<string>()

function testEdgeCases(
  method: string,
  outcomeType: OutcomeTypeId,
  check: (training: TrainingData) => void,
) {
  testedMethods.add(method)
  for (const [table, training] of Object.entries(EDGE_CASES_BY_TYPE[outcomeType])) {
    const code = EXPECTED_REFUSALS.find((row) => row[0] === method && row[1] === table)?.[2]
    test(`${table}: ${code ? `refused with ${code}` : 'gives a result'}`, () => {
      const before = stringifyPlain(training)
      if (code)
        expect(() => check(training)).toThrow(
          expect.objectContaining({ detail: expect.objectContaining({ code }) }),
        )
      else check(training)
      expect(stringifyPlain(training)).toBe(before)
    })
  }
}

test.each(EXPECTED_REFUSALS)('the expected refusal by %s of %s is tested', (method, table) => {
  expect([...testedMethods]).toContain(method)
  expect(Object.values(EDGE_CASES_BY_TYPE).flatMap(Object.keys)).toContain(table)
})

const areAllFinite = (values: Float64Array) => values.every(Number.isFinite)

/** Replaces a default whose search takes seconds, and which the method's own tests cover. */
const FIXED_PARAMETERS: Record<string, object> = { 'gradient-boosting': { depth: 3, rounds: 20 } }

function getMiddleSetting(method: ModelMethod, training: TrainingData) {
  const defaults = method.parameters.parse(FIXED_PARAMETERS[method.id] ?? {})
  const settings = method.settings?.(training, defaults) ?? [defaults]
  return settings[settings.length >> 1]
}

/** Each method with each outcome type that it declares. */
const pairWithTypes = <Method extends Pick<ModelMethod, 'id' | 'outcomeTypes'>>(
  methods: Method[],
) =>
  methods.flatMap((method) =>
    OUTCOME_TYPE_IDS.filter((type) => servesOutcomeType(method, type)).map(
      (type) => [method.id, type, method] as const,
    ),
  )

const listClassCounts = (outcomeType: OutcomeTypeId) =>
  ({ classification: [2, 4], survival: [2], regression: [1] })[outcomeType]

const createTypedData = (outcomeType: OutcomeTypeId, classCount: number, seed = 1) =>
  withSimulatedOutcome(createTypicalData(Math.max(2, classCount), seed), outcomeType, { seed })

describe.each(pairWithTypes(MODELS))('model %s for %s', (_id, outcomeType, method) => {
  const fit = (training: TrainingData) =>
    method.fit(training, getMiddleSetting(method, training), createTestFitContext())

  describe.each(listClassCounts(outcomeType))('with %i scores a row', (classCount) => {
    const training = createTypedData(outcomeType, classCount)
    const newRows = createTypedData(outcomeType, classCount, 2)
    const { frame, values } = newRows
    const outcome = values
      ? Int32Array.from(values, (value) => +(value > mean(values)))
      : newRows.outcome

    test('the same seed gives the same state', () => {
      expect(fit(training)).toEqual(fit(training))
    })

    test('saving and loading changes no score', () => {
      const state = fit(training)
      const loaded = method.state.parse(parsePlain(stringifyPlain(state)))
      // Adding 0 makes −0 equal to 0.
      const scores = (modelState: unknown) =>
        method.score(modelState, frame).map((score) => score + 0)
      expect(scores(loaded)).toEqual(scores(state))
    })

    test('a row scores the same alone or in a batch', () => {
      const state = fit(training)
      const batch = method.score(state, frame)
      expect(batch.length).toBe(frame.rowCount * classCount)
      for (const row of [0, 7, 149])
        method
          .score(state, takeRows(frame, Int32Array.of(row)))
          .forEach((score, k) => expect(score).toBeCloseTo(batch[row * classCount + k], 9))
    })

    test('new rows score higher for their true class, an event or a high value', () => {
      const scores = method.score(fit(training), frame)
      const computeMeanMargin = (k: number) => {
        const margins = [...outcome.keys()]
          .filter((row) => outcome[row] === k)
          .map((row) =>
            values ? scores[row] : scores[row * classCount + 1] - scores[row * classCount],
          )
        return margins.reduce((a, b) => a + b) / margins.length
      }
      expect(computeMeanMargin(1)).toBeGreaterThan(computeMeanMargin(0))
    })

    // Only classes are rebalanced or weighted for censoring.
    test.runIf(outcomeType === 'classification')('row weights change the scores', () => {
      const weights = Float64Array.from(training.outcome, (k) => (k === 1 ? 3 : 0.5))
      expect(method.score(fit({ ...training, weights }), frame)).not.toEqual(
        method.score(fit(training), frame),
      )
    })
  })

  testEdgeCases(`model ${method.id}`, outcomeType, (training) => {
    const state = fit(training)
    expect(areAllFinite(method.score(state, training.frame))).toBe(true)
    const loaded = method.state.parse(parsePlain(stringifyPlain(state)))
    expect(areAllFinite(method.score(loaded, training.frame))).toBe(true)
    const curves = method.scoreCurves?.(loaded, training.frame)
    if (curves) {
      expect(curves).toHaveLength(training.frame.rowCount * training.followUp.curveTimes.length)
      expect(areAllFinite(curves)).toBe(true)
    }
  })
})

describe.each(pairWithTypes(SELECTORS))('selector %s for %s', (_id, outcomeType, method) => {
  const fit = (training: TrainingData) =>
    method.fit(training, method.parameters.parse({}), createTestFitContext())

  test.each(listClassCounts(outcomeType))(
    'with %i scores a row, the same seed gives the same selection',
    (classCount) => {
      const select = () => fit(createTypedData(outcomeType, classCount))
      expect(select()).toEqual(select())
    },
  )

  testEdgeCases(`selector ${method.id}`, outcomeType, (training) => {
    const { order, scores, keptCount, redundantWith } = fit(training)
    const count = training.frame.features.length
    expect(order.toSorted()).toEqual(createIndices(count))
    expect([scores.length, redundantWith.length]).toEqual([count, count])
    expect(areAllFinite(scores)).toBe(true)
    expect(keptCount).toBeLessThanOrEqual(count)
  })
})

describe.each(SAMPLERS)('sampler $id', (method) => {
  const fit = (training: TrainingData) =>
    method.fit(training, method.parameters.parse({}), createTestFitContext())

  test.each([2, 4])('with %i classes, the same seed gives the same rows', (classCount) => {
    expect(fit(createTypicalData(classCount))).toEqual(fit(createTypicalData(classCount)))
  })

  test.each([2, 4])('%i classes end up with equal weight', (classCount) => {
    const { outcome, weights } = fit(createTypicalData(classCount)).training
    const totals = Array.from(countByCode(outcome, classCount), (count, k) =>
      weights ? count * weights[outcome.indexOf(k)] : count,
    )
    for (const total of totals) expect(total).toBeCloseTo(totals[0], 6)
  })

  testEdgeCases(`sampler ${method.id}`, 'classification', (input) => {
    const { training, origins } = fit(input)
    expect(origins.length).toBe(training.frame.rowCount)
    training.frame.columns.forEach((values, j) => {
      expect(areAllFinite(values)).toBe(true)
      if (training.frame.features[j].levels)
        expect(values.every((level) => input.frame.columns[j].includes(level))).toBe(true)
    })
  })
})
