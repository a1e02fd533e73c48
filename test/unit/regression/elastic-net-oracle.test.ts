import { describe, expect, test } from 'vitest'
import { elasticNet } from '#core/methods/models/regression/elastic-net'
import type { LinearModel } from '#core/predictors/linear-model'
import { softmax } from '#core/numerics/log-odds'
import { createTestFitContext } from '../../support/context'
import { computeMaxDifference, listOracleCases } from './oracle-cases'

interface Expected {
  fits: { alpha: number; positions: number[]; lambdas: number[]; risks: number[][] }[]
}

describe.each(listOracleCases<Expected>('elastic-net'))('$title', ({ training, heldOut, fits }) => {
  const predictRisks = (model: LinearModel) =>
    softmax(elasticNet.score(model, heldOut), training.classCount)

  describe.each(fits)('α = $alpha', ({ alpha, positions, lambdas, risks }) => {
    const settings = elasticNet.settings?.(training, { alpha }) ?? []

    test('the values of λ are glmnet’s', () => {
      expect(settings).toHaveLength(100)
      positions.forEach((index, i) =>
        expect(Number(settings[index].lambda) / lambdas[i]).toBeCloseTo(1, 8),
      )
    })

    test('a fit at one λ gives glmnet’s risks', () => {
      lambdas.forEach((lambda, i) => {
        const model = elasticNet.fit(training, { alpha, lambda }, createTestFitContext())
        expect(computeMaxDifference(predictRisks(model), risks[i])).toBeLessThan(1e-4)
      })
    })

    test('the path gives glmnet’s risks, and nearly so past its early end', () => {
      const models = [
        ...(elasticNet.fitAllSettings?.(training, settings, createTestFitContext()) ?? []),
      ]
      positions.forEach((index, i) =>
        expect(computeMaxDifference(predictRisks(models[index]), risks[i])).toBeLessThan(
          models[index] === models[index - 1] ? 1e-2 : 1e-3,
        ),
      )
    })
  })
})
