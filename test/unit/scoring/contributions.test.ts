import { assert, describe, expect, test } from 'vitest'
import { servesOutcomeType } from '#core/contracts/method'
import { TREE_MODELS } from '#core/methods/models/trees/family'
import { logit } from '#core/numerics/log-odds'
import { sum } from '#core/numerics/vectors'
import { buildModelFeatures, predictRisks } from '#core/predictors/fitted-pipeline'
import { findMethod, MODELS } from '#core/registry/methods'
import { computeAdditiveOutputs } from '#core/scoring/additive-outputs'
import { computeContributions, createReferencePatient } from '#core/scoring/contributions'
import { estimateShapleyValues } from '#core/scoring/sampled-shapley'
import { takeRows } from '#core/table/frame'
import { serializeModel, openModelFile } from '#main/files/model-file'
import { runInProcess } from '../../support/run'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createTable } from '../../support/tables'

async function fit(method: string, classCount: number) {
  const training = createSyntheticData({ rows: 60, numeric: 2, categorical: 1, classCount })
  const candidates = [{ model: { method }, preprocess: { scale: 'range' } }]
  const run = await runInProcess(createTable(toColumns(training)), {
    validation: { folds: 2 },
    candidates,
  })
  const { model } = openModelFile(serializeModel(run.candidates[0].model), 'm')
  return { model, rows: takeRows(training.frame, Int32Array.of(0, 1, 2)) }
}

const CLASSIFIERS = MODELS.filter((model) => servesOutcomeType(model, 'classification'))

describe.each(CLASSIFIERS.map(({ id }) => id))('%s', (method) => {
  test.each([2, 3])('sums from the baseline to the risk, of %i classes', async (classCount) => {
    const { model, rows } = await fit(method, classCount)
    const risks = predictRisks(model.fitted, rows)
    const explained = computeContributions(model, rows, 1)
    explained.values.forEach((values, row) =>
      expect(explained.baseline + sum(values)).toBeCloseTo(risks[row * classCount + 1], 10),
    )
    expect(computeContributions(model, takeRows(rows, Int32Array.of(2)), 1).values[0]).toEqual(
      explained.values[2],
    )
    expect(explained.method === 'trees').toBe(TREE_MODELS.some(({ id }) => id === method))
    if (explained.method === 'sampled') return

    // The parts must give the model's own scores before any rounding is spread over them.
    const { fitted } = model
    const frame = buildModelFeatures(fitted, rows)
    const additive = computeAdditiveOutputs(
      fitted,
      frame,
      buildModelFeatures(fitted, createReferencePatient(fitted)),
    )
    assert(additive && fitted.model)
    const outputs = additive.baselineOutputs.map((baseline, k, all) => {
      const selector = all.map((_, output) => +(output === k))
      return baseline + sum(additive.computeParts(0, selector))
    })
    const scores = findMethod(MODELS, method).score(fitted.model.state, frame)
    additive.toScores(outputs).forEach((score, k) => expect(score).toBeCloseTo(scores[k], 8))
  })
})

test('a regression’s contributions are in the ratio of its changes in log-odds', async () => {
  const { model, rows } = await fit('elastic-net', 2)
  const { baseline, risks, values } = computeContributions(model, rows, 1)
  const slope = (risks[0] - baseline) / (logit(risks[0]) - logit(baseline))
  model.predictors.forEach(({ name }, index) => {
    const singleFeaturePatient = createReferencePatient(model.fitted)
    singleFeaturePatient.columns[index][0] =
      rows.columns[rows.features.findIndex((feature) => feature.name === name)][0]
    const change = logit(predictRisks(model.fitted, singleFeaturePatient)[1]) - logit(baseline)
    expect(values[0][index]).toBeCloseTo(slope * change, 7)
  })
})

test('sampling comes close to Shapley values taken over every subset', async () => {
  const { model, rows } = await fit('naive-bayes', 2)
  const { fitted } = model
  const predictSubsetRisk = (subset: number) => {
    const patient = createReferencePatient(fitted)
    for (const index of [0, 1, 2])
      if (subset & (1 << index)) patient.columns[index][0] = rows.columns[index][0]
    return predictRisks(fitted, patient)[1]
  }
  const typical = buildModelFeatures(fitted, createReferencePatient(fitted))
  const sampled = estimateShapleyValues(
    fitted,
    { frame: buildModelFeatures(fitted, rows), row: 0, typical },
    (risks) => risks.filter((_, index) => index % 2 === 1),
  )
  for (const index of [0, 1, 2]) {
    const featureBit = 1 << index
    const subsetsWithoutFeature = [0, 1, 2, 3, 4, 5, 6, 7].filter(
      (subset) => !(subset & featureBit),
    )
    const getWeight = (subset: number) =>
      subset === 0 || subset === 7 - featureBit ? 1 / 3 : 1 / 6
    const exact = sum(
      subsetsWithoutFeature.map(
        (set) => getWeight(set) * (predictSubsetRisk(set | featureBit) - predictSubsetRisk(set)),
      ),
    )
    expect(Math.abs(sampled[index] - exact)).toBeLessThan(0.02)
  }
})
