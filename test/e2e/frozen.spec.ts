// Workspaces of released versions must open without data loss. If this fails, write a migration.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect } from '@playwright/test'
import { VERSION_FIXTURES } from '../support/frozen'
import { waitUntilIdle } from './support/gestures'
import { test, type FaultInjectingApp } from './support/fault-injection'
import { runPoppler } from './support/poppler'
import { readWorkspaceContents } from './support/workspace-contents'

/** Opens `route` and each of its tabs. Any error fails the test. */
async function visitRoute(app: FaultInjectingApp, route: string, heading: string) {
  const { page } = app
  await app.goTo(route)
  await expect(page.getByRole('heading', { level: 1 })).toContainText(heading)
  const expectShown = async () => {
    await waitUntilIdle(page)
    await expect(page.getByRole('button', { name: 'Try again' })).toHaveCount(0)
  }
  await expectShown()
  for (const tab of await page.getByRole('tab').all()) await tab.click().then(expectShown)
}

for (const { version, directory, text } of VERSION_FIXTURES)
  test(`a ${version} workspace opens without data loss`, async ({ app }) => {
    mkdirSync(app.workspace)
    writeFileSync(app.database, gunzipSync(readFileSync(join(directory, 'workspace.sqlite.gz'))))
    await app.launch()
    const contents = await readWorkspaceContents(app, text('patients.csv'))
    const reviveAsCloseTo = (_key: string, value: unknown) =>
      typeof value === 'number' ? expect.closeTo(value, 9) : value
    expect(contents).toMatchObject(JSON.parse(text('workspace.json'), reviveAsCloseTo))
    const { datasets, studies, runs, models } = contents

    for (const { id, name } of datasets) await visitRoute(app, `/data/${id}`, name)
    for (const { id, title } of studies) await visitRoute(app, `/studies/${id}?step=review`, title)
    for (const { id, name } of models) await visitRoute(app, `/models/${id}`, name)
    for (const { id, studyId } of runs)
      await visitRoute(
        app,
        `/runs/${id}`,
        String(studies.find((entry) => entry.id === studyId)?.title),
      )
    const report = { runId: 1, language: 'en', paper: 'A4' } as const
    const pdf = await app.saveFile('report.pdf', () =>
      app.call('reports.exportDocument', { ...report, format: 'pdf' }),
    )
    expect(runPoppler('pdftotext', pdf, '-')).toContain(runs.at(-1)?.headline.auc?.toFixed(3))

    const queuedStudyId = Number(studies.find(({ title }) => title === 'Waiting')?.id)
    await app.call('runs.resume', queuedStudyId)
    expect(await app.waitForRun(queuedStudyId)).toMatchObject({ status: 'done' })
    // Importing the same rows returns the existing dataset ID.
    const source = { text: text('cohort.csv') }
    expect(await app.call('datasets.import', { source, options: {} })).toBe(1)
    expect(await app.checkIntegrity()).toBe('ok')
  })
