import { assert } from 'vitest'
import { loadDevelopmentData } from '#core/explain/development'
import { explainRegression } from '#core/explain/regression'
import { sigmoid } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { runInProcess } from '../../support/run'
import { createTable } from '../../support/tables'

export type Patient = Record<string, number | string | null>

export function requireDefined<Value>(value: Value | null | undefined): Value {
  assert.exists(value)
  return value
}

/** The risk is U-shaped in sodium, logarithmic in crp, and unrelated to noise. */
export function listPatients(count: number, classCount = 2): Patient[] {
  const random = new Random('explain', count)
  return Array.from({ length: count }, () => {
    const age = 30 + random.below(55)
    const crp = Math.ceil(10 * Math.exp(1 + random.normal())) / 10
    const sodium = Math.round(139 + 5 * random.normal())
    const stage = [0, 0, 0, 1, 1, 1, 2, 2, 3][random.below(9)]
    const logOdds = 0.06 * (age - 75) + 0.6 * Math.log(crp) + 0.02 * (sodium - 139) ** 2
    const isEvent = random.uniform() < sigmoid(logOdds + 0.5 * stage - 1.5)
    return {
      age,
      crp: random.uniform() < 0.1 ? null : crp,
      sodium: random.uniform() < 0.05 ? 999 : sodium,
      stage: random.uniform() < 0.05 ? null : ['I', 'II', 'III', 'IV'][stage],
      noise: random.normal(),
      y: isEvent ? 1 + random.below(classCount - 1) : 0,
    }
  })
}

export async function runCandidate(patients: Patient[], candidate: object, study: object = {}) {
  const names = Object.keys(patients[0])
  const table = createTable(
    Object.fromEntries(names.map((n) => [n, patients.map((patient) => patient[n])])),
  )
  const run = await runInProcess(table, {
    validation: { folds: 2 },
    candidates: [candidate],
    ...study,
  })
  const [{ model, results, folds }] = run.candidates
  const development = loadDevelopmentData(
    table,
    { ...run.summary, study: run.plan.study, candidates: [results] },
    model,
  )
  const risks = predictRisks(model.fitted, development.frame)
  return { plan: run.plan, model, development, folds, risks }
}

export async function explainCandidate(...args: Parameters<typeof runCandidate>) {
  const { model, development, risks } = await runCandidate(...args)
  const explanation = requireDefined(explainRegression(model, development))
  return { explanation, stored: JSON.parse(JSON.stringify(explanation)), risks }
}
