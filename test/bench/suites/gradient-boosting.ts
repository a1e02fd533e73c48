// Gradient boosting beside LightGBM: each with its defaults and cross-validated early stopping, and
// both with the same 100 trees of depth 4. Losses are of held-out folds, before calibration.
import { computeBinCount } from '#core/methods/models/trees/bins'
import { computeBoostedLeafSize } from '#core/methods/models/trees/boosting'
import { computeLearningRate } from '#core/methods/models/trees/gradient-boosting'
import { mean } from '#core/numerics/vectors'
import type { TrainingData } from '#core/table/frame'
import { loadPublicTraining } from '../../support/public-data'
import { createSyntheticData } from '../../support/synthetic'
import { computeScoreError, loadLengthOfStay } from '../../support/tree-cohorts'
import { fitTrees } from '../../support/trees'
import { createFolds, describeAccuracy } from '../beside-lightgbm'
import { reportTiming, timePeer, timeWork } from '../harness'

const SAME_TREES = { rounds: 100, depth: 4, learningRate: 0.1, rowFraction: 1, featureFraction: 1 }

async function compare(name: string, table: TrainingData, settings = {}) {
  const { folds, testedFolds, trainings, tests } = createFolds(table)
  const { rowCount } = trainings[0].frame
  const describeSquaredError = (byFold: Float64Array[]) =>
    `squared error ${mean(byFold.map((scores, fold) => computeScoreError(scores, tests[fold]))).toFixed(3)}`
  const timing = await timeWork(
    () =>
      trainings.map((training, fold) =>
        fitTrees('gradient-boosting', training, settings).score(tests[fold].frame),
      ),
    (byFold) => (table.values ? describeSquaredError(byFold) : describeAccuracy(byFold, tests)),
  )
  const peer = await timePeer('gradient-boosting.py', table, {
    folds,
    testedFolds,
    learningRate: computeLearningRate(rowCount),
    leafSize: computeBoostedLeafSize(rowCount),
    bins: computeBinCount(rowCount),
    values: table.values && [...table.values],
    ...settings,
  })
  const label = `gradient-boosting, ${settings === SAME_TREES ? 'same trees' : 'defaults'}, ${name}`
  reportTiming(label, timing, 'LightGBM', peer)
}

const TABLES = {
  heart: loadPublicTraining('heart-statlog.csv'),
  Pima: loadPublicTraining('pima-diabetes.csv'),
  credit: loadPublicTraining('credit-approval.csv'),
  mammographic: loadPublicTraining('mammographic-mass.csv'),
  WDBC: loadPublicTraining('breast-cancer-wdbc.csv'),
  dermatology: loadPublicTraining('dermatology.csv'),
  'SUPPORT (length of stay)': loadLengthOfStay(),
}
for (const [name, table] of Object.entries(TABLES)) {
  await compare(name, table)
  await compare(name, table, SAME_TREES)
}
const tall = createSyntheticData({ rows: 100_000, numeric: 50, informative: 10 })
await compare('100,000 × 50', tall, SAME_TREES)
