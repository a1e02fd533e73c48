import { join } from 'node:path'
import { Random } from '#core/numerics/random'
import { expect, test } from './support/fixture'
import { ROOT } from './support/launch'
import { runPoppler } from './support/poppler'
import { seedRun } from './support/seed'
import { test as terminalTest } from './support/terminal'

/** Text is compared without whitespace, in content order, which keeps a cell's lines adjacent. */
const removeWhitespace = (text: string) => text.replace(/\s/g, '')
const extractText = (pdf: string) => removeWhitespace(runPoppler('pdftotext', '-raw', pdf, '-'))

/** Asserts vector graphics, embedded fonts, page numbers and no text past the right margin. */
function expectValidLayout(pdf: string): void {
  expect(runPoppler('pdfimages', '-list', pdf).trim().split('\n').slice(2)).toEqual([])
  const fonts = runPoppler('pdffonts', pdf).trim().split('\n').slice(2)
  expect(fonts.length).toBeGreaterThan(0)
  for (const font of fonts) expect(font).toMatch(/ yes +(yes|no) +(yes|no) /)
  expect(fonts.filter((font) => font.includes('Type 3'))).toEqual([])
  const boxes = runPoppler('pdftotext', '-bbox', pdf, '-')
  const pages = [...boxes.matchAll(/<page width="([\d.]+)"/g)]
  expect(extractText(pdf)).toContain(`${pages.length}/${pages.length}`)
  const rightEdges = Array.from(boxes.matchAll(/xMax="([\d.]+)"/g), ([, x]) => Number(x))
  const halfTextWidth = (89 / 25.4) * 72
  expect(Math.max(...rightEdges)).toBeLessThan(Number(pages[0][1]) / 2 + halfTextWidth + 3)
}

test('the window exports the report of a regression', async ({ app }) => {
  const { runId } = await seedRun(app, join(ROOT, 'resources/examples/breast-cancer.csv'), {
    outcome: 'Diagnosis',
    event: 'malignant',
    predictors: ['Radius (mean)', 'Texture (mean)', 'Smoothness (mean)'],
    validation: { folds: 3, repeats: 1 },
    seed: 4711,
    candidates: [{ name: 'Three signs', model: { method: 'logistic' } }],
  })
  const results = await app.getResults(runId)
  await app.goTo(`/runs/${runId}`)
  const pdf = await app.saveFile('report.pdf', () =>
    app.page.getByRole('button', { name: 'PDF report' }).click(),
  )
  const text = extractText(pdf)
  for (const expectedText of [
    'not a certified medical device',
    'occurred in 212 patients (37.3%)',
    'Texture (mean) 19.3 ± 4.3',
    'stratified 3-fold cross-validation',
    'Cox DR. The regression analysis of binary sequences.',
    `AUC was ${results.candidates[0].metrics.auc.value?.toFixed(3)}`,
    'Nadeau C, Bengio Y.',
    'Decision curve',
    'Model equation',
    'Univariable and multivariable regression',
    'Total points',
    'Validation was internal',
    'TRIPOD+AI checklist',
    results.dataHash,
    '"seed": 4711',
    '"data": "breast-cancer.csv"',
  ])
    expect(text).toContain(removeWhitespace(expectedText))
  // The methods can be copied into a manuscript.
  expect(runPoppler('pdftotext', pdf, '-')).toContain('Performance was estimated')
  expect(text).not.toContain(ROOT)
  expect(runPoppler('pdfinfo', pdf)).toContain('(A4)')
  expectValidLayout(pdf)
})

terminalTest('--pdf fits 30 long Chinese names on Letter, with no display', ({ shell }) => {
  const random = new Random(3)
  const rows = Array.from({ length: 90 }, (_, row) => {
    const [marker, age] = [random.uniform(), 20 + Math.floor(20 * random.uniform())]
    const outcome = marker + random.uniform() > 1 ? '是' : '否'
    return [`ZY${7000 + row}`, marker.toFixed(3), age, row % 2 ? '东院' : '西院', outcome].join()
  })
  shell.write('队列.csv', ['住院号,<b>胆汁酸</b>,年龄,院区,早产', ...rows].join('\n'))
  const candidates = Array.from({ length: 30 }, (_, index) => ({
    name: `基于入院后二十四小时内常规实验室检查与超声指标的不良围产结局早期预警模型第${index + 1}号`,
    model: { method: 'logistic' },
  }))
  const study = {
    data: shell.path('队列.csv'),
    outcome: '早产',
    site: '院区',
    validation: { folds: 2, repeats: 1 },
  }
  const { status, stderr } = shell.run(
    { ...study, candidates },
    '--pdf',
    '--lang',
    'zh',
    '--paper',
    'Letter',
  )
  expect(status, stderr).toBe(0)

  const pdf = shell.path('out/report.pdf')
  const text = extractText(pdf)
  for (const expectedText of [
    '不是经认证的医疗器械',
    '<b>胆汁酸</b>',
    '亚组分析',
    '"data":"队列.csv"',
  ])
    expect(text).toContain(expectedText)
  // In the table of candidates, the leaderboard and the study file at the least.
  for (const { name } of candidates) expect(text.split(name).length).toBeGreaterThan(3)
  expect(text).not.toMatch(/ZY7\d{3}|病例folder/)
  expect(runPoppler('pdfinfo', pdf)).toContain('(letter)')
  expectValidLayout(pdf)
})
