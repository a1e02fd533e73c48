import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base } from '@playwright/test'
import Papa from 'papaparse'
import { ROOT } from './launch'

/** Runs the CLI in `directory` with no display, as a user's script would. */
function createShell(directory: string) {
  const resolvePath = (name: string) => join(directory, name)
  const readFile = (name: string) => readFileSync(resolvePath(name), 'utf8')
  const runAuscult = (...args: string[]) =>
    spawnSync(process.execPath, [join(ROOT, 'scripts/start.js'), ...args], {
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: directory, DISPLAY: undefined, FORCE_COLOR: undefined },
    })
  return {
    path: resolvePath,
    read: readFile,
    auscult: runAuscult,
    write: (name: string, text: string) => writeFileSync(resolvePath(name), text),
    rows: (name: string) =>
      Papa.parse<Record<string, string>>(readFile(name), { header: true, skipEmptyLines: true })
        .data,
    run(study: object, ...args: string[]) {
      writeFileSync(resolvePath('study.json'), JSON.stringify(study))
      // Each thread compiles the same code, which takes longer than these small studies.
      return runAuscult('run', 'study.json', '--out', 'out', '--threads', '1', ...args)
    },
  }
}

export const test = base.extend<{ shell: ReturnType<typeof createShell> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  shell: async ({}, use, testInfo) => {
    const directory = testInfo.outputPath('病例 folder')
    mkdirSync(directory, { recursive: true })
    await use(createShell(directory))
  },
})
