// Redraws docs/images from the bundled synthetic example: `npm test -- e2e -c test/guide`.
// It needs pngquant.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { LANGUAGES } from '#locales/codes'
import en from '#locales/en/index'
import zh from '#locales/zh/index'
import { expect, test } from '../e2e/support/fixture'
import { ROOT } from '../e2e/support/launch'
import { runPoppler } from '../e2e/support/poppler'

const EXAMPLE = join(ROOT, 'resources/examples/obstetric-synthetic.csv')
const EVENT = 'Gestational diabetes'

function createSteps(language: string): object[] {
  const [twins, ageGroup] = language === 'zh' ? ['双胎妊娠', '年龄组'] : ['Twins', 'Age group']
  return [
    { step: 'filter', keep: '`Twin pregnancy` == "No"', reason: twins },
    { step: 'derive', name: ageGroup, formula: 'band(`Age (years)`, 25, 35)' },
    { step: 'set', column: 'Height (cm)', where: 'row() == 3', value: 162 },
  ]
}

for (const language of LANGUAGES)
  test(`the guide’s pictures: ${language}`, async ({ app }) => {
    const { page } = app
    const { wizard, results, library, scoring, prepare } = { en, zh }[language]
    const directory = join(ROOT, 'docs/images', language === 'en' ? '' : language)
    const clickButton = (name: string) => page.getByRole('button', { name, exact: true }).click()
    const compressPng = (path: string, name: string) =>
      execFileSync('pngquant', [
        '--force',
        '--nofs',
        '--output',
        join(directory, `${name}.png`),
        path,
      ])
    async function captureScreenshot(name: string): Promise<void> {
      await page.mouse.move(0, 400)
      await expect(page.locator('.el-message')).toHaveCount(0)
      await app.screenshot(name)
      compressPng(join(ROOT, 'test-results/screenshots', `${name}.png`), name)
    }
    mkdirSync(directory, { recursive: true })
    await app.setLanguage(language)
    await app.setTheme('light')

    await app.drop(EXAMPLE, page.getByRole('navigation'))
    const startButton = page.locator('footer .el-button--primary')
    await expect(startButton).toBeEnabled()
    await captureScreenshot('import')
    await startButton.click()
    await clickButton('Outcome')
    await page.getByRole('combobox', { name: EVENT }).press('ArrowDown')
    await page.getByRole('option', { name: wizard.outcome.roles.event, exact: true }).click()
    await clickButton(wizard.outcome.restIsNoEvent.replace('{count}', '4'))
    await page.getByText(wizard.size.atHand).waitFor()
    await expect(page.getByText(wizard.checking)).toHaveCount(0)
    await captureScreenshot('study')
    await clickButton(wizard.steps.models)
    await expect(page.locator('.is-loading')).toHaveCount(0, { timeout: 240_000 })
    await captureScreenshot('methods')

    await clickButton(wizard.run.recommended)
    await page.getByRole('tab', { name: results.tabs.summary }).waitFor({ timeout: 600_000 })
    await captureScreenshot('results')
    await page.getByRole('tab', { name: results.tabs.threshold }).click()
    await page.getByText(results.threshold.tradeOff).first().waitFor()
    await captureScreenshot('threshold')
    const pdf = await app.saveFile('report.pdf', () => clickButton(results.actions.report))
    runPoppler('pdftoppm', '-png', '-r', '90', '-singlefile', pdf, join(app.directory, 'report'))
    compressPng(join(app.directory, 'report.png'), 'report')

    await page.getByRole('tab', { name: results.tabs.final }).click()
    await clickButton(results.final.open)
    await page.getByText(library.card.performance).waitFor()
    await captureScreenshot('model')
    await clickButton(library.score)
    const rows = Papa.parse<Record<string, string>>(readFileSync(EXAMPLE, 'utf8'), { header: true })
    const patient = rows.data.find(
      (row) => row.Outcome === EVENT && !Object.values(row).includes(''),
    )
    await page.getByText(scoring.one.form).waitFor()
    for (const name of await page.getByRole('tabpanel').locator('label').allInnerTexts()) {
      const field = page.getByLabel(name, { exact: true }).first()
      await field.fill(patient[name])
      if (await field.getAttribute('role')) await app.pickOption(patient[name])
    }
    await page.getByText(scoring.one.form).click()
    await page
      .getByRole('region')
      .first()
      .evaluate((body) => body.scrollTo(0, 0))
    await expect(page.getByTestId('risk')).toBeVisible()
    await captureScreenshot('scoring')

    const [{ id: datasetId }] = await app.call('datasets.list')
    const studyId = await app.call('studies.create', {
      datasetId,
      study: { prepare: createSteps(language) },
    })
    await app.goTo(`/studies/${studyId}/prepare`)
    await page.getByText(prepare.afterAll).waitFor()
    await page.locator('[row-index="1"]').first().waitFor()
    await captureScreenshot('prepare')
  })
