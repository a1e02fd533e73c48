import { expect, test } from 'vitest'
import { compareCandidates } from '#core/metrics/compare'
import { classification } from '#core/outcomes/classification/classification'
import { Random } from '#core/numerics/random'
import { buildReport, type Report } from '#core/report/report'
import { getGroundTruth } from '#core/run/candidate-results'
import type { RunResults } from '#core/run/results'
import { parseStudyFile } from '#core/spec/study'
import { buildChecklist } from '../../../src/renderer/report/sections/checklist'
import { flattenBlocks } from '../../../src/renderer/document/blocks'
import { toPlainText } from '../../../src/renderer/document/inline'
import { formatLabel } from '../../../src/renderer/document/numbering'
import { findUsefulThresholds } from '../../../src/renderer/report/prose/performance-text'
import {
  buildReportDocument,
  createReportContext,
} from '../../../src/renderer/report/report-document'
import { formatStudyForReport } from '../../../src/renderer/report/study-text'
import { runInProcess } from '../../support/run'
import { createTable } from '../../support/tables'

const random = new Random(5)
const rows = Array.from({ length: 120 }, (_, row) => {
  const [a, b] = [random.uniform(), random.uniform()]
  const y = Number(a + random.uniform() > 1)
  return {
    a,
    b,
    y,
    days: Math.ceil(100 * random.uniform()),
    id: `P${row >> 1}`,
    site: `S${(row >> 1) % 3}`,
  }
})
const repeated = [...rows, rows[0]]
const table = createTable(
  Object.fromEntries(
    (['a', 'b', 'y', 'days', 'id', 'site'] as const).map((key) => [
      key,
      repeated.map((row) => row[key]),
    ]),
  ),
)
const LOGISTIC = { name: 'plain', model: { method: 'logistic' } }

async function runAndReport(settings: object) {
  const study = {
    predictors: ['a', 'b'],
    patientId: null,
    validation: { folds: 3 },
    candidates: [LOGISTIC],
    ...settings,
  }
  const { plan, summary, candidates, failures } = await runInProcess(table, study)
  const predictions = candidates.map(({ results: { name, predictors }, folds }) => ({
    name,
    predictorCount: predictors.length,
    folds,
  }))
  const results: RunResults = {
    ...{ ...summary, appVersion: '1.2.3', createdAt: '2027-01-01', dataHash: '', seconds: 0 },
    study: plan.study,
    candidates: candidates.map((candidate) => candidate.results),
    failures,
    comparison: compareCandidates(getGroundTruth(plan), predictions, {
      metrics: classification.rankingMetrics,
      baseline: null,
      seed: 1,
    }),
  }
  const report = buildReport(table, results, candidates[0].model, {
    fileName: 'cohort.csv',
    importOptions: {},
  })
  return { results, report, ...readManuscript(report) }
}

function readManuscript(report: Report) {
  const context = createReportContext(report)
  const blocks = flattenBlocks(buildReportDocument(context).blocks)
  const lines = blocks.flatMap((block) => ('text' in block ? toPlainText(block.text) : []))
  const readBetween = (first: string, next: string) =>
    lines.slice(lines.indexOf(first), lines.indexOf(next)).join('\n')
  return {
    blocks,
    text: lines.join('\n').replaceAll('\u00a0', ' '),
    references: blocks.find((block) => block.style === 'references')?.items,
    abstract: readBetween('Abstract', 'Introduction'),
    methods: readBetween('Methods', 'Results'),
    limitations: readBetween('Limitations', 'Implications'),
    checklist: new Map(buildChecklist(context).map((row) => [row.number, row])),
  }
}

const plain = await runAndReport({})
const elaborate = await runAndReport({
  patientId: 'id',
  site: 'site',
  prevalence: 0.05,
  threshold: { sensitivity: 0.9 },
  validation: { method: 'sites' },
  preprocess: { missing: 'chained', log: true, columns: { b: { log: false, splineKnots: 3 } } },
  candidates: [
    LOGISTIC,
    {
      name: 'full',
      preprocess: { winsorise: 0.025 },
      select: [{ method: 'rf-gini', keep: 1, trees: 20 }],
      rebalance: { method: 'smote' },
      model: { method: 'knn' },
    },
  ],
})

const censored = await runAndReport({
  outcomeType: 'categorical',
  horizon: { followUp: 'days', time: 30 },
  design: { followUpComplete: true },
})

const holdout = await runAndReport({
  validation: { method: 'holdout' },
  candidates: [{ ...LOGISTIC, select: [{ method: 'fs-pcc', keep: 1 }] }],
})

test.each([
  'Records with the same “id”',
  'to a prevalence of 5%',
  'a sensitivity of 90%',
  'Each site in turn',
  'chained regressions',
  'For “b”: Numbers were not log-transformed. Numbers entered as restricted cubic splines with up to 3',
  'Preprocessing for “full”:',
  'winsorised by 2.5%',
  'SMOTE',
  'inner cross-validation',
  'logistic scaling',
  'Holm',
  'Nogueira',
])('the methods say “%s” only of the run that did it', (phrase) => {
  expect(elaborate.methods).toContain(phrase)
  expect(plain.methods).not.toContain(phrase)
})

test('references are numbered as they are first cited, and all are cited', () => {
  for (const { text, references } of [plain, elaborate, censored]) {
    const cited = new Set(Array.from(text.matchAll(/\[(\d+)\]/g), ([, number]) => Number(number)))
    expect([...cited]).toEqual(references.map((_, index) => index + 1))
  }
  const number = /SMOTE[^[]*\[(\d+)\]/.exec(elaborate.methods)?.[1]
  expect(elaborate.references[Number(number) - 1]).toMatch(/^Chawla/)
})

test('limitations follow the design', () => {
  expect(plain.limitations).toMatch(/Validation was internal[^]*a different patient/)
  expect(plain.limitations).not.toMatch(/selected from|before the horizon/)
  expect(elaborate.limitations).toMatch(/held out sites[^]*selected from 2/)
  expect(elaborate.limitations).not.toContain('a different patient')
})

test('a censored run reports its weighting, and censored rows as a group of their own', () => {
  const count = repeated.filter(({ y, days }) => y === 0 && days < 30).length
  expect(censored.methods).toContain('only if “days” was at most 30')
  expect(censored.methods).toContain(`(${count}) were handled by inverse probability of censoring`)
  expect(censored.methods).not.toMatch(/left out|follow-up was complete/)
  expect(censored.references[0]).toMatch(/^Vock/)
  expect(censored.limitations).toContain(`censored before the horizon in ${count} patients`)
  const eventCount = repeated.filter(({ y, days }) => y === 1 && days <= 30).length
  const expected = [121, 121 - eventCount - count, eventCount, count]
  expect(censored.report.characteristics.rowCounts).toEqual(expected)
})

test('the checklist answers what the run knows, and leaves the rest to the author', () => {
  expect(plain.checklist.size).toBe(52)
  expect(plain.checklist.get('17')).toMatchObject({ known: '', authorPrompt: 'For the author.' })
  expect(plain.checklist.get('13')?.known).toBe('No correction was used.')
  expect(plain.checklist.get('23b')?.known).toContain('Not examined')
  expect(elaborate.checklist.get('13')?.known).toContain('recalibrated: 1. See section E.')
  expect(elaborate.checklist.get('6a')?.known).toBe('Centres by “site”: 3.')
})

test('the printed study file opens as the study that ran', () => {
  const { text, isComplete } = formatStudyForReport(elaborate.report)
  expect(isComplete).toBe(true)
  expect(parseStudyFile(JSON.parse(text))).toEqual({
    ...elaborate.results.study,
    data: 'cohort.csv',
    import: {},
  })
})

test('flags lose their row numbers', () => {
  expect(plain.results.flags.some((flag) => flag.rows)).toBe(true)
  expect(plain.report.results.flags.some((flag) => flag.rows)).toBe(false)
})

test('the sections are in a manuscript’s order, and the supplement is numbered apart', () => {
  const headings = holdout.blocks.filter(({ level }) => level === 2)
  expect(headings.map(({ number, text }) => `${number} ${text}`.trim())).toEqual([
    'Abstract',
    '1 Introduction',
    '2 Methods',
    '3 Results',
    '4 Discussion',
    'Declarations',
    'References',
    'Supplementary material',
  ])
  const labels = holdout.blocks.filter(({ kind }) => kind === 'table').map(formatLabel)
  expect(labels.slice(0, 5)).toEqual(['Table 1', 'Table 2', 'Table 3', 'Table 4', 'Table S1'])
})

test('the text cites every table and figure of the main part', () => {
  for (const { blocks, text } of [plain, elaborate, censored, holdout])
    for (const block of blocks.filter((block) => 'title' in block && /^\d/.test(block.number)))
      expect(text).toContain(formatLabel(block))
})

test('a single split reports its own counts and estimates, and no stability or accuracy', () => {
  const [{ metrics, rows, classPatients, final }] = holdout.results.candidates
  const [value, low, high] = ['value', 'low', 'high'].map((key) => metrics.auc[key].toFixed(3))
  expect(holdout.abstract).toContain(
    `In the test set, the AUC was ${value} (95% CI ${low} to ${high})`,
  )
  expect(holdout.text).toMatch(
    new RegExp(`the test set ${rows} \\w+ \\(${classPatients[1]} events\\)`),
  )
  expect(holdout.text).toContain(`the training set of ${final.rowCount} `)
  expect(holdout.text).not.toMatch(/Nogueira|fitted (on|to) all|accuracy|undefined|NaN/)
})

test('an omitted section takes its methods, sources and cross-references with it', () => {
  const omittedSections = ['baseline', 'comparison', 'selection']
  const shortened = readManuscript({ ...elaborate.report, options: { omittedSections } })
  expect(elaborate.methods).toMatch(/standardised mean differences[^]*/)
  expect(shortened.methods).not.toMatch(/standardised mean differences|Holm|Nogueira/)
  expect(shortened.references.join()).not.toMatch(/Holm|Nogueira/)
  expect(shortened.text).not.toContain('()')
})

test('the useful thresholds are the widest range that beats treating all and none', () => {
  const createCurve = (netBenefits: number[]) => ({
    thresholds: netBenefits.map((netBenefit, index) => ({
      threshold: index / 10,
      netBenefit,
      treatAll: 0.3 - index / 10,
    })),
  })
  expect(findUsefulThresholds(createCurve([0.3, 0.25, 0.05, 0.1, 0.05, 0.01, 0]))).toEqual([
    0.3, 0.5,
  ])
  expect(findUsefulThresholds(createCurve([0.3, 0.2, 0.1, 0, 0]))).toBeNull()
})
