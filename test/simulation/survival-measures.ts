// Bias and coverage of a survival model's cross-validated measures, its mean risk against the truth,
// and the size of the test between risk groups. Prints table rows.
// Run with `npm run -s tsx -- test/simulation/survival-measures.ts [STUDIES] [NAME_PATTERN]`.
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf'
import { describeSplits } from '#core/metrics/corrected-variance'
import { estimateAll, toMetrics } from '#core/metrics/estimates'
import type { MetricId } from '#core/metrics/registry'
import { poolFolds, poolRepeats } from '#core/metrics/repeats'
import { resamplePatients } from '#core/metrics/resamples'
import { evaluateRiskGroups } from '#core/metrics/risk-groups'
import { takeClassRisks } from '#core/metrics/risks'
import { createMetricScorer, listMetricKeys } from '#core/metrics/scorer'
import { Random } from '#core/numerics/random'
import { createIndices, mean } from '#core/numerics/vectors'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { getGroundTruth } from '#core/run/candidate-results'
import { fitSplit, type FinalFit, type TestedFit } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import {
  getSurvivalSettings,
  simulateSurvivalCohort,
  type SurvivalScenario,
} from '../support/survival-cohort'
import { createStudy, createTable } from '../support/tables'

const METRIC_IDS: MetricId[] = ['cIndex', 'unoC', 'auc', 'scaledBrier', 'observedExpected']
/** Studies take turns among several samples of new patients, so that their errors average out. */
const POPULATION_COUNT = 20
const POPULATION_ROWS = 6000
const RESAMPLE_COUNT = 200
const HOLD_OUT = { method: 'holdout' }

const SCENARIOS: Record<string, SurvivalScenario & { validation?: object }> = {
  '200 patients': { patientCount: 200 },
  '400 patients, 70% censored': { patientCount: 400, maxFollowUp: 7.7, missingProportion: 0.1 },
  'Competing events': { patientCount: 300, competingRate: 0.06 },
  '100 patients, 3 rows each': { patientCount: 100, rowsPerPatient: 3 },
  'Hold-out': { patientCount: 400, validation: HOLD_OUT },
  Noise: { patientCount: 200, signal: 0 },
  'Noise, competing events': { patientCount: 200, signal: 0, competingRate: 0.06 },
  'Noise, 3 rows each': { patientCount: 100, signal: 0, rowsPerPatient: 3 },
}

function planScenario(scenario: (typeof SCENARIOS)[string], seed: number | string) {
  const { columns, listTrueRisks } = simulateSurvivalCohort(scenario, new Random('survival', seed))
  const study = createStudy({
    ...getSurvivalSettings(scenario),
    validation: scenario.validation ?? { method: 'cv', folds: 10, repeats: 1 },
    candidates: [
      { name: 'model', model: { method: scenario.competingRate ? 'fine-gray' : 'cox' } },
    ],
  })
  return { ...planRun(createTable(columns), study), trueRisk: mean(listTrueRisks(5)) }
}

function simulateStudy(
  scenario: SurvivalScenario,
  population: ReturnType<typeof planScenario>,
  seed: number,
) {
  const plan = planScenario(scenario, seed)
  const cohort = { ...getGroundTruth(plan), metricIds: METRIC_IDS }
  const folds = plan.splits.map(
    (split) => (fitSplit({ ...plan, split }, () => {})[0] as TestedFit).predictions,
  )
  const repeats = poolRepeats(cohort, folds)
  const design = describeSplits(cohort, repeats)
  const resamples = resamplePatients(cohort, repeats, seed)
  const draws = resamples.draws.slice(0, RESAMPLE_COUNT)
  const { estimates } = estimateAll(cohort, repeats, { ...resamples, draws }, design)

  const { fitted } = fitSplit({ ...plan, split: null }, () => {})[0] as FinalFit
  const risks = predictRisks(fitted, population.cohort.training.frame)
  const rows = createIndices(risks.length / 2)
  const pooled = poolFolds({ ...getGroundTruth(population), metricIds: METRIC_IDS }, [
    { rows, risks, threshold: null },
  ])
  const values = createMetricScorer(pooled, { unitOfEntry: rows.map(() => 0), count: 1 })(
    Float64Array.of(1),
  )
  return {
    metrics: toMetrics(estimates, cohort),
    truth: Object.fromEntries(listMetricKeys(cohort).map(({ id }, index) => [id, values[index]])),
    meanRisk: mean(takeClassRisks(risks, 2, 1)),
    censored: 1 - mean(cohort.followUp?.events ?? []) - mean(cohort.followUp?.competing ?? [0]),
    test: evaluateRiskGroups(cohort, folds, design)?.test,
  }
}

const formatPercent = (proportion: number) => `${(100 * proportion).toFixed(1)}%`

const [studyCount = '200', pattern = ''] = process.argv.slice(2)
console.log(
  `| Scenario | Censored | Mean C | Bias of C | ${METRIC_IDS.join(' | ')} | Risk | True risk | P < 0.05 | Uncorrected |`,
)
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (!new RegExp(pattern).test(name)) continue
  const patientCount = POPULATION_ROWS / (scenario.rowsPerPatient ?? 1)
  const populations = Array.from({ length: POPULATION_COUNT }, (_, index) =>
    planScenario({ ...scenario, patientCount }, `population ${index}`),
  )
  const studies = Array.from({ length: Number(studyCount) }, (_, seed) =>
    simulateStudy(scenario, populations[seed % POPULATION_COUNT], seed),
  )
  const average = (getValue: (study: (typeof studies)[number]) => unknown) =>
    mean(studies.map((study) => Number(getValue(study))))
  const coverages = METRIC_IDS.map((id) =>
    average(
      ({ metrics, truth }) =>
        Number(metrics[id]?.low) <= truth[id] && truth[id] <= Number(metrics[id]?.high),
    ),
  )
  const cells = [
    name,
    formatPercent(average(({ censored }) => censored)),
    average(({ metrics }) => metrics.cIndex?.value).toFixed(3),
    average(({ metrics, truth }) => Number(metrics.cIndex?.value) - truth.cIndex).toFixed(3),
    ...[
      ...coverages,
      average(({ meanRisk }) => meanRisk),
      mean(populations.map(({ trueRisk }) => trueRisk)),
      average(({ test }) => !!test && test.pValue < 0.05),
      average(({ test }) => !!test && chiSquareCdf(test.chiSquare, test.degreesOfFreedom) > 0.95),
    ].map(formatPercent),
  ]
  console.log(`| ${cells.join(' | ')} |`)
}
