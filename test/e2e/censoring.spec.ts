import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import Papa from 'papaparse'
import { sum } from '#core/numerics/vectors'
import { HORIZON, simulateCensoredCohort } from '../support/censored-cohort'
import { test } from './support/fault-injection'
import { runPoppler } from './support/poppler'

const { columns } = simulateCensoredCohort(400)
const censoredCount = columns.time.filter(
  (time, row) => !columns.y[row] && time < HORIZON.time,
).length

test('censored patients are shown and exported as such, and a biased run is flagged', async ({
  app,
}) => {
  const path = join(app.directory, 'cohort.csv')
  const data = columns.y.map((_, row) => Object.values(columns).map((values) => values[row]))
  writeFileSync(path, Papa.unparse({ fields: Object.keys(columns), data }))
  await app.launch()
  const { page } = app
  const study = {
    outcome: 'y',
    horizon: HORIZON,
    validation: { folds: 3, repeats: 1 },
    candidates: [{ model: { method: 'logistic' } }],
  }
  const studyId = await app.call('studies.create', { datasetId: await app.importFile(path), study })
  await app.goTo(`/studies/${studyId}`)
  const atRiskCount = columns.time.filter((time) => time >= HORIZON.time).length
  await expect(page.getByRole('row', { name: `${HORIZON.time} ${atRiskCount} ` })).toBeVisible()
  await expect(page.getByRole('radio', { name: /^Case-control/ })).toHaveCount(0)
  await app.call('runs.start', { studyId })
  const { runId } = await app.waitForRun(studyId)
  await app.goTo(`/runs/${runId}`)
  await expect(
    page.getByRole('row', { name: `Censored before the horizon ${censoredCount}` }),
  ).toBeVisible()
  await expect(page.getByText('must be refitted')).toHaveCount(0)

  const csv = await app.saveFile('predictions.csv', () => app.call('runs.exportPredictions', runId))
  const options = { header: true, dynamicTyping: true, skipEmptyLines: true }
  const lines = Papa.parse(readFileSync(csv, 'utf8'), options).data
  expect(lines.filter(({ observed }) => observed === null)).toHaveLength(censoredCount)
  const brier = sum(lines.map(({ weight, observed, p_1 }) => weight * (observed - p_1) ** 2)) / 400
  expect(brier).toBeCloseTo((await app.getResults(runId)).candidates[0].metrics.brier.value, 9)

  await app.executeSql(`UPDATE runs SET results = json_set(
    json_remove(results, '$.flow.censored'), '$.flow.lostToFollowUp', ${censoredCount})`)
  await app.goTo('/studies')
  await expect(page.getByRole('tab')).toHaveCount(0)
  await app.goTo(`/runs/${runId}`)
  await expect(page.getByRole('alert').first()).toContainText(
    'overstates risk and must be refitted',
  )
  const request = { runId, language: 'en', paper: 'A4' } as const
  const pdf = await app.saveFile('report.pdf', () =>
    app.call('reports.exportDocument', { ...request, format: 'pdf' }),
  )
  expect(runPoppler('pdftotext', '-l', '1', pdf, '-')).toContain(
    'overstates risk and must be refitted',
  )
})
