// Development at a horizon, against R and against a known true risk.
import { describe, expect, test } from 'vitest'
import { takeClassRisks } from '#core/metrics/risks'
import { findThreshold } from '#core/metrics/threshold'
import { Random } from '#core/numerics/random'
import { gather, createIndices, mean, sumByCode } from '#core/numerics/vectors'
import { applyCensoringWeights } from '#core/outcomes/classification/censoring-weights'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { MODELS, SAMPLERS } from '#core/registry/methods'
import { fitSplit, createTrainingRows } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import { assignStrata, computeCensoringWeights, countStrata } from '#core/table/censoring'
import { takeRows } from '#core/table/frame'
import oracle from '../../oracle/expected/censored-fit.json'
import { HORIZON, simulateCensoredCohort } from '../../support/censored-cohort'
import { createTestFitContext } from '../../support/context'
import { createTable, createStudy } from '../../support/tables'
import { computeMaxDifference } from '../regression/oracle-cases'

const { columns, trueRisk } = simulateCensoredCohort(1000)
const planStudy = (settings = {}, data = columns) =>
  planRun(createTable(data), createStudy({ horizon: HORIZON, ...settings }))

function fitFinalModel(plan, frame = plan.cohort.training.frame) {
  const [fit] = fitSplit({ ...plan, split: null }, () => {})
  expect(fit.failure).toBeUndefined()
  return { ...fit, risks: takeClassRisks(predictRisks(fit.fitted, frame), 2, 1) }
}

describe('with tied times and repeated patients', () => {
  const plan = planStudy(
    {
      horizon: { followUp: 'time', time: oracle.horizon },
      patientId: 'patient',
      duplicateRows: 'separate',
      candidates: [{ model: { method: 'logistic' } }],
    },
    oracle.columns,
  )
  const { followUp, outcome } = plan.cohort.training

  test('weights equal those of riskRegression', () => {
    expect(
      computeMaxDifference(computeCensoringWeights(followUp, outcome), oracle.weights),
    ).toBeLessThan(1e-8)
  })

  test('the logistic fit equals glm with sandwich errors, and its threshold is the Kaplan-Meier risk', () => {
    const { risks, fitted, description } = fitFinalModel(plan)
    const { estimates, intervals } = description.findings
    expect(computeMaxDifference(risks, oracle.risks)).toBeLessThan(1e-6)
    expect(intervals).toBe('censoring-weighted')
    expect(
      computeMaxDifference(
        estimates.map(({ estimate }) => estimate),
        oracle.coefficients,
      ),
    ).toBeLessThan(1e-6)
    expect(
      computeMaxDifference(
        estimates.map(({ standardError }) => standardError),
        oracle.errors,
      ),
    ).toBeLessThan(1e-6)
    expect(fitted.threshold).toBeCloseTo(oracle.kaplanMeierRisk, 8)
  })
})

describe('under heavy censoring', () => {
  const { training } = planStudy().cohort
  const newPatients = planStudy({}, simulateCensoredCohort(2000).columns).cohort.training.frame
  const testFrame = takeRows(newPatients, createIndices(2000).subarray(1000))
  const expectTrueMeanRisk = (candidate) => {
    const { risks } = fitFinalModel(planStudy({ candidates: [candidate] }), testFrame)
    expect(Math.abs(mean(risks) - trueRisk)).toBeLessThan(0.025)
  }

  test('excluding censored rows would turn a risk of 21% into more than 30%', () => {
    const [nonEventCount, eventCount] = countStrata(training)
    expect(trueRisk).toBeCloseTo(0.21, 2)
    expect(eventCount / (eventCount + nonEventCount)).toBeGreaterThan(0.3)
  })

  test.each(MODELS.map(({ id }) => id))('%s predicts the true mean risk', (method) =>
    expectTrueMeanRisk({ model: { method } }),
  )

  test.each(SAMPLERS)('$id balances total weight and keeps the true mean risk', (sampler) => {
    const parameters = sampler.parameters.parse({})
    const rebalanced = sampler.fit(
      applyCensoringWeights(training),
      parameters,
      createTestFitContext(),
    )
    const totals = sumByCode(rebalanced.training.outcome, 2, rebalanced.training.weights)
    expect(totals[1] / totals[0]).toBeCloseTo(1, 1)
    expectTrueMeanRisk({ rebalance: { method: sampler.id }, model: { method: 'logistic' } })
  })

  test('an empty selection predicts the true mean risk', () => {
    const constant = { ...columns, x0: columns.x0.map(() => 1), x1: columns.x1.map(() => 1) }
    const candidates = [{ select: [{ method: 'relieff' }], model: { method: 'logistic' } }]
    const { fitted, risks } = fitFinalModel(planStudy({ candidates }, constant))
    expect(fitted.model).toBeNull()
    expect(Math.abs(risks[0] - trueRisk)).toBeLessThan(0.025)
  })

  test('the follow-up of test rows does not reach the fit', () => {
    const plan = planStudy({ candidates: [{ model: { method: 'lda' } }], threshold: 'youden' })
    const [split] = plan.splits
    const predict = () => fitSplit({ ...plan, split }, () => {})[0].predictions
    const expected = predict()
    for (const row of split.test) plan.cohort.training.followUp.times[row] = 1
    expect(predict()).toEqual(expected)
  })

  test('censored rows are a stratum of the folds', () => {
    const strata = assignStrata(training)
    const counts = planStudy().splits.map(({ test }) => sumByCode(gather(strata, test), 3, null)[2])
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1)
  })

  test('label noise neither flips nor creates a censored row', () => {
    const plan = planStudy({ validation: { trainingLabelNoise: 0.3 } })
    const [split] = plan.splits
    const before = gather(assignStrata(training), split.training)
    const after = assignStrata(createTrainingRows(training, { ...plan, split }).labels)
    expect(after.map((stratum) => +(stratum === 2))).toEqual(
      before.map((stratum) => +(stratum === 2)),
    )
    expect(after.filter((stratum, index) => stratum !== before[index])).toHaveLength(
      Math.round(0.3 * before.filter((stratum) => stratum < 2).length),
    )
  })
})

test.each(['youden', { sensitivity: 0.8 }, { sensitivity: 1 }])(
  'under the threshold rule %j, an integer weight equals that many copies of a row',
  (rule) => {
    const random = new Random('weighted threshold')
    const risks = new Float64Array(80).map(() => random.uniform())
    const outcome = Int32Array.from(risks, (risk) => Number(random.uniform() < risk))
    const weights = risks.map(() => random.below(4))
    const copies = [...createIndices(80)].flatMap((row) => Array(weights[row]).fill(row))
    expect(findThreshold(rule, risks, outcome, weights)).toBe(
      findThreshold(rule, gather(risks, copies), gather(outcome, copies)),
    )
  },
)
