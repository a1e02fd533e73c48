import { expect, test } from 'vitest'
import { getPredictor } from '#core/predictors/registry'
import { MODELS } from '#core/registry/methods'

test.each(MODELS)('a saved $id model is scored by the predictor that fitted it', (method) => {
  const { state, score } = getPredictor(method.id)
  expect(state).toBe(method.state)
  expect(score).toBe(method.score)
})
