import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import expected from '../oracle/expected/explain.json' with { type: 'json' }
import type { App } from './support/app'
import { expect, test } from './support/fixture'
import { seedRun } from './support/seed'

async function openExplanation(app: App, study: object): Promise<number> {
  const path = join(app.directory, 'patients.csv')
  const lines = expected.patients.map((patient) => Object.values(patient).join())
  writeFileSync(path, [Object.keys(expected.patients[0]).join(), ...lines].join('\n'))
  const { runId } = await seedRun(app, path, {
    outcome: 'y',
    types: { visits: 'numeric' },
    ...study,
  })
  await app.goTo(`/runs/${runId}`)
  await app.page.getByRole('tab', { name: 'Explanation' }).click()
  return runId
}

const getHeading = (app: App, name: string) => app.page.getByRole('heading', { name, exact: true })

test('a regression is explained, and its importance is kept with the run', async ({ app }) => {
  const preprocess = { columns: { crp: { log: true } } }
  const runId = await openExplanation(app, {
    validation: { folds: 3, repeats: 1 },
    candidates: [{ name: 'plain', preprocess, model: { method: 'logistic' } }],
  })
  const { page } = app
  const showView = (view: string) => page.getByRole('radiogroup').getByText(view).click()

  await expect(getHeading(app, 'Partial dependence on age')).toBeVisible()
  await expect(page.getByText('if 250 development rows all had this value')).toBeVisible()
  await page.getByRole('button', { name: 'Calculate' }).click()
  await expect(page.getByText('splits used: 3')).toBeVisible()
  await page.getByRole('combobox', { name: 'See how the risk changes with' }).fill('stage')
  await page.getByRole('option', { name: 'stage' }).click()
  await expect(page.getByText('stage: III')).toBeVisible()
  await app.expectAccessible()

  await showView('Odds ratios')
  const [ratio, low, high] = expected.oddsRatios[3].map((value) => value.toFixed(3))
  await expect(page.getByRole('row', { name: /III vs I / })).toContainText(
    `${ratio} (${low} to ${high})`,
  )

  await showView('Nomogram')
  await page.getByRole('button', { name: 'Export: Nomogram' }).click()
  const svg = await app.saveFile('nomogram.svg', () =>
    page.getByRole('menuitem', { name: 'SVG' }).click(),
  )
  expect(readFileSync(svg, 'utf8')).toContain('Total points')

  await showView('Points score')
  await expect(page.getByRole('row', { name: /^AUC/ })).toContainText(expected.auc.toFixed(3))
  await app.expectAccessible()

  await showView('Equation')
  await expect(page.getByRole('cell', { name: 'ln(max(x,' })).toBeVisible()

  await app.relaunch()
  await app.goTo(`/runs/${runId}`)
  await app.page.getByRole('tab', { name: 'Explanation' }).click()
  await expect(app.page.getByText('splits used: 3')).toBeVisible()
})

test('a forest has no equation, and its importance can be cancelled', async ({ app }) => {
  const runId = await openExplanation(app, {
    validation: { folds: 10, repeats: 1 },
    candidates: [{ name: 'forest', model: { method: 'random-forest', trees: 1000 } }],
  })
  await expect(app.page.getByText('Only regression models have')).toBeVisible()
  const card = app.page.locator('section', { has: getHeading(app, 'Permutation importance') })
  await card.getByRole('button', { name: 'Calculate' }).click()
  await card.getByRole('button', { name: 'Cancel' }).click()
  await expect(card.getByRole('button', { name: 'Calculate' })).toBeVisible()
  const request = { kind: 'importance', runId, candidate: 'forest' } as const
  expect(await app.call('explain.getAnalysis', request)).toBeNull()
})
