import zh from '#locales/zh/index'
import { listMessages } from '../support/sentences'
import { writeCohort } from './support/cohort'
import { expect, test } from './support/fixture'
import { seedDataset } from './support/seed'
import { Tour } from './support/tour'

const NAMES = {
  dose: '剂量',
  ward: '病区',
  wards: ['内科', '外科'],
  outcome: '死亡',
  classes: ['否', '是'],
}
const SELECTED = { select: [{ method: 'mrmr', keep: [1, 2] }], model: { method: 'logistic' } }
const STUDY = {
  outcome: NAMES.outcome,
  subgroups: [NAMES.ward],
  validation: { folds: 3, repeats: 1 },
  candidates: [SELECTED, { ...SELECTED, rebalance: { method: 'smote' } }],
}

const listLatinWords = (text: string): string[] => text.match(/\b[a-z]{3,}\b/gi) ?? []
/** Such as AUC and LASSO, which Chinese sentences use too, and the table's file name. */
const ALLOWED_LATIN_WORDS = new Set([
  ...listMessages(zh).flatMap(([, text]) => listLatinWords(text.replace(/\{\w+\}/g, ''))),
  'cohort',
  'csv',
])

/** Returns visible text and accessible labels, except inside `lang="en"` elements. */
function readVisibleText(): string {
  const listElementTexts = (element: Element) => [
    ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
  ]
  return [...document.querySelectorAll('body *')]
    .filter((element) => element.checkVisibility() && !element.closest('[lang="en"]'))
    .flatMap(listElementTexts)
    .join(' ')
}

test('every screen is in Chinese, and passes axe in the dark theme @extended', async ({ app }) => {
  await app.setLanguage('zh')
  await app.setTheme('dark')
  const visitedScreens: string[] = []
  const tour = new Tour(app, 'zh', (screen) =>
    test.step(screen, async () => {
      visitedScreens.push(screen)
      const visibleWords = listLatinWords(await app.page.evaluate(readVisibleText))
      expect
        .soft(
          [...new Set(visibleWords)].filter((word) => !ALLOWED_LATIN_WORDS.has(word)),
          screen,
        )
        .toEqual([])
      await app.expectAccessible()
    }),
  )
  const file = writeCohort(app.directory, NAMES)
  const datasetId = await tour.visitData(file)
  const runId = await tour.visitWizard(
    await app.call('studies.create', { datasetId, study: STUDY }),
  )
  await tour.visitResults(runId)
  const [model] = await app.call('models.list')
  await seedDataset(app, writeCohort(app.directory, NAMES, '外院'))
  await tour.visitModel(model.id, '外院', { [NAMES.dose]: '80', [NAMES.ward]: '外科' }, file)

  const tabs = Object.keys(zh.results.tabs).filter((tab) => tab !== 'classes')
  expect(visitedScreens).toEqual(
    expect.arrayContaining([...tabs.map((tab) => `run-${tab}`), 'explain-3']),
  )
})
