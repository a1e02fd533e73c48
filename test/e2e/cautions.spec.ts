import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixture'
import { runPoppler } from './support/poppler'
import { seedRun } from './support/seed'

const CAUTION = 'Do not use this model for patients: it failed its internal validation.'

test('a failed model shows a caution in the library, card, form and sheet', async ({ app }) => {
  const { page } = app
  const path = join(app.directory, 'noise.csv')
  const rows = Array.from({ length: 120 }, (_, row) => `${30 + ((row * 7) % 61)},${row % 2}`)
  writeFileSync(path, ['age,died', ...rows].join('\n'))
  const candidates = [{ name: 'logistic', model: { method: 'logistic' } }]
  const study = { outcome: 'died', predictors: ['age'], validation: { folds: 3, repeats: 1 } }
  const { runId } = await seedRun(app, path, { ...study, candidates })
  const id = await app.call('models.addFromRun', { runId, candidate: 'logistic' })
  for (const [route, landmark] of [
    ['/models', 'Import a model'],
    [`/models/${id}`, 'Export'],
    [`/score/${id}`, 'New patient'],
  ]) {
    await app.goTo(route)
    await expect(page.getByText(landmark, { exact: true }).first()).toBeVisible()
    await expect(page.getByText(CAUTION)).toBeVisible()
    await app.screenshot(`caution${route.replaceAll('/', '-')}`)
  }
  await page.getByLabel('age', { exact: true }).fill('720')
  await expect(page.getByText('far outside the values')).toBeVisible()
  await expect(page.getByTestId('risk')).toHaveCount(0)
  await page.getByLabel('age', { exact: true }).fill('72')
  const sheet = await app.saveFile('sheet.pdf', () =>
    page.getByRole('button', { name: 'Save sheet as PDF' }).click(),
  )
  expect(runPoppler('pdftotext', sheet, '-')).toContain(CAUTION)
})
