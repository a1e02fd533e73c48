import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { CODING_IDS } from '#core/preprocess/codings'
import { previewPreprocess } from '#core/previews/preprocess'
import { preprocessSchema } from '#core/preprocess/spec'
import { checkDraft } from '#core/previews/check-draft'
import { buildCohort } from '#core/study/cohort'
import { getPredictorType, listDraftPredictors } from '#core/study/draft-columns'
import * as edits from '#core/study/draft-edits'
import { countColumnLevels, describeTable } from '#core/study/table-schema'
import { describeSideEffects } from '#core/study/side-effects'
import { parseStudy } from '#core/spec/study'
import type { StudyDraft } from '#core/spec/draft'
import { readTable } from '#main/files/read/read-table'
import { lacksPublicData, getPublicFile } from '../../support/public-data'
import { createTable } from '../../support/tables'

const random = new Random('drafts')
const createColumn = <Cell>(createCell: (row: number) => Cell) =>
  Array.from({ length: 80 }, (_, row) => createCell(row))
const table = createTable({
  patient_id: createColumn((row) => 1000 + (row >> 1)),
  glucose: createColumn((row) => (row < 5 ? 0 : row < 8 ? null : 5 + random.uniform())),
  days: createColumn(() => 100 * random.uniform()),
  grade: createColumn(() => random.below(3)),
  itch: createColumn(() => random.below(4)),
  rash: createColumn(() => random.below(2)),
  fever: createColumn(() => random.below(2)),
  ward: createColumn((row) => 'abc'[row % 3]),
  kind: createColumn((row) => (row % 8 < 4 ? 'benign' : 'malignant')),
  y: createColumn((row) => (row >> 1) % 2),
})
const tableSchema = describeTable(table)
const applyEdit = (draft: StudyDraft, edit: (draft: StudyDraft) => StudyDraft) => ({
  ...draft,
  ...edit(draft),
})
const initialDraft = applyEdit({}, (draft) => edits.withOutcome(draft, tableSchema, 'y'))
const listPredictorNames = (draft: StudyDraft) =>
  listDraftPredictors(draft, tableSchema).map(({ name }) => name)

describe('editing a draft', () => {
  test('names only the types that differ from the default', () => {
    const retype = (draft: StudyDraft, type: edits.PredictorType) =>
      applyEdit(draft, () => edits.withTypes(draft, tableSchema, new Map([['grade', type]])))
    const numeric = retype(initialDraft, 'numeric')
    expect(numeric.types).toEqual({ grade: 'numeric' })
    expect(retype(numeric, 'categorical').types).toEqual({})
    expect(retype({ ...initialDraft, detectCodes: false }, 'categorical').types).toEqual({
      grade: 'categorical',
    })
  })

  const setRoles = (draft: StudyDraft, ...changes: object[]) =>
    changes.reduce(
      (previousDraft, change) =>
        applyEdit(previousDraft, () => edits.withRoles(previousDraft, tableSchema, change)),
      draft,
    )
  const listEffects = (before: StudyDraft, after: StudyDraft) =>
    describeSideEffects(before, after, tableSchema).map(({ code }) => code.split('.').at(-1))

  test('a follow-up time stays out of the predictors when the horizon is removed', () => {
    const timed = setRoles(initialDraft, { horizon: { followUp: 'days', time: 30 } })
    const untimed = setRoles(timed, { horizon: undefined })
    expect(listPredictorNames(untimed)).toEqual(
      listPredictorNames(initialDraft).filter((name) => name !== 'days'),
    )
    expect(listEffects(timed, untimed)).toEqual(['stillExcluded'])
  })

  test('another outcome and event keep the horizon and threshold, and report the rest', () => {
    const settings = { horizon: { followUp: 'days', time: 30 }, threshold: 0.2 }
    const design = { followUpComplete: true }
    const before = { ...setRoles(initialDraft, settings), prevalence: 0.1, design }
    const after = applyEdit(before, () => edits.withOutcome(before, tableSchema, 'kind'))
    expect(applyEdit(after, () => edits.withEvent(after, ['benign']))).toMatchObject(settings)
    expect(listEffects(before, after)).toEqual([
      'restored',
      'prevalenceCleared',
      'followUpCleared',
      'horizonKept',
      'thresholdKept',
    ])
  })

  test.each([
    [{ site: 'glucose' }, { site: 'ward' }],
    [{ site: 'itch' }, { site: undefined }],
    [{ patientId: 'glucose' }, { patientId: 'patient_id' }],
    [{ horizon: { followUp: 'glucose', time: 1 } }, { horizon: { followUp: 'days', time: 1 } }],
    [{ outcome: 'grade' }, { outcome: 'y' }],
  ])(
    '%j corrected to %j leaves the predictors as the correction alone does',
    (mistakenRoles, correction) => {
      for (const names of [
        listPredictorNames(initialDraft),
        ['glucose', 'grade'],
        ['days', 'rash', 'fever', 'ward'],
      ]) {
        const draft = applyEdit(initialDraft, () =>
          edits.withPredictors(initialDraft, tableSchema, new Set(names)),
        )
        expect(listPredictorNames(setRoles(draft, mistakenRoles, correction))).toEqual(
          listPredictorNames(setRoles(draft, correction)),
        )
      }
    },
  )

  test.each(CODING_IDS)('coding %s undoes coding D, also after a restart', (id) => {
    const draft = { ...initialDraft, exclude: ['days'] }
    const stored = JSON.parse(JSON.stringify(edits.withCoding(draft, tableSchema, 'D')))
    expect(listPredictorNames(stored)).not.toContain('glucose')
    expect(parseStudy(edits.withCoding(stored, tableSchema, id))).toEqual(
      parseStudy(edits.withCoding(draft, tableSchema, id)),
    )
  })

  test('an excluded column stays excluded after temporary use as the outcome', () => {
    const draft = ['fever', 'y'].reduce(
      (currentDraft, name) =>
        applyEdit(currentDraft, () => edits.withOutcome(currentDraft, tableSchema, name)),
      { ...initialDraft, exclude: ['fever'] },
    )
    expect(listPredictorNames(draft)).toEqual(
      listPredictorNames(initialDraft).filter((name) => name !== 'fever'),
    )
  })

  test('another event needs its own prevalence', () => {
    const draft = { ...initialDraft, outcome: 'kind', event: 'malignant', prevalence: 0.02 }
    const swapped = applyEdit(draft, () => edits.withEvent(draft, ['benign']))
    expect(checkDraft(table, swapped).error?.code).toBe('wizard.errors.noPrevalence')
  })

  test('any series of edits leaves a study that runs on the predictors shown', async () => {
    const editableColumns = ['glucose', 'days', 'grade', 'itch', 'rash']
    const name = fc.constantFrom(...editableColumns)
    const edit = fc.oneof(
      fc.subarray([...editableColumns, 'fever', 'ward']).map((names) => (draft: StudyDraft) => {
        const allowed = names.filter(
          (columnName) => columnName !== draft.outcome && columnName !== draft.horizon?.followUp,
        )
        return edits.withPredictors(draft, tableSchema, new Set([...allowed, 'kind']))
      }),
      fc
        .tuple(name, fc.constantFrom('numeric', 'categorical'))
        .map(
          (change) => (draft: StudyDraft) => edits.withTypes(draft, tableSchema, new Map([change])),
        ),
      fc
        .constantFrom('y', 'fever')
        .map((outcome) => (draft: StudyDraft) => edits.withOutcome(draft, tableSchema, outcome)),
      fc
        .constantFrom(
          { site: 'ward' },
          { site: undefined },
          { patientId: null },
          { horizon: { followUp: 'days', time: 60 } },
        )
        .map((change) => (draft: StudyDraft) => edits.withRoles(draft, tableSchema, change)),
      fc
        .constantFrom(...CODING_IDS)
        .map((id) => (draft: StudyDraft) => edits.withCoding(draft, tableSchema, id)),
      fc.constant((draft: StudyDraft) => {
        const columns = listDraftPredictors(draft, tableSchema).map((schemaColumn) => [
          schemaColumn.name,
          getPredictorType(draft, schemaColumn) === 'numeric'
            ? { log: true, treatAsMissing: [999] }
            : { poolBelow: 0.1 },
        ])
        return { preprocess: preprocessSchema.parse({ columns: Object.fromEntries(columns) }) }
      }),
    )
    const property = fc.property(fc.array(edit, { maxLength: 8 }), (series) => {
      const draft = series.reduce(applyEdit, initialDraft)
      const { features } = buildCohort(table, parseStudy(draft)).training.frame
      expect(
        features.map(({ name, levels }) => [name, levels ? 'categorical' : 'numeric']),
      ).toEqual(
        listDraftPredictors(draft, tableSchema).map((schemaColumn) => [
          schemaColumn.name,
          getPredictorType(draft, schemaColumn),
        ]),
      )
    })
    await fc.assert(property, { seed: 1, numRuns: 300 })
  })
})

describe('checking a draft', () => {
  const model = { method: 'elastic-net' }
  test.each<[object, string, string]>([
    [{ outcome: undefined }, 'outcome', 'wizard.errors.noOutcome'],
    [{ outcome: 'kind' }, 'outcome', 'wizard.errors.chooseEvent'],
    [{ horizon: { followUp: 'days', time: 0 } }, 'outcome', 'wizard.errors.noHorizon'],
    [{ prevalence: 1.5 }, 'outcome', 'wizard.errors.prevalenceRange'],
    [
      { preprocess: { columns: { ward: { log: true } } } },
      'preprocess',
      'preprocess.errors.needsNumeric',
    ],
    [
      { candidates: [{ model, select: [{ method: 'relieff', nonsense: 1 }] }] },
      'selection',
      'common.errors.unknownKeyAmong',
    ],
    [
      { candidates: [{ model, rebalance: { method: 'smote', nonsense: 1 } }] },
      'imbalance',
      'common.errors.unknownKeyAmong',
    ],
    [
      { preprocess: { columns: { days: { bins: { by: 'edges', edges: [] } } } } },
      'preprocess',
      'wizard.errors.noEdges',
    ],
    [{ validation: { method: 'sites' } }, 'models', 'validation.errors.noSiteColumn'],
  ])('%j is for the step “%s”', (change, step, code) => {
    const { error, summary } = checkDraft(table, { ...initialDraft, ...change })
    expect(error).toMatchObject({ step, code })
    expect(summary === null).toBe(step === 'outcome')
  })

  test('lists the levels of a numeric outcome', () => {
    expect(countColumnLevels(table, 'y')).toEqual([
      { level: '0', count: 40 },
      { level: '1', count: 40 },
    ])
  })
})

describe('the preview of preprocessing', () => {
  const previewGlucose = (glucose: object) =>
    previewPreprocess(
      table,
      parseStudy({ ...initialDraft, preprocess: { columns: { glucose } } }),
      'glucose',
    )

  test('counts features, imputed cells and rows left out', () => {
    const baseFeatureCount = 2 + 3 + 4 + 2 + 2 + 3 + 2
    expect(previewGlucose({})).toMatchObject({
      predictorCount: 8,
      featureCount: baseFeatureCount,
      imputedCellCount: 3,
      excludedRowCount: 0,
    })
    expect(
      previewGlucose({ treatAsMissing: [0], missingIndicator: true, splineKnots: 4 }),
    ).toMatchObject({
      featureCount: baseFeatureCount + 3,
      imputedCellCount: 8,
    })
    expect(previewGlucose({ treatAsMissing: [0], missing: 'complete-rows' })).toMatchObject({
      imputedCellCount: 0,
      excludedRowCount: 8,
    })
  })

  test.each(['median', 'neighbours', 'chained'])(
    'shows a column before and after %s',
    (missing) => {
      const { profiles: columnPreview } = previewGlucose({ treatAsMissing: [0], missing })
      expect(columnPreview?.before).toMatchObject({ missingCount: 3, summary: { min: 0 } })
      expect(columnPreview?.after[0].missingCount).toBe(0)
      expect(columnPreview?.after[0].summary?.min).toBeGreaterThan(5)
    },
  )

  test.skipIf(lacksPublicData)(
    'gives dermatology the published number of columns in each coding',
    async () => {
      const { table: dermatology } = await readTable({ path: getPublicFile('dermatology.csv') }, {})
      const dermatologySchema = describeTable(dermatology)
      const draft = { outcome: 'diagnosis' }
      const counts = CODING_IDS.map(
        (id) =>
          previewPreprocess(
            dermatology,
            parseStudy(edits.withCoding(draft, dermatologySchema, id)),
            'age',
          ).featureCount,
      )
      expect(counts).toEqual([34, 34, 130, 129, 130, 133])
    },
  )
})
