import { expect, test } from 'vitest'
import { computeAuc } from '#core/explain/auc'
import { takeClassRisks } from '#core/metrics/risks'
import { summariseContributions } from '#core/explain/contribution-summary'
import {
  createImportanceJobs,
  MAX_PERMUTED_PREDICTORS,
  poolImportance,
  computeSplitImportance,
} from '#core/explain/importance'
import { Random } from '#core/numerics/random'
import { gather, mean, sum } from '#core/numerics/vectors'
import type { RunPlan } from '#core/run/plan'
import { requireDefined, listPatients, runCandidate, type Patient } from './cohort'

const ignoreProgress = (): void => {}
const computeSplitImportances = (plan: RunPlan) =>
  createImportanceJobs(plan, plan.candidates[0].name).map((job) =>
    computeSplitImportance(job, ignoreProgress),
  )

/** Only the first column is informative: the classes are normal, 1.5 deviations apart. */
function simulateShiftedPatients(rowCount: number, columnCount: number): Patient[] {
  const random = new Random('shifted')
  return Array.from({ length: rowCount }, (_, row) => {
    const y = row % 2
    const cells = Array.from({ length: columnCount }, (_, index) => [
      `g${index}`,
      random.normal() + (index === 0 ? 1.5 * y : 0),
    ])
    return { ...Object.fromEntries(cells), y }
  })
}

test('importance refits the same models that the run tested, on the first repeat', async () => {
  const candidate = {
    rebalance: { method: 'smote' },
    model: { method: 'random-forest', trees: 10 },
  }
  const validation = { folds: 2, repeats: 2, trainingLabelNoise: 0.1 }
  const { plan, folds, development } = await runCandidate(listPatients(150), candidate, {
    validation,
  })
  const tested = folds
    .filter(({ repeat }) => repeat === 0)
    .map(({ rows, risks }) =>
      computeAuc(takeClassRisks(risks, 2, 1), gather(development.outcome, rows), 1),
    )
  expect(computeSplitImportances(plan).map(({ score }) => score)).toEqual(tested)
})

test('shuffling the only useful predictor costs all of the AUC above ½, on a tall table', async () => {
  const { plan } = await runCandidate(simulateShiftedPatients(6000, 3), {
    model: { method: 'logistic' },
  })
  const [first, ...others] = poolImportance(computeSplitImportances(plan)).predictors
  // The best AUC is Φ(1.5 / √2) = 0.856.
  expect(first.name).toBe('g0')
  expect(Math.abs(first.value - 0.356)).toBeLessThan(0.025)
  for (const { value } of others) expect(Math.abs(value)).toBeLessThan(0.005)
})

test('a forest that has memorised noise gives it no importance', async () => {
  const noise = simulateShiftedPatients(600, 4).map((patient) => ({ ...patient, g0: 0 }))
  const { plan } = await runCandidate(noise, { model: { method: 'random-forest', trees: 20 } })
  const { predictors } = poolImportance(computeSplitImportances(plan))
  expect(Math.abs(mean(predictors.map(({ value }) => value)))).toBeLessThan(0.04)
})

test('on a wide table only the strongest predictors are shuffled, in at most ten splits', async () => {
  const candidate = { model: { method: 'elastic-net', alpha: 0, lambda: 1 } }
  const validation = { method: 'splits', testFraction: 0.3, repeats: 11 }
  const { plan } = await runCandidate(simulateShiftedPatients(80, 130), candidate, { validation })
  const splits = computeSplitImportances(plan)
  expect(splits.map(({ decreases }) => decreases.size)).toEqual(
    new Array(10).fill(MAX_PERMUTED_PREDICTORS),
  )
  const { isScreened, predictors } = poolImportance(splits)
  expect([isScreened, predictors[0].name]).toEqual([true, 'g0'])
})

test('the summary’s contributions add up to each row’s risk, and follow the values', async () => {
  const { model, development, risks } = await runCandidate(listPatients(95, 3), {
    model: { method: 'logistic' },
  })
  const {
    baseline,
    predictors,
    rowCount: rows,
  } = summariseContributions(model, development.frame, 2, ignoreProgress)
  expect(rows).toBe(95)
  for (let row = 0; row < rows; row++)
    expect(baseline + sum(predictors.map(({ values }) => values[row]))).toBeCloseTo(
      risks[3 * row + 2],
      9,
    )
  const { values, inputs } = requireDefined(predictors.find(({ name }) => name === 'age'))
  const meanAge = mean(inputs.map(Number))
  const computeMeanContribution = (isOlder: boolean): number =>
    mean(values.filter((_, row) => Number(inputs[row]) > meanAge === isOlder))
  expect(computeMeanContribution(true)).toBeGreaterThan(computeMeanContribution(false))
})
