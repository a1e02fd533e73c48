import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { lacksPublicData, getPublicFile } from '../support/public-data'
import { ROOT } from './support/launch'
import { test } from './support/terminal'

const CANCER = join(ROOT, 'resources/examples/breast-cancer.csv')
const TUNED_NET = { name: 'net', model: { method: 'elastic-net' } }
/** A fixed `lambda` needs no inner folds. */
const NET = { name: 'net', model: { method: 'elastic-net', alpha: 0.5, lambda: 0.05 } }

const cancerStudy = {
  data: CANCER,
  outcome: 'Diagnosis',
  event: 'malignant',
  validation: { folds: 3, repeats: 1 },
}

test('inspect prints how a file is read', ({ shell }) => {
  shell.write('a.csv', 'age,sex\n30,F\n,M\n40,F\n')
  const { status, stdout, stderr } = shell.auscult('inspect', 'a.csv')
  expect([status, stderr]).toEqual([0, ''])
  expect(JSON.parse(stdout)).toMatchObject({
    rows: 3,
    notes: [],
    columns: [
      { name: 'age', type: 'numeric', missing: 1, mean: 35 },
      { name: 'sex', type: 'categorical', missing: 0, levels: ['F', 'M'] },
    ],
  })
})

test('dermatology runs to results, predictions and a model that scores', ({ shell }) => {
  test.skip(lacksPublicData, 'The public data sets are absent.')
  const data = getPublicFile('dermatology.csv')
  const types = { age: 'numeric', '*': 'categorical' }
  const study = { data, outcome: 'diagnosis', types, validation: { folds: 5, repeats: 2 } }
  expect(shell.run({ ...study, candidates: [TUNED_NET] }).status).toBe(0)

  const results = JSON.parse(shell.read('out/results.json'))
  const { accuracy } = results.candidates[0].metrics
  expect(results.rows).toBe(366)
  expect(accuracy.value).toBeGreaterThan(0.95)
  expect(accuracy.low).toBeLessThan(accuracy.value)

  const predictions = shell.rows('out/predictions.csv')
  expect(new Set(predictions.map(({ row }) => row)).size).toBe(366)
  const isCorrect = (row: Record<string, string>) =>
    Object.keys(row).every((key) => !key.startsWith('p_') || +row[key] <= +row[`p_${row.observed}`])
  expect(predictions.filter(isCorrect).length / predictions.length).toBeCloseTo(accuracy.value, 12)

  expect(shell.auscult('score', 'out/net.auscult', data, '--out', 'scored.csv').status).toBe(0)
  const scored = shell.rows('scored.csv')
  expect(scored.filter((row) => row.predicted === row.diagnosis).length).toBeGreaterThan(355)
})

test('the thread count changes no prediction', ({ shell }) => {
  const forest = {
    select: [{ method: 'relieff', keep: 10 }],
    rebalance: { method: 'smote' },
    model: { method: 'random-forest', trees: 30 },
  }
  const [singleThreadCsv, multiThreadCsv] = ['1', '3'].map((threads) => {
    expect(
      shell.run({ ...cancerStudy, candidates: [TUNED_NET, forest] }, '--threads', threads).status,
    ).toBe(0)
    return shell.read('out/predictions.csv')
  })
  expect(multiThreadCsv).toBe(singleThreadCsv)
})

test('exporting patient rows needs consent, and file names are sanitised', ({ shell }) => {
  const candidates = [
    { ...NET, name: '../=net' },
    { name: 'knn', model: { method: 'knn' } },
  ]
  expect(shell.run({ ...cancerStudy, candidates }).stderr).toContain('--include-patient-rows')
  expect(readdirSync(shell.path('out')).filter((file) => file.endsWith('.auscult'))).toEqual([
    '_._=net.auscult',
  ])
  shell.run({ ...cancerStudy, candidates }, '--include-patient-rows')
  expect(existsSync(shell.path('out/knn.auscult'))).toBe(true)
})

test('bad input exits 2 with its cause, no stack trace and no output', ({ shell }) => {
  shell.write('empty.csv', '')
  shell.write('commas.csv', 'dose;y\n1,250;0\n2.500;1\n')
  shell.write('broken.json', '{ "data": ')
  const failures = [
    [shell.auscult('inspect', 'empty.csv'), 'empty'],
    [shell.auscult('run', 'broken.json', '--out', 'out'), 'not valid JSON'],
    [shell.auscult('run', 'study.json'), '--out'],
    [shell.auscult('score', 'empty.csv', CANCER, '--out', 'out'), 'not an Auscult model'],
    [shell.run({ ...cancerStudy, folds: 5 }), '“folds” is an unknown key'],
    [shell.run({ ...cancerStudy, outcome: 'nope' }, '--lang', 'zh'), '“nope”在数据中不存在'],
    [shell.run({ data: 'commas.csv', outcome: 'y' }), 'decimalMark'],
  ] as const
  for (const [{ status, stdout, stderr }, cause] of failures) {
    expect([status, stdout]).toEqual([2, ''])
    expect(stderr).toContain(cause)
    expect(stderr).not.toMatch(/^\s+at /m)
  }
  expect(existsSync(shell.path('out'))).toBe(false)
})

test('inputs are not overwritten, and stale model files are removed', ({ shell }) => {
  const candidates = (model: object) => [NET, { name: 'other', model }]
  shell.run({ ...cancerStudy, candidates: candidates({ method: 'lda' }) })
  shell.write('out/report.pdf', '')
  const { stderr } = shell.run({ ...cancerStudy, candidates: candidates({ method: 'knn' }) })
  expect(existsSync(shell.path('out/other.auscult'))).toBe(false)
  expect(stderr).toMatch(/not from this run.*: “report.pdf”\./)

  const model = shell.read('out/net.auscult')
  const failures = [
    [shell.auscult('score', 'out/net.auscult', CANCER, '--out', './out/net.auscult'), 'replaced'],
    [shell.auscult('run', 'study.json', '--out', 'study.json'), 'Give --out a folder'],
    [shell.run({ data: 'out/predictions.csv', outcome: 'observed' }), 'replaced'],
  ] as const
  for (const [{ status, stderr }, cause] of failures)
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)])
  expect(shell.read('out/net.auscult')).toBe(model)
})

test('an interrupted run does not exit as a success', async ({ shell }) => {
  test.skip(process.platform === 'win32', 'Windows has no signals to send.')
  shell.write('study.json', JSON.stringify({ ...cancerStudy, validation: { repeats: 100 } }))
  const args = ['run', shell.path('study.json'), '--out', shell.path('out'), '--threads', '1']
  const child = spawn(process.execPath, [join(ROOT, 'scripts/start.js'), ...args])
  child.stderr.on('data', (text) => String(text).includes('%') && child.kill('SIGINT'))
  expect((await once(child, 'exit'))[0]).toBe(130)
  expect(existsSync(shell.path('out'))).toBe(false)
})

test('closing stdout and stderr early does not fail a command', async ({ shell }) => {
  shell.write('study.json', JSON.stringify({ ...cancerStudy, candidates: [NET] }))
  const commands = [
    ['inspect', CANCER],
    ['run', shell.path('study.json'), '--out', shell.path('out')],
  ]
  for (const args of commands) {
    const child = spawn(process.execPath, [join(ROOT, 'scripts/start.js'), ...args])
    child.stdout.destroy()
    child.stderr.destroy()
    expect((await once(child, 'exit'))[0], args[0]).toBe(0)
  }
  expect(existsSync(shell.path('out/net.auscult'))).toBe(true)
})

test('a tab may be typed as \\t', ({ shell }) => {
  shell.write('tabs.txt', 'a\tb\n1\t2\n3\t4\n')
  const { columns } = JSON.parse(shell.auscult('inspect', 'tabs.txt', '--separator', '\\t').stdout)
  expect(columns).toMatchObject([{ name: 'a' }, { name: 'b' }])
})
