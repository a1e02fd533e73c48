// Fixture for tests that control the app's lifecycle and inject faults.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { Random } from '#core/numerics/random'
import { App } from './app'
import { getLaunchOptions } from './launch'

const STUB_PRELOAD_ARGS = ['-r', join(import.meta.dirname, 'stand-in.cjs')]

export class FaultInjectingApp extends App {
  override launch(env: Record<string, string> = {}, switches: string[] = [], files?: string[]) {
    return super.launch(env, [...STUB_PRELOAD_ARGS, ...switches], files)
  }

  /** Launches the app synchronously, for cases where it exits before opening a page. */
  runUntilExit() {
    const { executablePath, args, env } = getLaunchOptions(this.workspace)
    const options = { env, encoding: 'utf8', timeout: 120_000 } as const
    return spawnSync(executablePath, [...STUB_PRELOAD_ARGS, ...args], options)
  }

  /** Queues dialog responses (button labels or file paths) and clears the dialog log. */
  queueAnswers(...answers: string[]) {
    writeFileSync(join(this.directory, 'answers.json'), JSON.stringify(answers))
    writeFileSync(join(this.directory, 'shown.txt'), '')
  }

  listDialogTexts(): string[] {
    const lines = readFileSync(join(this.directory, 'shown.txt'), 'utf8').split('\n')
    return lines.filter(Boolean).map((line) => JSON.parse(line))
  }

  async importFile(path: string) {
    this.queueAnswers(path)
    const file = await this.call('app.chooseFile', 'table')
    return this.call('datasets.import', { source: { token: file?.token }, options: {} })
  }

  async getRunState(studyId: number) {
    return (await this.call('runs.listStates')).find((state) => state.studyId === studyId)
  }

  /** Waits until the study's run is no longer under way. */
  async waitForRun(studyId: number) {
    await expect
      .poll(async () => (await this.getRunState(studyId))?.status, {
        timeout: 240_000,
        intervals: [100],
      })
      .not.toMatch(/waiting|running/)
    return this.getRunState(studyId)
  }

  /** Runs SQLite's integrity checks in Electron's Node, for which better-sqlite3 is built. */
  checkIntegrity(): Promise<unknown> {
    return this.electron.evaluate(({ app }, path) => {
      const require = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`)
      const database = new (require('better-sqlite3'))(path, { readonly: true })
      const checkResults = [
        ...database.pragma('integrity_check'),
        ...database.pragma('foreign_key_check'),
      ]
      database.close()
      return checkResults.flatMap(Object.values).join()
    }, this.database)
  }

  /** Seeded rows of predictors x0, x1 … and an outcome y. */
  writeCohort(name: string, rowCount: number, predictorCount = 5): string {
    const random = new Random('cohort', name)
    const header = [...Array.from({ length: predictorCount }, (_, index) => `x${index}`), 'y']
    const lines = Array.from({ length: rowCount }, () => {
      const values = Array.from({ length: predictorCount }, () => random.normal())
      const y = Number(values[0] + values[1] + 1.5 * random.normal() > 0)
      return [...values.map((value) => value.toFixed(6)), y]
    })
    const path = join(this.directory, `${name}.csv`)
    writeFileSync(path, [header, ...lines].join('\n'))
    return path
  }
}

/** The `app` fixture is not launched; each test launches it. */
export const test = base.extend<{ app: FaultInjectingApp }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  app: async ({}, use) => {
    const app = new FaultInjectingApp(mkdtempSync(join(tmpdir(), 'auscult-')))
    app.queueAnswers()
    await use(app)
    if (app.page && !app.page.isClosed()) await app.quit()
    rmSync(app.directory, { recursive: true, force: true, maxRetries: 3 })
    expect(app.errors, 'errors in the window').toEqual([])
  },
})
