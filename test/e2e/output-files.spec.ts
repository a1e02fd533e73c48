import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, readdirSync, watch } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { ROOT } from './support/launch'
import { test } from './support/terminal'

test('a run that is terminated while it writes keeps the earlier files', async ({ shell }) => {
  test.skip(process.platform === 'win32', 'Windows has no signals to send.')
  const example = join(ROOT, 'resources/examples/breast-cancer.study.json')
  const study = JSON.parse(readFileSync(example, 'utf8'))
  const candidates = [{ name: 'bayes', model: { method: 'naive-bayes' } }]
  const data = join(example, '..', study.data)
  shell.write(
    'study.json',
    JSON.stringify({ ...study, data, candidates, validation: { repeats: 1 } }),
  )
  const outputDirectory = shell.path('out')
  mkdirSync(join(outputDirectory, 'tables'), { recursive: true })
  const names = ['bayes.auscult', 'predictions.csv', 'report.pdf', 'results.json']
  for (const name of names) shell.write(`out/${name}`, 'earlier')

  const args = ['run', shell.path('study.json'), '--out', outputDirectory, '--pdf']
  const child = spawn(process.execPath, [join(ROOT, 'scripts/start.js'), ...args])
  const watcher = watch(outputDirectory, (_event, name) => {
    if (!name?.endsWith('.part')) return
    watcher.close()
    child.kill('SIGTERM')
  })
  const [exitCode] = await once(child, 'exit')
  watcher.close()
  expect(exitCode).toBe(130)
  expect(readdirSync(outputDirectory).sort()).toEqual([...names, 'tables'])
  expect(readdirSync(join(outputDirectory, 'tables'))).toEqual([])
  expect(names.map((name) => shell.read(`out/${name}`))).toEqual(names.map(() => 'earlier'))
})
