import { describe, expect, test } from 'vitest'
import { loadDevelopmentData } from '#core/explain/development'
import { Random } from '#core/numerics/random'
import { applyPreprocess, fitPreprocess } from '#core/preprocess/preprocess'
import { buildCohort } from '#core/study/cohort'
import { listDraftPredictors, getPredictorType } from '#core/study/draft-columns'
import { findCodeColumns } from '#core/study/integer-codes'
import { describeTable } from '#core/study/table-schema'
import { parseStudyFile } from '#core/spec/study'
import { createTestFitContext } from '../../support/context'
import { runInProcess } from '../../support/run'
import { createStudy, createTable } from '../../support/tables'

const cycleValues = <Cell>(...values: Cell[]) =>
  Array.from({ length: 120 }, (_, row) => values[row % values.length])
const random = new Random('coding')
const y = cycleValues(0).map(() => random.below(2))

describe('integer codes', () => {
  const table = createTable({
    sex: cycleValues(1, 2),
    grade: cycleValues(0, 1, 2, 3, null),
    stage: cycleValues(1, 2, 3, 4, 5),
    region: cycleValues(1, 2, 3, 4, 5, 6, 7, 8),
    uniform: cycleValues(0, 1, 2, 3, 4, 5, 6, 7),
    tapering: cycleValues(0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 4),
    产次: cycleValues(0, 1, 2),
    positiveNodes: cycleValues(0, 1, 2, 3),
    gapped: cycleValues(0, 1, 5),
    weeks: cycleValues(36, 37, 38),
    halves: cycleValues(0, 0.5, 1),
    y,
  })
  const listCategories = (settings: object) =>
    buildCohort(table, createStudy(settings))
      .training.frame.features.filter(({ levels }) => levels)
      .map(({ name }) => name)

  test('are categories in a minimal study, while counts stay numbers', () => {
    expect(listCategories({})).toEqual(['sex', 'grade', 'stage', 'region'])
    const { features, columns } = buildCohort(table, createStudy()).training.frame
    expect(features[0].levels).toEqual(['1', '2'])
    expect([...columns[0].slice(0, 2)]).toEqual([0, 1])
    expect([...columns[1].slice(0, 5)]).toEqual([0, 1, 2, 3, NaN])
  })

  test.each([{}, { detectCodes: false }, { types: { grade: 'numeric' as const } }])(
    'have the same type in the wizard as in the cohort with %j',
    (settings) => {
      const draft = { outcome: 'y', ...settings }
      const categories = listDraftPredictors(draft, describeTable(table))
        .filter((column) => getPredictorType(draft, column) === 'categorical')
        .map(({ name }) => name)
      expect(categories).toEqual(listCategories(settings))
    },
  )

  test('stay numeric in a study file that states version 1', () => {
    const { detectCodes } = parseStudyFile({ version: 1, data: 'a.csv', outcome: 'y' })
    expect(listCategories({ detectCodes })).toEqual([])
  })

  test('stay numeric in a panel of allele counts', () => {
    const panel = Array.from({ length: 600 }, (_, index) => [`rs${index}`, cycleValues(0, 1, 2)])
    expect(findCodeColumns(createTable(Object.fromEntries(panel))).size).toBe(0)
  })
})

describe('ordinal coding', () => {
  // `createTable` sorts levels alphabetically, as stored datasets have them.
  const table = createTable({
    nyha: cycleValues('I级', 'II级', 'III级', 'IV级'),
    severity: cycleValues('轻度', '中度', '重度'),
    colour: cycleValues('pink', 'grey', 'blue'),
    y,
  })
  const order = ['pink', 'grey', 'blue']

  function applyCoding(settings: object, candidatePreprocess?: object) {
    const study = createStudy(settings)
    const { training, notes } = buildCohort(table, study)
    const { preprocess } = candidatePreprocess
      ? createStudy({ preprocess: candidatePreprocess })
      : study
    const state = fitPreprocess(training.frame, preprocess, createTestFitContext())
    const { features, columns } = applyPreprocess(state, training.frame)
    const values = features.map(({ levels }, index) => levels ?? [...columns[index].slice(0, 4)])
    return { values, notes }
  }

  test('ranks known scales, and dummy-codes an unknown order with a note', () => {
    const { values, notes } = applyCoding({ preprocess: { coding: 'ordinal' } })
    expect(values).toEqual([[0, 1, 2, 3], [0, 1, 2, 0], order.toReversed()])
    expect(notes).toContainEqual({
      code: 'study.notes.unknownOrder',
      values: { names: '“colour”' },
    })
  })

  test('the study’s order holds for subgroups, and for a candidate’s own preprocessing', () => {
    const settings = {
      subgroups: ['colour', 'severity'],
      preprocess: { columns: { colour: { order } } },
    }
    const { groups } = buildCohort(table, createStudy(settings))
    expect(groups.map(({ levels }) => levels)).toEqual([order, ['轻度', '中度', '重度']])
    expect(applyCoding(settings, { coding: 'ordinal' }).values[2]).toEqual([0, 1, 2, 0])
  })

  test('a model with another level order is explained on rows coded in its own order', async () => {
    const settings = {
      validation: { folds: 2, repeats: 1 },
      candidates: [{ model: { method: 'logistic' } }],
    }
    const study = createStudy({
      ...settings,
      predictors: ['colour'],
      preprocess: { columns: { colour: { order } } },
    })
    const [{ model }] = (await runInProcess(table, study)).candidates
    const results = { study: { ...createStudy(), candidates: [] }, candidates: [], flow: {} }
    const { frame } = loadDevelopmentData(table, results, model)
    expect([...frame.columns[0].slice(0, 3)]).toEqual([0, 1, 2])
  })
})

test('a predictor whose levels are pooled by default is named', () => {
  const table = createTable({
    ward: cycleValues('A', 'B'),
    code: cycleValues(0).map((_, row) => `C${row % 101}`),
    y,
  })
  const { notes } = buildCohort(
    table,
    createStudy({ predictors: ['ward', 'code'], patientId: null }),
  )
  expect(notes).toContainEqual({
    code: 'study.notes.manyLevels',
    values: { names: '“code”', keptCount: 50, minRowCount: 10 },
  })
})
