// Freezes what the real app stores today into test/fixtures/vN, where N is the workspace's version.
// Run it as that version is released: npm test -- e2e --config test/freeze
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect } from '@playwright/test'
import { importOptionsSchema } from '#core/import/options'
import { stepSchema } from '#core/preprocess/steps/step'
import { candidateSchema, studySchema } from '#core/spec/study'
import { MIGRATIONS } from '#main/store/migrations'
import { ROOT } from '../e2e/support/launch'
import { test, type FaultInjectingApp } from '../e2e/support/fault-injection'
import {
  listAnalysisRequests,
  readWorkspaceContents,
  readRisks,
} from '../e2e/support/workspace-contents'
import { listPlaceholdersByCode } from '../support/sentences'
import { createCohortCsv, PATIENTS_CSV } from './data'
import { MODEL_STUDIES, STUDIES, WORKSPACE_STUDIES } from './studies'

const OUTPUT_DIRECTORY = join(ROOT, 'test', 'fixtures', `v${MIGRATIONS.length}`)
const COHORT = createCohortCsv('development', 120)
/** Codes of errors that are raised before anything is stored. */
const UNSTORED_CODE_PATTERN = /^(candidates|files|library|scoring|study|wizard)\.errors|^workspace/

const toJsonLine = (value: unknown) => `${JSON.stringify(value)}\n`

/** Pasted, so that no path is stored. */
async function importText(app: FaultInjectingApp, name: string, text: string) {
  const id = await app.call('datasets.import', { source: { text }, options: {} })
  await app.call('datasets.rename', { id, name })
  return id
}

async function startRun(app: FaultInjectingApp, datasetId: number, file: object) {
  const entries = Object.entries(file).filter(([key]) => !/^(version|data|import)$/.test(key))
  const studyId = await app.call('studies.create', {
    datasetId,
    study: Object.fromEntries(entries),
  })
  await app.call('runs.start', { studyId })
  return studyId
}

async function runStudy(app: FaultInjectingApp, datasetId: number, file: object) {
  const state = await app.waitForRun(await startRun(app, datasetId, file))
  if (state?.status !== 'done') throw new Error(JSON.stringify(state))
  expect((await app.getResults(state.runId)).failures).toEqual([])
  return state.runId
}

/** Inserts at least one row into every table. */
async function fillWorkspace(app: FaultInjectingApp, datasetId: number) {
  const runId = await runStudy(app, datasetId, WORKSPACE_STUDIES.mortality)
  await runStudy(app, datasetId, WORKSPACE_STUDIES.severity)
  for (const request of listAnalysisRequests(runId)) await app.call('explain.runAnalysis', request)
  await app.call('noise.runStressTest', runId)

  const id = await app.call('models.addFromRun', { runId, candidate: 'net', threshold: 0.3 })
  const units = [{ predictor: 'age', unit: '岁' }]
  const annotation = { name: 'Mortality', purpose: 'Triage', notes: 'Synthetic data.', units }
  await app.call('models.annotate', { id, annotation })
  const plan = {
    mapping: { columns: [], levels: [] },
    outcome: 'died',
    classes: ['no', 'yes'].map((level, classIndex) => ({ level, classIndex })),
    patientId: 'id',
    followUp: 'days',
    prevalence: null,
  }
  const external = {
    id,
    plan,
    datasetId: await importText(app, '外部', createCohortCsv('external', 80)),
  }
  await app.call('models.validate', external)
  await app.call('models.recalibrate', { ...external, method: 'intercept-slope' })
  await readRisks(app, id, PATIENTS_CSV)

  await app.call('studies.create', { datasetId, study: { title: 'Only a draft' } })
  // Quitting interrupts the first run while it is fitting, and the second while it is queued.
  const validation = { method: 'cv', folds: 30, repeats: 1000 }
  const longStudyId = await startRun(app, datasetId, {
    ...STUDIES.logistic,
    title: 'Long',
    validation,
  })
  await startRun(app, datasetId, { ...STUDIES.logistic, title: 'Waiting' })
  await expect
    .poll(async () => toJsonLine(await app.getRunState(longStudyId)), {
      timeout: 60_000,
      intervals: [20],
    })
    .toMatch(/"fitsDone":[1-9]/)
}

/** Stored notes, verdicts and failures refer to messages by code, so those codes must be stable. */
function listStorableMessages() {
  const source = ['core', 'main/application', 'main/files/read', 'main/jobs']
    .flatMap((directory) => {
      const names = fs.readdirSync(join(ROOT, 'src', directory), {
        recursive: true,
        encoding: 'utf8',
      })
      return names
        .filter((name) => name.endsWith('.ts'))
        .map((name) => join(ROOT, 'src', directory, name))
    })
    .map((path) => fs.readFileSync(path, 'utf8'))
    .join()
  const codePrefixes = Array.from(source.matchAll(/`(\w+\.[\w.]+)\$\{/g), ([, prefix]) => prefix)
  const isReferenced = (code: string) =>
    source.includes(`'${code}'`) || codePrefixes.some((prefix) => code.startsWith(prefix))
  return Object.fromEntries(
    Object.entries(listPlaceholdersByCode()).filter(
      ([code]) => isReferenced(code) && !UNSTORED_CODE_PATTERN.test(code),
    ),
  )
}

test('freeze', async ({ app }) => {
  test.setTimeout(600_000)
  if (fs.existsSync(OUTPUT_DIRECTORY))
    throw new Error(`${OUTPUT_DIRECTORY} is frozen already, and is never remade.`)
  const filterUsedKeys = (keys: string[]) =>
    keys.filter((key) => toJsonLine(STUDIES).includes(`"${key}":`))
  for (const { shape } of [studySchema, candidateSchema, importOptionsSchema])
    expect(filterUsedKeys(Object.keys(shape)), 'keys that a study names').toEqual(
      Object.keys(shape),
    )
  const files = new Map<string, string | Buffer>([
    ['cohort.csv', COHORT],
    ['patients.csv', PATIENTS_CSV],
    ['sentences.json', toJsonLine(listStorableMessages())],
  ])
  for (const [name, study] of Object.entries(STUDIES))
    files.set(`${name}.study.json`, toJsonLine(study))

  await app.launch()
  const datasetId = await importText(app, 'cohort', COHORT)
  await fillWorkspace(app, datasetId)
  await app.quit()
  files.set('workspace.sqlite.gz', gzipSync(fs.readFileSync(app.database)))
  await app.launch()
  files.set('workspace.json', toJsonLine(await readWorkspaceContents(app, PATIENTS_CSV)))

  const uncoveredSteps = new Set(stepSchema.options.map(({ shape }) => shape.kind.value))
  const risks: Record<string, number[][]> = {}
  for (const [studyName, study] of Object.entries(MODEL_STUDIES)) {
    const runId = await runStudy(app, datasetId, study)
    for (const { name: candidate } of study.candidates) {
      const id = await app.call('models.addFromRun', { runId, candidate })
      const exportModel = () => app.call('models.export', { id, includePatientRows: true })
      const name = `models/${studyName}-${candidate}.auscult.gz`
      const text = fs.readFileSync(await app.saveFile('model.auscult', exportModel), 'utf8')
      for (const kind of uncoveredSteps)
        if (text.includes(`"kind":"${kind}"`)) uncoveredSteps.delete(kind)
      files.set(name, gzipSync(text))
      risks[name] = await readRisks(app, id, PATIENTS_CSV)
    }
  }
  expect([...uncoveredSteps], 'preprocessing steps in no model').toEqual([])
  files.set('risks.json', toJsonLine(risks))

  for (const [name, content] of files) {
    fs.mkdirSync(dirname(join(OUTPUT_DIRECTORY, name)), { recursive: true })
    fs.writeFileSync(join(OUTPUT_DIRECTORY, name), content, { flag: 'wx' })
  }
})
