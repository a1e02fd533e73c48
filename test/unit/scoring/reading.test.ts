import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withAnnotation } from '#core/model/annotate'
import { describePredictors } from '#core/model/describe'
import { findMismatches } from '#core/scoring/match'
import { scorePatient } from '#core/scoring/one-patient'
import { parseUnitFromName } from '#core/import/units'
import { captureRefusal } from '../../support/run'
import { createTrainingData } from '../../support/synthetic'
import { createClinicColumns, fitClinicModel, CREATININE, scoreRows } from './clinic'

const model = await fitClinicModel()
const scoreRow = (...row: string[]) => scoreRows(model, [row])[0]

test.each(['999', '9999', '-99', '−99', '999.0'])(
  'the code %s is missing, with a warning',
  (code) => {
    expect(scoreRow(code, '90', 'no')).toEqual({
      ...scoreRow('', '90', 'no'),
      notes: ['farOffCode'],
    })
  },
)

test('a value that could be real stays one, and codes count towards too many missing', () => {
  expect(scoreRow('99', '90', 'no').notes).toEqual(['outOfRange'])
  expect(scoreRow('99', '90', 'no').risk).toBeGreaterThan(scoreRow('89', '90', 'no').risk)
  expect(scoreRow('999', '999', 'no').notes).toEqual(['mostlyMissing'])
})

test('codes listed at import, or at scoring, are missing in any predictor', () => {
  const { y, ...columns } = createClinicColumns(400)
  const options = { missingCodes: ['0', '未答'] }
  const predictors = describePredictors(model.fitted, createTrainingData(columns, y), options)
  const rows = [
    ['60', '0.0', 'no'],
    ['60', '90', '未答'],
  ]
  const blank = [scoreRow('60', '', 'no'), scoreRow('60', '90', '')]
  expect(scoreRows({ ...model, predictors }, rows)).toEqual(blank)
  expect(scoreRows(model, rows, { options })).toEqual(blank)
})

test('“unknown” is a missing level, but a dash, which may mean negative, is not guessed at', () => {
  for (const word of ['unknown', '不详', 'N/A'])
    expect(scoreRow('60', '90', word)).toEqual(scoreRow('60', '90', ''))
  expect(scoreRow('60', '90', '-').notes).toEqual(['unknownLevel'])
  expect(scoreRow('-', '90', 'no').notes).toEqual(['imputed'])
})

test('a number in the model’s unit is clean, and one in another gets no risk', () => {
  for (const text of ['90 umol/l', '90µmol/L'])
    expect(scoreRow('60', text, 'no')).toEqual(scoreRow('60', '90', 'no'))
  expect(scoreRow('60', '90 mg/dL', 'no').notes).toEqual(['otherUnit'])
  expect(scoreRow('60岁', '90', 'no').notes).toEqual(['unit'])
  expect(scoreRow('720 months', '90', 'no').notes).toEqual(['unknownUnit'])
  const inYears = withAnnotation(model, {
    name: 'm',
    purpose: '',
    notes: '',
    units: [{ predictor: 'age', unit: 'years' }],
  })
  const rows = scoreRows(inYears, [
    ['60岁', '90', 'no'],
    ['60 months', '90', 'no'],
  ])
  expect(rows.map(({ status }) => status)).toEqual(['ok', 'not-scored'])
})

test.each([
  [CREATININE, 'μmol/L'],
  ['年龄（岁）', '岁'],
  ['BMI [kg/m²]', 'kg/m²'],
  ['WBC (10^9/L)', '10^9/L'],
  ['Pressure (left)', ''],
  ['Weight (2019)', ''],
  ['Dose (100 mg)', ''],
])('the unit in %s is “%s”', (name, unit) => expect(parseUnitFromName(name)).toBe(unit))

test('a row scores the same alone, in a form, and among any others', async () => {
  const number = fc.constantFrom(
    ...[
      '60',
      '61.5',
      '61,5',
      '61.125',
      '999',
      '-99',
      '',
      'NA',
      '-',
      '<50',
      '70 umol/L',
      '70.125 mg/dL',
      '65岁',
      '80↑',
      'high',
      '1e400',
      '６０',
    ],
  )
  const row = fc.tuple(number, number, fc.constantFrom('yes', ' NO', '', 'unknown', '-', 'maybe'))
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 12 }), (rows) =>
    scoreRows(model, rows).forEach((scored, index) => {
      expect(scored).toEqual(scoreRow(...rows[index]))
      expect(scorePatient(model, rows[index]).risks[1] ?? NaN).toBe(scored.risk)
    }),
  )
  await fc.assert(property, { seed: 1, numRuns: 150 })
})

test('a mapping resolves the columns and levels that names do not', () => {
  const names = ['年龄', CREATININE, 'smoker']
  const columns = [
    ['60', '60'],
    ['90', '90'],
    ['吸烟', '-'],
  ]
  expect(findMismatches(model, { names, columns, rowCount: 2 }, {})).toMatchObject({
    predictors: ['age'],
    unusedColumns: ['年龄'],
    levels: [{ text: '吸烟', count: 1 }, { text: '-' }],
  })
  const mapping = {
    columns: [{ predictor: 'age', column: '年龄' }],
    levels: [
      { predictor: 'smoker', text: '吸烟', level: 'yes' },
      { predictor: 'smoker', text: '-', level: null },
    ],
  }
  const rows = [
    ['60', '90', '吸烟'],
    ['60', '90', '-'],
  ]
  expect(scoreRows(model, rows, { names, mapping })).toEqual([
    scoreRow('60', '90', 'yes'),
    scoreRow('60', '90', ''),
  ])
})

test.each([
  ['Creatinine (mg/dL)', 'columnUnit'],
  ['age', 'columnTwice'],
])('creatinine cannot be mapped to %s', (column, cause) => {
  const mapping = { columns: [{ predictor: CREATININE, column }], levels: [] }
  const names = ['age', 'Creatinine (mg/dL)', 'smoker']
  const refusal = captureRefusal(() => scoreRows(model, [['60', '1', 'no']], { names, mapping }))
  expect(refusal.code).toBe(`scoring.errors.${cause}`)
})

test('a column’s decimal comma holds outside the range, where thousands are implausible', () => {
  const rows = [
    ['50', '80,5', 'no'],
    ['50', '210,125', 'no'],
  ]
  expect(scoreRows(model, rows)[1]).toEqual(scoreRow('50', '210.125', 'no'))
})
