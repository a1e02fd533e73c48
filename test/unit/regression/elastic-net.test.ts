import { expect, test } from 'vitest'
import { elasticNet } from '#core/methods/models/regression/elastic-net'
import { toEquation, type LinearModel } from '#core/predictors/linear-model'
import { computeNetDiagnostics } from '#core/methods/models/regression/net-findings'
import { NetPath } from '#core/methods/models/regression/net-path'
import { softmax } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { createIndices, mean, standardDeviation } from '#core/numerics/vectors'
import { lasso } from '#core/methods/selectors/lasso/lasso'
import { getTermColumn, getTermName, listDesignTerms } from '#core/table/design'
import type { TrainingData } from '#core/table/frame'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData } from '../../support/synthetic'
import { computeMaxDifference } from './oracle-cases'

const predictRisks = (model: LinearModel, { frame, classCount }: TrainingData) =>
  softmax(elasticNet.score(model, frame), classCount)

test.each([...createIndices(32)])('a fit meets the KKT conditions (seed %i)', (seed) => {
  const random = new Random('kkt', seed)
  const [rowCount, classCount] = [25 + random.below(80), 2 + random.below(3)]
  const training = createSyntheticData({
    rows: rowCount,
    classCount,
    numeric: 1 + random.below(60),
    categorical: random.below(5),
    strength: 3,
    seed,
  })
  const { frame, outcome } = training
  const [alpha, lambda] = [[0, 0.1, 0.5, 1][seed % 4], 10 ** (-7 * random.uniform())]
  const model = elasticNet.fit(training, { alpha, lambda }, createTestFitContext())
  const risks = predictRisks(model, training)
  const { terms } = toEquation(model, frame.features)

  let maxViolation = 0
  for (const term of listDesignTerms(frame.features)) {
    const values = getTermColumn(frame, term)
    const [centre, deviation] = [mean(values), standardDeviation(values)]
    const fitted = terms.find(({ name }) => name === getTermName(frame.features, term))
    for (let k = classCount === 2 ? 1 : 0; k < classCount; k++) {
      const beta = (fitted?.coefficients[k] ?? 0) * deviation
      const products = values.map(
        (x, row) => (x - centre) * (Number(outcome[row] === k) - risks[row * classCount + k]),
      )
      const scaledGradient = mean(products) / deviation / lambda - (1 - alpha) * beta
      maxViolation = Math.max(
        maxViolation,
        beta
          ? Math.abs(scaledGradient - alpha * Math.sign(beta))
          : Math.abs(scaledGradient) - alpha,
      )
    }
  }
  expect(maxViolation).toBeLessThan(1e-2)
})

test('settings in any order, with mixed α, give what single fits give', () => {
  const training = createSyntheticData({ categorical: 2, classCount: 3 })
  const settings = [1, 0, 0.3].flatMap((alpha) =>
    [1e-4, 5, 0.1, 0.099999, 0.099998, 0.002, 0.002].map((lambda) => ({ alpha, lambda })),
  )
  const models = [...new NetPath(training).walk(settings)]
  settings.forEach((setting, index) => {
    const single = elasticNet.fit(training, setting, createTestFitContext())
    expect(
      computeMaxDifference(predictRisks(models[index], training), predictRisks(single, training)),
    ).toBeLessThan(1e-3)
  })
})

test('a column’s origin and unit change no risk', () => {
  const [plain, transformed] = [createSyntheticData(), createSyntheticData()]
  transformed.frame.columns[0] = transformed.frame.columns[0].map((value) => 1e9 + 10 * value)
  const [before, after] = [plain, transformed].map((training) =>
    predictRisks(
      elasticNet.fit(training, { alpha: 0.5, lambda: 0.01 }, createTestFitContext()),
      training,
    ),
  )
  expect(computeMaxDifference(before, after)).toBeLessThan(1e-5)
})

test('the path’s traces pass through the chosen model', () => {
  const training = createSyntheticData({ numeric: 30, categorical: 2 })
  const setting = new NetPath(training).settings(0.5)[25]
  const { table, path } = computeNetDiagnostics(
    elasticNet.fit(training, setting, createTestFitContext()),
    training,
    setting,
  )
  expect([path.termCounts[0], path.lambdas[25], path.traces.length]).toEqual([
    0,
    setting.lambda,
    20,
  ])
  expect(path.traces[0].name).toBe(table.terms[0].name)
  expect(Math.abs(path.traces[0].coefficients[1][25])).toBeCloseTo(table.terms[0].size, 2)
})

test.each([2, 3])('with %i classes, the lasso ranks planted features first', (classCount) => {
  const training = createSyntheticData({ rows: 300, numeric: 60, categorical: 2, classCount })
  const { order, keptCount, scores } = lasso.fit(training, { alpha: 1 }, createTestFitContext())
  expect([...order.slice(0, 5).sort()]).toEqual([0, 1, 2, 60, 61])
  expect(keptCount).toBeLessThan(45)
  expect([scores[order[keptCount - 1]] > 0, scores[order[keptCount]]]).toEqual([true, 0])
})
