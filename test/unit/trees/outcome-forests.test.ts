import * as fc from 'fast-check'
import { assert, describe, expect, test } from 'vitest'
import { parsePlain, stringifyPlain } from '#core/base/serialization'
import { growForest, prepareForest } from '#core/methods/models/trees/forest'
import { computeForestDiagnostics } from '#core/methods/models/trees/forest-findings'
import { LeafCurves } from '#core/methods/models/trees/leaf-curves'
import { randomForest } from '#core/methods/models/trees/random-forest'
import {
  createTreeTask,
  standardiseResponses,
  type Bag,
} from '#core/methods/models/trees/tree-task'
import { FOREST_SELECTORS } from '#core/methods/selectors/forest/family'
import { Random } from '#core/numerics/random'
import { createIndices, mean } from '#core/numerics/vectors'
import { toCumulativeRisk } from '#core/predictors/survival-risks'
import type { Tree } from '#core/predictors/tree'
import { RISK_RESOLUTION } from '#core/predictors/tree-sum'
import { getSurvivalFollowUp } from '#core/table/censoring'
import { takeTrainingRows, type TrainingData } from '#core/table/frame'
import oracle from '../../oracle/expected/outcome-trees.json'
import { createTestFitContext } from '../../support/context'
import {
  computeScoreError,
  createRegressionData,
  createSurvivalData,
  simulateRegression,
  simulateSurvival,
} from '../../support/tree-cohorts'
import { computeMaxDifference } from '../../support/trees'

const { columns, times, statuses, horizon } = oracle
const withoutCompeting = statuses.map((status) => status % 2)

function fitOutOfBag(training: TrainingData, trees: number) {
  return randomForest.fitOutOfBag(training, { trees }, createTestFitContext())
}

const computeMeanDifference = (actual: Float64Array, expected: number[]) =>
  mean(actual.map((value, index) => Math.abs(value - expected[index])))

test('the regression forest agrees with ranger out of bag', () => {
  const { predictions, error, permutation } = oracle.regressionForest
  const training = createRegressionData(columns, oracle.values)
  const { scores } = fitOutOfBag(training, 1000)
  // The outcome's standard deviation is 12.
  expect(computeMeanDifference(scores, predictions)).toBeLessThan(0.6)
  expect(computeScoreError(scores, training) / error).toBeCloseTo(1, 1)
  const { importances } = computeForestDiagnostics(training, { trees: 500 }, true)
  for (const importance of importances)
    expect(importance.permutation).toBeCloseTo(permutation[importance.feature], 1)
})

test('the survival forest agrees with ranger out of bag', () => {
  const training = createSurvivalData(columns, times, withoutCompeting, [horizon])
  const { scores } = fitOutOfBag(training, 1000)
  const risks = scores.filter((_, index) => index % 2 === 1).map(toCumulativeRisk)
  // ranger recomputes the log-rank statistic in each node, and averages cumulative hazards.
  expect(computeMeanDifference(risks, oracle.survivalForest.risks)).toBeLessThan(0.06)
  expect(computeScoreError(scores, training)).toBeLessThan(oracle.survivalForest.error + 0.01)
})

test('survival trees split on the martingale residuals of coxph', () => {
  const { responses } = createTreeTask(createSurvivalData({}, times, withoutCompeting, [horizon]))
  const expected = standardiseResponses(Float64Array.from(oracle.logRankScores)).responses
  expect(computeMaxDifference(responses, expected)).toBeLessThan(1e-6)
})

describe('leaf curves', () => {
  function estimateCurves(training: TrainingData, leaves: number[]) {
    const followUp = getSurvivalFollowUp(training)
    const { riskSteps = [] } = new LeafCurves(followUp).fitLeaves(
      { values: new Float64Array(2) } as Tree,
      Float64Array.from(leaves, () => 1),
      Int32Array.from(leaves),
      0,
    )
    const { length } = followUp.curveTimes
    return [0, 1].map((leaf) => {
      let total = 0
      const steps = riskSteps.slice(leaf * length, (leaf + 1) * length)
      return Array.from(steps, (step) => (total += step) / RISK_RESOLUTION)
    })
  }

  test('equal the Aalen-Johansen estimates of survfit, with tied times', () => {
    const leaves = columns.x1.map((value) => +(value > 0))
    const curves = estimateCurves(createSurvivalData({}, times, statuses, [horizon]), leaves)
    expect(computeMaxDifference(curves.flat(), oracle.incidences.flat())).toBeLessThan(1e-6)
  })

  test('continue with the pooled hazard once every row of a leaf is censored', () => {
    const training = createSurvivalData({}, [1, 2, 10, 25], [0, 0, 1, 0], [20])
    expect(estimateCurves(training, [0, 0, 1, 1])[0].slice(8, 10)).toEqual([0, 0.5])
  })

  test('depend on the order of the times within an interval, and not on their values', () => {
    const leaves = columns.x1.map((value) => +(value > 0))
    const [original, shifted] = [0, 0.37].map((shift) => {
      const shiftedTimes = times.map((time) => time - shift)
      return estimateCurves(createSurvivalData({}, shiftedTimes, statuses, [horizon]), leaves)
    })
    expect(shifted).toEqual(original)
  })
})

describe('with a known truth', () => {
  const rows = [...createIndices(1000)]

  /** New patients' risks, averaged over forests of five samples. */
  function predictRiskCurves(options: object) {
    const { training: newRows, getRisk } = simulateSurvival(rows.length, 100, options)
    const { curveTimes } = getSurvivalFollowUp(newRows)
    const curvesBySample = [1, 2, 3, 4, 5].map((seed) => {
      const { state } = fitOutOfBag(simulateSurvival(1500, seed, options).training, 15)
      return randomForest.scoreCurves(state, newRows.frame).map(toCumulativeRisk)
    })
    const getPredicted = (row: number, time: number) =>
      mean(
        curvesBySample.map((curves) => curves[row * curveTimes.length + curveTimes.indexOf(time)]),
      )
    return { frame: newRows.frame, getPredicted, getRisk }
  }

  test.each([
    ['74% censoring', { censoringRate: 0.45 }],
    ['competing events', { competingRate: 0.3 }],
  ])('the mean risk is within 2 points under %s', (_, options) => {
    const { getPredicted, getRisk } = predictRiskCurves(options)
    for (const time of [1, 3]) {
      const errors = rows.map((row) => getPredicted(row, time) - getRisk(row, time))
      expect(Math.abs(mean(errors))).toBeLessThan(0.02)
      expect(mean(errors.map(Math.abs))).toBeLessThan(0.1)
    }
  })

  test('risk curves cross where the true ones do', () => {
    const { frame, getPredicted } = predictRiskCurves({ isCrossing: true, horizons: [5, 1] })
    const computeGroupDifference = (time: number) =>
      mean(rows.filter((row) => frame.columns[4][row] > 0).map((row) => getPredicted(row, time))) -
      mean(rows.filter((row) => frame.columns[4][row] <= 0).map((row) => getPredicted(row, time)))
    expect(computeGroupDifference(1)).toBeGreaterThan(0.05)
    expect(computeGroupDifference(5)).toBeLessThan(-0.05)
  })
})

describe.each([
  ['survival', (rowCount: number) => simulateSurvival(rowCount, 1, { competingRate: 0.1 })],
  ['regression', (rowCount: number) => simulateRegression(rowCount, 1)],
])('%s', (_, simulate) => {
  test('a saved forest gives the same scores, and its curve passes through them', () => {
    const { training } = simulate(100)
    const { state } = fitOutOfBag(training, 10)
    const loaded = randomForest.state.parse(parsePlain(stringifyPlain(state)))
    const scores = randomForest.score(loaded, training.frame)
    expect(scores).toEqual(randomForest.score(state, training.frame))
    const curves = randomForest.scoreCurves(loaded, training.frame)
    expect(curves === null).toBe(!training.followUp)
    if (curves) expect(curves.at(-1)).toBeCloseTo(scores.at(-1), 10)
    expect(randomForest.state.safeParse({ ...state, offsets: [] }).success).toBe(false)
  })

  test('out-of-bag scores learn nothing from a patient’s other rows', () => {
    const { training } = simulate(150)
    const random = new Random(1)
    for (const column of training.frame.columns) random.shuffle(column)
    const repeated = takeTrainingRows(
      training,
      createIndices(900).map((row) => row % 150),
    )
    const { scores } = fitOutOfBag(repeated, 50)
    const nullError = computeScoreError(
      scores.map(() => mean(scores)),
      repeated,
    )
    expect(computeScoreError(scores, repeated)).toBeGreaterThan(0.85 * nullError)
  })

  test('no leaf holds fewer than 5 patients', async () => {
    const property = fc.property(fc.integer({ min: 1, max: 8 }), fc.nat(), (rowsEach, seed) => {
      const { training } = simulate(200)
      const patients = training.patients.map((row) => Math.floor(row / rowsEach))
      const observe = (_tree: Tree, _rows: Int32Array, { weights, leaves }: Bag) => {
        const inBag = [...createIndices(200)].filter((row) => weights[row] > 0)
        for (const leafRows of Map.groupBy(inBag, (row) => leaves[row]).values())
          assert(new Set(leafRows.map((row) => patients[row])).size >= 5)
      }
      const prepared = prepareForest({ ...training, patients })
      growForest(prepared, { trees: 5, leafSize: 1 }, new Random(seed), [{ observe }])
    })
    await fc.assert(property, { seed: 1, numRuns: 15 })
  })

  test.each(FOREST_SELECTORS.filter(({ outcomeTypes }) => outcomeTypes))(
    '$id ranks the U-shaped and the linear effect first',
    (selector) => {
      const settings = selector.parameters.parse({ trees: 60 })
      const input = simulate(600).training
      const { order } = selector.fit(input, { ...settings, stepTrees: 20 }, createTestFitContext())
      expect([...order.slice(0, 2)].sort()).toEqual([0, 1])
    },
  )
})
