// A seeded cohort with an outcome of every type, missing values and columns that need preparing.
import { sigmoid } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { prepareTable } from '#core/prepare/prepared-table'
import { stepsSchema } from '#core/prepare/spec'
import { runInProcess } from './run'
import { createTable } from './tables'

const WARD_STEPS = stepsSchema.parse([
  { step: 'recode', column: 'sex', map: { M: 'male' } },
  { step: 'derive', name: 'bmi', formula: 'weight / (height / 100) ^ 2' },
  { step: 'split', column: 'pressure', separator: '/', into: ['systolic', 'diastolic'] },
  { step: 'convert', column: 'lactate', factor: 9, from: 'mmol/L', to: 'mg/dL' },
  { step: 'filter', keep: 'age >= 25', reason: 'Under 25' },
  { step: 'label', column: 'age', label: 'Age', unit: 'years' },
])

/** By outcome type, and for several classes. */
export const WARD_OUTCOMES = {
  classification: { outcome: 'died' },
  classes: { outcome: 'discharge', classes: ['home', 'nursing home', 'hospice'] },
  survival: {
    outcome: 'relapse',
    event: '1',
    horizon: { followUp: 'years', time: [3, 1], unit: 'years' },
  },
  regression: { outcome: 'stay', outcomeType: 'continuous' },
}

/** By input column. The last three have missing values, an excluded age and a value out of range. */
export const WARD_PATIENTS: Record<string, string>[] = [
  { age: '71', sex: 'male', height: '172', weight: '91.5', lactate: '3.4', stage: 'III' },
  { age: '38', sex: 'female', height: '160', weight: '', lactate: '0.9', stage: 'I' },
  { age: '24', sex: '', height: '181', weight: '70', lactate: '', stage: 'II' },
  { age: '', sex: 'female', height: '165', weight: '60', lactate: '9.9', stage: '' },
].map((patient, index) => ({ ...patient, pressure: `${110 + 12 * index}/80` }))

function createWardColumns(rowCount: number) {
  const random = new Random('ward', 1)
  const drawColumn = <Cell>(createCell: (row: number) => Cell) =>
    Array.from({ length: rowCount }, (_, row) => createCell(row))
  const age = drawColumn(() => 22 + random.below(68))
  const lactate = drawColumn(() => Math.round(18 * Math.exp(0.5 * random.normal())) / 10)
  const stage = drawColumn(() => random.below(3))
  const weight = drawColumn(() => 50 + random.below(50))
  const score = drawColumn(
    (row) => 0.04 * age[row] + 0.5 * lactate[row] + 0.6 * stage[row] + 0.02 * weight[row] - 6,
  )
  const eventTimes = drawColumn((row) => (-4 * Math.log(random.uniform())) / Math.exp(score[row]))
  const censoringTimes = drawColumn(() => 0.5 + 8 * random.uniform())
  const withMissing = <Cell>(cells: Cell[]) => cells.map((cell) => (random.below(12) ? cell : null))
  return {
    age,
    sex: drawColumn(() => ['female', 'female', 'male', 'M'][random.below(4)]),
    height: drawColumn(() => 150 + random.below(40)),
    weight: withMissing(weight),
    lactate: withMissing(lactate),
    stage: withMissing(stage.map((code) => 'I'.repeat(code + 1))),
    pressure: drawColumn(() => `${100 + random.below(70)}/${60 + random.below(35)}`),
    died: drawColumn((row) => Number(random.uniform() < sigmoid(score[row]))),
    discharge: drawColumn((row) => {
      const severity = score[row] + random.normal()
      return severity < -1.2 ? 'home' : severity < 0.2 ? 'nursing home' : 'hospice'
    }),
    years: drawColumn((row) => Math.min(eventTimes[row], censoringTimes[row])),
    relapse: drawColumn((row) => Number(eventTimes[row] <= censoringTimes[row])),
    ending: drawColumn((row) =>
      eventTimes[row] <= censoringTimes[row] ? 'relapse' : random.below(4) ? 'alive' : 'death',
    ),
    stay: drawColumn((row) => 12 + 2 * (score[row] + random.normal())),
  }
}

/** Throws if a candidate fails. */
export async function runWardStudy(settings: object, rowCount = 150) {
  const table = prepareTable(createTable(createWardColumns(rowCount)), WARD_STEPS, new Map())
  const run = await runInProcess(table, {
    prepare: WARD_STEPS,
    predictors: ['age', 'sex', 'bmi', 'lactate', 'stage', 'systolic'],
    validation: { folds: 2 },
    ...settings,
  })
  if (run.failures.length > 0) throw new Error(JSON.stringify(run.failures))
  return run
}
