import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { gradientBoosting } from '#core/methods/models/trees/gradient-boosting'
import { Random } from '#core/numerics/random'
import { createIndices, mean } from '#core/numerics/vectors'
import { predictCurves, predictRisks } from '#core/predictors/fitted-pipeline'
import { planRun } from '#core/run/plan'
import { scorePatients } from '#core/scoring/score'
import { takeRows, takeTrainingRows, type TrainingData } from '#core/table/frame'
import { openModelFile, serializeModel } from '#main/files/model-file'
import oracle from '../../oracle/expected/gradient-boosting.json'
import { createTestFitContext } from '../../support/context'
import { captureRefusal, runInProcess } from '../../support/run'
import { createTrainingData } from '../../support/synthetic'
import { createStudy, createTable, toColumns } from '../../support/tables'
import {
  createRegressionData,
  simulateRegression,
  simulateSurvival,
} from '../../support/tree-cohorts'
import { computeMaxDifference } from '../../support/trees'

function fit(training: TrainingData, settings = {}) {
  const parsed = gradientBoosting.parameters.parse(settings)
  return gradientBoosting.fit(training, parsed as never, createTestFitContext())
}

function withDirections(training: TrainingData, directions: number[]): TrainingData {
  const features = training.frame.features.map((feature, j) => ({
    ...feature,
    direction: (directions[j] || undefined) as 1 | -1 | undefined,
  }))
  return { ...training, frame: { ...training.frame, features } }
}

describe('without sampling, the scores equal LightGBM’s', () => {
  const columns = Object.fromEntries(oracle.columns.map((values, j) => [`x${j}`, values]))
  const x1 = columns.x1.map((value, row) => (oracle.missingRows.includes(row) ? null : value))
  const events = oracle.classes.map((k) => +(k === 2))
  const regression = createRegressionData(columns, oracle.values)

  test.each([
    ['regression', regression, 2],
    ['binary', createTrainingData(columns, events), 2],
    ['multiclass', createTrainingData(columns, oracle.classes), 2],
    ['missing', createTrainingData({ ...columns, x1 }, events), 2],
    ['monotone', withDirections(regression, [1, 1, -1, 1]), 1],
  ] as const)('%s', (name, training, depth) => {
    const unsampled = { rowFraction: 1, featureFraction: 1, leafSize: 1 }
    const state = fit(training, { ...unsampled, depth, rounds: 8, learningRate: 0.2, lambda: 3 })
    const scores = gradientBoosting
      .score(state, takeRows(training.frame, createIndices(100)))
      .filter((_, index) => training.classCount !== 2 || index % 2 === 1)
    expect(computeMaxDifference(scores, oracle[name])).toBeLessThan(1e-5)
  })
})

test('a constrained predictor moves every patient’s score one way, at any depth', async () => {
  const grid = Array.from({ length: 41 }, (_, index) => index / 8 - 2.5)
  const direction = fc.constantFrom(1, -1)
  const property = fc.property(
    fc.nat(),
    direction,
    fc.integer({ min: 1, max: 5 }),
    (seed, sign, depth) => {
      const { training } = simulateRegression(200, seed, 4)
      training.frame.columns[0].fill(NaN, 0, 30)
      const state = fit(withDirections(training, [sign]), { depth, rounds: 20, featureFraction: 1 })
      for (const row of [0, 50, 100]) {
        const frame = takeRows(
          training.frame,
          Int32Array.from(grid, () => row),
        )
        frame.columns[0].set(grid)
        const scores = gradientBoosting.score(state, frame).map((score) => sign * score)
        expect(scores).toEqual(scores.toSorted())
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 15 })
})

describe('early stopping', () => {
  test('chooses depth 1 for additive effects, and more for an interaction', () => {
    const { training } = simulateRegression(600, 1, 4)
    const [x0, x1, noise] = training.frame.columns
    const chooseDepth = (combine: (a: number, b: number) => number) => {
      const values = [...x0].map((value, row) => combine(value, x1[row]) + noise[row])
      return fit(createRegressionData({ x0, x1 }, values), { learningRate: 0.2 }).boosting.depth
    }
    expect(chooseDepth((a, b) => a + b)).toBe(1)
    expect(chooseDepth((a, b) => 2 * a * b)).toBeGreaterThan(1)
  })

  test('stops at once on noise, although each patient has five identical rows', () => {
    const { training } = simulateRegression(100, 1)
    new Random(1).shuffle(training.values)
    const repeated = takeTrainingRows(
      training,
      createIndices(500).map((row) => row % 100),
    )
    expect(fit(repeated).boosting.rounds).toBeLessThan(15)
    const asSeparatePatients = { ...repeated, patients: createIndices(500) }
    expect(
      fit(asSeparatePatients, { depth: 3, learningRate: 0.5 }).boosting.rounds,
    ).toBeGreaterThan(50)
  })
})

describe('in a study', () => {
  const model = { method: 'gradient-boosting', depth: 2, learningRate: 0.3 }
  const validation = { method: 'holdout' }

  async function fitStudy(columns: Parameters<typeof createTable>[0], settings: object = {}) {
    const study = { validation, candidates: [{ model }], ...settings }
    const { candidates, plan } = await runInProcess(createTable(columns), study)
    const { frame } = plan.cohort.training
    return { ...openModelFile(serializeModel(candidates[0].model), 'm'), frame }
  }

  test('missing values are learned where there are enough, and otherwise imputed', async () => {
    const rows = [...createIndices(400)]
    const y = rows.map((row) => +(row % 4 === 0))
    const { model: saved, frame } = await fitStudy({
      // Every observed value is the median, so imputation would leave no information.
      lactate: rows.map((row) => (y[row] && row % 8 === 0 ? null : row % 50 === 1 ? 9 : 2)),
      ward: rows.map((row) => (y[row] && row % 8 === 4 ? null : row % 7 ? 'a' : 'b')),
      age: rows.map((row) => (row < 3 ? null : row % 9)),
      y,
    })
    const risks = predictRisks(saved.fitted, frame)
    expect(rows.map((row) => +(risks[2 * row + 1] > 0.5))).toEqual(y)
    const leftMissing = saved.fitted.preprocess.predictors
      .filter((_, j) => saved.fitted.preprocess.gapRules[j]?.isLeftMissing)
      .map(({ name }) => name)
    expect(leftMissing).toEqual(['lactate', 'ward'])
    const names = ['lactate', 'ward', 'age']
    const { notes } = scorePatients(
      saved,
      { names, columns: [[''], ['a'], ['3']], rowCount: 1 },
      {},
    )
    expect(notes[0].map(({ code }) => code)).toEqual(['scoring.notes.leftMissing'])
  })

  test('a stated direction reaches the model through a transformation', async () => {
    const { training } = simulateRegression(300, 1, 4)
    const preprocess = { columns: { x0: { direction: 'increasing', scale: 'standardise' } } }
    const columns = { ...toColumns(training), y: training.values }
    const { model: saved, frame } = await fitStudy(columns, { preprocess })
    const patients = takeRows(frame, new Int32Array(3))
    patients.columns[0].set([-2, 0, 2])
    const [low, middle, high] = predictRisks(saved.fitted, patients)
    expect(low).toBeLessThanOrEqual(middle)
    expect(middle).toBeLessThan(high)
  })

  test('a direction for a nominal predictor is refused', () => {
    const table = createTable({
      ward: [...'abc'.repeat(20)],
      y: [...createIndices(60)].map((row) => row % 2),
    })
    const study = createStudy({ preprocess: { columns: { ward: { direction: 'increasing' } } } })
    expect(captureRefusal(() => planRun(table, study)).code).toBe('preprocess.errors.needsNumeric')
  })

  test('cumulative incidence follows the truth under censoring and competing events', async () => {
    const options = { competingRate: 0.2, censoringRate: 0.3 }
    const { training, getRisk } = simulateSurvival(2500, 1, options)
    const { times, events, competing } = training.followUp
    const y = Array.from(events, (isEvent, row) => String(isEvent + 2 * competing[row]))
    const { model: saved, frame } = await fitStudy(
      { ...toColumns(training), y, time: times },
      { event: '1', horizon: { followUp: 'time', time: 3, competing: ['2'] } },
    )
    const curves = predictCurves(saved.fitted, frame)
    const timeCount = curves.length / frame.rowCount
    const errors = times.map((_, row) => curves[(row + 1) * timeCount - 1] - getRisk(row, 3))
    expect(Math.abs(mean(errors))).toBeLessThan(0.02)
    expect(mean(errors.map(Math.abs))).toBeLessThan(0.1)
  })
})
