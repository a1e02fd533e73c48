// Opens every screen in turn, for one table and one study.
import { expect, type Locator } from '@playwright/test'
import type { Language } from '#locales/codes'
import en from '#locales/en/index'
import zh from '#locales/zh/index'
import type { App } from './app'
import { waitUntilIdle } from './gestures'

export class Tour {
  readonly app: App
  readonly messages: typeof en
  readonly inspect: (screen: string) => Promise<void>

  constructor(app: App, language: Language, inspect: (screen: string) => Promise<void>) {
    this.app = app
    this.messages = { en, zh }[language]
    this.inspect = inspect
  }

  /** Imports the file, and returns the dataset's id. */
  async visitData(file: string): Promise<number> {
    const { page } = this.app
    const { preview, tabs, paste } = this.messages.data
    await this.#openRoute('/data', page.getByText(paste.button), 'data')
    await this.app.drop(file, page.getByRole('navigation'))
    await expect(this.#getButton(preview.importOnly)).toBeEnabled({ timeout: 120_000 })
    await this.#inspectScreen('import')
    await this.#getButton(preview.importOnly).click()
    await page.getByRole('tab', { name: tabs.missing }).waitFor()
    await this.#inspectTabs('dataset')
    return Number(page.url().split('/').at(-1))
  }

  /** Runs the study, and returns the run's id. */
  async visitWizard(studyId: number): Promise<number> {
    const { page } = this.app
    const { wizard, candidates } = this.messages
    const run = page.getByRole('button', {
      name: new RegExp(`${wizard.run.own}|${wizard.run.recommended}`),
    })
    await this.app.goTo(`/studies/${studyId}`)
    for (const [step, name] of Object.entries(wizard.steps)) {
      await page.getByRole('navigation', { name: wizard.stepList }).getByText(name).click()
      await this.#inspectScreen(`step-${step}`)
      if (step !== 'models') continue
      await this.#inspectDialog(candidates.list.add, 'candidate')
      await this.#inspectDialog(candidates.grid.open, 'grid')
      await this.#inspectDialog(candidates.practice.open, 'practice')
    }
    await run.click()
    await page.waitForURL(/#\/runs\/\d+/, { timeout: 600_000 })
    return Number(page.url().split('/').at(-1))
  }

  async visitResults(runId: number): Promise<void> {
    const { page } = this.app
    const { results, explain } = this.messages
    await this.#openRoute('/studies', page.locator('a[href^="#/runs/"]').first(), 'studies')
    await this.app.goTo(`/runs/${runId}`)
    await page.getByRole('tab', { name: results.tabs.summary }).waitFor()
    await this.#inspectTabs('run', async (name) => {
      if (name !== results.tabs.explain) return
      const views = page.getByRole('radiogroup', { name: explain.views.label }).locator('label')
      for (const [index, view] of (await views.all()).slice(1).entries()) {
        await view.click()
        await this.#inspectScreen(`explain-${index}`)
      }
    })
  }

  /** Validates the model on `datasetName`, and scores a patient and the file. */
  async visitModel(
    modelId: number,
    datasetName: string,
    patient: Record<string, string>,
    file: string,
  ): Promise<void> {
    const { page } = this.app
    const { library, scoring, glossary } = this.messages
    const modelLink = page.getByRole('table').locator('a[href^="#/models/"]').first()
    await this.#openRoute('/models', modelLink, 'models')
    await this.#openRoute(`/models/${modelId}`, page.getByText(library.card.about), 'card')
    await this.#inspectDialog(library.edit.action, 'card-edit')
    await page.getByRole('tab', { name: library.external.title }).click()
    await page.getByRole('combobox', { name: library.external.dataset }).press('Enter')
    await page.getByRole('option', { name: datasetName }).click()
    await page.getByText(library.external.classes).waitFor()
    await this.#inspectScreen('external-form')
    await this.#getButton(library.external.run).click()
    await this.#getButton(library.external.another).waitFor({ timeout: 120_000 })
    await this.#inspectScreen('external-results')

    await this.#openRoute(`/score/${modelId}`, page.getByText(scoring.one.form), 'patient-blank')
    const labels = page.getByRole('tabpanel').locator('label')
    await labels.first().click()
    for (const name of await labels.allInnerTexts()) {
      await page.getByLabel(name, { exact: true }).first().focus()
      await page.keyboard.insertText(patient[name] ?? '')
      await page.keyboard.press('Tab')
    }
    await this.#inspectScreen('patient')
    await this.app.drop(file, page.getByRole('heading', { level: 1 }))
    await this.#getButton(scoring.batch.export).waitFor()
    await this.#inspectScreen('batch')
    await this.#openRoute('/score', page.getByRole('table', { name: scoring.log.title }), 'score')
    await this.#inspectDialog(glossary.title, 'glossary')
  }

  #getButton(name: string): Locator {
    return this.app.page.getByRole('button', { name, exact: true })
  }

  async #inspectScreen(screen: string): Promise<void> {
    const { page } = this.app
    await waitUntilIdle(page)
    await expect(page.locator('.is-loading, .el-progress')).toHaveCount(0, { timeout: 240_000 })
    await this.inspect(screen)
  }

  async #openRoute(route: string, readyLocator: Locator, screen: string): Promise<void> {
    await this.app.goTo(route)
    await readyLocator.waitFor()
    await this.#inspectScreen(screen)
  }

  async #inspectDialog(buttonName: string, screen: string): Promise<void> {
    const dialog = this.app.page.getByRole('dialog')
    await this.#getButton(buttonName).click()
    await dialog.waitFor()
    await this.#inspectScreen(screen)
    await this.app.page.keyboard.press('Escape')
    await expect(dialog).toHaveCount(0)
  }

  async #inspectTabs(prefix: string, afterTab?: (name: string) => Promise<void>): Promise<void> {
    const { page } = this.app
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click()
      await expect(page.getByRole('tabpanel')).toHaveText(/\S/)
      await this.#inspectScreen(`${prefix}-${(await tab.getAttribute('id'))?.replace('tab-', '')}`)
      await afterTab?.(await tab.innerText())
    }
  }
}
