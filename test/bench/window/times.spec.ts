import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { App } from '../../e2e/support/app'
import { test } from '../../e2e/support/fixture'
import { seedDataset } from '../../e2e/support/seed'
import { lacksPublicData, getPublicFile } from '../../support/public-data'
import { createGenotypeTable, PUBLIC_STUDIES, writeSeeded } from '../data-files'
import { reportTiming } from '../harness'
import { measureSecondsAfterClick, measureLaunchSeconds, timeWithStalls } from './timers'

const RESULTS = '.run [role="tabpanel"] table'
const CHECKED = 'p[role="status"][aria-busy="false"]'

async function openWizard(app: App, path: string, study: object): Promise<void> {
  const datasetId = await seedDataset(app, path)
  await app.goTo(`/studies/${await app.call('studies.create', { datasetId, study })}`)
  await app.page.getByText(/Rows: .* Predictors: /).waitFor({ timeout: 120_000 })
}

async function timeRun(app: App, label: string): Promise<void> {
  const run = app.page.getByRole('button', { name: /^Run / })
  reportTiming(
    `Window: ${label}, from the click to results`,
    await timeWithStalls(app, run, RESULTS),
  )
}

test('launch', async ({ app }) => {
  const times = [
    await measureLaunchSeconds(app),
    await measureLaunchSeconds(app),
    await measureLaunchSeconds(app),
  ]
  const [min, seconds, max] = times.sort((a, b) => a - b)
  const accuracy = `median of three, ${min.toFixed(2)} to ${max.toFixed(2)} s`
  reportTiming('Window: from launch to the first screen', { seconds, accuracy })
})

for (const [file, study] of Object.entries(PUBLIC_STUDIES))
  test(file, async ({ app }) => {
    test.skip(lacksPublicData, 'The public data sets are absent.')
    await openWizard(app, getPublicFile(file), study)
    await timeRun(app, `recommended study, ${file}`)

    await app.relaunch()
    await app.page.getByRole('navigation').getByRole('link', { name: 'Studies' }).click()
    const link = app.page.locator('a[href^="#/runs/"]')
    await link.click({ trial: true })
    const opening = await measureSecondsAfterClick(link, RESULTS)
    reportTiming('Window: open its results after a restart', { seconds: opening, accuracy: '' })

    const pdf = join(app.directory, 'report.pdf')
    await app.answerSaveDialog(pdf)
    const button = app.page.getByRole('button', { name: 'PDF report' })
    const seconds = await measureSecondsAfterClick(button, '.el-message--success')
    const accuracy = `${Math.round(statSync(pdf).size / 1000)} kB`
    reportTiming('Window: save its PDF report', { seconds, accuracy })
  })

test('100,000 columns', async ({ app }) => {
  const path = join(app.directory, 'genotypes.csv')
  writeSeeded(path, createGenotypeTable(210, 100_000))
  await openWizard(app, path, {
    outcome: 'y',
    validation: { folds: 3, repeats: 1 },
    candidates: [{ select: [{ method: 't-filter', keep: 20 }], model: { method: 'lda' } }],
  })
  const box = app.page.getByRole('checkbox', { name: 'x0', exact: true })
  const edit = await timeWithStalls(app, box, CHECKED)
  reportTiming('Window: leave out one of 100,000 predictors, until the study is checked', edit)
  await timeRun(app, 't-filter and LDA on them in three folds')
})
