import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { Random } from '#core/numerics/random'
import { getSurvivalSettings, simulateSurvivalCohort } from '../support/survival-cohort'
import { expect, test } from './support/fixture'
import { runPoppler } from './support/poppler'
import { seedRun } from './support/seed'

test('a survival run shows and exports every horizon and its risk groups', async ({ app }) => {
  const scenario = { patientCount: 200, competingRate: 0.05 }
  const { columns } = simulateSurvivalCohort(scenario, new Random('window'))
  const path = join(app.directory, 'cohort.csv')
  const data = columns.y.map((_, row) => Object.values(columns).map((values) => values[row]))
  writeFileSync(path, Papa.unparse({ fields: Object.keys(columns), data }))
  const { runId } = await seedRun(app, path, {
    outcome: 'y',
    ...getSurvivalSettings(scenario),
    validation: { folds: 3, repeats: 1 },
    candidates: [{ model: { method: 'fine-gray' } }],
  })
  const [{ metrics, survival }] = (await app.getResults(runId)).candidates
  const { page } = app
  await app.goTo(`/runs/${runId}`)
  await expect(page.getByText(Number(metrics.cIndex?.value).toFixed(3)).first()).toBeVisible()

  await page.getByRole('tab', { name: 'Measures' }).click()
  await page.getByText('2 years', { exact: true }).click()
  await expect(page.getByRole('heading', { name: 'All measures at 2 years' })).toBeVisible()
  await expect(page.getByRole('row', { name: /^AUC/ })).toContainText(
    Number(survival?.otherHorizons[0].metrics.auc?.value).toFixed(3),
  )
  await page.getByRole('tab', { name: 'Survival' }).click()
  await expect(page.getByRole('img', { name: /by risk group.*Gray’s test/ })).toContainText(
    'Number at risk',
  )
  await app.expectAccessible()

  const csv = await app.saveFile('predictions.csv', () => app.call('runs.exportPredictions', runId))
  expect(readFileSync(csv, 'utf8')).toMatch(/,risk_5,risk_2\s+.*,[012],[123],0\.\d+,0\.\d+\s/)
  const request = { runId, language: 'en', paper: 'A4' } as const
  const pdf = await app.saveFile('report.pdf', () =>
    app.call('reports.exportDocument', { ...request, format: 'pdf' }),
  )
  const text = runPoppler('pdftotext', pdf, '-').replace(/\s+/g, ' ')
  for (const expectedText of [
    'person-years',
    'Wolbers M',
    'Decision curve at 2 years',
    'High risk',
  ])
    expect(text).toContain(expectedText)
})
