import { expect, test } from 'vitest'
import { createTranslator } from '#core/base/translator'
import { requireImportAnswers } from '#main/files/import-questions'
import { readTable } from '#main/files/read/read-table'
import { captureRefusal } from '../../support/run'
import { createStudy } from '../../support/tables'

const text = 'dose;seen;age;y\n1,250;03/04/2024;61;0\n2.500;05/06/2024;47;1\n'
const { questions } = await readTable({ text }, {})
const createCheck = (settings: object) => () =>
  requireImportAnswers(createStudy(settings), questions, createTranslator('en'))

test.each([{ exclude: ['dose'] }, { predictors: ['age'] }])(
  'a study with %j needs no answer about the columns that it leaves out',
  (settings) => expect(createCheck(settings)).not.toThrow(),
)

test.each([
  [{}, 'decimalMark'],
  [{ predictors: ['age'], date: 'seen' }, 'dateOrder'],
])('a study with %j raises an error that names %s', (settings, key) => {
  expect(captureRefusal(createCheck(settings)).values.answers).toContain(key)
})
