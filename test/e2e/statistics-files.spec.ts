import { writeFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { writeSpss, writeStata } from '../support/statistics-writers'
import { test } from './support/terminal'

const createVariable = (name: string, labels?: [number, string][]) =>
  ({ name, type: 'double', labels }) as const
const variables = [
  createVariable('died', [
    [1, 'No'],
    [2, 'Yes'],
  ]),
  createVariable('smoker', [
    [1, 'never'],
    [2, 'former'],
    [3, 'current'],
  ]),
  createVariable('pain', [
    [0, 'no pain'],
    [99, 'refused'],
  ]),
]
const rows = Array.from({ length: 150 }, (_, index) => [
  1 + Number((index % 11) + (index % 7) > 8),
  1 + (index % 3),
  (index % 11) * 1.5,
])

test('a model from an SPSS file scores a Stata file as it scores the same values in CSV', ({
  shell,
}) => {
  writeFileSync(shell.path('cohort.sav'), writeSpss({ variables, rows }))
  const study = {
    data: 'cohort.sav',
    outcome: 'died',
    validation: { folds: 3, repeats: 1 },
    candidates: [{ name: 'model', model: { method: 'logistic' } }],
  }
  expect(shell.run({ ...study, event: '1' }).stderr).toContain('Choose from “No”, “Yes”')
  expect(shell.run({ ...study, event: 'Yes' }).status).toBe(0)

  // In this batch `pain` has labelled values only, and `smoker` has an unlabelled one.
  const batch = [
    [1, 3, 0],
    [1, 1, 99],
    [1, 4, 0],
  ]
  writeFileSync(shell.path('new.dta'), writeStata({ variables, rows: batch }))
  shell.write('new.csv', 'died,smoker,pain\nNo,current,0\nNo,never,refused\nNo,4,0\n')
  const [fromStata, fromCsv] = ['new.dta', 'new.csv'].map((name) => {
    shell.auscult('score', 'out/model.auscult', name, '--out', `${name}.scored.csv`)
    return shell.rows(`${name}.scored.csv`).map((row) => row.p_Yes)
  })
  expect(fromStata.map(Boolean)).toEqual([true, false, false])
  expect(fromStata).toEqual(fromCsv)
})
