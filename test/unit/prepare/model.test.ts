import { expect, test } from 'vitest'
import { listExternalChoices } from '#core/external/prepare'
import { validateExternally } from '#core/external/validate'
import { listInputs, withoutPreparation } from '#core/model/inputs'
import { NO_MAPPING } from '#core/model/requests'
import { Random } from '#core/numerics/random'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { selectApplicableSteps } from '#core/previews/prepare'
import { toSharedModel } from '#core/privacy/shared-model'
import { withholdRecordSteps } from '#core/privacy/shared-steps'
import { scorePatient } from '#core/scoring/one-patient'
import { scorePatients } from '#core/scoring/score'
import { withoutAbsentColumns } from '#core/study/absent-columns'
import { buildCohort } from '#core/study/cohort'
import { describeTable } from '#core/study/table-schema'
import { withPredictors } from '#core/table/frame'
import { openModelFile, serializeModel } from '#main/files/model-file'
import { runInProcess } from '../../support/run'
import { createStudy } from '../../support/tables'
import { createDatedTable, prepareColumns } from './support'

function createCohort(seed: number, rowCount = 300) {
  const random = new Random('prepared', seed)
  const rows = Array.from({ length: rowCount }, (_, row) => {
    const [weight, size] = [Math.round(70 + 12 * random.normal()), 5 + random.below(70)]
    return {
      id: 1000 * seed + row,
      born: `${1940 + random.below(72)}-03-${10 + random.below(18)}`,
      admitted: `2024-0${1 + random.below(9)}-15`,
      weight: row % 25 === 3 ? null : weight,
      height: Math.round(168 + 8 * random.normal()),
      sex: row === 9 ? 'Femal' : ['M', 'male', 'female'][random.below(3)],
      creatinine: Math.round(100 * Math.exp(0.3 * random.normal())) / 100,
      pressure: `${110 + random.below(50)}/${60 + random.below(30)}`,
      size,
      centre: row % 3 ? 'A' : 'B',
      status: random.uniform() < 1 / (1 + Math.exp(6 - weight / 20 - size / 20)) ? 'dead' : 'alive',
    }
  })
  return Object.fromEntries(
    Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]),
  )
}

const STEPS = [
  { step: 'set', column: 'height', where: 'id == 1017', value: 171.5 },
  { step: 'filter', keep: 'id != 1018' },
  { step: 'recode', column: 'sex', map: { M: 'male', Femal: 'female' } },
  { step: 'derive', name: 'age', formula: 'age(born, admitted)' },
  { step: 'filter', keep: 'age >= 18', reason: 'Under 18' },
  { step: 'filter', keep: 'centre == "A"', reason: 'Other centre' },
  { step: 'derive', name: 'bmi', formula: 'weight / (height / 100) ^ 2' },
  { step: 'convert', column: 'creatinine', factor: 88.4, from: 'mg/dL', to: 'μmol/L' },
  { step: 'split', column: 'pressure', separator: '/', into: ['sbp', 'dbp'] },
  { step: 'derive', name: 'size', formula: 'band(size, "<=20", "20-50", ">50")' },
  { step: 'derive', name: 'unused', formula: 'height * 2' },
  { step: 'derive', name: 'y', formula: 'status == "dead"' },
]
const STUDY = {
  prepare: STEPS,
  predictors: ['age', 'sex', 'bmi', 'creatinine', 'sbp', 'size'],
  validation: { folds: 2 },
  candidates: [{ model: { method: 'logistic' } }],
}
const columns = createCohort(1)
columns.centre[9] = 'A'
columns.born[9] = '1950-01-01'
const { table } = prepareColumns(columns, STEPS)
const { plan, summary, candidates } = await runInProcess(table, STUDY)
const { model } = openModelFile(serializeModel(candidates[0].model), 'model')
const PATIENT = {
  sex: 'male',
  creatinine: '1.1',
  size: '20',
  born: '1960-05-01',
  admitted: '2024-06-01',
  weight: '80',
  height: '175',
  pressure: '130/80',
}
const score = (change: object = {}, scored = model) =>
  scorePatient(
    scored,
    listInputs(scored).map(({ name }) => ({ ...PATIENT, ...change })[name]),
  )

test('a model asks for the raw values that its predictors need, in their own units', () => {
  expect(listInputs(model).map(({ name }) => name)).toEqual(Object.keys(PATIENT))
  expect(listInputs(model).slice(0, 2)).toMatchObject([
    { choices: expect.arrayContaining(['male', 'female']) },
    { unit: 'mg/dL' },
  ])
  expect(listInputs(model)[0].choices).toHaveLength(2)
})

test('raw rows get the risks of their prepared rows', () => {
  const rows = [...plan.cohort.tableRows]
  const raw = { ...columns, height: columns.height.with(17, 171.5) }
  const patients = {
    names: Object.keys(raw),
    rowCount: rows.length,
    columns: Object.values(raw).map((cells) => rows.map((row) => String(cells[row] ?? ''))),
  }
  const expected = predictRisks(
    model.fitted,
    withPredictors(plan.cohort.training.frame, STUDY.predictors),
  )
  expect([...scorePatients(model, patients).risks]).toEqual(
    [...expected].map((risk) => expect.closeTo(risk, 12)),
  )
})

test.each([
  [{}, 'ok', undefined],
  [{ sex: 'M' }, 'ok', undefined],
  [{ weight: '' }, 'warning', 'imputed'],
  [{ born: '2008-01-01' }, 'warning', 'excluded'],
  [{ sex: '女' }, 'ok', undefined],
  [{ sex: 'other' }, 'not-scored', 'unknownLevel'],
  [{ height: '1.75' }, 'not-scored', 'farOutOfRange'],
  [{ creatinine: '97' }, 'not-scored', 'farOutOfRange'],
  [{ born: '2030-01-01' }, 'not-scored', 'noResult'],
  [{ born: '05/01/1960' }, 'not-scored', 'notDate'],
  [{ pressure: 'high' }, 'not-scored', 'unreadable'],
])('a patient with %j is %s', (change, status, code) => {
  const { status: actual, notes } = score(change)
  expect([actual, notes[0]?.code.split('.').at(-1)]).toEqual([status, code])
})

test('nothing that is shared names a patient or a rare spelling', () => {
  const sharedModel = toSharedModel(model)
  expect(JSON.stringify(sharedModel.preparation)).not.toMatch(/101[78]|171\.5|Femal"|unused/)
  expect(score({}, sharedModel).risks).toEqual(score().risks)
  const { study, flow } = withholdRecordSteps({ ...summary, study: plan.study }, plan.cohort.steps)
  expect(JSON.stringify([study, flow])).not.toMatch(/101[78]|171\.5/)
})

test('the flow counts every row of the dataset', () => {
  const { inTable, exclusions = [], analysed } = summary.flow
  expect(inTable).toBe(300)
  expect(exclusions.reduce((total, { count }) => total + count, analysed)).toBe(300)
})

test('a column computed from the outcome is withheld', () => {
  const prepare = [
    { step: 'derive', name: 'weak', formula: 'height + (status == "dead")' },
    { step: 'derive', name: 'weaker', formula: 'weak * 2' },
  ]
  const study = createStudy({ prepare, outcome: 'status', event: 'dead' })
  const { leaks } = buildCohort(prepareColumns(columns, prepare).table, study)
  expect(leaks.withheld.map(({ column }) => column)).toEqual(['weak', 'weaker'])
})

test('the sources of a computed outcome are withheld, except for dates', () => {
  const prepare = [
    { step: 'derive', name: 'y', formula: 'size > 40 and daysBetween(born, admitted) > 0' },
    { step: 'derive', name: 'weak', formula: 'height + size / 100' },
    { step: 'derive', name: 'age', formula: 'age(born, admitted)' },
  ]
  const study = createStudy({ prepare, predictors: ['size', 'weak', 'age', 'height'] })
  const { leaks } = buildCohort(prepareColumns(columns, prepare).table, study)
  expect(leaks.withheld.map(({ column }) => column)).toEqual(['size', 'weak'])
})

test('another cohort takes the steps that it has columns for, and bands in one step', () => {
  const { centre, ...external } = createCohort(2)
  const { steps, skipped } = selectApplicableSteps(
    createDatedTable(external),
    model.preparation?.steps ?? [],
  )
  expect(skipped.map(({ step }) => step.reason)).toEqual(['Other centre'])
  const isBanding = (step: object) => step.name === 'size'
  const unbanded = prepareColumns(
    external,
    steps.filter((step) => !isBanding(step)),
  ).table
  const { bandSteps } = listExternalChoices(withoutPreparation(model), unbanded, {
    mapping: NO_MAPPING,
  })
  expect(bandSteps).toEqual(steps.filter(isBanding))
})

test('the patients that a study excluded can validate it, and its own cannot', () => {
  const validate = (keep: string) => {
    const steps = STEPS.map((step) => (step.reason === 'Other centre' ? { ...step, keep } : step))
    const dataset = {
      name: 'same',
      hash: '',
      table: prepareColumns(columns, steps).table,
      sources: [{ hash: '', table }],
    }
    const classes = ['0', '1'].map((level, classIndex) => ({ level, classIndex }))
    const externalPlan = {
      mapping: NO_MAPPING,
      outcome: 'y',
      classes,
      patientId: 'id',
      followUp: null,
      prevalence: null,
    }
    return validateExternally(withoutPreparation(model), dataset, externalPlan).flow
  }
  const { analysed, seenBefore } = validate('centre == "B"')
  expect([analysed > 80, seenBefore]).toEqual([true, 0])
  expect(validate('true').seenBefore).toBeGreaterThanOrEqual(summary.rows)
})

test('a draft forgets the columns of a deleted step', () => {
  const draft = {
    outcome: 'status',
    event: 'dead',
    exclude: ['bmi', 'id'],
    types: { age: 'numeric' },
  }
  expect(withoutAbsentColumns(draft, describeTable(createDatedTable(columns)))).toMatchObject({
    change: { outcome: 'status', exclude: ['id'], types: {} },
    names: ['bmi', 'age'],
  })
})
