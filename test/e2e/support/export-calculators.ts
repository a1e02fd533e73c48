// Writes calculators, and the app's results for them, into the directory given as the argument.
// It runs on Electron's Node, as the app does; Playwright's Node may be too old for src/core.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createTranslator } from '#core/base/translator'
import { servesOutcomeType } from '#core/contracts/method'
import { listInputs } from '#core/model/inputs'
import type { Model } from '#core/model/model'
import { MODELS } from '#core/registry/methods'
import { scorePatient } from '#core/scoring/one-patient'
import { serializeCalculator } from '#main/files/calculator-file'
import { serializeModel } from '#main/files/model-file'
import { runInProcess } from '../../support/run'
import { createTable } from '../../support/tables'
import { runWardStudy, WARD_OUTCOMES, WARD_PATIENTS } from '../../support/ward-cohort'
import { ROOT } from './launch'

export interface ExportedCalculator {
  path: string
  method: string
  cases: {
    patient: Record<string, string>
    /** Absent for a refused patient. */
    value?: number
    /** Each class's probability, or the risk at each horizon, or the interval's bounds. */
    listedValues: number[]
    notes: string[]
  }[]
}

const HOSTILE_TEXT = `</script></title><!--<img src=x onerror=alert(1)>{count}@:a|$&"'`
/** The methods take these in turn. */
const PREPROCESSING = [
  { missing: 'chained', columns: { age: { splineKnots: 3 }, lactate: { log: true } } },
  { missingIndicator: true, winsorise: 0.05, scale: 'standardise' },
  { missing: 'neighbours', columns: { bmi: { bins: { by: 'quantile' } } } },
]
const LOGISTIC = [{ model: { method: 'logistic' } }]

const directory = process.argv[2]
const translate = createTranslator('en')
const calculators: Record<string, ExportedCalculator> = {}

async function exportCalculator(name: string, model: Model, patients = WARD_PATIENTS) {
  const path = join(directory, `${name}.html`)
  const options = { checksum: '0123456789abcdef', language: 'en', appPath: ROOT } as const
  writeFileSync(path, await serializeCalculator(model, options))
  const cases = patients.map((patient) => {
    const texts = listInputs(model).map((input) => patient[input.name])
    const { risks, notes, horizonRisks = [], interval } = scorePatient(model, texts)
    const ranked = risks.toSorted((a, b) => b - a)
    return {
      patient,
      value: risks.length === 2 ? risks[1] : ranked[0],
      listedValues: interval ?? (risks.length > 2 ? ranked : horizonRisks.map(({ risk }) => risk)),
      notes: notes.map(translate),
    }
  })
  calculators[name] = { path, method: model.development.candidate.model.method, cases }
}

for (const [kind, outcome] of Object.entries(WARD_OUTCOMES)) {
  const outcomeType = kind === 'classes' ? 'classification' : kind
  const methods = MODELS.filter((method) => servesOutcomeType(method, outcomeType))
  const candidates = methods.map(({ id, parameters }, index) => ({
    name: id,
    model: { method: id, ...('trees' in parameters.shape && { trees: 20 }) },
    preprocess: PREPROCESSING[index % PREPROCESSING.length],
  }))
  if (kind === 'survival') candidates.push(...LOGISTIC)
  if (candidates.length === 0) continue
  const validation = { method: 'splits', repeats: 1 }
  const run = await runWardStudy({ ...outcome, candidates, validation })
  for (const { model, results } of run.candidates) {
    await exportCalculator(`${kind}-${results.name}`, model)
    if (results.name === 'knn') writeFileSync(join(directory, 'knn.auscult'), serializeModel(model))
  }
}

const riskBands = {
  cutoffs: [0.2, 0.5],
  advice: ['Usual care', 'Repeat lactate in 2 hours', 'Call the intensive care team'],
}
const ward = await runWardStudy(
  { ...WARD_OUTCOMES.classification, candidates: LOGISTIC, riskBands },
  400,
)
await exportCalculator(
  'ward',
  { ...ward.candidates[0].model, purpose: 'Adults admitted with sepsis' },
  [WARD_PATIENTS[0], { ...WARD_PATIENTS[0], lactate: '340' }],
)

const rows = Array.from({ length: 80 }, (_, row) => row)
const noise = createTable({
  [HOSTILE_TEXT]: rows.map((row) => (row % 3 ? HOSTILE_TEXT : 'plain')),
  risk: rows.map((row) => ((row * row) % 83) + 0.5),
  y: rows.map((row) => row % 2),
})
const hostile = await runInProcess(noise, { validation: { folds: 2 }, candidates: LOGISTIC })
await exportCalculator(
  'hostile',
  { ...hostile.candidates[0].model, name: HOSTILE_TEXT, purpose: HOSTILE_TEXT },
  [{ [HOSTILE_TEXT]: HOSTILE_TEXT, risk: '7' }],
)

writeFileSync(join(directory, 'calculators.json'), JSON.stringify(calculators))
