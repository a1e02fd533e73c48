import { describe, expect, test } from 'vitest'
import { compareCandidates } from '#core/metrics/compare'
import { evaluateSurvival, selectHorizon } from '#core/metrics/evaluate-survival'
import { evaluateRiskGroups } from '#core/metrics/risk-groups'
import { computeVerdict } from '#core/metrics/verdict'
import { Random } from '#core/numerics/random'
import { mean, sum } from '#core/numerics/vectors'
import { survival } from '#core/outcomes/survival/survival'
import { getGroundTruth } from '#core/run/candidate-results'
import { fitSplit, type TestedFit } from '#core/run/fit-split'
import { generatePredictionsCsv } from '#main/files/run-files'
import { createCandidatePredictions } from '../../support/predictions'
import { runInProcess } from '../../support/run'
import { getSurvivalSettings, simulateSurvivalCohort } from '../../support/survival-cohort'
import { createSurvivalFold, createSurvivalTruth } from '../../support/survival-predictions'
import { createTable } from '../../support/tables'

const scenario = { patientCount: 300 }
const { columns, listTrueRisks } = simulateSurvivalCohort(scenario, new Random('results', 1))
const settings = {
  ...getSurvivalSettings(scenario),
  candidates: [
    { name: 'cox', model: { method: 'cox' } },
    { name: 'logistic', model: { method: 'logistic' } },
  ],
}

describe('a cross-validated survival study', async () => {
  const validation = { method: 'cv', folds: 3 }
  const { plan, summary, candidates } = await runInProcess(createTable(columns), {
    ...settings,
    validation,
  })
  const [cox, logistic] = candidates

  test('summarises follow-up', () => {
    expect(summary.survival).toMatchObject({
      unit: 'years',
      personTime: expect.closeTo(sum(columns.time)),
      curve: { eventCount: sum(columns.y) },
    })
    expect(summary.sampleSize.patients).toBe(300)
  })

  test('evaluates a classifier at the primary horizon only', () => {
    expect(selectHorizon(logistic.results, 2)).toBeNull()
    const { metrics, classes } = selectHorizon(cox.results, 2) ?? {}
    const incidence = summary.survival?.curve.points.find(({ time }) => time === 2)
    expect(classes?.[0].prevalence).toBeCloseTo(Number(incidence?.risk), 10)
    expect(metrics).not.toHaveProperty('sensitivity')
  })

  test('reports the paired difference in the C-index', () => {
    const { ranking } = compareCandidates(
      getGroundTruth(plan),
      candidates.map(({ results, folds }) => createCandidatePredictions(folds, results.name)),
      { metrics: survival.rankingMetrics, baseline: null, seed: 1 },
    )
    const [best, other] = ranking.map(
      ({ name }) => (name === 'cox' ? cox : logistic).results.metrics.cIndex?.value,
    )
    expect(ranking[1].fromBest?.cIndex?.value).toBeCloseTo(Number(other) - Number(best), 10)
  })

  test('orders the risk groups, and counts each patient once', () => {
    const { groups = [], test } = cox.results.survival?.riskGroups ?? {}
    expect(sum(groups.map(({ curve }) => curve.atRiskCounts[0]))).toBe(300)
    const risks = groups.map(({ curve }) =>
      Number(curve.points.find(({ time }) => time === 5)?.risk),
    )
    expect(risks).toEqual(risks.toSorted())
    expect(test).toMatchObject({ method: 'logRank', varianceInflation: expect.closeTo(2.5) })
  })

  test('takes a fit’s cut points from its training rows alone', () => {
    const [split] = plan.splits
    const cohort = structuredClone(plan.cohort)
    for (const row of split.test) cohort.training.frame.columns[0][row] += 5
    const [fit] = fitSplit({ ...plan, cohort, split }, () => {}) as TestedFit[]
    expect(fit.predictions.riskGroupCuts).toEqual(cox.folds[0].riskGroupCuts)
    expect(cox.model.fitted.riskGroupCuts).toHaveLength(2)
  })

  test('writes the status, the group and every horizon’s risk to predictions.csv', () => {
    const { training, classes, tableRows } = plan.cohort
    const predictions = {
      ...training,
      classes,
      tableRows,
      candidates: candidates.map(({ results: { name }, folds }) => ({ name, folds })),
    }
    const lines = [...generatePredictionsCsv(predictions, { bom: false })]
      .join('')
      .trim()
      .split(/\r?\n/)
    expect(lines[0]).toMatch(/,time,weight,status,risk_group,risk_5,risk_2$/)
    const { rows, horizonRisks = [] } = cox.folds[0]
    expect(lines[1].split(',').slice(-4).map(Number)).toEqual([
      columns.y[rows[0]],
      expect.toBeOneOf([1, 2, 3]),
      expect.closeTo(horizonRisks[0], 12),
      horizonRisks[1],
    ])
    expect(lines.at(-1)).toMatch(/\d,$/)
  })
})

test('the bootstrap corrects every horizon for optimism', async () => {
  const { candidates } = await runInProcess(createTable(columns), {
    ...settings,
    candidates: settings.candidates.slice(0, 1),
    validation: { method: 'bootstrap', repeats: 20 },
  })
  for (const time of [5, 2]) {
    const { metrics, optimism } = selectHorizon(candidates[0].results, time) ?? {}
    expect(Number(optimism?.apparent.unoC?.value) - Number(metrics?.unoC?.value)).toBeGreaterThan(0)
  }
})

describe('true risks', () => {
  const cohort = createSurvivalTruth(columns.time, columns.y, [5, 2])
  const risks = [5, 2].map(listTrueRisks)

  test('get a warning where only another horizon is miscalibrated', () => {
    const fold = createSurvivalFold([risks[0], risks[0]])
    const { findings } = computeVerdict(
      evaluateSurvival(cohort, createCandidatePredictions([fold]), 1),
      {
        classes: ['0', '1'],
        sampleSize: null,
        rowsUsed: 300,
        rowsDropped: 0,
        selectionStability: null,
        leakingPredictors: [],
      },
    )
    expect(
      findings.filter(({ severity }) => severity === 'warning').map(({ message }) => message.code),
    ).toEqual(['survival.otherHorizonsDisagree'])
  })

  test('give no curve for a group of under five patients', () => {
    const highCut = risks[0].toSorted((a, b) => b - a)[3]
    const fold = createSurvivalFold(risks, { riskGroupCuts: [mean(risks[0]), highCut] })
    expect(evaluateRiskGroups(cohort, [fold], null)).toBeNull()
  })
})
