import { expect, test } from 'vitest'
import { createTranslator } from '#core/base/translator'
import { scoreBatch } from '#core/bedside/batch'
import { withAnnotation } from '#core/model/annotate'
import { listInputs } from '#core/model/inputs'
import { createInputLabeller } from '#core/model/labels'
import { Random } from '#core/numerics/random'
import { toSharedModel } from '#core/privacy/shared-model'
import { toSharedResults } from '#core/privacy/shared-results'
import { scorePatient } from '#core/scoring/one-patient'
import { listColumnLabels } from '#core/table/labels'
import { openModelFile, serializeModel } from '#main/files/model-file'
import { serializeScores } from '#main/files/scored-csv'
import { runInProcess } from '../../support/run'
import { prepareColumns } from '../prepare/support'
import { replaceLevelLabels } from '#core/scoring/level-labels'

const random = new Random('labelled', 1)
const draw = (getValue: (row: number) => number | string) =>
  Array.from({ length: 160 }, (_, row) => getValue(row))
const COLUMNS = {
  sex: draw(() => 1 + random.below(2)),
  cr: draw(() => (80 + random.below(60)) / 100),
  dx: draw((row) => (row === 7 ? 'c' : 'ab'[random.below(2)])),
  grade: draw((row) => (row === 9 ? 7 : 1 + random.below(3))),
  unused: draw(() => random.below(50)),
  y: draw(() => random.below(2)),
}
const LABEL_STEPS = [
  { step: 'label', column: 'sex', label: 'Sex', levels: { 1: 'Male', 2: 'Female' } },
  { step: 'label', column: 'cr', label: 'Creatinine', unit: 'mg/dL' },
  { step: 'label', column: 'dx', levels: { a: 'b', b: 'Asthma', c: 'Kuru' } },
  { step: 'label', column: 'grade', levels: { 1: 'Mild', 2: 'Bad', 3: 'Bad', 7: 'Unheard-of' } },
  { step: 'label', column: 'unused', label: 'Shoe size' },
  { step: 'label', column: 'y', label: 'Relapse', levels: { 0: 'Well', 1: 'Relapsed' } },
]
const REWRITING_STEPS = [
  { step: 'recode', column: 'sex', map: { 1: 0, 2: 1 } },
  { step: 'convert', column: 'cr', factor: 88.4, to: 'μmol/L' },
]

async function runWithSteps(prepare: object[]) {
  const { table } = prepareColumns(COLUMNS, prepare)
  const run = await runInProcess(table, {
    prepare,
    predictors: ['sex', 'cr', 'dx', 'grade'],
    detectCodes: false,
    validation: { folds: 2 },
    candidates: [{ model: { method: 'logistic' } }],
  })
  return { ...run, table, ...openModelFile(serializeModel(run.candidates[0].model), 'model') }
}
const { model, plan, summary, table } = await runWithSteps([...LABEL_STEPS, ...REWRITING_STEPS])
const unlabelled = await runWithSteps(REWRITING_STEPS)
const getRisks = (texts: string[]) => scorePatient(model, texts).risks

test('labels change no risk, class or column name', () => {
  const texts = ['2', '1.1', 'a', '2']
  expect(getRisks(texts)).toHaveLength(2)
  expect(getRisks(texts)).toEqual(scorePatient(unlabelled.model, texts).risks)
  expect(model.classes).toEqual(['0', '1'])
  expect(listInputs(model).map(({ name }) => name)).toEqual(['sex', 'cr', 'dx', 'grade'])
})

test('a model keeps the labels of its own columns, and is named by its outcome’s', () => {
  expect(model.labels?.map(({ name }) => name)).toEqual(['sex', 'cr', 'dx', 'grade', 'y'])
  expect(model.name).toMatch(/^Relapse · /)
})

test('labels follow a recoding, while an input keeps its raw labels and unit', () => {
  expect(listColumnLabels(table)[0].levels).toEqual([
    { level: '0', label: 'Male' },
    { level: '1', label: 'Female' },
  ])
  expect(model.predictors[1].unit).toBe('μmol/L')
  const labeller = createInputLabeller(model)
  expect(labeller.listCodedLevels('sex')).toEqual(['1', '2'])
  expect(labeller.formatLevel('sex', '1')).toBe('Male')
  expect(labeller.formatColumn('cr')).toBe('Creatinine (mg/dL)')
})

test('an edited unit replaces the label’s', () => {
  const units = [{ predictor: 'grade', unit: 'points' }]
  const edited = withAnnotation(model, { name: 'a', purpose: '', notes: '', units })
  expect(createInputLabeller(edited).formatColumn('grade')).toBe('grade (points)')
})

test('scoring reads an unambiguous label as its level', () => {
  expect(getRisks([' female', '1.1', 'Asthma', 'Mild'])).toEqual(getRisks(['2', '1.1', 'b', '1']))
  // "b" is both a level and the label of "a".
  expect(getRisks(['1', '1.1', 'b', '1'])).toEqual(
    scorePatient(unlabelled.model, ['1', '1.1', 'b', '1']).risks,
  )
  expect(scorePatient(model, ['1', '1.1', 'a', 'Bad']).status).toBe('not-scored')
})

test('a label outranks the synonym of another level', () => {
  const cells = { predictor: { levels: ['0', '1'] }, texts: ['Yes', '否', '1'], mapped: [] }
  const labels = [
    { level: '0', label: 'Yes' },
    { level: '1', label: 'No' },
  ]
  expect(replaceLevelLabels(cells, labels).texts).toEqual(['0', '1', '1'])
})

test('the scored CSV ends in the predicted class’s label only if classes have labels', () => {
  const cells = {
    names: ['sex', 'cr', 'dx', 'grade'],
    columns: [['1'], ['1.1'], ['a'], ['1']],
    rowCount: 1,
    questions: [],
  }
  const [labelledRows, plainRows] = [model, unlabelled.model].map((scoredModel) =>
    serializeScores(scoreBatch(scoredModel, cells, {}, []).batch, createTranslator('en'))
      .toString()
      .trim()
      .split(/\r?\n/),
  )
  const predicted = Number(plainRows[1].split(',')[6])
  expect(labelledRows).toEqual([
    `${plainRows[0]},predicted_label`,
    `${plainRows[1]},${['Well', 'Relapsed'][predicted]}`,
  ])
})

test('exports withhold the labels of rare levels, numeric codes included', () => {
  const results = { ...summary, study: plan.study, candidates: [] }
  const pairs = [
    [model, toSharedModel(model)],
    [results, toSharedResults(results, plan.cohort)],
  ]
  for (const [original, shared] of pairs)
    for (const label of ['Kuru', 'Unheard-of', 'Asthma']) {
      expect(JSON.stringify(original)).toContain(label)
      expect(JSON.stringify(shared).includes(label), label).toBe(label === 'Asthma')
    }
  expect(createInputLabeller(toSharedModel(model)).listCodedLevels('grade')).toBeNull()
})
