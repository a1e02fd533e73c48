import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import expected from '../oracle/expected/explain.json' with { type: 'json' }
import { expect, test } from './support/fixture'
import { seedRun } from './support/seed'

test('bootstrap refits give the instability plot and a patient’s interval', async ({ app }) => {
  const { page } = app
  const path = join(app.directory, 'patients.csv')
  const lines = expected.patients.map(({ age, crp, y }) => [age, crp, y].join())
  writeFileSync(path, ['age,crp,y', ...lines].join('\n'))
  const candidate = 'plain'
  const { runId } = await seedRun(app, path, {
    outcome: 'y',
    validation: { folds: 3, repeats: 1 },
    candidates: [{ name: candidate, model: { method: 'logistic' } }],
  })
  await app.goTo(`/runs/${runId}`)
  await page.getByRole('tab', { name: 'Explanation' }).click()
  await page.getByRole('radiogroup').getByText('Stability').click()
  await page.getByRole('button', { name: 'Calculate' }).click()
  await expect(page.getByText('applied to 250 of those patients')).toBeVisible({ timeout: 60_000 })
  await app.screenshot('instability')
  expect((await app.call('reports.get', { runId, candidate })).instability?.refitCount).toBe(200)

  await app.goTo(`/score/${await app.call('models.addFromRun', { runId, candidate })}`)
  const interval = page.getByTestId('bootstrap-interval')
  const startButton = page.getByRole('button', { name: 'Show uncertainty' })
  await page.getByLabel('age', { exact: true }).fill('70')
  await page.getByLabel('crp', { exact: true }).fill('4')
  await startButton.click()
  const [, low, high] = (await interval.innerText()).match(/[\d.]+/g).map(Number)
  const risk = parseFloat(await page.getByTestId('risk').innerText())
  expect(low).toBeLessThan(risk)
  expect(high).toBeGreaterThan(risk)
  await app.screenshot('patient-interval')

  await page.getByLabel('age', { exact: true }).fill('40')
  await expect(startButton).toBeVisible()
  await expect(interval).toHaveCount(0)
  await app.call('runs.delete', runId)
  await page.reload()
  await page.getByLabel('age', { exact: true }).fill('40')
  await expect(page.getByText('No uncertainty interval')).toBeVisible()
})
