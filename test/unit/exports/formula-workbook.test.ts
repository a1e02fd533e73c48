// Fills each exported workbook in, has LibreOffice calculate it, and compares it with the app.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import excel from 'exceljs'
import { afterAll, expect, test } from 'vitest'
import { createTranslator } from '#core/base/translator'
import { withoutPreparation } from '#core/model/inputs'
import type { Model } from '#core/model/model'
import { buildFormulaWorkbook } from '#core/report/spreadsheet/formula-workbook'
import { listScoredHorizons } from '#core/model/horizons'
import { scorePatient } from '#core/scoring/one-patient'
import { writeFormulaWorkbook } from '#main/files/formula-workbook'
import { createWorkbookCaptions } from '../../../src/renderer/models/workbook-captions'
import { captureRefusal, runInProcess } from '../../support/run'
import { createTable } from '../../support/tables'
import { runWardStudy, WARD_OUTCOMES } from '../../support/ward-cohort'

type Patient = Record<string, number | string | null>

const directory = mkdtempSync(join(tmpdir(), 'auscult-'))
afterAll(() => rmSync(directory, { recursive: true }))

const COMPLETE: Patient = {
  age: 71,
  sex: 'male',
  bmi: 31.2,
  lactate: 27,
  stage: 'III',
  systolic: 150,
}
const INCOMPLETE = { ...COMPLETE, age: 33, sex: 'female', lactate: null, stage: null }
const TRANSFORMS = {
  missingIndicator: true,
  columns: {
    age: { splineKnots: 4, scale: 'standardise' },
    lactate: { log: true, winsorise: 0.05 },
    bmi: { bins: { by: 'edges', edges: [25, 31.2] } },
    stage: { coding: 'ordinal' },
  },
}
const RISK_BANDS = { cutoffs: [0.2, 0.5], advice: ['Reassure', 'Review', '=1+1'] }
const COMPETING = {
  ...WARD_OUTCOMES.survival,
  outcome: 'ending',
  event: 'relapse',
  horizon: { ...WARD_OUTCOMES.survival.horizon, competing: ['death'] },
}

async function fitModel(outcome: object, model: object, settings = {}): Promise<Model> {
  const candidates = [{ model, preprocess: TRANSFORMS, ...settings }]
  const validation = { method: 'splits', repeats: 1 }
  return (await runWardStudy({ ...outcome, candidates, validation }, 200)).candidates[0].model
}

function buildSheets(model: Model) {
  const card = { ...model, ...model.fitted, checksum: '' }
  return buildFormulaWorkbook(model, createWorkbookCaptions(card), createTranslator('en'))
}

/** For each case, the values beside the result labels, and all the text of the form. */
async function calculate(cases: { model: Model; patient: Patient }[]) {
  const forms = await Promise.all(
    cases.map(async ({ model, patient }, index) => {
      const sheets = buildSheets(model)
      const listRows = (style: string) =>
        sheets[0].rows.flatMap((cells, row) => (cells[1]?.style === style ? row + 1 : []))
      const workbook = await new excel.Workbook().xlsx.load(await writeFormulaWorkbook(sheets))
      listRows('input').forEach((row, predictor) => {
        workbook.worksheets[0].getCell(row, 2).value = patient[model.predictors[predictor].name]
      })
      await workbook.xlsx.writeFile(join(directory, `${index}.xlsx`))
      return { fileName: `${index}.xlsx`, resultRows: listRows('result') }
    }),
  )
  const profile = `-env:UserInstallation=${pathToFileURL(join(directory, 'profile'))}`
  const args = [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'calculated']
  const fileNames = forms.map(({ fileName }) => fileName)
  execFileSync('soffice', [...args, ...fileNames], { cwd: directory, stdio: 'ignore' })
  return Promise.all(
    forms.map(async ({ fileName, resultRows }) => {
      const path = join(directory, 'calculated', fileName)
      const [form] = (await new excel.Workbook().xlsx.readFile(path)).worksheets
      const results = resultRows.map((row) => form.getCell(row, 2).result ?? '')
      return { results, text: JSON.stringify(form.getSheetValues()) }
    }),
  )
}

function computeExpected(model: Model, patient: Patient): unknown[] {
  const texts = model.predictors.map(({ name }) => String(patient[name] ?? ''))
  const { risks, interval, horizonRisks } = scorePatient(withoutPreparation(model), texts)
  const horizonValues = listScoredHorizons(model).map(
    (horizon) => horizonRisks?.find(({ time }) => time === horizon)?.risk,
  )
  const classValues = risks.length === 2 ? [risks[1]] : [...risks, ...(interval ?? [])]
  const values = horizonRisks ? horizonValues : classValues
  expect(values.length).toBeGreaterThan(0)
  return values.map((value) => expect.closeTo(value as number, 9))
}

test.runIf(process.platform === 'linux')("LibreOffice calculates the app's results", async () => {
  const { classification, classes, survival, regression } = WARD_OUTCOMES
  const caseControl = { ...classification, prevalence: 0.1 }
  const models = [
    await fitModel(caseControl, { method: 'logistic' }),
    await fitModel(classes, { method: 'elastic-net' }),
    await fitModel(survival, { method: 'cox' }, { interactions: [['sex', 'systolic']] }),
    await fitModel(COMPETING, { method: 'cox', strata: 'sex' }),
    await fitModel(COMPETING, { method: 'fine-gray' }),
    await fitModel(regression, { method: 'linear' }),
  ]
  const { calibration } = models[models.length - 1].fitted
  calibration.residualBounds = { low: -2, high: 3, scale: { intercept: -4, slope: 0.5, min: 1 } }
  const scoredCases = models.flatMap((model) =>
    [COMPLETE, INCOMPLETE].map((patient) => ({ model, patient })),
  )

  const rows = Array.from({ length: 90 }, (_, row) => row)
  const table = createTable({
    '=A1': rows.map((row) => ['a*', 'ab', '=1+1'][row % 3]),
    y: rows.map((row) => Number(row % 7 <= 2 * (row % 3))),
  })
  const study = { validation: { folds: 2 }, candidates: [{ model: { method: 'logistic' } }] }
  const [{ model: hostileModel }] = (await runInProcess(table, study)).candidates
  for (const level of ['a*', '=1+1'])
    scoredCases.push({ model: hostileModel, patient: { '=A1': level } })

  const banded = { ...models[2], riskBands: RISK_BANDS }
  const withDonors = await fitModel(
    classification,
    { method: 'logistic' },
    { preprocess: { missing: 'neighbours' } },
  )
  const refusedCases = [
    { model: banded, patient: { ...COMPLETE, age: 710 } },
    { model: banded, patient: { ...COMPLETE, age: 'old' } },
    { model: banded, patient: { ...COMPLETE, stage: 'IV' } },
    { model: banded, patient: { age: 71, sex: 'male' } },
    { model: withDonors, patient: INCOMPLETE },
  ]
  const [highRisk, ...calculated] = await calculate([
    { model: banded, patient: { ...COMPLETE, age: 95 } },
    ...scoredCases,
    ...refusedCases,
  ])

  expect(highRisk.results.slice(2)).toEqual(['High risk', '=1+1'])
  expect(highRisk.text).toContain('Outside the development range')
  for (const { model, patient } of scoredCases)
    expect(calculated.shift()?.results, model.name).toEqual(computeExpected(model, patient))
  for (const { results, text } of calculated) {
    expect(new Set(results)).toEqual(new Set(['']))
    expect(text).toMatch(/No result|The result appears once/)
  }
})

test('a workbook names no rare level, even where the model keeps its rows', async () => {
  const rows = Array.from({ length: 60 }, (_, row) => row)
  const table = createTable({
    ward: rows.map((row) => (row < 2 ? 'Leprosy unit' : ['east', 'west'][row % 2])),
    dose: rows.map((row) => ((row * row) % 61) + 0.5),
    y: rows.map((row) => Number(row % 3 === 0)),
  })
  const candidates = ['logistic', 'naive-bayes'].map((method) => ({ model: { method } }))
  const study = { validation: { folds: 2 }, preprocess: { missing: 'neighbours' }, candidates }
  const [regression, other] = (await runInProcess(table, study)).candidates
  expect(regression.model.predictors[0].levels).toContain('Leprosy unit')
  expect(JSON.stringify(buildSheets(regression.model))).not.toContain('Leprosy')
  expect(captureRefusal(() => buildSheets(other.model)).code).toBe('spreadsheet.notRegression')
})
