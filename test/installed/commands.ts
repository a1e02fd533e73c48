import type { SpawnSyncReturns } from 'node:child_process'
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import Papa from 'papaparse'
import { QUICK_STUDY, writeCohort } from '../e2e/support/cohort'
import { runPoppler } from '../e2e/support/poppler'

type CommandRunner = (...args: string[]) => SpawnSyncReturns<string>

/** Runs every command in a new subdirectory of `parentDirectory`. Returns the model's path. */
export function expectCommandsToWork(
  runAuscult: CommandRunner,
  parentDirectory: string,
  name: string,
): string {
  const directory = join(parentDirectory, name)
  mkdirSync(directory)
  chmodSync(directory, 0o777)
  writeCohort(directory)
  const study = { ...QUICK_STUDY, title: '脓毒症', data: 'cohort.csv' }
  writeFileSync(join(directory, '研究 一.json'), JSON.stringify(study))
  const [data, outputDirectory, model] = ['cohort.csv', '结果', '结果/logistic.auscult'].map(
    (path) => join(name, path),
  )
  const expectSuccess = (...args: string[]) => {
    const { status, stdout, stderr } = runAuscult(...args)
    expect(status, stderr).toBe(0)
    return stdout
  }

  expect(JSON.parse(expectSuccess('inspect', data)).rows).toBe(160)
  expectSuccess(
    'run',
    join(name, '研究 一.json'),
    '--out',
    outputDirectory,
    '--pdf',
    '--lang',
    'zh',
  )
  const results = JSON.parse(
    readFileSync(join(parentDirectory, outputDirectory, 'results.json'), 'utf8'),
  )
  expect(results.candidates[0].metrics.auc.value).toBeGreaterThan(0.7)
  expect(
    runPoppler('pdftotext', join(parentDirectory, outputDirectory, 'report.pdf'), '-'),
  ).toContain('脓毒症')

  expectSuccess('score', model, data, '--out', join(outputDirectory, '评分.csv'))
  const text = readFileSync(join(parentDirectory, outputDirectory, '评分.csv'), 'utf8')
  const { data: rows } = Papa.parse<Record<string, string>>(text.trim(), { header: true })
  expect(rows.filter(({ p_yes }) => +p_yes > 0 && +p_yes < 1)).toHaveLength(160)
  expect(runAuscult('inspect', 'absent.csv').status).toBe(2)
  return join(parentDirectory, model)
}
