import { expect, test } from 'vitest'
import { knn } from '#core/methods/models/neighbours/knn'
import { computeNoisePrior } from '#core/neighbours/noise-prior'
import { findRecordsToRecheck } from '#core/neighbours/records-to-recheck'
import { softmax } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { createIndices, findIndices, sum } from '#core/numerics/vectors'
import { takeRows, takeTrainingRows, type TrainingData } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'
import { expectClose, expected, numeric } from './oracle'

const computePriors = (training: TrainingData, plainVotes: boolean, neighbours = 5) => [
  ...computeNoisePrior(training, { neighbours, plainVotes }).priors,
]

test('noise priors match scikit-learn’s neighbours, with a cap for the rare class', () => {
  expectClose(computePriors(numeric, true), expected.plainPrior)
  const capped = expected.balancedPrior.map((w, row) =>
    Math.min(w, expected.y[row] === 2 ? 0.25 : 1),
  )
  expectClose(computePriors(numeric, false), capped)
})

test('rows of one patient are not neighbours of each other', () => {
  const training = createTrainingData({ x: [0, 0, 1, 2] }, [1, 1, 0, 0])
  training.patients[1] = 0
  expect([computePriors(training, true, 1)[0], computePriors(training, false, 1)[0]]).toEqual([
    0, 1,
  ])
})

function computeOutOfFoldRisks(training: TrainingData) {
  const { frame, classCount } = training
  const risks = new Float64Array(frame.rowCount * classCount)
  for (let fold = 0; fold < 5; fold++) {
    const rows = (isTest: boolean) =>
      findIndices(frame.rowCount, (i) => (i % 5 === fold) === isTest)
    const settings = knn.parameters.parse({ neighbours: 25 })
    const state = knn.fit(takeTrainingRows(training, rows(false)), settings, createTestFitContext())
    const tested = softmax(knn.score(state, takeRows(frame, rows(true))), classCount)
    rows(true).forEach((row, i) =>
      risks.set(tested.subarray(i * classCount, (i + 1) * classCount), row * classCount),
    )
  }
  return risks
}

/** Swaps the labels of as many rows in each class as make up a tenth of the events. */
function injectLabelErrors(training: TrainingData, random: Random) {
  const { outcome } = training
  const classes = [0, 1].map((k) => findIndices(outcome.length, (row) => outcome[row] === k))
  const count = Math.round(classes[1].length / 10)
  const flippedRows = new Set(classes.flatMap((rows) => [...random.shuffle(rows).slice(0, count)]))
  for (const row of flippedRows) outcome[row] = 1 - outcome[row]
  return flippedRows
}

// Counts are by recorded class, over ten tables. docs/methods/neighbours.md reports them.
test.each([
  { outcome: 'common', imbalance: 0, leastPrecision: [0.7, 0.7] },
  { outcome: 'rare', imbalance: 11, leastPrecision: [0.15, 0.7] },
])(
  'planted errors fill the list with a $outcome outcome',
  ({ imbalance, leastPrecision: minPrecision }) => {
    const counts = [0, 1].map(() => ({ planted: 0, listed: 0, right: 0, rightInFirstFive: 0 }))
    for (let seed = 1; seed <= 10; seed++) {
      const training = createSyntheticData({ rows: 1000, strength: 4, imbalance, seed })
      const flippedRows = injectLabelErrors(training, new Random(seed))
      const records = findRecordsToRecheck(training, computeOutOfFoldRisks(training))
      counts.forEach((count, k) => {
        const listed = records.filter(({ recordedClass }) => recordedClass === k)
        const isTruePositive = listed.map(({ row }) => Number(flippedRows.has(row)))
        count.planted += flippedRows.size / 2
        count.listed += listed.length
        count.right += sum(isTruePositive)
        count.rightInFirstFive += sum(isTruePositive.slice(0, 5))
      })
    }
    counts.forEach(({ right, listed }, k) =>
      expect(right / listed).toBeGreaterThan(minPrecision[k]),
    )
    expect(counts).toMatchSnapshot()
  },
)

test('a record comes with its suggested class and neighbours, unless it was never tested', () => {
  const truth = createIndices(60).map((row) => Math.floor(row / 20))
  const training = createTrainingData(
    { x: truth.map((k, row) => 100 * k + row) },
    truth.with(5, 2).with(30, 0),
  )
  const risks = computeOutOfFoldRisks(training).fill(NaN, 30 * 3, 31 * 3)
  const records = findRecordsToRecheck(training, risks)
  expect(records).toMatchObject([{ row: 5, recordedClass: 2, suggestedClass: 0, noisePrior: 1 }])
  expect(records[0].neighbours.map(({ classIndex }) => classIndex)).toEqual([0, 0, 0, 0, 0])
})

test('uninformative risks list no records', () => {
  const risks = Float64Array.from(createIndices(270), (index) => [50, 27, 13][index % 3] / 90)
  expect(findRecordsToRecheck(numeric, risks)).toEqual([])
})
