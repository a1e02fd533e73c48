// Boosting, 50 trees of depth 2, beside LightGBM with the same minimum leaf size and bin count.
// Both fit and predict five folds, so that every row is tested; a tall table needs only the first.
import { computeBinCount } from '#core/methods/models/trees/bins'
import { computeBoostedLeafSize } from '#core/methods/models/trees/boosting'
import { softmax } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { createIndices, findIndices, mean } from '#core/numerics/vectors'
import { takeTrainingRows, type TrainingData } from '#core/table/frame'
import { loadPublicTraining } from '../support/public-data'
import { computeErrorRate, fitTrees } from '../support/trees'
import { reportTiming, timeWork, timePeer } from './harness'

const FOLD_COUNT = 5

export function describeAccuracy(byFold: Float64Array[], tests: TrainingData[]): string {
  const { classCount } = tests[0]
  const scores = Float64Array.from(byFold.flatMap((fold) => [...fold]))
  const outcome = Int32Array.from(tests.flatMap((test) => [...test.outcome]))
  const risks = softmax(scores, classCount)
  const loss = mean(Array.from(outcome, (k, row) => -Math.log(risks[row * classCount + k])))
  const error = computeErrorRate(scores, { ...tests[0], outcome })
  return `error ${error.toFixed(3)}, log loss ${loss.toFixed(3)}`
}

export function createFolds(table: TrainingData) {
  const { rowCount } = table.frame
  const patientRanks = new Random(1).shuffle(createIndices(table.patients[rowCount - 1] + 1))
  const folds = Array.from(table.patients, (patient) => patientRanks[patient] % FOLD_COUNT)
  const testedFolds = rowCount > 10_000 ? 1 : FOLD_COUNT
  const takeFoldRows = (isTested: boolean) =>
    Array.from({ length: testedFolds }, (_, fold) =>
      takeTrainingRows(
        table,
        findIndices(rowCount, (row) => (folds[row] === fold) === isTested),
      ),
    )
  return { folds, testedFolds, trainings: takeFoldRows(false), tests: takeFoldRows(true) }
}

export async function benchAgainstLightGbm(
  name: string,
  table: TrainingData,
  ids = ['logitboost'],
) {
  const { folds, testedFolds, trainings, tests } = createFolds(table)
  const { rowCount: trainingRowCount } = trainings[0].frame
  const sharedSettings = {
    leafSize: computeBoostedLeafSize(trainingRowCount),
    bins: computeBinCount(trainingRowCount),
  }
  const timeLightGbm = (searches: boolean) =>
    timePeer('boosting.py', table, { ...sharedSettings, folds, testedFolds, searches })

  const peer = await timeLightGbm(false)
  for (const id of ids) {
    const timing = await timeWork(
      () => trainings.map((training, fold) => fitTrees(id, training).score(tests[fold].frame)),
      (scores) => describeAccuracy(scores, tests),
    )
    reportTiming(`${id}, ${name}`, timing, 'LightGBM', peer)
    if (id === 'rlboost')
      reportTiming(
        `${id}, ${name}`,
        timing,
        'LightGBM and a neighbour search',
        await timeLightGbm(true),
      )
  }
}

export function loadParkinsonByPerson(): TrainingData {
  const table = loadPublicTraining('parkinson-speech.csv.gz')
  // Each person's three recordings follow one another.
  return { ...table, patients: table.patients.map((row) => Math.floor(row / 3)) }
}
