import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Papa from 'papaparse'
import { Random } from '#core/numerics/random'
import { expect, test } from './support/fixture'
import { runPoppler } from './support/poppler'
import { seedDataset } from './support/seed'
import { test as shellTest } from './support/terminal'

const ROW_COUNT = 160

/** Writes cohort.csv and labs.csv: a cohort with typing errors, and its long laboratory export. */
function writeHospitalFiles(directory: string): void {
  const random = new Random('hospital')
  const formatDay = (day: number) => new Date(Date.UTC(2024, 0, day)).toISOString().slice(0, 10)
  const labs: object[] = []
  const cohort = Array.from({ length: ROW_COUNT }, (_, row) => {
    const [weight, potassium] = [Math.round(72 + 12 * random.normal()), 4.2 + 0.5 * random.normal()]
    for (const offset of [-2, 0, 5])
      for (const [test, value] of [
        ['potassium', potassium + offset / 10],
        ['sodium', 140 + 3 * random.normal()],
      ])
        labs.push({
          id: 101 + row,
          sampled: formatDay(10 + row + offset),
          test,
          result: Number(value).toFixed(1),
        })
    return {
      id: 101 + row,
      admitted: formatDay(10 + row),
      age: row % 16 === 0 ? 16 : 30 + random.below(50),
      ward: ['medicine', 'surgery', 'theatre'][row % 16 === 1 ? 2 : random.below(2)],
      weight,
      'height (cm)': Math.round(168 + 8 * random.normal()),
      status: Number(random.uniform() < 1 / (1 + Math.exp(13 - weight / 16 - 2 * potassium))),
    }
  })
  writeFileSync(join(directory, 'cohort.csv'), Papa.unparse(cohort))
  writeFileSync(join(directory, 'labs.csv'), Papa.unparse(labs))
}

test('a table is prepared, studied, reported and scored without leaving the window @extended', async ({
  app,
}) => {
  const { page } = app
  writeHospitalFiles(app.directory)
  const datasetId = await seedDataset(app, join(app.directory, 'cohort.csv'))
  const study = {
    outcome: 'status',
    validation: { folds: 2, repeats: 1 },
    candidates: [{ model: { method: 'logistic' } }],
  }
  const studyId = await app.call('studies.create', { datasetId, study })
  await app.goTo(`/studies/${studyId}`)
  await page.getByRole('button', { name: 'Prepare data' }).click()

  const form = page.locator('form')
  const size = page.getByTestId('prepared-size')
  const items = page.getByRole('list', { name: 'Preparation steps' }).getByRole('listitem')
  const addStep = async (name: string) => {
    await page.getByRole('button', { name: 'Add a step' }).click()
    await page.getByRole('menuitem', { name }).click()
  }
  const choose = async (name: string, option: string) => {
    await form.getByRole('combobox', { name, exact: true }).click({ force: true })
    await app.pickOption(option)
  }
  const apply = async () => {
    await form.getByRole('button', { name: 'Apply' }).click()
    await expect(form).toHaveCount(0)
  }

  await test.step('a cell is corrected from the grid', async () => {
    await page.locator('[row-index="1"] [col-id="4"]').dblclick()
    await form.getByLabel('New value').fill('77.7')
    await apply()
    await expect(page.locator('[row-index="1"] [col-id="4"]')).toHaveText('77.7')
  })

  await test.step('a formula is completed, and its error is marked', async () => {
    await addStep('Exclude patients')
    const condition = form.getByRole('textbox', { name: 'Keep the rows where' })
    await condition.fill('age >= 18 and ward != "bot"')
    await expect(form.locator('mark')).toHaveText('"bot"')
    await expect(form.getByRole('alert')).toContainText('has no level “bot”')
    await app.screenshot('prepare-error')
    await condition.fill('ag')
    await expect(form.getByRole('option').first()).toContainText('age')
    await app.expectAccessible()
    await condition.press('Enter')
    await condition.pressSequentially(' >= 18')
    await form.getByLabel('Reason for excluding').fill('Under 18')
    await expect(form.getByRole('status')).toHaveText('Rows excluded: 10. Remaining: 150.')
    await apply()
  })

  await test.step('BMI is ready-made, and levels are merged', async () => {
    await addStep('Compute a column')
    await choose('Ready-made formula', 'Body mass index')
    await choose('Weight (kg)', 'weight')
    await choose('Height (cm or m)', 'height (cm)')
    await expect(size).toHaveText('Rows: 150 · Columns: 8')
    await app.screenshot('prepare-derive')
    await apply()
    await addStep('Merge or rename levels')
    await choose('Column', 'ward')
    await form.getByRole('textbox', { name: /^theatre/ }).fill('surgery')
    await app.screenshot('prepare-recode')
    await apply()
  })

  await test.step('a long laboratory export is joined within a window', async () => {
    await addStep('Join another file')
    await app.answerOpenDialog(join(app.directory, 'labs.csv'))
    await form.getByRole('button', { name: 'Choose a file…' }).click()
    await form.getByText('one row per test').click()
    await choose('Column that names the test', 'test')
    await choose('Column of results', 'result')
    await choose('Of several values, take the', 'last')
    await choose('Only within a window of this date', 'admitted')
    await expect(form.getByRole('status')).toHaveText('Rows matched: 150 of 150.')
    await app.screenshot('prepare-join')
    await app.expectAccessible()
    await apply()
  })

  await test.step('a deleted step comes back with undo', async () => {
    await page.getByRole('button', { name: 'Delete: 2' }).click()
    await expect(size).toHaveText('Rows: 160 · Columns: 10')
    await page.getByRole('button', { name: 'Undo' }).click()
    await expect(size).toHaveText('Rows: 150 · Columns: 10')
    await expect(items).toHaveCount(5)
    await app.screenshot('prepare-steps')
    await app.expectAccessible()
    await app.setLanguage('zh')
    await app.setTheme('dark')
    await app.screenshot('prepare-steps-zh')
    await app.setLanguage('en')
    await app.setTheme('light')
  })

  await page.getByRole('button', { name: 'Continue to the outcome' }).click()
  await expect(page.getByRole('button', { name: 'Prepare data (5)' })).toBeVisible()
  await app.screenshot('prepare-wizard')
  await page.getByRole('button', { name: /^Run/ }).click()
  await expect(page.getByText('Excluded: Under 18')).toBeAttached({ timeout: 120_000 })
  const [run] = await app.call('runs.list')

  await test.step('the report has the criteria and steps, but not the corrected value', async () => {
    const path = await app.saveFile('report.pdf', () =>
      app.call('reports.exportDocument', {
        format: 'pdf',
        runId: run.id,
        language: 'en',
        paper: 'A4',
      }),
    )
    const text = runPoppler('pdftotext', path, '-').replace(/\s+/g, ' ')
    expect(text).toContain('Excluded: Under 18')
    expect(text).toContain('“BMI” was computed as')
    expect(text).not.toContain('"77.7"')
  })

  await test.step('the exported study opens with its joined file, which cannot be deleted', async () => {
    const path = await app.saveFile('cohort.study.json', () => app.call('studies.export', studyId))
    expect(JSON.parse(readFileSync(path, 'utf8')).prepare[4]).toMatchObject({ data: 'labs.csv' })
    await app.answerOpenDialog(path)
    const copyId = await app.call('studies.open', {
      token: (await app.call('app.chooseFile', 'study'))?.token,
    })
    const { study: copy } = await app.call('studies.get', copyId)
    const { tableMetadata } = await app.call('prepare.preview', {
      datasetId,
      prepare: copy.prepare,
    })
    expect([tableMetadata.rowCount, tableMetadata.names.at(-1)]).toEqual([150, 'sodium'])
    const [labs] = await app.call('datasets.list')
    await expect(app.call('datasets.delete', labs.id)).rejects.toThrow('datasetInUse')
  })

  await test.step('the form asks for height and weight, not BMI', async () => {
    const [{ id }] = await app.call('models.list')
    await app.goTo(`/score/${id}`)
    const values = {
      age: '17',
      weight: '80',
      'height (cm)': '175',
      potassium: '4.5',
      sodium: '140',
    }
    for (const [name, value] of Object.entries(values))
      await page.getByLabel(name, { exact: true }).fill(value)
    await expect(page.getByTestId('risk')).toBeVisible()
    await expect(page.getByText('excluded such patients (Under 18)')).toBeVisible()
    await expect(page.getByLabel('BMI', { exact: true })).toHaveCount(0)
    await app.screenshot('prepare-score')
  })
})

shellTest('the command line prepares a study’s files, and scores raw values', ({ shell }) => {
  writeHospitalFiles(dirname(shell.path('cohort.csv')))
  const prepare = [
    {
      step: 'join',
      data: 'labs.csv',
      on: 'id',
      take: 'first',
      orderBy: 'sampled',
      pivot: { names: 'test', values: 'result' },
    },
    { step: 'derive', name: 'bmi', formula: 'weight / (`height (cm)` / 100) ^ 2' },
    { step: 'filter', keep: 'age >= 18', reason: 'Under 18' },
  ]
  const candidates = [{ name: 'model', model: { method: 'logistic' } }]
  const study = {
    data: 'cohort.csv',
    prepare,
    outcome: 'status',
    predictors: ['bmi', 'potassium'],
    validation: { folds: 2, repeats: 1 },
    candidates,
  }
  expect(shell.run(study).status).toBe(0)
  expect(JSON.parse(shell.read('out/results.json')).flow).toMatchObject({
    inTable: ROW_COUNT,
    exclusions: [{ reason: 'Under 18', count: 10 }],
    analysed: 150,
  })
  const rowNumbers = shell.rows('out/predictions.csv').map(({ row }) => Number(row))
  expect([Math.min(...rowNumbers), Math.max(...rowNumbers)]).toEqual([2, ROW_COUNT])

  shell.write('new.csv', 'weight,height (cm),potassium\n81,180,4.2\n64,160,4.2\n')
  expect(shell.auscult('score', 'out/model.auscult', 'new.csv', '--out', 'scored.csv').status).toBe(
    0,
  )
  const [first, second] = shell.rows('scored.csv')
  expect(first.status).toBe('ok')
  expect(Number(first.p_1)).toBeCloseTo(Number(second.p_1), 10)
})
