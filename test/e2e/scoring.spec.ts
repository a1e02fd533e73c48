import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { App } from './support/app'
import { expect, test } from './support/fixture'
import { runPoppler } from './support/poppler'
import { seedDataset, seedRun } from './support/seed'

const CREATININE = 'Creatinine (μmol/L)'
const STUDY = {
  title: 'Kidney injury',
  outcome: 'injury',
  validation: { folds: 3, repeats: 1 },
  candidates: ['logistic', 'knn'].map((method) => ({ name: method, model: { method } })),
}

function writeLines(app: App, name: string, lines: unknown[]): string {
  const path = join(app.directory, name)
  writeFileSync(path, lines.join('\n'))
  return path
}

/** Creates 400 deterministic pseudo-random patients. */
function createPatients(firstIndex: number, logitShift: number, [no, yes]: string[]): unknown[][] {
  const hashToUnitInterval = (index: number) => Math.abs(Math.sin(index) * 1e4) % 1
  return Array.from({ length: 400 }, (_, row) => {
    const [a, b, c, d] = [0, 1, 2, 3].map((index) =>
      hashToUnitInterval(4 * (firstIndex + row) + index),
    )
    const risk = 1 / (1 + Math.exp(4.5 - logitShift - 3 * a - 3 * b - Number(c < 0.4)))
    return [
      Math.round(30 + 60 * a),
      Math.round(40 + 160 * b),
      c < 0.4 ? yes : no,
      d < risk ? yes : no,
    ]
  })
}

async function seedModel(app: App) {
  const rows = [['age', CREATININE, 'smoker', 'injury'], ...createPatients(0, 0, ['no', 'yes'])]
  const { runId } = await seedRun(app, writeLines(app, 'ward.csv', rows), STUDY)
  return { runId, id: await app.call('models.addFromRun', { runId, candidate: 'logistic' }) }
}

async function selectOption(app: App, label: string | RegExp, option: string): Promise<void> {
  await app.page.getByRole('combobox', { name: label }).click({ force: true })
  await app.pickOption(option)
}

const getButton = (app: App, name: string) => app.page.getByRole('button', { name, exact: true })

test('single and batch scoring give the same risks, and the log has no patient values', async ({
  app,
}) => {
  const { page } = app
  await app.goTo(`/score/${(await seedModel(app)).id}`)
  const risk = page.getByTestId('risk')
  await page.getByLabel('age', { exact: true }).fill('77')
  await expect(page.getByText('at least 2 of the 3 values')).toBeVisible()
  await page.getByLabel(CREATININE, { exact: true }).fill('1.9 mg/dL')
  await expect(page.getByText('the model needs it in μmol/L')).toBeVisible()
  await expect(risk).toHaveCount(0)
  await page.getByLabel(CREATININE, { exact: true }).fill('171.25')
  await selectOption(app, 'smoker', 'yes')
  await expect(page.getByText('At or above the threshold')).toBeVisible()
  await expect(page.getByText('What raised and lowered the risk').first()).toBeVisible()
  const displayedRisk = await risk.innerText()
  await app.expectAccessible()
  await app.screenshot('score-one')
  const sheet = await app.saveFile('sheet.pdf', () => getButton(app, 'Save sheet as PDF').click())
  expect(readFileSync(sheet, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(1)

  await page.getByRole('tab', { name: 'Many patients' }).click()
  const template = await app.saveFile('blank.csv', () =>
    getButton(app, 'Save a blank template').click(),
  )
  expect(readFileSync(template, 'utf8')).toContain(`age,${CREATININE},smoker`)
  const file = writeLines(app, 'new.csv', [
    `住院号,年龄,${CREATININE},Smoker`,
    '=1+1,77,171.25,吸烟',
    'B2,999,80,no',
    'B3,50,high,no',
  ])
  await app.drop(file, page.getByText('Drop a file of patients here'))
  await expect(page.getByText('lacks columns that the model needs: “age”')).toBeVisible()
  await selectOption(app, /^age$/, '年龄')
  await selectOption(app, /smoker = “吸烟”/, 'yes')
  await expect(page.getByRole('row', { name: /=1\+1/ })).toContainText(displayedRisk)
  await expect(page.getByRole('row', { name: /B2/ })).toContainText('code for a missing value')
  await expect(page.getByRole('row', { name: /B3/ })).toContainText('Not scored')
  await app.expectAccessible()
  await app.screenshot('score-many')
  const scored = await app.saveFile('out.csv', () =>
    getButton(app, 'Export all rows as CSV').click(),
  )
  expect(readFileSync(scored, 'utf8')).toMatch(/'=1\+1,77,171.25,吸烟,0\.\d+,0\.\d+,yes,ok,/)

  await getButton(app, 'Score other patients').click()
  await page.getByLabel('Or paste rows').fill(`smoker\tage\t${CREATININE}\nyes\t77\t171,25`)
  await getButton(app, 'Score these rows').click()
  await expect(page.getByRole('row', { name: /^1 / })).toContainText(displayedRisk)

  await app.goTo('/score')
  await expect(page.getByRole('row', { name: /Printed sheet/ })).toBeVisible()
  await app.screenshot('score-log')
  await app.quit()
  expect(readFileSync(join(app.workspace, 'workspace.sqlite'), 'latin1')).not.toContain('171.25')
  await app.launch()
  expect((await app.call('scoring.listLogEntries'))[1]).toMatchObject({
    kind: 'batch',
    scored: 2,
    notScored: 1,
  })
})

test('a model is annotated, exported, deleted and imported; patients’ rows need consent', async ({
  app,
}) => {
  const { page } = app
  const { id, runId } = await seedModel(app)
  await app.goTo(`/models/${id}`)
  await getButton(app, 'Edit').click()
  await page.getByLabel('Name', { exact: true }).fill('肾损伤 <b>模型</b>')
  await page.getByLabel('Purpose').fill('Adults, on admission')
  await page.getByLabel('age', { exact: true }).fill('years')
  await app.screenshot('model-edit')
  await getButton(app, 'Save').click()
  await expect(page.getByRole('row', { name: /^age years/ })).toBeVisible()
  await app.expectAccessible()
  await app.screenshot('model-card')
  const chooseExport = async (name: string) => {
    await getButton(app, 'Export').click()
    await page.getByRole('menuitem', { name }).click()
    await expect(page.getByRole('menuitem')).toHaveCount(0)
  }
  const file = await app.saveFile('m.auscult', () => chooseExport('Model file'))
  const calculator = await app.saveFile('m.html', () => chooseExport('Calculator'))
  expect(readFileSync(calculator, 'utf8')).toContain('<title>肾损伤 &lt;b>模型&lt;/b></title>')
  await getButton(app, 'Delete').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('heading', { name: 'Models', exact: true })).toBeVisible()

  const altered = writeLines(app, 'bad.auscult', [
    readFileSync(file, 'utf8').replace('years', 'days'),
  ])
  await app.drop(altered, page.getByText('Import a model', { exact: true }))
  await expect(page.getByText('checksum does not match')).toBeVisible()
  await app.answerOpenDialog(file)
  await app.chooseMenuItem('importModel')
  await expect(page.getByRole('heading', { name: '肾损伤 <b>模型</b>' })).toBeVisible()

  const knn = await app.call('models.addFromRun', { runId, candidate: 'knn', threshold: 0.2 })
  await expect(app.call('models.export', { id: knn, includePatientRows: false })).rejects.toThrow(
    'needsConsent',
  )
  await app.goTo(`/models/${knn}`)
  await expect(page.getByText('not validated at this threshold')).toBeVisible()
  await app.screenshot('model-picked')
  await chooseExport('Model file')
  await app.saveFile('knn.auscult', () => getButton(app, 'Export with patients’ rows').click())

  await test.step('a confirmation dialog closes when another model opens', async () => {
    await getButton(app, 'Delete').click()
    await expect(page.getByRole('dialog', { name: 'Delete this model?' })).toBeVisible()
    await app.chooseMenuItem('importModel')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  })
})

test('Enter or Tab takes a typed level, and Tab discards no text', async ({ app }) => {
  const rows = createPatients(0, 0, ['female', 'male']).map((row, index) => [
    ...row.slice(0, 3),
    index % 2,
  ])
  await seedRun(
    app,
    writeLines(app, 'sexes.csv', [['age', CREATININE, 'sex', 'injury'], ...rows]),
    {
      ...STUDY,
      candidates: STUDY.candidates.slice(0, 1),
    },
  )
  await app.goTo(`/score/${(await app.call('models.list'))[0].id}`)
  const sex = app.page.getByRole('combobox', { name: 'sex' })
  await sex.fill('male')
  await expect(app.page.getByRole('option')).toHaveText(['male', 'female'])
  await sex.press('Enter')
  await expect(app.page.locator('.el-select', { has: sex })).toHaveText('male')
  await sex.fill('female')
  await sex.press('Tab')
  await expect(app.page.getByRole('option')).toHaveCount(0)
  await expect(app.page.locator('.el-select', { has: sex })).toHaveText('female')
  await sex.fill('ma')
  await sex.press('Tab')
  await expect(app.page.locator('.el-select', { has: sex })).toHaveText('male')
  await sex.fill('mle')
  await sex.press('Tab')
  await expect(app.page.locator('.el-select', { has: sex })).toHaveText('mle')
})

test('a model is externally validated and recalibrated', async ({ app }) => {
  const { page } = app
  const { id } = await seedModel(app)
  const patients = createPatients(1000, 1.2, ['无', '有']).map((row) =>
    row.with(2, row[2] === '有' ? '吸烟' : '从不'),
  )
  const rows = [['Age', CREATININE, 'smoker', '肾损伤'], ...patients]
  await seedDataset(app, writeLines(app, 'elsewhere.csv', rows))
  await app.goTo(`/models/${id}`)
  await page.getByRole('tab', { name: 'External validation' }).click()
  await selectOption(app, 'Dataset', 'elsewhere')
  await selectOption(app, 'Outcome column', '肾损伤')
  await expect(page.getByText('yes (the event)').first()).toBeVisible()
  await getButton(app, 'Validate').click()
  await expect(page.getByText('Of 400 rows with an outcome, 0 could be scored')).toBeVisible()
  await selectOption(app, /smoker = “吸烟”/, 'yes')
  await selectOption(app, /smoker = “从不”/, 'no')
  await app.screenshot('external-form')
  await getButton(app, 'Validate').click()
  await expect(page.getByText('Rows analysed: 400 of 400')).toBeVisible()
  await app.expectAccessible()
  await app.screenshot('external-results')
  await getButton(app, 'Save as a new model').scrollIntoViewIfNeeded()
  await app.screenshot('external-populations')
  await getButton(app, 'Save as a new model').click()
  await expect(page.getByText('cross-validating that step')).toBeVisible()
  await expect(
    page.getByRole('link', { name: 'Kidney injury · logistic', exact: true }),
  ).toBeVisible()
  expect(await app.call('models.listValidations', id)).toHaveLength(1)

  const [child] = await app.call('models.list')
  const request = { modelId: child.id, texts: ['70', '100', 'no'], reference: '' }
  const sheet = await app.saveFile('sheet.pdf', () => app.call('scoring.printSheet', request))
  expect(runPoppler('pdftotext', sheet, '-')).toContain(
    'Recalibrated on “elsewhere” (400 rows), where',
  )
})
