import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixture'
import { runPoppler } from './support/poppler'
import { seedRun } from './support/seed'

test('a decision tree is drawn, and its report names no rare level', async ({ app }) => {
  const path = join(app.directory, 'cohort.csv')
  const lines = Array.from({ length: 240 }, (_, row) => {
    const ward = row === 0 ? 'Burns' : ['Medical', 'Surgical', '<b>ICU</b>'][row % 3]
    const age = 40 + ((row * 7) % 50)
    const isHighRisk = row % 3 === 2 && age > 60
    return [ward, age, Number(row % 11 === 1 ? !isHighRisk : isHighRisk)].join()
  })
  writeFileSync(path, ['ward,age,y', ...lines].join('\n'))
  const { runId } = await seedRun(app, path, {
    outcome: 'y',
    validation: { folds: 3, repeats: 1 },
    candidates: [{ model: { method: 'decision-tree' } }],
  })
  await app.goTo(`/runs/${runId}`)
  await app.page.getByRole('tab', { name: 'Final model' }).click()
  const picture = app.page.getByRole('img', { name: /^Decision tree/ })
  for (const text of ['All patients', 'n = 240', 'ward: <b>ICU</b>', 'Burns', /age >\s60\.5/])
    await expect(picture).toContainText(text)
  await app.expectAccessible()

  const request = { format: 'pdf', runId, language: 'en', paper: 'A4' } as const
  const pdf = await app.saveFile('report.pdf', () => app.call('reports.exportDocument', request))
  const text = runPoppler('pdftotext', pdf, '-').replace(/\s+/g, ' ')
  expect(text).toContain('age > 60.5')
  expect(text).not.toContain('Burns')
})
