// The log loss of the recommended model, chosen within each training set, against five tuned peers.
// AUSCULT_PEERS=DIRECTORY npm run -s tsx -- test/simulation/recommendation.ts [clinical | simulated]
import { join } from 'node:path'
import { compareCandidates } from '#core/metrics/compare'
import { sigmoid } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { mean } from '#core/numerics/vectors'
import { classification } from '#core/outcomes/classification/classification'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { collectPredictions, getGroundTruth } from '#core/run/candidate-results'
import { fitSplit } from '#core/run/fit-split'
import { planRun, type RunPlan } from '#core/run/plan'
import { takeRows, takeTrainingRows } from '#core/table/frame'
import type { Table } from '#core/table/table'
import { fitCandidates } from '#main/application/fit-all'
import { getPeerPredictions, PEERS } from '../replication/experiments/defaults/peers'
import { runPeer } from '../support/peer'
import { SILENT_OPTIONS } from '../support/run'
import { createStudy, createTable } from '../support/tables'

const STUDY = createStudy({ patientId: null, duplicateRows: 'separate', validation: { folds: 5 } })
const ALL_PEERS = { ridge: ['ridge.R', 'folds.R'], mgcv: ['mgcv.R', 'folds.R'], ...PEERS }
const LOG_ODDS_BY_FAMILY = {
  linear: (x) => -1 + 0.8 * x[0] + 0.5 * x[1] + 0.3 * x[2],
  'U-shaped': (x) => -1.8 + 0.6 * x[0] ** 2 + 0.5 * x[1],
  threshold: (x) => -2 + 2 * +(x[0] > 0.5) + 1.5 * +(x[1] < -1) + 0.4 * x[2],
  interaction: (x) => -1 + 1.5 * x[0] * x[1] + 0.5 * x[2],
}

function simulateTable(family: string) {
  const random = new Random('recommendation', family)
  const rows = Array.from({ length: 1000 }, () => Array.from({ length: 8 }, () => random.normal()))
  const columns = rows[0].map((_, j) => [`x${j}`, rows.map((row) => row[j])])
  const y = rows.map((row) => +(random.uniform() < sigmoid(LOG_ODDS_BY_FAMILY[family](row))))
  return { ...Object.fromEntries(columns), y }
}

/** Runs the whole recommended study on each split's training rows, and tests the model that it picks. */
async function predictNested(table: Table, outer: RunPlan) {
  const folds = []
  for (const { training, test: rows } of outer.splits) {
    const cohort = { ...outer.cohort, training: takeTrainingRows(outer.cohort.training, training) }
    const plan = planRun(table, STUDY, cohort)
    const { fits } = await fitCandidates(
      plan,
      async (job) => fitSplit(job, () => {}),
      SILENT_OPTIONS,
    )
    const { recommended } = compareCandidates(
      getGroundTruth(plan),
      fits.map((fit) => collectPredictions(fit, plan.splits)),
      { metrics: classification.rankingMetrics, baseline: null, seed: 1 },
    )
    const { fitted } = fits.find(({ name }) => name === recommended).final
    folds.push({
      recommended,
      rows,
      risks: predictRisks(fitted, takeRows(outer.cohort.training.frame, rows)),
    })
  }
  return folds
}

const inputs =
  process.argv[2] === 'simulated'
    ? Object.fromEntries(
        Object.keys(LOG_ODDS_BY_FAMILY).map((family) => [family, simulateTable(family)]),
      )
    : await runPeer(join(import.meta.dirname, 'clinical-tables.R'), {})
const excesses = []
for (const [name, columns] of Object.entries(inputs)) {
  const table = createTable(columns)
  const plan = planRun(table, STUDY)
  const { outcome } = plan.cohort.training
  const computeLogLoss = (folds) =>
    mean(
      folds.flatMap(({ rows, risks }) =>
        Array.from(
          rows,
          (row, index) => -Math.log(Math.max(risks[2 * index + outcome[row]], 1e-5)),
        ),
      ),
    )
  const folds = await predictNested(table, plan)
  const peers = await getPeerPredictions(plan, ALL_PEERS)
  const losses = [folds, ...peers.map((peer) => peer.folds)].map(computeLogLoss)
  excesses.push(losses.map((loss) => 100 * (loss / Math.min(...losses.slice(1)) - 1)))
  console.log(
    name,
    outcome.length,
    ...losses.map((loss) => loss.toFixed(4)),
    folds.map(({ recommended }) => recommended).join(),
  )
}
;['Auscult', ...Object.keys(ALL_PEERS)].forEach((name, index) =>
  console.log(
    `${name}: ${mean(excesses.map((excess) => excess[index])).toFixed(1)}% above each table's best peer`,
  ),
)
