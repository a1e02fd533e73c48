// A study whose raw names and levels are opaque shows only their labels.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '#core/numerics/random'
import { expect, test } from './support/fixture'
import { waitUntilIdle } from './support/gestures'
import { runPoppler } from './support/poppler'
import { seedRun } from './support/seed'
import { Tour } from './support/tour'

const RAW_NAME = /.{0,40}zq\w+.{0,40}/g
const LABELS = [
  { column: 'zq1', label: 'Age', unit: 'years' },
  { column: 'zq2', label: 'Sex', levels: { 0: 'Female', 1: 'Male' } },
  { column: 'zq3', label: 'Grade', levels: { zqa: 'Low', zqb: 'Medium', zqc: 'High' } },
  { column: 'zq4', label: 'Creatinine', unit: 'μmol/L' },
  { column: 'zq5', label: 'Follow-up', unit: 'days' },
  { column: 'zq6', label: 'Status', levels: { zqw: 'Well', zqr: 'Relapsed', zqd: 'Died' } },
]
const STUDY = {
  prepare: LABELS.map((labels) => ({ step: 'label', ...labels })),
  outcome: 'zq6',
  event: ['zqr', 'zqd'],
  noEvent: 'zqw',
  horizon: { followUp: 'zq5', time: 365 },
  types: { zq2: 'numeric' },
  subgroups: ['zq2', 'zq3'],
  preprocess: { columns: { zq4: { log: true, missingIndicator: true } } },
  validation: { folds: 3, repeats: 1 },
  candidates: [{ select: [{ method: 'relieff', keep: 'all' }], model: { method: 'logistic' } }],
}

function writeOpaqueCohort(path: string): void {
  const random = new Random('opaque', 1)
  const rows = Array.from({ length: 240 }, (_, row) => {
    const [age, sex, grade] = [40 + random.below(45), random.below(2), random.below(3)]
    const creatinine = row % 12 ? 50 + random.below(90) : ''
    const hasEvent = random.uniform() < 1 / (1 + Math.exp(6.5 - age / 14 - sex - grade))
    const days = hasEvent ? 10 + random.below(450) : 250 + random.below(600)
    const status = hasEvent ? ['zqr', 'zqd'][row % 2] : 'zqw'
    return [age, sex, `zq${'abc'[grade]}`, creatinine, days, status].join()
  })
  writeFileSync(path, [LABELS.map(({ column }) => column).join(), ...rows].join('\n'))
}

test('results, the report, the model and scoring show labels @extended', async ({ app }) => {
  const { page } = app
  const file = join(app.directory, 'cohort.csv')
  writeOpaqueCohort(file)
  const { runId, studyId } = await seedRun(app, file, STUDY)
  const main = page.locator('main')
  const expectNoRawName = async (screen: string) => {
    await waitUntilIdle(page)
    expect.soft((await main.innerText()).match(RAW_NAME), screen).toBeNull()
  }
  const readPdf = async (print: () => Promise<unknown>) =>
    runPoppler('pdftotext', '-raw', await app.saveFile('a.pdf', print), '-')

  await app.goTo(`/studies/${studyId}`)
  await expect(main).toContainText('The event is “Died + Relapsed”')
  for (const query of ['creat', 'zq4']) {
    await page.getByRole('textbox', { name: 'Search columns' }).fill(query)
    await expect(page.locator('.line .el-checkbox')).toHaveText('Creatinine (μmol/L) [zq4]')
  }

  await new Tour(app, 'en', expectNoRawName).visitResults(runId)

  const report = await readPdf(() =>
    app.call('reports.exportDocument', { format: 'pdf', runId, language: 'en', paper: 'A4' }),
  )
  const body = report.slice(0, report.indexOf('SHA-256'))
  expect.soft(body.match(RAW_NAME)).toBeNull()
  for (const text of [
    'Sex: Male vs Female',
    'Sex: 0 = Female, 1 = Male',
    '[x = “Medium”]',
    'ln(Creatinine (μmol/L))',
  ])
    expect.soft(body).toContain(text)

  const modelId = await app.call('models.addFromRun', { runId, candidate: 'relieff+logistic' })
  await app.goTo(`/models/${modelId}`)
  await expect(main).toContainText('Risk of “Died + Relapsed” (Status) within 365 days')
  await expectNoRawName('card')

  await app.goTo(`/score/${modelId}`)
  for (const [label, text] of Object.entries({ 'Age (years)': '90', Sex: 'male', Grade: 'hi' })) {
    await page.getByLabel(label, { exact: true }).first().focus()
    await page.keyboard.insertText(text)
    await page.keyboard.press('Tab')
  }
  await expect(main).toContainText('Grade = High')
  await expectNoRawName('patient')
  const sheet = await readPdf(() => page.getByRole('button', { name: 'Save sheet as PDF' }).click())
  expect(sheet).toContain('Sex = Male')
  expect(sheet.match(RAW_NAME)).toBeNull()

  await app.drop(file, page.getByRole('heading', { level: 1 }))
  await expect(page.getByRole('cell', { name: 'Died + Relapsed' }).first()).toBeVisible()
  await expectNoRawName('batch')
})
