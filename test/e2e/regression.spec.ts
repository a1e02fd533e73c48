import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import expected from '../oracle/expected/regression-table.json' with { type: 'json' }
import { expect, test } from './support/fixture'
import { seedRun } from './support/seed'

test('a Cox model has its regression table, and its selection steps', async ({ app }) => {
  const { age, stage, marker, time, status } = expected.columns
  const lines = age.map((value, row) =>
    [expected.isMissing[row] ? '' : value, stage[row], marker[row], time[row], status[row]].join(),
  )
  const path = join(app.directory, 'patients.csv')
  writeFileSync(path, ['age,stage,marker,time,status', ...lines].join('\n'))
  const { runId } = await seedRun(app, path, {
    outcome: 'status',
    event: 1,
    horizon: { followUp: 'time', time: 12 },
    ratioSteps: { age: 10 },
    validation: { folds: 3, repeats: 1 },
    candidates: [
      { select: [{ method: 'stepwise' }], forced: ['marker'], model: { method: 'cox' } },
    ],
  })
  const { page } = app
  await app.goTo(`/runs/${runId}`)

  await page.getByRole('tab', { name: 'Final model' }).click()
  const completeCaseRatio = Math.exp(10 * expected.cases.survival.completeCase[0][0])
  await expect(page.getByRole('row', { name: /^age, per increase of 10/ })).toContainText(
    completeCaseRatio.toFixed(3),
  )
  await expect(page.getByText('20 imputations were pooled')).toBeVisible()
  await expect(page.getByRole('table', { name: 'Test of proportional hazards' })).toContainText(
    'Global',
  )
  await app.expectAccessible()

  await page.getByRole('tab', { name: /selection/i }).click()
  await expect(page.getByRole('row', { name: /^marker/ })).toContainText('Forced in')
})
