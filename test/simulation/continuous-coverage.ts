// For a continuous outcome, coverage of the final model's true values by the 95% intervals.
// Run with `npm run -s tsx -- test/simulation/continuous-coverage.ts [STUDIES] [NAME_PATTERN] [FIRST_SEED]`.
import { createMetricScorer, listMetricKeys } from '#core/metrics/scorer'
import { poolFolds } from '#core/metrics/repeats'
import { mean } from '#core/numerics/vectors'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { collectPredictions, getGroundTruth } from '#core/run/candidate-results'
import { fitSplit } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import {
  CONTINUOUS_STUDY,
  createMeasuredCohort,
  createValueFold,
  drawContinuousColumns,
  type ContinuousScenario,
} from '../support/continuous'
import { createStudy, createTable } from '../support/tables'
import { estimateMetrics } from './scenarios'

const POPULATION_SIZE = 20_000
const normal = { patientCount: 200 }
const skewed = { patientCount: 200, isSkewed: true }
const repeated = { patientCount: 100, rowsPerPatient: 3, isSkewed: true }
const holdout = { method: 'holdout', testFraction: 0.5 }

const SCENARIOS: Record<string, [ContinuousScenario, object?]> = {
  'Cross-validation': [normal],
  'Cross-validation, no signal': [{ ...normal, signal: 0 }],
  'Cross-validation, 20% missing': [{ ...normal, missingProportion: 0.2 }],
  'Cross-validation, skewed': [skewed],
  'Cross-validation, skewed, 3 rows each': [repeated],
  'Repeated hold-out, skewed': [skewed, { method: 'splits', repeats: 10 }],
  'Five sites, skewed': [skewed, { method: 'sites' }],
  'Bootstrap, skewed': [skewed, { method: 'bootstrap', repeats: 20 }],
  'One test set of 200': [{ patientCount: 400 }, holdout],
  'One test set of 200, skewed': [{ ...skewed, patientCount: 400 }, holdout],
  'One test set of 100, skewed, 3 rows each': [{ ...repeated, patientCount: 200 }, holdout],
}

const [studyCount = 200, pattern = '', firstSeed = 1001] = process.argv.slice(2)
const ids = listMetricKeys({ outcomeType: 'regression', classCount: 1 }).map(({ id }) => id)
console.log(`| Scenario | ${ids.join(' | ')} | True coverage of prediction intervals |`)
for (const [name, [scenario, validation]] of Object.entries(SCENARIOS)) {
  if (!new RegExp(pattern).test(name)) continue
  const population = drawContinuousColumns(
    { ...scenario, patientCount: POPULATION_SIZE, rowsPerPatient: 1 },
    0,
  )
  const frame = {
    rowCount: POPULATION_SIZE,
    features: CONTINUOUS_STUDY.predictors.map((name) => ({ name, source: name, levels: null })),
    columns: CONTINUOUS_STUDY.predictors.map((name) => Float64Array.from(population[name])),
  }
  const cohort = createMeasuredCohort(population.y)
  const trials = Array.from({ length: Number(studyCount) }, (_, index) => {
    const seed = Number(firstSeed) + index
    const study = createStudy({ ...CONTINUOUS_STUDY, ...(validation && { validation }), seed })
    const plan = planRun(createTable(drawContinuousColumns(scenario, seed)), study)
    const [final, ...tested] = [null, ...plan.splits].map(
      (split) => fitSplit({ ...plan, split }, () => {})[0],
    )
    const predictions = collectPredictions({ name: 'linear', final, tested }, plan.splits)
    const metrics = estimateMetrics(getGroundTruth(plan), predictions)
    const fold = createValueFold(predictRisks(final.fitted, frame), final.fitted.calibration)
    const units = { unitOfEntry: new Int32Array(POPULATION_SIZE), count: 1 }
    const truths = createMetricScorer(poolFolds(cohort, [fold]), units)(Float64Array.of(1))
    const covered = ids.map(
      (id, k) => metrics[id].low <= truths[k] && truths[k] <= metrics[id].high,
    )
    return [...covered.map(Number), truths.at(-1)]
  })
  const percentages = trials[0].map((_, k) => 100 * mean(trials.map((trial) => trial[k])))
  console.log(`| ${name} | ${percentages.map((value) => `${value.toFixed(1)}%`).join(' | ')} |`)
}
