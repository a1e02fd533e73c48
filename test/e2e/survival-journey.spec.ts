import { ROTTERDAM_STUDY } from '../support/breast-cancer'
import { getPublicFile, lacksPublicData } from '../support/public-data'
import { expect, test } from './support/fixture'
import { runPoppler } from './support/poppler'
import { seedDataset } from './support/seed'

test('a Cox model goes from Rotterdam to GBSG, a report and a new patient', async ({ app }) => {
  test.skip(lacksPublicData, 'The public data sets are absent.')
  const { page } = app
  const getButton = (name: string) => page.getByRole('button', { name, exact: true })
  const choose = async (field: string, option: string) => {
    await page.getByRole('combobox', { name: field, exact: true }).click({ force: true })
    await app.pickOption(option)
  }
  await seedDataset(app, getPublicFile('gbsg.csv'))

  await test.step('it is developed at five years and at two', async () => {
    const { predictors, validation } = ROTTERDAM_STUDY
    const study = { predictors, validation, candidates: [{ model: { method: 'cox' } }] }
    const datasetId = await seedDataset(app, getPublicFile('rotterdam.csv'))
    await app.goTo(`/studies/${await app.call('studies.create', { datasetId, study })}`)
    await page.getByText('An event over time').click()
    await getButton('rfs').click()
    await choose('Follow-up time', 'rfstime')
    await choose('Time unit', 'Days')
    for (const horizon of ['5 years', '2 years'])
      await page.locator('.el-checkbox', { hasText: horizon }).click()
    await getButton('Run my study').click()
    await page.waitForURL(/#\/runs\/\d+/)
  })
  const runRoute = new URL(page.url()).hash.slice(1)

  await test.step('it is validated on GBSG', async () => {
    await page.getByRole('tab', { name: 'Validation' }).click()
    await expect(page.getByRole('columnheader', { name: /^Training, apparent/ })).toBeVisible()
    await getButton('Validate on other data').click()
    await choose('Dataset', 'gbsg')
    await getButton('Group “size” into the model’s bands').click()
    await expect(page.getByText('band(size')).toBeVisible()
    await choose('Outcome column', 'status')
    await expect(page.getByText('1 (the event)').first()).toBeVisible()
    await getButton('Validate').click()
    await expect(page.locator('dl > div', { hasText: /C-index/ }).last()).toContainText('0.657')
    await expect(page.getByRole('row', { name: /^Observed risk by 5 years/ })).toContainText(
      '50.8%',
    )
  })

  await test.step('a patient gets a risk at each horizon, and a curve', async () => {
    await getButton('Score patients').click()
    const values = { age: '60', meno: '1', nodes: '3', pgr: '50', er: '80', hormon: '0' }
    for (const [name, text] of Object.entries({ ...values, size: '20-50' }))
      await page.getByLabel(name, { exact: true }).fill(text)
    await page.keyboard.press('Enter')
    await expect(page.getByText('so imputed')).toHaveCount(0)
    await expect(page.getByRole('heading', { name: /within 5 years/ }).last()).toBeVisible()
    const risks = page.getByTestId('horizon-risk')
    await expect(risks.last()).toHaveText(await page.getByTestId('risk').innerText())
    const [early, late] = (await risks.allInnerTexts()).map(parseFloat)
    expect(early).toBeLessThan(late)
    await expect(page.getByRole('img', { name: /^Predicted survival curve/ })).toBeVisible()
  })

  await test.step('the report includes the cohort that was added', async () => {
    await app.goTo(runRoute)
    const pdf = await app.saveFile('report.pdf', () => getButton('PDF report').click())
    const text = runPoppler('pdftotext', pdf, '-').replace(/\s+/g, ' ')
    expect(text).toContain('Flow of the external cohort “gbsg”')
    expect(text).toMatch(/In the external cohort gbsg, the C-index was 0\.657/)
  })
})
