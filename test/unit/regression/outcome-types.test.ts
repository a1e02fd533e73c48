import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { cox } from '#core/methods/models/regression/cox'
import { elasticNet } from '#core/methods/models/regression/elastic-net'
import { logistic } from '#core/methods/models/regression/logistic'
import { lasso } from '#core/methods/selectors/lasso/lasso'
import { standardDeviation } from '#core/numerics/vectors'
import { markForcedFeatures } from '#core/pipeline/forced-predictors'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { toSharedModel } from '#core/privacy/shared-model'
import { toSharedResults } from '#core/privacy/shared-results'
import { planRun } from '#core/run/plan'
import { computePartialLikelihood } from '#core/survival/partial-likelihood'
import { createRiskSets } from '#core/survival/risk-sets'
import { OUTCOME_TYPE_IDS } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { toStudyInput, withFollowUp, withSimulatedOutcome } from '../../support/outcome-data'
import { captureRefusal, runInProcess } from '../../support/run'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'
import { createStudy, createTable } from '../../support/tables'

/** x0, x1, x2 and the three-level c0. */
const createRows = (outcomeType, options = {}) =>
  withSimulatedOutcome(
    createSyntheticData({ rows: 150, numeric: 3, categorical: 1 }),
    outcomeType,
    options,
  )

function changeEvents(training, change: (row: number, status: number) => number) {
  const { times, events, competing } = training.followUp
  const status = Array.from(events, (isEvent: number, row) =>
    change(row, isEvent + 2 * (competing?.[row] ?? 0)),
  )
  return withFollowUp(training, times, status, 12)
}

test('a penalised Cox or Fine-Gray fit meets the KKT conditions, by numerical derivatives', async () => {
  const shapes = fc.record({
    rows: fc.integer({ min: 25, max: 120 }),
    numeric: fc.integer({ min: 1, max: 40 }),
    seed: fc.nat(1000),
    competingRate: fc.constantFrom(0, 0.04),
    alpha: fc.constantFrom(0.05, 0.5, 1),
    position: fc.integer({ min: 1, max: 60 }),
  })
  await fc.assert(
    fc.property(shapes, ({ alpha, position, ...shape }) => {
      const training = withSimulatedOutcome(createSyntheticData(shape), 'survival', shape)
      const setting = elasticNet.settings(training, { alpha })[position]
      const model = elasticNet.fit(training, setting, createTestFitContext())
      const scores = elasticNet.score(model, training.frame).filter((_, index) => index % 2)
      const riskSets = createRiskSets(training.followUp)
      training.frame.columns.forEach((values, feature) => {
        const deviation = standardDeviation(values)
        const getLoss = (step: number) =>
          computePartialLikelihood(
            riskSets,
            scores.map((score, row) => score + (step * values[row]) / deviation),
          ).loss
        const slope = (getLoss(-1e-5) - getLoss(1e-5)) / 2e-5 / shape.rows / setting.lambda
        const beta = (model.coefficients[2 * model.features.indexOf(feature) + 1] ?? 0) * deviation
        if (beta === 0) expect(Math.abs(slope)).toBeLessThan(alpha + 0.01)
        else
          expect(Math.abs(slope - alpha * Math.sign(beta) - (1 - alpha) * beta)).toBeLessThan(0.01)
      })
    }),
    { seed: 1, numRuns: 25 },
  )
})

describe('Cox regression', () => {
  test('a stratum without events is named', () => {
    const training = createRows('survival')
    const codes = training.frame.columns[3]
    const rows = changeEvents(training, (row, status) => (codes[row] === 2 ? 0 : status))
    expect(captureRefusal(() => cox.fit(rows, { strata: 'c0' }, createTestFitContext()))).toEqual({
      code: 'methods.cox.errors.stratumWithoutEvents',
      values: { terms: '“c0 = c”', rows: codes.filter((code) => code === 2).length },
    })
  })

  test('a numeric predictor cannot be the strata', () => {
    const refusal = captureRefusal(() =>
      cox.fit(createRows('survival'), { strata: 'x0' }, createTestFitContext()),
    )
    expect(refusal.code).toBe('methods.cox.errors.unknownStrata')
  })

  test('a term that the strata or other terms determine is left out and named', () => {
    const training = createRows('survival')
    const { columns } = training.frame
    columns[1] = columns[0].map((value) => 3 - 2 * value)
    columns[2] = columns[3].map((code) => code ** 2)
    const context = createTestFitContext()
    cox.fit(training, { strata: 'c0' }, context)
    expect(context.notes).toEqual([
      { code: 'methods.cox.notes.aliased', values: { terms: '“x1”, “x2”' } },
    ])
  })

  test('two competing events get a baseline without predictors, and risks rise within 0 to 1', () => {
    const training = changeEvents(createRows('survival'), (row, status) => (row < 2 ? 2 : status))
    const context = createTestFitContext()
    const state = cox.fit(training, {}, context)
    expect(context.notes.map(({ code }) => code)).toEqual(['methods.cox.notes.fewCompetingEvents'])
    const curves = cox.scoreCurves(state, training.frame)
    const timeCount = training.followUp.curveTimes.length
    expect(
      curves.every((value, index) => index % timeCount === 0 || value >= curves[index - 1]),
    ).toBe(true)
  })

  test('small tables with strong effects are fitted, however monotone the likelihood', () => {
    let separatedCount = 0
    for (let seed = 0; seed < 30; seed++) {
      const table = createSyntheticData({ rows: 25, numeric: 3, categorical: 2, seed })
      const training = withSimulatedOutcome(table, 'survival', {
        informative: 4,
        strength: 3,
        seed,
      })
      const context = createTestFitContext()
      expect(cox.score(cox.fit(training, {}, context), table.frame).every(Number.isFinite)).toBe(
        true,
      )
      separatedCount += context.notes.filter(({ code }) => code.includes('separated')).length
    }
    expect(separatedCount).toBeGreaterThan(0)
  })
})

describe('separation', () => {
  const outcome = Array.from({ length: 60 }, (_, row) => Number(row >= 30 && row % 2 === 0))
  const training = createTrainingData(
    {
      ward: outcome.map((_, row) => (row < 30 ? 'a' : row < 45 ? 'b' : 'c')),
      age: outcome.map((_, row) => (row * 7) % 11),
    },
    outcome,
  )

  test('the reference level is named when it is the cause, and each ratio has an interval', () => {
    const { separatingTerms, estimates } = logistic.findings(null, training, {}, true)
    expect(separatingTerms).toEqual([{ name: 'ward = a' }])
    expect(estimates.every(({ low, estimate, high }) => low < estimate && estimate < high)).toBe(
      true,
    )
    expect(estimates.map(({ low }) => low > 0)).toEqual([true, true, false])
  })

  test('a forced predictor that separates stays penalised', () => {
    const rows = {
      ...training,
      frame: markForcedFeatures(training.frame, { forced: ['ward'], interactions: [] }),
    }
    const { coefficients } = elasticNet.fit(
      rows,
      { alpha: 0.5, lambda: 0.02 },
      createTestFitContext(),
    )
    expect(Math.max(...coefficients.map(Math.abs))).toBeLessThan(5)
  })
})

test.each(OUTCOME_TYPE_IDS)(
  'for %s, the lasso keeps the true predictor, and fewer others at λ.1se',
  (outcomeType) => {
    const table = createSyntheticData({ rows: 200, numeric: 20, informative: 1 })
    const training = withSimulatedOutcome(table, outcomeType)
    const [min, oneError] = ['min', '1se'].map((rule) =>
      lasso.fit(training, { alpha: 1, rule }, createTestFitContext()),
    )
    const { losses, minIndex, oneErrorIndex, path } = min.findings
    const maxLoss = losses[minIndex].mean + losses[minIndex].standardError
    expect(Math.min(...losses.map((loss) => loss.mean))).toBe(losses[minIndex].mean)
    expect(losses[oneErrorIndex].mean).toBeLessThanOrEqual(maxLoss)
    expect(losses[oneErrorIndex - 1].mean).toBeGreaterThan(maxLoss)
    expect([min.order[0], oneError.order[0]]).toEqual([0, 0])
    expect([min.keptCount, oneError.keptCount]).toEqual(
      [minIndex, oneErrorIndex].map((index) => path.termCounts[index]),
    )
  },
)

describe('a study with forced predictors and interactions', () => {
  test.each([
    ['classification', 'logistic'],
    ['survival', 'cox'],
    ['regression', 'elastic-net'],
    ['regression', 'additive'],
  ])(
    '%s: they pass every selector, and the saved %s model scores with them',
    async (outcomeType, method) => {
      const { columns, settings } = toStudyInput(createRows(outcomeType, { informative: 4 }))
      const candidate = {
        select: [
          { method: 'univariable', threshold: 1e-30 },
          { method: 'lasso', keep: 1 },
        ],
        forced: ['x1'],
        interactions: [['x2', 'c0']],
        model: method === 'elastic-net' ? { method, alpha: 0, lambda: 0.1 } : { method },
      }
      const { candidates, plan } = await runInProcess(createTable(columns), {
        ...settings,
        candidates: [candidate],
        validation: { folds: 2 },
      })
      const [{ results, model }] = candidates
      expect(results.predictors).toEqual(['x1', 'x2', 'c0'])
      expect(model.fitted.model.state.products).toHaveLength(2)

      // Without the product, the effect of x2 would be the same in each level of c0.
      const { frame } = plan.cohort.training
      const predictAt = (x2: number, c0: number) => {
        const row = [0, 1, x2, c0].map((value) => Float64Array.of(value))
        const prediction = predictRisks(model.fitted, { ...frame, rowCount: 1, columns: row }).at(
          -1,
        )
        if (outcomeType === 'survival') return Math.log(-Math.log1p(-prediction))
        return outcomeType === 'classification'
          ? Math.log(prediction / (1 - prediction))
          : prediction
      }
      const effects = [0, 1, 2].map((level) => predictAt(3, level) - predictAt(2, level))
      expect(standardDeviation(effects)).toBeGreaterThan(1e-3)
    },
  )

  test.each([
    [{ forced: ['absent'], model: { method: 'logistic' } }, 'notAPredictor'],
    [{ interactions: [['x0', 'x0']], model: { method: 'logistic' } }, 'selfInteraction'],
    [{ interactions: [['x0', 'x1']], model: { method: 'random-forest' } }, 'noInteractions'],
  ])('%j is refused before any fit', (candidate, code) => {
    const { columns } = toStudyInput(createRows('classification'))
    const { refused } = planRun(createTable(columns), createStudy({ candidates: [candidate] }))
    expect(refused.map(({ cause }) => cause.code)).toEqual([`coefficients.errors.${code}`])
  })

  test('a rare level is withheld from shared products and cause-specific models', async () => {
    const { columns, settings } = toStudyInput(createRows('survival', { competingRate: 0.03 }))
    columns.c0.fill('rare', 0, 4)
    const { candidates, plan, summary } = await runInProcess(createTable(columns), {
      ...settings,
      candidates: [{ interactions: [['x0', 'c0']], model: { method: 'cox' } }],
      validation: { folds: 2 },
    })
    const [{ results, model }] = candidates
    const runResults = { ...summary, study: plan.study, candidates: [results] }
    expect(JSON.stringify(results.final)).toContain('x0 × c0 = rare')
    expect(JSON.stringify(toSharedResults(runResults, plan.cohort).candidates)).not.toContain(
      '= rare',
    )
    const countTerms = ({ fitted }) =>
      fitted.model.state.inner.causes.map((cause) => cause.model.features.length)
    expect(countTerms(toSharedModel(model))).toEqual(countTerms(model).map((count) => count - 2))
  })
})
