// The elastic net's path beside glmnet at its default threshold, and logistic regression beside glm.
import { toEquation, scoreLinear, type LinearModel } from '#core/predictors/linear-model'
import { logistic } from '#core/methods/models/regression/logistic'
import { NetPath, type NetSetting } from '#core/methods/models/regression/net-path'
import { softmax } from '#core/numerics/log-odds'
import { mean, standardDeviation } from '#core/numerics/vectors'
import { getTermColumn } from '#core/table/design'
import type { TrainingData } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { loadPublicTraining } from '../../support/public-data'
import { createSyntheticData } from '../../support/synthetic'
import { reportTiming, timeWork, timePeer } from '../harness'

/** The λ, counted from 1, at which the two fits are compared. */
const comparedLambdaNumber = 50

function computeLogLoss(model: LinearModel, { frame, outcome, classCount }: TrainingData) {
  const risks = softmax(scoreLinear(model, frame), classCount)
  return mean(Float64Array.from(outcome, (k, row) => -Math.log(risks[row * classCount + k])))
}

function computeObjective(
  model: LinearModel,
  training: TrainingData,
  { alpha, lambda }: NetSetting,
) {
  let penalty = 0
  for (const term of toEquation(model, training.frame.features).terms) {
    const deviation = standardDeviation(getTermColumn(training.frame, term))
    for (const beta of term.coefficients.map((coefficient) => coefficient * deviation))
      penalty += alpha * Math.abs(beta) + ((1 - alpha) / 2) * beta ** 2
  }
  return computeLogLoss(model, training) + lambda * penalty
}

const dermatology = loadPublicTraining('dermatology.csv', { categorical: true })
const tall = createSyntheticData({ rows: 100_000, numeric: 50, informative: 10, strength: 0.5 })
const PATHS: [string, TrainingData, number][] = [
  ['dermatology', dermatology, 0.01],
  ['dermatology', dermatology, 0.5],
  ['Arcene', loadPublicTraining('arcene.csv.gz'), 0.5],
  ['Parkinson', loadPublicTraining('parkinson-speech.csv.gz'), 0.5],
  ['SRBCT', loadPublicTraining('srbct.csv.gz'), 0.5],
  ['100,000 × 50', tall, 0.5],
  ['gastro', loadPublicTraining('gastro-lesions.csv'), 0.5],
  [
    '2,000 × 300',
    createSyntheticData({ rows: 2000, numeric: 300, informative: 30, strength: 0.3 }),
    0.5,
  ],
  [
    '10,000 × 40, four classes',
    createSyntheticData({ rows: 10_000, numeric: 20, categorical: 20, classCount: 4 }),
    0.5,
  ],
  // The solver's constants were not chosen on these.
  ['prostate', loadPublicTraining('prostate.csv.gz'), 1],
  ['leukemia', loadPublicTraining('leukemia.csv.gz'), 0.1],
  ['credit', loadPublicTraining('credit-approval.csv'), 0.5],
  ['mushroom', loadPublicTraining('mushroom.csv'), 0.5],
  ['WDBC', loadPublicTraining('breast-cancer-wdbc.csv'), 1],
  [
    '30,000 × 20, rare outcome',
    createSyntheticData({ rows: 30_000, numeric: 10, categorical: 10, imbalance: 4 }),
    0.5,
  ],
]

for (const [name, training, alpha] of PATHS) {
  const timing = await timeWork(
    () => {
      const path = new NetPath(training)
      const settings = path.settings(alpha)
      return { settings, models: [...path.walk(settings)] }
    },
    ({ settings, models }) => {
      const objectiveValue = computeObjective(
        models[comparedLambdaNumber - 1],
        training,
        settings[comparedLambdaNumber - 1],
      )
      return `${new Set(models).size} λ, objective ${objectiveValue.toFixed(8)} at number ${comparedLambdaNumber}`
    },
  )
  const peer = await timePeer('regression.R', training, { alpha, compared: comparedLambdaNumber })
  reportTiming(`Elastic-net path, ${name}, α ${alpha}`, timing, 'glmnet', peer)
}

for (const [name, training] of [
  ['Pima', loadPublicTraining('pima-diabetes.csv')],
  ['100,000 × 50', tall],
  ['3,000 × 150', createSyntheticData({ rows: 3000, numeric: 150 })],
] as const) {
  const timing = await timeWork(
    () => logistic.fit(training, {}, createTestFitContext()),
    (model) => `log loss ${computeLogLoss(model, training).toFixed(6)}`,
  )
  reportTiming(
    `Logistic regression, ${name}`,
    timing,
    'glm',
    await timePeer('regression.R', training),
  )
}
