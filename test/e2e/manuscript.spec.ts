import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { read } from '@e965/xlsx'
import utif from 'utif2'
import { readOfficePart, readWordText } from '../support/office'
import { expect, test } from './support/fixture'
import { ROOT } from './support/launch'
import { runPoppler } from './support/poppler'
import { seedRun } from './support/seed'
import { test as terminalTest } from './support/terminal'

const DATA = join(ROOT, 'resources/examples/breast-cancer.csv')
const STUDY = {
  outcome: 'Diagnosis',
  event: 'malignant',
  predictors: ['Radius (mean)', 'Texture (mean)', 'Smoothness (mean)'],
  validation: { method: 'holdout' },
  candidates: [
    { name: 'Three signs', model: { method: 'logistic' } },
    { name: 'Texture', predictors: ['Texture (mean)'], model: { method: 'logistic' } },
  ],
}

test('the dialog exports a chosen candidate as Word, Excel and journal figures', async ({
  app,
}) => {
  const { runId } = await seedRun(app, DATA, STUDY)
  const { auc } = (await app.getResults(runId)).candidates[1].metrics
  await app.goTo(`/runs/${runId}`)
  await app.page.getByRole('button', { name: 'Manuscript…' }).click()
  const dialog = app.page.getByRole('dialog')
  const clickText = (text: string | RegExp) => dialog.getByText(text, { exact: true }).click()
  const clickExport = () => dialog.getByRole('button', { name: 'Export' }).click()
  await clickText(/^Three signs/)
  await app.pickOption('Texture')
  await clickText(/TRIPOD\+AI checklist/)
  await app.screenshot('manuscript-dialog')
  await app.expectAccessible()

  const word = readFileSync(await app.saveFile('manuscript.docx', clickExport))
  const text = readWordText(word)
  expect(text).toContain(auc?.value?.toFixed(3))
  expect(text).toContain('We report the model “Texture”')
  expect(text).not.toContain('TRIPOD+AI checklist')
  const countCaptions = (kind: string) =>
    text.match(new RegExp(`^${kind} S?\\d+\\. `, 'gm'))?.length
  expect(readOfficePart(word, 'word/document.xml').match(/<w:drawing>/g)).toHaveLength(
    countCaptions('Figure') as number,
  )

  await clickText('Tables (Excel)')
  const { SheetNames } = read(readFileSync(await app.saveFile('tables.xlsx', clickExport)))
  expect(SheetNames).toHaveLength(countCaptions('Table') as number)

  await clickText('Figures')
  await clickText('All figures')
  await clickText(/^Figure 1\./)
  await clickText(/^Figure 3\./)
  await clickText('Greyscale')
  await clickText('1½ columns')
  await clickText(/^Combine/)
  await app.screenshot('manuscript-figures')
  await app.expectAccessible()
  const [tiff] = utif.decode(readFileSync(await app.saveFile('panels.tiff', clickExport)))
  // 140 mm at 600 dpi, with one sample a pixel.
  expect(tiff).toMatchObject({ t256: [3307], t277: [1], t282: [[600, 1]] })

  await clickText(/^Combine/)
  await clickText('TIFF (600 dpi)')
  await app.pickOption('PDF (vector)')
  await app.answerOpenDialog(app.directory)
  await clickExport()
  await expect(app.page.getByText('Saved “breast-cancer”')).toBeVisible({ timeout: 60_000 })
  const directory = join(app.directory, 'breast-cancer')
  expect(readdirSync(directory)).toEqual(['Figure 1.pdf', 'Figure 3.pdf'])
  for (const name of readdirSync(directory))
    expect(runPoppler('pdfinfo', join(directory, name))).toMatch(/Pages: +1\n[^]*size: +39[67]/)
  expect(runPoppler('pdftotext', join(directory, 'Figure 1.pdf'), '-')).toContain('n = 569')

  await dialog.getByRole('button', { name: 'Close', exact: true }).click()
  await app.page.getByRole('tab', { name: 'Manuscript' }).click()
  const exportTable = app.page.getByRole('button', { name: /^Export to Word: .* by outcome/ })
  const table = readWordText(
    readFileSync(await app.saveFile('table.docx', () => exportTable.click())),
  )
  expect(table).toMatch(/^Table 2\. Baseline[^]*\n19\.3 ± 4\.3\n/)
  await app.screenshot('manuscript-tab')
})

terminalTest('--docx and tables/ describe the named candidate', ({ shell }) => {
  const study = { ...STUDY, data: DATA }
  const refused = shell.run(study, '--candidate', 'Absent')
  expect(refused.status).toBe(2)
  expect(refused.stderr).toContain('“Three signs”, “Texture”')
  expect(existsSync(shell.path('out/results.json'))).toBe(false)

  const { status, stderr } = shell.run(study, '--docx', '--candidate', 'Texture')
  expect(status, stderr).toBe(0)
  const text = readWordText(readFileSync(shell.path('out/report.docx')))
  expect(text).toContain('We report the model “Texture”')
  const [first] = shell.rows('out/tables/baseline.csv')
  expect(first).toMatchObject({ variable: 'Texture (mean)', test: 'Welch t', n_malignant: '212' })
  expect(Number(first.p)).toBeGreaterThan(0)
  expect(shell.rows('out/tables/baseline-split.csv')[0].n_test).toBe('171')
})
