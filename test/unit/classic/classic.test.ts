import { describe, expect, test } from 'vitest'
import { CLASSIC_MODELS } from '#core/methods/models/classic/family'
import { lda } from '#core/methods/models/classic/lda'
import { mlp } from '#core/methods/models/classic/mlp'
import { naiveBayes } from '#core/methods/models/classic/naive-bayes'
import { trainNetwork } from '#core/methods/models/classic/network'
import { planEpochs } from '#core/methods/models/classic/passes'
import { trainPerceptron } from '#core/methods/models/classic/perceptron'
import { plsDa } from '#core/methods/models/classic/pls-da'
import { sgdSvm } from '#core/methods/models/classic/sgd-svm'
import { softmax } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { argMax, dot, createIndices, findIndices, mean } from '#core/numerics/vectors'
import type { ModelMethod } from '#core/contracts/method'
import { takeRows, takeTrainingRows, type TrainingData } from '#core/table/frame'
import { fitScaling } from '#core/table/standardise'
import tables from '../../oracle/expected/classic.json'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'

function expectClose(actual: ArrayLike<number>, expected: number[], digits = 7) {
  expect(Array.from(actual)).toEqual(expected.map((value) => expect.closeTo(value, digits)))
}

describe.each(tables)('against scikit-learn: $name', (table) => {
  const rowCount = table.outcome.length
  function splitTable(extraColumns = {}) {
    const outcome = table.codes.map((_, row) => table.outcome[row] ?? 0)
    const all = createTrainingData(
      { ...Object.fromEntries(table.columns.entries()), ...extraColumns },
      outcome,
    )
    const weights = Float64Array.from(table.counts)
    return {
      training: { ...takeTrainingRows(all, createIndices(rowCount)), weights },
      later: takeRows(all.frame, createIndices(outcome.length).slice(rowCount)),
    }
  }
  const { training, later: testFrame } = splitTable()
  const { classCount } = training
  const scaling = fitScaling(training.frame)
  const inOrder = {
    ...planEpochs(training, new Random(1)),
    getRowOrder: () => createIndices(rowCount),
  }
  const signs = Float64Array.from(table.outcome, (k) => (k === (classCount > 2 ? 0 : 1) ? 1 : -1))

  test.each(table.lda)('lda with shrinkage $shrinkage', ({ shrinkage, risks }) => {
    const scores = lda.score(lda.fit(training, { shrinkage }, createTestFitContext()), testFrame)
    expectClose(softmax(scores, classCount), risks.flat())
  })

  test.each(table.pls)('pls-da with $components components', ({ components, signs }) => {
    const scores = plsDa.score(
      plsDa.fit(training, { components }, createTestFitContext()),
      testFrame,
    )
    const margins = classCount > 2 ? scores : scores.filter((_, index) => index % 2 === 1)
    expectClose(
      margins.map((margin) => margin / 2),
      signs.flat(),
    )
  })

  test('naive Bayes with numbers and categories', () => {
    const mixed = splitTable({ level: table.codes.map(String) })
    const state = naiveBayes.fit(
      mixed.training,
      { varianceSmoothing: 0.05, pseudoCount: 1 },
      createTestFitContext(),
    )
    expectClose(softmax(naiveBayes.score(state, mixed.later), classCount), table.bayes.flat())
  })

  test('the averaged perceptron', () => {
    expectClose(trainPerceptron(inOrder, signs, 6), table.perceptron)
  })

  test.each(table.hinge)(
    'sgd-svm nears the exact optimum at λ = $lambda',
    ({ lambda, objective }) => {
      const computeObjective = (epochs?: number) => {
        const state = sgdSvm.fit(training, { lambda, epochs }, createTestFitContext())
        const plane = state.model.problems[0].fit as Float64Array
        const weights = plane.subarray(0, -1)
        const losses = inOrder.rows.map(
          (row, index) =>
            inOrder.rowWeights[index] *
            Math.max(0, 1 - signs[index] * (dot(weights, row) + plane[weights.length])),
        )
        return mean(losses) + (lambda / 2) * dot(weights, weights)
      }
      expect(computeObjective() - objective).toBeLessThan(0.01)
      expect(Math.abs(computeObjective(2000) - objective)).toBeLessThan(0.002)
    },
  )

  if (table.network) {
    const { start, risks } = table.network
    test('the network takes the same steps from the same start', () => {
      const [hidden, output] = start.map((units) => ({
        weights: units.map((weights) => Float64Array.from(weights)),
        biases: new Float64Array(units.length),
      }))
      const network = { hidden, output }
      trainNetwork(network, inOrder, { epochs: 25, learningRate: 0.02, decay: 2 })
      expectClose(softmax(mlp.score({ scaling, network }, testFrame), classCount), risks.flat())
    })
  }
})

function computeHeldOutAccuracy(method: ModelMethod, all: TrainingData) {
  const takeHalf = (parity: number) =>
    takeTrainingRows(
      all,
      findIndices(all.frame.rowCount, (row) => row % 2 === parity),
    )
  const { frame, outcome, classCount } = takeHalf(1)
  const scores = method.score(
    method.fit(takeHalf(0), method.parameters.parse({}), createTestFitContext()),
    frame,
  )
  return mean(
    outcome.map(
      (k, row) => +(argMax(scores.subarray(row * classCount, (row + 1) * classCount)) === k),
    ),
  )
}

describe.each(CLASSIC_MODELS)('$id', (method) => {
  const defaults = method.parameters.parse({})

  test('sharing work between settings changes no fit', () => {
    const training = createSyntheticData({ classCount: 3, categorical: 1 })
    const settings = method.settings?.(training, defaults) ?? [{ epochs: 2 }, defaults]
    expect([
      ...(method.fitAllSettings?.(training, settings, createTestFitContext()) ?? []),
    ]).toEqual(settings.map((setting) => method.fit(training, setting, createTestFitContext())))
  })

  test('finds a signal spread over more columns than rows', () => {
    const random = new Random('wide')
    const outcome = Array.from({ length: 120 }, () => random.below(3))
    const drawColumn = (j: number) => outcome.map((k) => random.normal() + +(j % 6 === k))
    const columns = Object.fromEntries(Array.from({ length: 400 }, (_, j) => [j, drawColumn(j)]))
    expect(computeHeldOutAccuracy(method, createTrainingData(columns, outcome))).toBeGreaterThan(
      0.9,
    )
  })

  test('a long file sorted by outcome is learned as well as a mixed one', () => {
    const mixed = createSyntheticData({ rows: 6000, strength: 3 })
    const byOutcome = createIndices(6000).sort((a, b) => mixed.outcome[a] - mixed.outcome[b])
    const sorted = takeTrainingRows(mixed, byOutcome)
    expect(computeHeldOutAccuracy(method, sorted)).toBeGreaterThan(
      computeHeldOutAccuracy(method, mixed) - 0.03,
    )
  })

  test('a level absent from the training rows has no effect', () => {
    const training = createSyntheticData({ categorical: 1 })
    training.frame.features[6].levels?.push('d', 'e')
    const state = method.fit(training, defaults, createTestFitContext())
    const scoreLevel = (level: number) => {
      const frame = takeRows(training.frame, createIndices(5))
      frame.columns[6].fill(level)
      return method.score(state, frame)
    }
    expect(scoreLevel(3).every(Number.isFinite)).toBe(true)
    expect(scoreLevel(3)).toEqual(scoreLevel(4))
  })
})

test('the network learns an interaction that no linear model can', () => {
  const random = new Random('interaction')
  const [a, b] = [0, 1].map(() => Array.from({ length: 800 }, () => random.normal()))
  const training = createTrainingData(
    { a, b },
    a.map((value, row) => +(value * b[row] > 0)),
  )
  expect(computeHeldOutAccuracy(mlp, training)).toBeGreaterThan(0.9)
  expect(computeHeldOutAccuracy(lda, training)).toBeLessThan(0.7)
})

test('lda refuses only a table that is both very long and very wide', () => {
  expect(() => lda.checkSize?.({ rows: 200, terms: 100_000, classCount: 2 }, {})).not.toThrow()
  expect(() => lda.checkSize?.({ rows: 5000, terms: 5000, classCount: 2 }, {})).toThrow('tooLarge')
})
