import { expect, test } from 'vitest'
import { readCodes, readEdges } from '../../../src/renderer/studies/preprocess/settings'

test.each(['18.5; 25; 30', '30, 25, 18.5', '１８．５，２５、３０', '18.5 25 30;'])(
  'cut points typed as %s',
  (text) => {
    expect(readEdges(text)).toEqual([18.5, 25, 30])
  },
)

test.each([
  ['18,5; 25', 'doubtfulComma'],
  ['low; 25', 'notANumber'],
  ['', 'edgeCount'],
])('cut points typed as “%s” are refused', (text, code) => {
  expect(() => readEdges(text)).toThrow(`wizard.errors.${code}`)
})

test('missing codes keep their text and leading zeros', () => {
  expect(readCodes('0; not done；−9; 09; 未查（拒绝）')).toEqual([
    0,
    'not done',
    -9,
    '09',
    '未查（拒绝）',
  ])
})
