import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { expectAccessible } from './support/accessibility'
import type { ExportedCalculator } from './support/export-calculators'
import { getLaunchOptions, ROOT } from './support/launch'
import { runPoppler } from './support/poppler'
import { test } from './support/terminal'

const MAX_REGRESSION_BYTES = 300_000
const SUPPORT_DIRECTORY = join(import.meta.dirname, 'support')

let directory: string
let calculators: Record<string, ExportedCalculator>
let browser: ElectronApplication
let page: Page
/** Uncaught errors, missing translations, policy violations and requests. */
const problems: string[] = []

// One worker runs these tests, so that they share the exported files and the browser.
test.describe.configure({ mode: 'default' })

test.beforeAll(async () => {
  directory = mkdtempSync(join(tmpdir(), 'auscult-'))
  const script = join(SUPPORT_DIRECTORY, 'export-calculators.ts')
  execFileSync(process.execPath, [join(ROOT, 'scripts', 'tsx.js'), script, directory])
  calculators = JSON.parse(readFileSync(join(directory, 'calculators.json'), 'utf8'))

  const options = getLaunchOptions(directory)
  const browserArgs = [join(SUPPORT_DIRECTORY, 'browser.cjs'), `--user-data-dir=${directory}`]
  options.args.splice(options.args.indexOf(ROOT), 2, ...browserArgs)
  browser = await _electron.launch(options)
  page = await browser.firstWindow()
  await page.addInitScript(removeRecentBuiltIns)
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (line) => line.type() === 'error' && problems.push(line.text()))
  page.on('request', (request) => request.isNavigationRequest() || problems.push(request.url()))
})

test.afterEach(() => expect(problems.splice(0)).toEqual([]))

test.afterAll(async () => {
  await browser?.close()
  rmSync(directory, { recursive: true, force: true, maxRetries: 3 })
})

/** Those that Chrome 109, the last for Windows 7, lacks. */
function removeRecentBuiltIns(): void {
  const typedArrayPrototype = Object.getPrototypeOf(Int32Array.prototype)
  const names = 'groupBy toSorted toReversed toSpliced with union intersection difference'
  for (const target of [Map, Object, Array.prototype, typedArrayPrototype, Set.prototype])
    for (const name of names.split(' ')) Reflect.deleteProperty(target, name)
}

async function openCalculator({ path }: ExportedCalculator): Promise<void> {
  await page.goto(pathToFileURL(path).href)
  expect(problems).toEqual([])
}

async function printToPdf(path: string): Promise<void> {
  const base64 = await browser.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    return (await webContents.printToPDF({ pageSize: 'A4' })).toString('base64')
  })
  writeFileSync(path, base64, 'base64')
}

/** Enters each patient in turn, and returns what the page then shows. */
function enterPatients(cases: ExportedCalculator['cases']) {
  return page.evaluate((cases) => {
    const controls = [...document.querySelectorAll<HTMLInputElement>('input[name], select[name]')]
    return cases.map(({ patient }) => {
      for (const control of controls) control.value = patient[control.name]
      controls[0].dispatchEvent(new Event('input', { bubbles: true }))
      // Printing draws the explanation without its delay.
      dispatchEvent(new Event('beforeprint'))
      const readValues = (selector: string) =>
        Array.from(document.querySelectorAll<HTMLElement>(selector), ({ dataset }) =>
          Number(dataset.value),
        )
      const [value] = readValues('output[name=risk]')
      const hasExplanation = document.querySelector('.explanation h2') !== null
      return { value, listedValues: readValues('.result :not(output)[data-value]'), hasExplanation }
    })
  }, cases)
}

test("every method gives the app's result for every outcome type", async () => {
  for (const [name, calculator] of Object.entries(calculators)) {
    await openCalculator(calculator)
    const cases = calculator.cases.filter(({ value }) => value !== undefined)
    expect(cases.length, name).toBeGreaterThan(0)
    expect(await enterPatients(cases), name).toEqual(
      cases.map(({ value, listedValues }) => ({
        value: expect.closeTo(value as number, 9),
        listedValues: listedValues.map((listedValue) => expect.closeTo(listedValue, 9)),
        hasExplanation: true,
      })),
    )
    if (['logistic', 'elastic-net', 'cox', 'fine-gray', 'linear'].includes(calculator.method))
      expect(statSync(calculator.path).size, name).toBeLessThan(MAX_REGRESSION_BYTES)
  }
})

test('a patient is entered, refused, printed and translated', async () => {
  const [scored, refused] = calculators.ward.cases
  await openCalculator(calculators.ward)
  const output = page.locator('output[name=risk]')
  await expect(page.getByRole('status')).toContainText('once at least 4 of the 7 values')
  await expect(page.locator('.population')).toContainText(/Adults admitted with sepsis.*Under 25/s)
  const [{ value: risk }] = await enterPatients([scored])
  await expect(page.locator('figcaption')).toContainText(`about ${Math.round(100 * risk)}.`)
  await expect(page.locator('.result')).toContainText(/High risk.*Call the intensive care team/)
  await expectAccessible(page)

  await page.locator('[name=lactate]').fill(refused.patient.lactate)
  await expect(page.locator('.result')).toContainText(refused.notes[0])
  await expect(output).not.toHaveAttribute('data-value')
  await expect(page.locator('.explanation')).toBeEmpty()

  await page.locator('[name=lactate]').fill('')
  await page.getByLabel('Name or number').fill('Bed 12')
  const pdf = join(directory, 'sheet.pdf')
  await printToPdf(pdf)
  expect(runPoppler('pdfinfo', pdf)).toMatch(/Pages:\s+1\n/)
  const sheet = runPoppler('pdftotext', '-layout', pdf, '-')
  for (const text of [/Patient: Bed 12/, /Age \(years\) +71/, /lactate.* not known/, /AUC/])
    expect(sheet).toMatch(text)
  expect(sheet).toContain(await output.innerText())

  const value = await output.getAttribute('data-value')
  await page.setViewportSize({ width: 320, height: 640 })
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.getByRole('button', { name: '中文' }).click()
  await expect(page.locator('.result')).toContainText('以下项目缺失，已填补')
  await expect(output).toHaveAttribute('data-value', value as string)
  await expect(page.locator('.summary-bar')).toBeInViewport()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320)
  await expectAccessible(page)

  await page.getByRole('button', { name: '新患者' }).click()
  await expect(page.locator('[name=age]')).toHaveValue('')
  await expect(output).not.toHaveAttribute('data-value')
  const stored = await page.evaluate(async () => [
    localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
    document.cookie + location.search + location.hash,
  ])
  expect(stored).toEqual([0, ''])
})

test("users' text stays text, and an adverse verdict is shown", async () => {
  const [hostileText] = Object.keys(calculators.hostile.cases[0].patient)
  await openCalculator(calculators.hostile)
  await enterPatients(calculators.hostile.cases)
  await expect(page).toHaveTitle(hostileText)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(hostileText)
  await expect(page.locator('.cautions')).toContainText('Do not use this model for patients')
  await page.locator('input[name=risk]').fill(hostileText)
  await expect(page.locator('.result')).toContainText(hostileText)
  await expect(page.locator('img')).toHaveCount(0)
  await expect(page.locator('meta[http-equiv]')).toHaveAttribute(
    'content',
    /^default-src 'none'; script-src 'sha256-[^ ]+'; style-src 'sha256-[^ ]+';/,
  )
})

test('the command needs consent for a model that holds rows', async ({ shell }) => {
  const args = ['calculator', join(directory, 'knn.auscult'), '--out', 'ward.html']
  expect(shell.auscult(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--include-patient-rows'),
  })
  expect(existsSync(shell.path('ward.html'))).toBe(false)
  expect(shell.auscult(...args, '--include-patient-rows', '--lang', 'zh').status).toBe(0)
  await page.goto(pathToFileURL(shell.path('ward.html')).href)
  await expect(page.locator('.population')).toContainText('本文件含有建模患者的数据')
})
