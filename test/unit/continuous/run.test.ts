import { expect, test } from 'vitest'
import { effectScope } from 'vue'
import { compareCandidates } from '#core/metrics/compare'
import { regression } from '#core/outcomes/regression/regression'
import { buildReport } from '#core/report/report'
import { getGroundTruth } from '#core/run/candidate-results'
import { generatePredictionsCsv } from '#main/files/run-files'
import { useReportDocument } from '../../../src/renderer/report/report-document'
import { CONTINUOUS_STUDY, drawContinuousColumns } from '../../support/continuous'
import { runInProcess } from '../../support/run'
import { createTable } from '../../support/tables'

test.each([
  ['constant errors keep one width', false],
  ['errors that grow with the prediction widen the interval', true],
])('%s, and every group is covered', async (_, isSkewed) => {
  const table = createTable(drawContinuousColumns({ patientCount: 3000, isSkewed }, 1))
  const { candidates } = await runInProcess(table, {
    ...CONTINUOUS_STUDY,
    validation: { folds: 3 },
  })
  const [{ results, model }] = candidates
  expect('scale' in model.fitted.calibration.residualBounds).toBe(isSkewed)
  expect(Math.abs(results.metrics.intervalCoverage.value - 0.95)).toBeLessThan(0.01)
  for (const { coverage } of results.regression.groups) expect(coverage).toBeGreaterThan(0.9)
})

/** Every text of a document, including those that its tables' columns compute. */
function listTexts(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  if (typeof value !== 'object' || value === null) return []
  if (value.kind === 'code' || value.style === 'references') return []
  const { columns = [], rows = [], ...rest } = value
  const cells = rows.flatMap((row) => columns.map(({ cell, value }) => (cell ?? value)?.(row)))
  const labels = columns.map(({ label }) => label)
  return [...Object.values(rest), ...cells, ...labels].flatMap(listTexts)
}

test.each([
  { folds: 3 },
  { method: 'bootstrap', repeats: 10 },
  { method: 'sites' },
  { method: 'holdout' },
])('under %j, the report and predictions are those of a measurement', async (validation) => {
  const columns = drawContinuousColumns({ patientCount: 80, isSkewed: true }, 2)
  const table = createTable(columns)
  const forest = { name: 'forest', model: { method: 'random-forest', trees: 10 } }
  const { plan, summary, candidates, failures } = await runInProcess(table, {
    ...CONTINUOUS_STUDY,
    candidates: [...CONTINUOUS_STUDY.candidates, forest],
    validation,
  })
  const observed = getGroundTruth(plan)
  const predictions = candidates.map(({ results: { name }, folds }) => ({
    name,
    folds,
    predictorCount: 5,
  }))
  const options = { metrics: regression.rankingMetrics, baseline: 'forest', seed: 1 }
  const results = {
    ...{ ...summary, appVersion: '0', createdAt: '2027-01-01', dataHash: '', seconds: 0 },
    study: plan.study,
    candidates: candidates.map((candidate) => candidate.results),
    failures,
    comparison: compareCandidates(observed, predictions, options),
  }
  const report = buildReport(table, results, candidates[0].model, {
    fileName: 'a.csv',
    importOptions: {},
  })
  const scope = effectScope()
  const texts = listTexts(scope.run(() => useReportDocument(report)))
  scope.stop()
  expect(texts).toContain('Observed against predicted')
  const classWords = /\b(risks?|events?|class(es)?|AUC|threshold|odds|logistic|NaN|undefined)\b/i
  expect(texts.filter((text) => classWords.test(text))).toEqual([])

  const rows = { ...observed, ...plan.cohort, candidates: predictions }
  const [header, first] = [...generatePredictionsCsv(rows, { bom: false })].join('').split(/\r?\n/)
  expect(header).toBe('candidate,repeat,fold,row,observed,predicted,low,high')
  const [row, value, predicted, low, high] = first.split(',').slice(3).map(Number)
  expect(value).toBe(columns.y[row - 1])
  expect([low, predicted, high]).toEqual([predicted, high, low].sort((a, b) => a - b))
})
