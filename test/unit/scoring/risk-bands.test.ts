import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { createTranslator } from '#core/base/translator'
import { scoreTable } from '#core/bedside/batch'
import { recalibrateModel } from '#core/external/recalibrate'
import { validateExternally } from '#core/external/validate'
import { NO_MAPPING } from '#core/model/requests'
import { mean } from '#core/numerics/vectors'
import { openStoredModel, serializeModel } from '#main/files/model-file'
import { serializeScores } from '#main/files/scored-csv'
import { createTable } from '../../support/tables'
import { runWardStudy, WARD_OUTCOMES } from '../../support/ward-cohort'
import { createClinicColumns, CREATININE, fitClinicModel, scoreRows } from './clinic'

const riskBands = { cutoffs: [0.15, 0.4], advice: ['Discharge', '', '=Admit'] }
const model = await fitClinicModel(undefined, { riskBands })

test("a study's bands reach the model file and the scored rows", () => {
  const saved = openStoredModel(serializeModel(model)).model
  expect(saved.riskBands).toMatchObject({ ...riskBands, validation: { isPostHoc: false } })
  const patients = {
    names: ['age', CREATININE, 'smoker'],
    columns: [
      ['31', '88', 'old'],
      ['50', '190', '50'],
      ['no', 'yes', 'no'],
    ],
    rowCount: 3,
  }
  const batch = { ...patients, ...scoreTable(saved, patients, {}, []) }
  const csv = serializeScores(batch, createTranslator('en')).toString().trim()
  expect(Papa.parse(csv, { header: true }).data).toMatchObject([
    { risk_band: 'low', advice: 'Discharge' },
    { risk_band: 'high', advice: "'=Admit" },
    { risk_band: '', advice: '' },
  ])
})

test('external validation and recalibration measure the bands in their own cohort', () => {
  const columns = createClinicColumns(600, { seed: 2, sicker: 1.5 })
  const dataset = { name: 'B', hash: 'b', table: createTable(columns) }
  const classes = [0, 1].map((classIndex) => ({ level: String(classIndex), classIndex }))
  const roles = { outcome: 'y', patientId: null, followUp: null, prevalence: null }
  const plan = { mapping: NO_MAPPING, classes, ...roles }
  const rows = columns.age.map((age, row) =>
    [age, columns[CREATININE][row], columns.smoker[row]].map(String),
  )
  const risks = scoreRows(model, rows).map(({ risk }) => risk)
  const { validation } = validateExternally(model, dataset, plan).riskBands ?? {}
  expect(validation?.dataName).toBe('B')
  expect(validation?.rates[0].observed?.value).toBeCloseTo(
    mean(columns.y.filter((_, row) => risks[row] < 0.15)),
    12,
  )

  const metadata = { name: '', createdAt: '', appVersion: '', parentChecksum: '' }
  const child = recalibrateModel(model, dataset, { ...metadata, plan, method: 'intercept' })
  expect(child.riskBands).toMatchObject({ ...riskBands, validation: { dataName: 'B' } })
  expect(child.riskBands?.validation?.rates[2].proportion).toBeGreaterThan(
    (validation?.rates[2].proportion ?? NaN) + 0.2,
  )
})

test.each(['classes', 'regression'] as const)('bands are refused for %s', async (kind) => {
  await expect(runWardStudy({ ...WARD_OUTCOMES[kind], riskBands })).rejects.toMatchObject({
    detail: { values: { key: 'riskBands' } },
  })
})
