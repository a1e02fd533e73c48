import { expect, onTestFinished, test, vi } from 'vitest'
import { logit } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { createIndices, mean, standardDeviation } from '#core/numerics/vectors'
import { applyCalibration } from '#core/predictors/calibration'
import { fitPositiveSlopeCalibration } from '#core/outcomes/classification/calibration'
import { withLabelNoise } from '#core/outcomes/classification/label-noise'
import { computeStability } from '#core/methods/selectors/stability'
import type { FoldPredictions } from '#core/resampling/split'
import { runInProcess } from '../../support/run'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createTable } from '../../support/tables'

const fastModel = { method: 'elastic-net', lambda: 0.01 }
const createSyntheticTable = (options = {}) =>
  createTable(toColumns(createSyntheticData({ rows: 300, ...options })))
const getEventRisks = (folds: FoldPredictions[]) =>
  folds.flatMap(({ risks }) => Array.from(risks.filter((_, index) => index % 2 === 1)))

test('calibration recovers the slope and intercepts that made the outcomes', () => {
  const random = new Random(1)
  const truth = { slope: 0.4, intercepts: [0, 1, -0.5] }
  const scores = new Float64Array(60_000).map(() => 3 * random.normal())
  const risks = applyCalibration(truth, scores)
  const outcome = createIndices(20_000).map((row) => {
    const draw = random.uniform()
    return Number(draw > risks[3 * row]) + Number(draw > risks[3 * row] + risks[3 * row + 1])
  })
  const { slope, intercepts } = fitPositiveSlopeCalibration(scores, outcome, 3)
  expect(slope).toBeCloseTo(0.4, 1)
  expect(intercepts[1] - intercepts[0]).toBeCloseTo(1, 1)
  expect(intercepts[2] - intercepts[0]).toBeCloseTo(-0.5, 1)
})

test('separable scores calibrate to Platt’s targets, not to certainty', () => {
  const outcome = createIndices(16).map((row) => row % 2)
  const scores = Float64Array.from([...outcome].flatMap((label) => [0, label ? 1 : -1]))
  const risks = applyCalibration(fitPositiveSlopeCalibration(scores, outcome, 2), scores)
  expect([risks[1], risks[3]]).toEqual([expect.closeTo(0.1, 3), expect.closeTo(0.9, 3)])
})

test.each([0, 1])('scores of spread %i with no signal give risks near the prevalence', (spread) => {
  for (let seed = 0; seed < 20; seed++) {
    const random = new Random(seed)
    const outcome = createIndices(200).map((row) => Number(row % 4 === 0))
    const scores = new Float64Array(400).map(
      (_, index) => (index % 2) * (2 + spread * random.normal()),
    )
    const calibration = fitPositiveSlopeCalibration(scores, outcome, 2)
    const risks = applyCalibration(calibration, scores).filter((_, index) => index % 2 === 1)
    expect(calibration.slope).toBeGreaterThanOrEqual(0)
    expect(mean(risks)).toBeCloseTo(0.25, 2)
    expect(standardDeviation(risks)).toBeLessThan(0.1)
  }
})

test('a list is tuned in the inner folds, and one standard error gives a simpler model', async () => {
  const model = { method: 'elastic-net', alpha: 1 }
  const { candidates } = await runInProcess(createSyntheticTable({ numeric: 15 }), {
    validation: { folds: 2 },
    candidates: [
      { name: 'list', model: { method: 'elastic-net', lambda: [10, 0.01, 5] } },
      { name: 'least', model },
      { name: 'simpler', model, tuning: { oneStandardError: true } },
    ],
  })
  const [list, minimumLoss, simpler] = candidates.map(({ results }) => results)
  expect(list.folds.map(({ parameters }) => parameters.lambda)).toEqual([0.01, 0.01])
  expect(simpler.final.parameters.lambda).toBeGreaterThan(
    Number(minimumLoss.final.parameters.lambda),
  )
  expect(simpler.predictors).toEqual(expect.arrayContaining(['x0', 'x1', 'x2']))
})

test.each(['smote', 'undersample', 'class-weights'])(
  'after %s, the mean risk is still the prevalence',
  async (method) => {
    const { candidates, summary } = await runInProcess(
      createSyntheticTable({ rows: 800, imbalance: 3.5 }),
      {
        validation: { folds: 4 },
        candidates: [{ rebalance: { method }, model: fastModel }],
      },
    )
    const [{ folds, results }] = candidates
    const [others, events] = results.folds[0].rebalancedCounts ?? []
    expect(events).toBeCloseTo(others, 6)
    expect(Math.abs(mean(getEventRisks(folds)) - summary.classCounts[1] / 800)).toBeLessThan(0.015)
  },
)

test('a stated prevalence moves every log-odds equally, and the threshold with them', async () => {
  const study = { validation: { folds: 2 }, candidates: [{ model: fastModel }] }
  const [[sampled], [shifted]] = [
    (await runInProcess(createSyntheticTable(), study)).candidates,
    (await runInProcess(createSyntheticTable(), { ...study, prevalence: 0.02 })).candidates,
  ]
  const shift = logit(0.02) - logit(sampled.folds[0].threshold ?? NaN)
  for (const index of [1, 3, 5])
    expect(logit(shifted.folds[0].risks[index]) - logit(sampled.folds[0].risks[index])).toBeCloseTo(
      shift,
      8,
    )
  expect(shifted.model.fitted.threshold).toBe(0.02)
})

test('a candidate’s risks do not depend on which others share its stages', async () => {
  const select = [{ method: 'rf-gini', trees: 20, keep: 3 }]
  const [first, second] = [fastModel, { method: 'knn' }].map((model) => ({ select, model }))
  const run = async (candidates: object[]) =>
    (
      await runInProcess(createSyntheticTable(), { validation: { folds: 2 }, candidates })
    ).candidates.at(-1)?.folds
  expect(await run([first, second])).toEqual(await run([second]))
})

test('a model needs only what selection kept, and asking for more keeps all', async () => {
  const createCandidate = (keep: number) => ({
    name: `${keep}`,
    select: [{ method: 't-filter', keep }],
    model: { method: 'logistic' },
  })
  const { candidates } = await runInProcess(createSyntheticTable(), {
    validation: { folds: 3 },
    candidates: [createCandidate(3), createCandidate(0.5), createCandidate(999)],
  })
  const names = candidates.map(({ model }) => model.predictors.map(({ name }) => name))
  expect(names.slice(0, 2)).toEqual([0, 1].map(() => ['x0', 'x1', 'x2']))
  expect(names[2]).toHaveLength(6)
  expect(candidates[0].results.stability?.index).toBe(1)
})

test('a selection that is always empty fails its candidate alone, with the cause', async () => {
  const { candidates, failures } = await runInProcess(createSyntheticTable(), {
    validation: { folds: 2 },
    candidates: [
      { name: 'none', select: [{ method: 'sc-relieff', threshold: 0.99 }], model: fastModel },
      { name: 'all', model: fastModel },
    ],
  })
  expect(failures).toEqual([
    { name: 'none', cause: { code: 'run.errors.emptySelection', values: {} } },
  ])
  expect(candidates.map(({ results }) => results.name)).toEqual(['all'])
})

test('a level that training lacks still gets a risk, and is counted', async () => {
  const columns = toColumns(createSyntheticData({ categorical: 1 }))
  columns.c0[5] = 'rare'
  const { candidates } = await runInProcess(createTable(columns), {
    candidates: [{ model: fastModel }],
  })
  expect(candidates[0].results.rowsWithUnseenLevels).toBe(1)
  expect(getEventRisks(candidates[0].folds).filter((risk) => risk > 0 && risk < 1)).toHaveLength(
    120,
  )
})

test('label noise flips that proportion of the training rows and no other row', () => {
  const training = createSyntheticData({ rows: 200, classCount: 3 })
  const noisy = withLabelNoise(training, createIndices(100), 0.3, new Random(1))
  const flipped = createIndices(200).filter((row) => noisy[row] !== training.outcome[row])
  expect(flipped).toHaveLength(30)
  expect(Math.max(...flipped)).toBeLessThan(100)
})

test('the stability index matches a case worked by hand', () => {
  // Proportions 1, ½, ½ of 4 predictors: 1 − (2 · ½) / (2 · ½) = 0.
  const chance = computeStability(
    [
      ['a', 'b'],
      ['a', 'c'],
    ],
    4,
  )
  expect(chance.index).toBeCloseTo(0, 12)
  expect(chance.frequencies[0]).toEqual({ name: 'a', share: 1 })
})

test('a regression that memorises noise is scored out of bag, not corrected for optimism', async () => {
  const random = new Random('noise')
  const drawNoise = () => Array.from({ length: 60 }, () => random.normal())
  const columns = Object.fromEntries(
    Array.from({ length: 100 }, (_, index) => [`x${index}`, drawNoise()]),
  )
  const { candidates } = await runInProcess(
    createTable({ ...columns, y: createIndices(60).map((row) => row % 2) }),
    {
      validation: { method: 'bootstrap', repeats: 20 },
      candidates: [{ model: fastModel }],
    },
  )
  const { metrics, optimism } = candidates[0].results
  expect(optimism).toBeNull()
  expect(metrics.auc.low).toBeLessThan(0.5)
})

test('a calibration whose loss cannot be computed fails, and returns no flat risks', () => {
  const outcome = createIndices(200).map((row) => row % 2)
  const scores = Float64Array.from([...outcome].flatMap((label, row) => [0, label + (row % 3)]))
  const log = Math.log
  const spy = vi.spyOn(Math, 'log').mockImplementation((x) => (x < 1 ? NaN : log(x)))
  onTestFinished(() => spy.mockRestore())
  expect(() => fitPositiveSlopeCalibration(scores, outcome, 2)).toThrow('line search')
})
