// The random forest beside ranger, and the selectors built on it.
import {
  growForest,
  computeFeaturesPerSplit,
  computeLeafSize,
  prepareForest,
} from '#core/methods/models/trees/forest'
import { OutOfBagVotes } from '#core/methods/models/trees/out-of-bag'
import { PermutationImportance } from '#core/methods/models/trees/permutation-importance'
import { randomForest } from '#core/methods/models/trees/random-forest'
import type { Tree } from '#core/predictors/tree'
import { Random } from '#core/numerics/random'
import { FOREST_SELECTORS } from '#core/methods/selectors/forest/family'
import type { TrainingData } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { loadPublicTraining } from '../../support/public-data'
import { createSyntheticData } from '../../support/synthetic'
import {
  computeScoreError,
  loadLengthOfStay,
  loadRotterdam,
  simulateRegression,
} from '../../support/tree-cohorts'
import { computeErrorRate, fitTrees } from '../../support/trees'
import { reportTiming, timeWork, timePeer } from '../harness'

/** As ranger does, this grows the trees, keeps them and finds the out-of-bag error in one call. */
function computeOutOfBagError(data: TrainingData, treeCount: number, permutes: boolean): number {
  const training = prepareForest(data)
  const random = new Random(1)
  const votes = new OutOfBagVotes(training)
  const importances = permutes ? [new PermutationImportance(training, random)] : []
  const grownTrees: Tree[] = []
  const treeCollector = { observe: (tree: Tree) => grownTrees.push(tree) }
  growForest(training, { trees: treeCount }, random, [treeCollector, votes, ...importances])
  return votes.computeError()
}

async function compareFit(
  name: string,
  training: TrainingData,
  { trees: treeCount = 500, permutes = false } = {},
) {
  const timing = await timeWork(
    () => computeOutOfBagError(training, treeCount, permutes),
    (error) => `out-of-bag error ${error.toFixed(3)}`,
  )
  const peer = await timePeer('forest.R', training, {
    trees: treeCount,
    leafSize: computeLeafSize(training.frame.rowCount, { trees: treeCount }),
    importance: permutes ? 'permutation' : 'none',
  })
  const label = `Forest, ${treeCount} trees${permutes ? ' with permutation importance' : ''}, ${name}`
  reportTiming(label, timing, 'ranger', peer)
}

async function comparePrediction(name: string, training: TrainingData, treeCount = 500) {
  const { score } = fitTrees('random-forest', training, { trees: treeCount })
  const timing = await timeWork(
    () => score(training.frame),
    (scores) => `training error ${computeErrorRate(scores, training).toFixed(3)}`,
  )
  const leafSize = computeLeafSize(training.frame.rowCount, { trees: treeCount })
  const peer = await timePeer('forest.R', training, {
    trees: treeCount,
    leafSize,
    importance: 'none',
    predicts: true,
  })
  reportTiming(`Predicting with ${treeCount} trees, ${name}`, timing, 'ranger', peer)
}

/** The error is the mean squared error, or for survival 1 − Harrell's C. */
async function compareOutcomeFit(name: string, training: TrainingData, treeCount: number) {
  const { frame, followUp, values, outcomeType } = training
  const timing = await timeWork(
    () => randomForest.fitOutOfBag(training, { trees: treeCount }, createTestFitContext()),
    ({ scores }) => `out-of-bag error ${computeScoreError(scores, training).toFixed(3)}`,
  )
  const peer = await timePeer('forest.R', training, {
    trees: treeCount,
    leafSize: computeLeafSize(frame.rowCount, { trees: treeCount }, outcomeType),
    featuresPerSplit: computeFeaturesPerSplit(frame.features.length, true),
    importance: 'none',
    values: values && [...values],
    times: followUp && [...followUp.times],
    events: followUp?.events && [...followUp.events],
  })
  reportTiming(`Forest, ${treeCount} trees, ${name}`, timing, 'ranger', peer)
}

await compareOutcomeFit('Rotterdam (survival)', loadRotterdam(), 40)
await compareOutcomeFit('SUPPORT (length of stay)', loadLengthOfStay(), 100)
await compareOutcomeFit('500 × 20 (continuous)', simulateRegression(500, 1, 20).training, 500)

const parkinson = loadPublicTraining('parkinson-speech.csv.gz')
const arcene = loadPublicTraining('arcene.csv.gz')

await compareFit('Parkinson', parkinson, { permutes: true })
await compareFit('Arcene', arcene)
await compareFit('heart', loadPublicTraining('heart-statlog.csv'))
await compareFit('WDBC', loadPublicTraining('breast-cancer-wdbc.csv'))
await compareFit('dermatology', loadPublicTraining('dermatology.csv'))
const tall = createSyntheticData({ rows: 100_000, numeric: 50, informative: 10 })
await compareFit('100,000 × 50', tall, { trees: 5 })
await compareFit('SRBCT', loadPublicTraining('srbct.csv.gz'))
await compareFit('credit', loadPublicTraining('credit-approval.csv'))
await compareFit('Pima', loadPublicTraining('pima-diabetes.csv'))
await compareFit('mushroom', loadPublicTraining('mushroom.csv'), { trees: 100 })
const fourClasses = createSyntheticData({ rows: 5000, numeric: 20, categorical: 10, classCount: 4 })
await compareFit('5,000 × 30 in four classes', fourClasses, { trees: 50 })

await comparePrediction('heart', loadPublicTraining('heart-statlog.csv'))
await comparePrediction('dermatology', loadPublicTraining('dermatology.csv'))
await comparePrediction('5,000 × 30 in four classes', fourClasses, 50)

for (const [name, training] of Object.entries({ Parkinson: parkinson, Arcene: arcene }))
  for (const method of FOREST_SELECTORS)
    reportTiming(
      `${method.id}, ${name}`,
      await timeWork(
        () => method.fit(training, method.parameters.parse({}), createTestFitContext()),
        ({ keptCount }) => `keeps ${keptCount}`,
      ),
    )
