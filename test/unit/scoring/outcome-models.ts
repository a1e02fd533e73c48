// Survival and continuous models of the cohorts of test/oracle/model-updating.R.
import { expect } from 'vitest'
import { scoreTable } from '#core/bedside/batch'
import { recalibrateModel } from '#core/external/recalibrate'
import { validateExternally } from '#core/external/validate'
import type { Model } from '#core/model/model'
import { NO_MAPPING, type ExternalPlan, type Recalibration } from '#core/model/requests'
import { openModelFile, serializeModel } from '#main/files/model-file'
import oracle from '../../oracle/expected/model-updating.json'
import { createTable } from '../../support/tables'
import { fitClinicModel } from './clinic'

export { oracle }
export type Columns = Parameters<typeof createTable>[0]

export const SURVIVAL_STUDY = {
  horizon: { followUp: 'time', time: oracle.horizons, unit: 'months' },
}
const PLAN: ExternalPlan = {
  mapping: NO_MAPPING,
  outcome: 'y',
  classes: [0, 1].map((classIndex) => ({ level: String(classIndex), classIndex })),
  patientId: null,
  followUp: 'time',
  prevalence: null,
}

export const reopenModel = (model: Model) => openModelFile(serializeModel(model), 'm').model

export async function fitModel(method: string | object, study: object) {
  const candidates = [{ model: typeof method === 'string' ? { method } : method }]
  const settings = { predictors: ['age', 'marker'], candidates, ...study }
  return reopenModel(await fitClinicModel(oracle.development as never, settings))
}

export function scoreColumns(model: Model, { age, marker }: Columns) {
  const columns = [age, marker].map((values) => Array.from(values, (value) => String(value ?? '')))
  const patients = { names: ['age', 'marker'], columns, rowCount: age.length }
  return { ...patients, ...scoreTable(model, patients, {}, []) }
}

const toDataset = (columns: Columns) => ({ name: 'B', hash: 'b', table: createTable(columns) })

export const validateOn = (model: Model, columns: Columns, plan: Partial<ExternalPlan> = {}) =>
  validateExternally(model, toDataset(columns), { ...PLAN, ...plan })

export function recalibrateOn(
  model: Model,
  columns: Columns,
  method: Recalibration,
  plan: Partial<ExternalPlan> = {},
) {
  const metadata = { name: 'child', createdAt: '', appVersion: '0', parentChecksum: '' }
  const request = { ...metadata, method, plan: { ...PLAN, ...plan } }
  return reopenModel(recalibrateModel(model, toDataset(columns), request))
}

/** `expected` has a row for each of the first external patients, and a column for each horizon. */
export function expectHorizonRisks(model: Model, expected: number[][], digits: number) {
  const { horizons } = scoreColumns(model, oracle.external)
  expected.forEach((risks, row) =>
    risks.forEach((risk, index) => expect(horizons?.risks[index][row]).toBeCloseTo(risk, digits)),
  )
}
