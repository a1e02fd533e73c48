// Mean predicted risk in new patients under heavy censoring, for every model.
// Usage: npm run -s tsx -- test/simulation/censoring.ts
import { takeClassRisks } from '#core/metrics/risks'
import { Random } from '#core/numerics/random'
import { mean } from '#core/numerics/vectors'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { MODELS } from '#core/registry/methods'
import { fitSplit } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import { countStrata } from '#core/table/censoring'
import { HORIZON, simulateCensoredCohort } from '../support/censored-cohort'
import { createStudy, createTable } from '../support/tables'

const STUDY_COUNT = 30
const ROW_COUNT = 500

const candidates = MODELS.map(({ id }) => ({ name: id, model: { method: id } }))
const planStudy = (columns) =>
  planRun(createTable(columns), createStudy({ horizon: HORIZON, candidates }))
const { columns, trueRisk } = simulateCensoredCohort(2000)
const newPatients = planStudy(columns).cohort.training.frame

const studies = Array.from({ length: STUDY_COUNT }, (_, seed) => {
  const plan = planStudy(simulateCensoredCohort(ROW_COUNT, new Random('censoring', seed)).columns)
  const [nonEventCount, eventCount, censoredCount] = countStrata(plan.cohort.training)
  const meanRisks = fitSplit({ ...plan, split: null }, () => {}).map(({ fitted }, index) => [
    candidates[index].name,
    mean(takeClassRisks(predictRisks(fitted, newPatients), 2, 1)),
  ])
  return {
    'true risk': trueRisk,
    'proportion censored': censoredCount / ROW_COUNT,
    'event proportion without censored rows': eventCount / (eventCount + nonEventCount),
    ...Object.fromEntries(meanRisks),
  }
})
for (const key of Object.keys(studies[0]))
  console.log(key.padEnd(40), mean(studies.map((study) => study[key])).toFixed(3))
