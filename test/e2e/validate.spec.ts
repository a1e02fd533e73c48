import { existsSync } from 'node:fs'
import { expect } from '@playwright/test'
import oracle from '../oracle/expected/model-updating.json' with { type: 'json' }
import { formatCsv } from '../support/csv'
import { runPoppler } from './support/poppler'
import { test } from './support/terminal'

test('a study’s cohort and the validate command give the same results', ({ shell }) => {
  const { y, time, marker, ...rest } = oracle.external
  shell.write('a.csv', formatCsv(oracle.development))
  shell.write('b.csv', formatCsv({ ...rest, m: marker, status: y, t: time.map((t) => t / 12) }))
  const cohort = { outcome: 'status', followUp: 't', unit: 'years', columns: { marker: 'm' } }
  const run = shell.run({
    data: 'a.csv',
    outcome: 'y',
    horizon: { followUp: 'time', time: oracle.horizons, unit: 'months' },
    predictors: ['age', 'marker'],
    validation: { folds: 2, repeats: 1 },
    candidates: [{ name: 'cox', model: { method: 'cox' } }],
    external: [
      { name: 'Hospital B', data: 'b.csv', ...cohort },
      { name: 'Unmapped', data: 'b.csv', ...cohort, columns: {} },
    ],
  })
  expect(run.stderr).toMatch(/“Unmapped”\. The data lacks columns that the model needs: “marker”/)
  expect(run.status).toBe(2)
  const [{ external }] = JSON.parse(shell.read('out/results.json')).candidates
  expect(external).toMatchObject([{ name: 'Hospital B', rows: 250 }])
  expect(external[0].metrics.cIndex.value).toBeCloseTo(oracle.cox.cIndex, 6)

  const flags = '--outcome status --follow-up t --unit years --column marker=m'.split(' ')
  const validate = (...args: string[]) =>
    shell.auscult('validate', 'out/cox.auscult', 'b.csv', ...flags, ...args)
  expect(validate('--out', 'out').stderr).toContain('holds a run’s results')
  expect(validate('--out', 'b', '--pdf', '--docx').status).toBe(0)
  const { rows, metrics } = JSON.parse(shell.read('b/results.json'))
  expect({ rows, metrics }).toEqual({ rows: 250, metrics: external[0].metrics })
  expect(runPoppler('pdftotext', shell.path('b/report.pdf'), '-')).toContain(
    'External validation in “b”',
  )
  expect(existsSync(shell.path('b/report.docx'))).toBe(true)
})
