// Markup, formulas and path characters in names and levels are escaped in every output.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Papa from 'papaparse'
import type { App } from './support/app'
import { writeCohort } from './support/cohort'
import { expect, test } from './support/fixture'
import { runPoppler } from './support/poppler'
import { seedRun } from './support/seed'

/** Each value creates an element of class "x" if it is parsed as HTML or SVG. */
const NAMES = {
  dose: '=1+<i class=x>{a}',
  ward: '../..\\<b class="x">{c|d}',
  wards: ['@SUM(1)<u class=x>', '__proto__', '</text><g class="x"/>'],
  outcome: '+cmd|<s class=x>',
  classes: ['-A1<p class=x>&lt;', "=B1'<q class=x>$&"],
}
const CANDIDATE_NAME = '=../<a class=x>{b}'
const STUDY = {
  title: '../../<h1 class=x>',
  outcome: NAMES.outcome,
  event: NAMES.classes[1],
  subgroups: [NAMES.ward],
  validation: { folds: 3, repeats: 1 },
  candidates: [
    {
      name: CANDIDATE_NAME,
      select: [{ method: 'relieff', keep: 'all' }],
      model: { method: 'logistic' },
    },
    { name: 'constructor', model: { method: 'random-forest', trees: 10 } },
  ],
}

/** Moves the pointer over each chart, and returns the tooltip texts. */
async function hoverCharts({ page }: App): Promise<string> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0)
  return page.evaluate(async () => {
    const visibleTexts = new Set<string>()
    for (const chart of document.querySelectorAll('.chart-card .echarts')) {
      const surface = chart.querySelector('svg, canvas')
      if (!surface || !chart.checkVisibility()) continue
      const { x, y, width, height } = surface.getBoundingClientRect()
      for (let index = 0; index < 12; index++) {
        const clientX = x + (width * ((index % 3) + 0.5)) / 3
        const clientY = y + (height * (Math.floor(index / 3) + 0.5)) / 4
        surface.dispatchEvent(new MouseEvent('mousemove', { clientX, clientY, bubbles: true }))
        await new Promise(requestAnimationFrame)
        for (const tooltip of chart.querySelectorAll('div[style*="z-index: 9999999"]'))
          visibleTexts.add(tooltip.textContent)
      }
    }
    return [...visibleTexts].join()
  })
}

function expectNoFormula(path: string): string[] {
  const cells = Papa.parse<string[]>(readFileSync(path, 'utf8')).data.flat()
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([])
  return cells
}

test('names and levels stay text', async ({ app }) => {
  const { page } = app
  const elements = await page.evaluateHandle(() => {
    const injectedElements = new Set<string>()
    new MutationObserver(() =>
      document.querySelectorAll('.x').forEach(({ outerHTML }) => injectedElements.add(outerHTML)),
    ).observe(document, { childList: true, subtree: true })
    return { list: () => [...injectedElements] }
  })
  const file = writeCohort(app.directory, NAMES)
  const { datasetId, studyId, runId } = await seedRun(app, file, STUDY)
  const modelId = await app.call('models.addFromRun', { runId, candidate: CANDIDATE_NAME })
  const openTab = (name: string) => page.getByRole('tab', { name }).click()

  await test.step('on the screens and in tooltips', async () => {
    const screens = {
      [`/data/${datasetId}`]: NAMES.wards[2],
      '/studies': STUDY.title,
      [`/studies/${studyId}`]: NAMES.classes[0],
      [`/studies/${studyId}?step=review`]: NAMES.outcome,
      [`/models/${modelId}`]: NAMES.ward,
      [`/score/${modelId}`]: NAMES.dose,
      [`/runs/${runId}`]: CANDIDATE_NAME,
    }
    for (const [route, text] of Object.entries(screens)) {
      await app.goTo('/nowhere')
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Auscult')
      await app.goTo(route)
      await expect(page.locator('main'), route).toContainText(text)
    }
    let tooltips = ''
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click()
      await expect(page.getByRole('tabpanel').locator('h2').first()).toBeVisible()
      tooltips += await hoverCharts(app)
    }
    await page.getByRole('tab', { name: /^Expl/ }).click()
    for (const view of await page.getByRole('tabpanel').locator('.el-radio-button').all()) {
      await view.click()
      tooltips += await hoverCharts(app)
    }
    for (const text of [NAMES.dose, NAMES.classes[0]]) expect(tooltips).toContain(text)
    expect(await elements.evaluate(({ list }) => list())).toEqual([])
  })

  await test.step('in a chart’s files', async () => {
    await openTab('Curves')
    const exportChart = (kind: string) =>
      app.saveFile(`chart.${kind}`, async () => {
        await page.getByRole('button', { name: /^Export: ROC/ }).click()
        await page.getByRole('menuitem', { name: kind }).click()
      })
    const parsedSvg = await page.evaluate(
      (svg) => {
        const { documentElement: root } = new DOMParser().parseFromString(svg, 'image/svg+xml')
        return { text: root.textContent, faults: root.querySelectorAll('.x, parsererror').length }
      },
      readFileSync(await exportChart('SVG'), 'utf8'),
    )
    expect(parsedSvg).toEqual({ text: expect.stringContaining(CANDIDATE_NAME), faults: 0 })
    expect(expectNoFormula(await exportChart('CSV')).join()).toContain(`'${CANDIDATE_NAME}`)
  })

  await test.step('in spreadsheets', async () => {
    const predictions = await app.saveFile('p.csv', () => app.call('runs.exportPredictions', runId))
    expect(expectNoFormula(predictions)).toContain(`'${NAMES.classes[1]}`)
    await app.goTo(`/score/${modelId}`)
    await openTab('Many patients')
    await app.drop(file, page.getByText('Drop a file of patients here'))
    const scored = await app.saveFile('scored.csv', () =>
      page.getByRole('button', { name: 'Export all rows as CSV' }).click(),
    )
    expect(expectNoFormula(scored)).toEqual(
      expect.arrayContaining([`'${NAMES.dose}`, '__proto__', 'ok']),
    )
    expect(await elements.evaluate(({ list }) => list())).toEqual([])
  })

  await test.step('in PDFs', async () => {
    const expectPdfContains = async (print: () => Promise<unknown>, texts: string[]) => {
      const removeWhitespace = (text: string) => text.replace(/\s/g, '')
      const text = removeWhitespace(
        runPoppler('pdftotext', '-raw', await app.saveFile('a.pdf', print), '-'),
      )
      for (const expectedText of texts) expect(text).toContain(removeWhitespace(expectedText))
    }
    await expectPdfContains(
      () =>
        app.call('reports.exportDocument', { format: 'pdf', runId, language: 'en', paper: 'A4' }),
      [STUDY.title, CANDIDATE_NAME, ...Object.values(NAMES).flat()],
    )
    const sheet = { modelId, texts: ['50', NAMES.wards[2]], reference: '<em class=x>' }
    await expectPdfContains(
      () => app.call('scoring.printSheet', sheet),
      [CANDIDATE_NAME, ...sheet.texts, sheet.reference],
    )
  })

  await test.step('in the file names that are proposed', async () => {
    const defaultPaths = await app.electron.evaluateHandle(({ dialog }) => {
      const paths: string[] = []
      dialog.showSaveDialog = async (_window, { defaultPath }) => {
        paths.push(defaultPath)
        return { canceled: true }
      }
      return paths
    })
    await app.call('models.export', { id: modelId, includePatientRows: false })
    await app.call('studies.export', studyId)
    await app.call('reports.exportDocument', { format: 'pdf', runId, language: 'en', paper: 'A4' })
    await app.call('exports.csv', { name: join('..', NAMES.ward), rows: [] })
    expect((await defaultPaths.jsonValue()).map(dirname)).toEqual(Array(4).fill(app.directory))
  })
})
