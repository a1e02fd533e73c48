import { describe, expect, test } from 'vitest'
import { computeTermChanges } from '#core/explain/contrasts'
import { fitForEffects } from '#core/explain/inference/model-fits'
import { estimateContrast } from '#core/explain/inference/term-fits'
import { evaluateEffect, toAdditiveModel } from '#core/explain/effects'
import { explainRegression } from '#core/explain/regression'
import { Random } from '#core/numerics/random'
import { mean } from '#core/numerics/vectors'
import { buildModelFeatures } from '#core/predictors/fitted-pipeline'
import { scoreLinear } from '#core/predictors/linear-model'
import oracle from '../../oracle/expected/additive.json'
import { runCandidate } from '../explain/cohort'

const { data, expected } = oracle
const CANDIDATE = { model: { method: 'additive' } }
const patients = data.y.map((_, row) =>
  Object.fromEntries(Object.entries(data).map(([name, values]) => [name, values[row]])),
)
const predictors = ['sodium', 'age', 'noise']
const STUDIES = {
  classification: { predictors },
  regression: { predictors, outcome: 'value' },
  survival: { predictors, outcome: 'status', horizon: { followUp: 'time', time: 24 } },
}
/** The mean absolute difference, apart from a constant. */
function computeSpread(a: number[], b: number[]) {
  const differences = a.map((value, row) => value - b[row])
  const centre = mean(differences)
  return mean(differences.map((difference) => Math.abs(difference - centre)))
}

describe.each(Object.entries(STUDIES))('%s', (outcomeType, study) => {
  test('follows mgcv, and is as near to the truth', async () => {
    const { model, development } = await runCandidate(patients, CANDIDATE, study)
    const { fitted } = model
    const allScores = scoreLinear(fitted.model.state, buildModelFeatures(fitted, development.frame))
    const scores = [...allScores].filter(
      (_, index) => model.classes.length === 1 || index % 2 === 1,
    )
    const peer = expected[outcomeType]
    expect(computeSpread(scores, peer.scores)).toBeLessThan(0.15)
    expect(computeSpread(scores, data.truth)).toBeLessThan(
      computeSpread(peer.scores, data.truth) + 0.04,
    )

    const [sodium] = toAdditiveModel(model).effects
    const [from, to] = evaluateEffect(sodium, [139, 146])
    const { fits } = fitForEffects(model, [sodium], development)
    const changes = computeTermChanges(sodium, 139, 146)
    const { standardError } = estimateContrast(fits, changes, model.classes.length - 1)
    expect(Math.abs(to - from - peer.effect)).toBeLessThan(peer.standardError)
    expect(Math.abs(Math.log(standardError / peer.standardError))).toBeLessThan(0.25)
    expect(explainRegression(model, development).curves[0].predictor).toBe('sodium')
  })
})

test('most straight effects stay straight, also when every patient is repeated', async () => {
  const random = new Random('straight')
  const straight = Array.from({ length: 300 }, (_, id) => {
    const values = Array.from({ length: 12 }, () => random.normal())
    const y = values[0] + 0.5 * values[1] + random.normal()
    return { ...Object.fromEntries(values.map((value, j) => [`x${j}`, value])), id, y }
  })
  const repeated = [...straight, ...straight, ...straight]
  for (const rows of [straight, repeated]) {
    const { development } = await runCandidate(rows, CANDIDATE, { patientId: 'id' })
    const degrees = development.findings.curves.map(({ degreesOfFreedom }) => degreesOfFreedom)
    expect(degrees.filter((value) => value === 0).length).toBeGreaterThanOrEqual(7)
    expect(mean(degrees)).toBeLessThan(0.5)
  }
})
