import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { mean } from '#core/numerics/vectors'
import { CONTINUOUS_STUDY, drawContinuousColumns } from '../support/continuous'
import { expect, test } from './support/fixture'
import { seedRun } from './support/seed'

test('a continuous outcome has its own tabs, and its stored predictions give its measures', async ({
  app,
}) => {
  const path = join(app.directory, 'stay.csv')
  const columns = drawContinuousColumns({ patientCount: 150, isSkewed: true }, 1)
  const data = columns.y.map((_, row) => Object.values(columns).map((values) => values[row]))
  writeFileSync(path, Papa.unparse({ fields: Object.keys(columns), data }))
  const study = { ...CONTINUOUS_STUDY, outcome: 'y', validation: { folds: 3, repeats: 1 } }
  const { runId } = await seedRun(app, path, study)
  const [{ metrics }] = (await app.getResults(runId)).candidates
  const { page } = app
  await app.goTo(`/runs/${runId}`)
  await expect(page.getByText(`R² ${metrics.r2.value.toFixed(3)}`).first()).toBeVisible()
  await expect(page.getByRole('tab', { name: /Curves|Threshold|Label noise/ })).toHaveCount(0)
  for (const [tab, text] of [
    ['Measures', 'Interval coverage'],
    ['Plots', 'Distribution of residuals'],
    ['Subgroups', 'RMSE by subgroup'],
  ]) {
    await page.getByRole('tab', { name: tab }).click()
    await expect(page.getByRole('tabpanel', { name: tab })).toContainText(text)
  }

  const csv = await app.saveFile('predictions.csv', () => app.call('runs.exportPredictions', runId))
  const options = { header: true, dynamicTyping: true, skipEmptyLines: true }
  const lines = Papa.parse(readFileSync(csv, 'utf8'), options).data
  const errors = lines.map(({ observed, predicted }) => Math.abs(observed - predicted))
  const covered = lines.map(({ observed, low, high }) =>
    Number(low <= observed && observed <= high),
  )
  expect(mean(errors)).toBeCloseTo(metrics.mae.value, 9)
  expect(mean(covered)).toBeCloseTo(metrics.intervalCoverage.value, 9)
})
