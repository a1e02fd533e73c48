import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { Random } from '#core/numerics/random'
import type { App } from './support/app'
import { expect, test } from './support/fixture'
import { runPoppler } from './support/poppler'
import { seedRun } from './support/seed'

const ROW_COUNT = 300
const CANDIDATE_NAME = '<b>净</b> net'

/** The ward "quiet" has no event, and three rows have no outcome. */
function writeCohort(app: App): string {
  const random = new Random('results screen')
  const lines = Array.from({ length: ROW_COUNT + 3 }, (_, row) => {
    const [marker, age] = [random.normal(), 60 + 10 * random.normal()]
    const score = marker + random.normal()
    const ward = row < 30 ? 'quiet' : 'busy'
    const isEvent = ward === 'busy' && score > 0.5
    return [marker, age, 1, ward, row >= ROW_COUNT ? '' : isEvent ? '死亡' : '存活'].join()
  })
  const path = join(app.directory, 'cohort.csv')
  writeFileSync(path, ['marker,age,constant,ward,status', ...lines].join('\n'))
  return path
}

const openTab = (app: App, name: string) => app.page.getByRole('tab', { name }).click()
const getMetric = (app: App, name: string) =>
  app.page.locator('dl > div', { hasText: name }).locator('.value')
const formatPercent = (proportion: number) => `${(100 * proportion).toFixed(1)}%`

async function exportData(app: App, item: string, file: string): Promise<string> {
  const path = await app.saveFile(file, async () => {
    await app.page.getByRole('button', { name: 'Export data' }).click()
    await app.page.getByRole('menuitem', { name: item }).click()
  })
  return readFileSync(path, 'utf8')
}

test('a two-class run is read, exported, given a threshold, copied and deleted', async ({
  app,
}) => {
  const { page } = app
  const { runId } = await seedRun(app, writeCohort(app), {
    outcome: 'status',
    event: '死亡',
    predictors: ['marker', 'age'],
    subgroups: ['ward'],
    baseline: 'Age alone',
    validation: { folds: 3, repeats: 1 },
    candidates: [
      { name: 'Age alone', predictors: ['age'], model: { method: 'logistic' } },
      { name: CANDIDATE_NAME, model: { method: 'elastic-net' } },
      {
        name: 'Empty',
        predictors: ['constant'],
        select: [{ method: 't-filter' }],
        model: { method: 'logistic' },
      },
    ],
  })
  const results = await app.getResults(runId)
  const { metrics } = results.candidates[1]
  await app.goTo(`/runs/${runId}`)

  await test.step('the summary', async () => {
    await expect(
      page.getByRole('heading', { name: `Verdict on “${CANDIDATE_NAME}”` }),
    ).toBeVisible()
    await expect(getMetric(app, 'AUC')).toHaveText(Number(metrics.auc.value).toFixed(3))
    await expect(page.getByRole('row', { name: 'Left out: no outcome' })).toContainText('3')
    await expect(page.getByRole('table', { name: 'Against current practice' })).toContainText(
      CANDIDATE_NAME,
    )
    await expect(page.getByText('“Empty” failed: Feature selection came out empty')).toBeVisible()
    const leaderboard = page.getByRole('table', { name: 'Leaderboard' })
    const firstRow = leaderboard.getByRole('row').nth(1)
    await expect(
      app.page.getByText(
        /highest AUC, 0\.\d+\. Corrected for selection among candidates, it is 0\.\d+/,
      ),
    ).toBeVisible()
    await leaderboard.getByRole('button', { name: 'Brier score' }).click()
    await expect(firstRow).toContainText('Age alone')
    await app.expectAccessible()
  })

  const csv = await exportData(app, 'Test predictions', 'predictions.csv')
  const testRows = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true })
    .data.filter(({ candidate }) => candidate === CANDIDATE_NAME)
    .map((row) => ({ isEvent: row.observed === '死亡', risk: Number(row['p_死亡']) }))
  expect(csv[0]).toBe('\ufeff')
  expect(testRows).toHaveLength(ROW_COUNT)
  const json = JSON.parse(await exportData(app, 'All results', 'results.json'))
  expect(json.candidates[1].metrics.auc).toEqual(metrics.auc)

  await test.step('the slider agrees with the exported predictions', async () => {
    await openTab(app, 'Threshold')
    await expect(getMetric(app, 'Sensitivity')).toHaveText(
      formatPercent(Number(metrics.sensitivity?.value)),
    )
    const slider = page.getByRole('slider', { name: 'Risk threshold' })
    const { thresholds } = results.candidates[1].classes[0]
    await slider.fill(String(thresholds.findIndex(({ threshold }) => threshold === 0.19)))
    await slider.press('ArrowRight')
    await expect(slider).toHaveAttribute('aria-valuetext', '20.0%')
    await expect(page.getByText('Optimistic: this threshold')).toBeVisible()
    const flagged = testRows.filter(({ risk }) => risk >= 0.2)
    const truePositives = flagged.filter(({ isEvent }) => isEvent).length
    const eventCount = testRows.filter(({ isEvent }) => isEvent).length
    await expect(getMetric(app, 'Sensitivity')).toHaveText(
      formatPercent(truePositives / eventCount),
    )
    await expect(getMetric(app, 'Positive predictive')).toHaveText(
      formatPercent(truePositives / flagged.length),
    )
    await expect(page.getByRole('cell', { name: 'true positives' }).locator('strong')).toHaveText(
      ((1000 * truePositives) / ROW_COUNT).toFixed(0),
    )
    await app.expectAccessible()

    await page.getByRole('button', { name: 'Save the model with this threshold' }).click()
    await expect.poll(async () => (await app.call('models.list')).length).toBe(2)
    await openTab(app, 'Final model')
    await page.getByRole('button', { name: 'Score a patient' }).click()
    await expect(page).toHaveURL(/#\/score\/\d+/)
    expect((await app.call('models.get', Number(page.url().match(/\d+$/)))).threshold).toBe(0.2)
    await app.goTo(`/runs/${runId}`)
    await openTab(app, 'Threshold')
    await expect(slider).toHaveAttribute('aria-valuetext', '20.0%')
    await page.getByRole('button', { name: 'Back to the validated rule' }).click()
    await expect(page.getByText('Validated: the rule')).toBeVisible()
  })

  await test.step('curves, subgroups and the report', async () => {
    await openTab(app, 'Curves')
    await expect(page.getByRole('img', { name: /^ROC curve/ })).toContainText('Age alone: AUC')
    await expect(page.locator('.chart-card div[role="img"]')).toHaveCount(5)
    await app.expectAccessible()
    await openTab(app, 'Subgroups')
    await expect(page.getByRole('row', { name: 'ward: quiet' })).toContainText('Undefined')
    await expect(page.getByText(/ward: quiet – .*outcome/)).toBeVisible()
    await page.locator('.el-select.candidate').click()
    await app.pickOption('Age alone')
    const pdf = await app.saveFile('report.pdf', () =>
      page.getByRole('button', { name: 'PDF report' }).click(),
    )
    expect(runPoppler('pdftotext', pdf, '-')).toMatch(/We\s+report\s+the\s+model\s+“Age\s+alone”/)
  })

  await test.step('copying and deleting', async () => {
    await page.getByRole('button', { name: 'Copy to a new study' }).click()
    await expect(page).toHaveURL(/#\/studies\/\d+/)
    const copy = await app.call('studies.get', Number(page.url().match(/#\/studies\/(\d+)/)?.[1]))
    expect(copy.study).toMatchObject({ ...results.study, title: 'Copy of Study of cohort' })

    await app.goTo(`/runs/${runId}`)
    await page.getByRole('button', { name: 'Delete', exact: true }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
    await expect(page).toHaveURL(/#\/studies$/)
    expect(await app.call('models.list')).toHaveLength(2)
    await app.goTo(`/runs/${runId}`)
    await expect(page.getByRole('alert')).toContainText(['no longer in the workspace'])
  })
})
