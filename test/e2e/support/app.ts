import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import {
  _electron,
  type ElectronApplication,
  expect,
  type Locator,
  type Page,
} from '@playwright/test'
import type { RunResults } from '#core/run/results'
import type { Theme } from '#ipc/app'
import type { ChannelName, RequestOf, ResponseOf } from '#ipc/contract'
import type { Language } from '#locales/codes'
import { expectAccessible } from './accessibility'
import { dropFile, waitUntilIdle } from './gestures'
import { getLaunchOptions, ROOT } from './launch'

/** Drives the built app on a temporary workspace. `page` is a new object after each launch. */
export class App {
  electron!: ElectronApplication
  page!: Page
  /** Uncaught errors, policy violations and missing translations. Any left fail the test. */
  readonly errors: string[] = []
  /** A temporary directory, which holds only `workspace` when a test starts. */
  readonly directory: string
  readonly workspace: string
  readonly database: string

  constructor(directory: string) {
    this.directory = directory
    this.workspace = join(directory, 'workspace')
    this.database = join(this.workspace, 'workspace.sqlite')
  }

  async launch(
    env: Record<string, string> = {},
    switches: string[] = [],
    files: string[] = [],
  ): Promise<void> {
    const options = getLaunchOptions(this.workspace, files)
    Object.assign(options.env, env)
    options.args.unshift(...switches)
    // `colorScheme: null` disables emulation, so the app controls the theme.
    this.electron = await _electron.launch({ ...options, colorScheme: null, timeout: 120_000 })
    this.page = await this.electron.firstWindow({ timeout: 120_000 })
    await this.page.emulateMedia({ reducedMotion: 'reduce' })
    this.page.setDefaultTimeout(30_000)
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    this.page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()))
    await this.page.getByRole('navigation').first().waitFor({ timeout: 120_000 })
  }

  async quit(): Promise<void> {
    await this.electron.close()
  }

  async relaunch(): Promise<void> {
    await this.quit()
    await this.launch()
  }

  /** Deletes the records, preferences and files of the previous test, and reloads the page. */
  async reset(): Promise<void> {
    for (const page of this.electron.windows()) if (page !== this.page) await page.close()
    await this.goTo('/data')
    await waitUntilIdle(this.page)
    // A dataset that a study joins cannot be deleted before that study.
    for (const { id } of await this.call('studies.list')) await this.call('studies.delete', id)
    for (const { id } of await this.call('datasets.list')) await this.call('datasets.delete', id)
    for (const { id } of await this.call('models.list')) await this.call('models.delete', id)
    await this.executeSql('DELETE FROM scorings')
    await this.call('app.setLanguage', 'en')
    await this.call('app.setTheme', 'system')
    for (const name of readdirSync(this.directory))
      if (name !== 'workspace') rmSync(join(this.directory, name), { recursive: true })
    await this.page.reload()
    await this.page.getByRole('navigation').first().waitFor()
  }

  /** Changes the workspace through a second connection. */
  executeSql(sql: string): Promise<void> {
    return this.electron.evaluate(
      ({ app }, [path, sql]) => {
        const require = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`)
        new (require('better-sqlite3'))(path).exec(sql).close()
      },
      [this.database, sql],
    )
  }

  /** Sends a request as the page would, to set a test up quickly. */
  async call<Name extends ChannelName>(
    name: Name,
    request?: RequestOf<Name>,
  ): Promise<ResponseOf<Name>> {
    const sendRequest = ([name, request]: unknown[]) => window.auscult.request(name, request)
    const reply = await this.page.evaluate(sendRequest, [name, request])
    if ('error' in reply) throw new Error(JSON.stringify(reply.error))
    return reply.value
  }

  async getResults(runId: number): Promise<RunResults> {
    return JSON.parse((await this.call('runs.getAsText', runId)).results)
  }

  async goTo(route: string): Promise<void> {
    await this.page.evaluate((hash) => void (location.hash = hash), route)
  }

  /** Stubs the open dialog to return `path`, or to cancel if `path` is null. */
  async answerOpenDialog(path: string | null): Promise<void> {
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: !path, filePaths: path ? [path] : [] })
    }, path)
  }

  /** Stubs the save dialog to return `path`, or to cancel if `path` is null. */
  async answerSaveDialog(path: string | null): Promise<void> {
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: !path, filePath: path ?? '' })
    }, path)
  }

  /** Calls `triggerSave`, and returns the path of file `name` once it exists. */
  async saveFile(name: string, triggerSave: () => Promise<unknown>): Promise<string> {
    const path = join(this.directory, name)
    rmSync(path, { force: true })
    await this.answerSaveDialog(path)
    await triggerSave()
    await expect.poll(() => existsSync(path), { timeout: 120_000 }).toBe(true)
    return path
  }

  drop(path: string, target: Locator): Promise<void> {
    return dropFile(path, target)
  }

  /** Selects an option and waits for the dropdown to close, so that later locators are unique. */
  async pickOption(name: string | RegExp): Promise<void> {
    await this.page.getByRole('option', { name, exact: true }).click()
    await expect(this.page.getByRole('option')).toHaveCount(0)
  }

  async chooseMenuItem(id: string): Promise<void> {
    await this.electron.evaluate(
      ({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click(),
      id,
    )
  }

  async setLanguage(language: Language): Promise<void> {
    await this.call('app.setLanguage', language)
    await expect(this.page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`))
  }

  async setTheme(theme: Exclude<Theme, 'system'>): Promise<void> {
    await this.call('app.setTheme', theme)
    await expect(this.page.locator('html.dark')).toHaveCount(theme === 'dark' ? 1 : 0)
  }

  /** Saves test-results/screenshots/NAME.png. */
  async screenshot(name: string): Promise<void> {
    await waitUntilIdle(this.page)
    // Screenshots are for review, and no test reads them.
    if (process.env.CI) return
    const path = join(ROOT, 'test-results', 'screenshots', `${name}.png`)
    await this.page.screenshot({ path, animations: 'disabled' })
  }

  async expectAccessible(): Promise<void> {
    await waitUntilIdle(this.page)
    await expectAccessible(this.page)
  }
}
