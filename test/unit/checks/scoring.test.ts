import { expect, test } from 'vitest'
import { fitClinicModel, scoreRows } from '../scoring/clinic'

const model = await fitClinicModel()
const scoreRow = (...row: string[]) => scoreRows(model, [row])[0]

test.each(['888', '650', '300', '-1', '-200', '0.61'])('age %s gets no risk', (age) => {
  expect(scoreRow(age, '90', 'no')).toMatchObject({ status: 'not-scored', risk: NaN })
})

test('a limit is not imputed as a missing code', () => {
  expect(scoreRow('60', '>9999', 'no')).toMatchObject({ status: 'not-scored', risk: NaN })
})

test('a synonym gets the risk of its level, and a number or misspelling gets none', () => {
  expect(scoreRow('60', '90', '是')).toEqual(scoreRow('60', '90', 'yes'))
  expect(scoreRow('60', '90', 'N')).toEqual(scoreRow('60', '90', 'no'))
  for (const text of ['1', 'yse'])
    expect(scoreRow('60', '90', text).notes).toEqual(['unknownLevel'])
})
