import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '#core/numerics/random'
import { expect, test } from './support/fixture'
import { seedRun } from './support/seed'

test('classes that the predictors cannot separate are named, and lead the pairwise AUCs', async ({
  app,
}) => {
  const random = new Random('class pairs')
  const lines = Array.from({ length: 300 }, (_, row) => {
    const diagnosis = ['healthy', 'bacterial', 'viral'][row % 3]
    return [random.normal() + (diagnosis === 'healthy' ? 0 : 2), diagnosis].join()
  })
  const path = join(app.directory, 'fever.csv')
  writeFileSync(path, ['temperature,diagnosis', ...lines].join('\n'))
  const { runId } = await seedRun(app, path, {
    outcome: 'diagnosis',
    validation: { folds: 3, repeats: 1 },
    candidates: [{ name: 'Fever', model: { method: 'logistic' } }],
  })
  const { page } = app
  await app.goTo(`/runs/${runId}`)
  await expect(page.locator('.verdict')).toContainText(
    /these classes: “bacterial” \/ “viral” \(AUC/,
  )

  await page.getByRole('tab', { name: 'Classes' }).click()
  const pairs = page.getByRole('table', { name: 'Pairwise AUC' }).getByRole('row')
  await expect(pairs).toHaveCount(4)
  await expect(pairs.nth(1)).toContainText(/bacterial\s*viral/)
  const { ici } = (await app.getResults(runId)).candidates[0].classes[0].metrics
  await expect(page.getByRole('table', { name: 'Calibration by class' })).toContainText(
    Number(ici?.value).toFixed(3),
  )
  await app.expectAccessible()
})
