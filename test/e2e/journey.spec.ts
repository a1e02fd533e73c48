import { readFileSync } from 'node:fs'
import type { Locator } from '@playwright/test'
import Papa from 'papaparse'
import { lacksPublicData, getPublicFile } from '../support/public-data'
import { expect, test } from './support/fixture'
import { runPoppler } from './support/poppler'

const readCsvRows = (path: string) =>
  Papa.parse<Record<string, string>>(readFileSync(path, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  }).data

function isCorrectlyClassified(row: Record<string, string>): boolean {
  const risks = Object.keys(row).flatMap((key) => (key.startsWith('p_') ? Number(row[key]) : []))
  return Number(row[`p_${row.observed}`]) === Math.max(...risks)
}

test('dermatology goes from its file to a new patient and a report', async ({ app }) => {
  test.skip(lacksPublicData, 'The public data sets are absent.')
  const file = getPublicFile('dermatology.csv')
  const getButton = (name: string) => app.page.getByRole('button', { name, exact: true })
  const openTab = (name: string) => app.page.getByRole('tab', { name }).click()
  const getChart = (name: RegExp) => app.page.getByRole('img', { name })
  const getMetric = (name: RegExp): Locator =>
    app.page.locator('dl > div', { hasText: name }).locator('.value')
  const readAccuracy = () => getMetric(/^Accuracy/).innerText()

  await test.step('three clicks lead from the dropped file to results', async () => {
    await app.drop(file, app.page.getByText('Drop a table of patients here'))
    await getButton('Import and start a study').click()
    await getButton('diagnosis').click()
    await expect(app.page.getByText('Rows: 366 · Patients: 366 · Predictors: 34')).toBeVisible()
    await getButton('Run recommended study').click()
    await expect(app.page.getByText(/Fits done: \d+ of 102/)).toBeVisible()
    await expect(app.page.getByRole('progressbar')).toBeVisible()
    await app.page.waitForURL(/#\/runs\/\d+/, { timeout: 240_000 })
  })

  const readElasticNet = async () => {
    await app.page.getByRole('combobox', { name: 'Candidate' }).press('ArrowDown')
    await app.page.getByRole('option', { name: /^Elastic net/ }).click()
    return readAccuracy()
  }
  const shownAccuracy = await readElasticNet()

  await test.step('the results are read', async () => {
    expect(Math.abs(parseFloat(shownAccuracy) - 97)).toBeLessThan(2)
    await expect(app.page.getByText(/elastic-net|random-forest/)).toHaveCount(0)
    await openTab('Measures')
    await expect(app.page.getByRole('row', { name: /F1/ }).first()).toContainText(/0\.9\d|9\d\.\d%/)
    await openTab('Classes')
    await expect(getChart(/^Confusion matrix/)).toContainText('psoriasis')
    await expect(getChart(/^ROC curves of all/)).toContainText('psoriasis: AUC')
    await expect(
      app.page.getByRole('table', { name: 'by class' }).first().getByRole('row'),
    ).toHaveCount(7)
    await expect(app.page.getByRole('tab', { name: 'Threshold' })).toHaveCount(0)
    await openTab('Final model')
    await expect(app.page.getByRole('row', { name: 'Penalty (λ)' })).toContainText('(tuned)')
    await expect(getChart(/^Regularisation path/)).toBeVisible()
    await expect(app.page.getByRole('table', { name: 'Coefficients' })).toContainText('psoriasis')
    await app.expectAccessible()
  })

  await test.step('the results persist after a restart', async () => {
    await app.relaunch()
    await app.page.getByRole('navigation').getByRole('link', { name: 'Studies' }).click()
    await app.page.locator('a[href^="#/runs/"]').click()
    expect(await readElasticNet()).toBe(shownAccuracy)
  })

  await test.step('a PDF and CSV files are exported', async () => {
    const dialog = app.page.getByRole('dialog')
    const pdf = await app.saveFile('report.pdf', async () => {
      await getButton('Manuscript…').click()
      await dialog.getByText('PDF', { exact: true }).click()
      await dialog.getByText('English').click()
      await app.pickOption('简体中文')
      await dialog.getByRole('button', { name: 'Export' }).click()
    })
    await dialog.getByRole('button', { name: 'Close', exact: true }).click()
    const text = runPoppler('pdftotext', pdf, '-')
    expect(text).toContain('随机森林')
    expect(text).not.toContain('Elastic net')
    const predictions = await app.saveFile('predictions.csv', async () => {
      await getButton('Export data').click()
      await app.page.getByRole('menuitem', { name: 'Test predictions' }).click()
    })
    const testRows = readCsvRows(predictions).filter(({ candidate }) =>
      /^Elastic net/.test(candidate),
    )
    const correctRows = testRows.filter(isCorrectlyClassified)
    expect(testRows).toHaveLength(5 * 366)
    expect(`${((100 * correctRows.length) / testRows.length).toFixed(1)}%`).toBe(shownAccuracy)
    const leaderboard = await app.saveFile('leaderboard.csv', () =>
      app.page.getByRole('button', { name: /^Export CSV.*Leaderboard/ }).click(),
    )
    expect(readCsvRows(leaderboard)).toHaveLength(2)
  })

  await test.step('a patient is scored', async () => {
    await openTab('Final model')
    await getButton('Score a patient').click()
    await app.page.getByText(/^0 of \d+ filled/).waitFor()
    const patient = readCsvRows(file)[1]
    const fieldNames = await app.page.getByRole('tabpanel').locator('label').allInnerTexts()
    for (const name of fieldNames) {
      await app.page.getByLabel(name, { exact: true }).first().focus()
      await app.page.keyboard.insertText(patient[name])
      await app.page.keyboard.press('Tab')
    }
    await expect(
      app.page.getByText(`${fieldNames.length} of ${fieldNames.length} filled`),
    ).toBeVisible()
    await expect(app.page.getByTestId('risk').first()).toBeInViewport()
    await app.screenshot('journey-patient')
    await expect(
      app.page
        .getByRole('listitem')
        .filter({ has: app.page.getByTestId('risk') })
        .first(),
    ).toContainText(patient.diagnosis)
  })
})
