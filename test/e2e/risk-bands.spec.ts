import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixture'
import { runPoppler } from './support/poppler'
import { seedRun } from './support/seed'

test('bands set on a model reach the form, the calculator and the report', async ({ app }) => {
  const { page } = app
  const getButton = (name: string) => page.getByRole('button', { name, exact: true })
  const rows = Array.from({ length: 240 }, (_, row) => {
    const age = 30 + (row % 60)
    return `${age},${((row * row) % 97) / 10},${Number((row * 37) % 83 < age - 32)}`
  })
  const path = join(app.directory, 'ward.csv')
  writeFileSync(path, ['age,lactate,died', ...rows].join('\n'))
  const candidates = [{ model: { method: 'logistic' } }]
  const validation = { folds: 3, repeats: 1 }
  const { runId } = await seedRun(app, path, { outcome: 'died', validation, candidates })

  await app.goTo(`/runs/${runId}`)
  await expect(page.getByText('so the prevalence stands in')).toBeVisible()
  await page.getByRole('tab', { name: 'Threshold' }).click()
  await getButton('Define risk bands').click()
  await page.getByLabel('High risk: from a risk of').fill('45')
  await page.getByLabel('High risk: advice').fill('Admit <b>today</b>')
  await expect(
    page.getByRole('row', { name: /High risk 45% or more .*\(.* to .*\)/ }),
  ).toBeVisible()
  await expect(page.getByText('chosen after this validation')).toBeVisible()
  await getButton('Save bands').click()
  await expect(getButton('Remove bands')).toBeVisible()
  await app.expectAccessible()
  await app.screenshot('risk-bands')

  const exportAs = (fileName: string, name: string) =>
    app.saveFile(fileName, async () => {
      await getButton('Export').click()
      await page.getByRole('menuitem', { name }).click()
      await expect(page.getByRole('menuitem')).toHaveCount(0)
    })
  expect(readFileSync(await exportAs('ward.html', 'Calculator'), 'utf8')).toContain('Admit ')
  expect(statSync(await exportAs('ward.xlsx', 'Excel sheet')).size).toBeGreaterThan(5000)

  await getButton('Score patients').click()
  await page.getByLabel('age', { exact: true }).fill('88')
  await expect(page.getByRole('status').first()).toContainText(/High risk.*Admit <b>today<\/b>/)
  await app.screenshot('risk-bands-form')

  const [{ name: candidate }] = (await app.getResults(runId)).candidates
  const pdf = await app.saveFile('report.pdf', () =>
    app.call('reports.exportDocument', {
      runId,
      candidate,
      format: 'pdf',
      language: 'en',
      paper: 'A4',
    }),
  )
  expect(runPoppler('pdftotext', '-layout', pdf, '-')).toMatch(/High risk +45% or more.*Admit/)
})
