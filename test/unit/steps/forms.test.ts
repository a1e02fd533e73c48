import { expect, test } from 'vitest'
import { MODELS, SAMPLERS, SELECTORS } from '#core/registry/methods'
import { describeCandidate, describeKeep } from '../../../src/renderer/draft/describe-candidate'
import { listFields, readNumbers, withValues } from '../../../src/renderer/candidates/parameters'
import { DEFAULT_KEEPS, readKeeps } from '../../../src/renderer/candidates/keep'
import { captureRefusal } from '../../support/run'

const [trees] = listFields('random-forest')
const readTrees = (text: string) => readNumbers(text, trees.schema, 'Trees')

test('every parameter has a field whose default and choices its schema accepts', () => {
  for (const { id, parameters } of [...MODELS, ...SELECTORS, ...SAMPLERS]) {
    const fields = listFields(id)
    expect(fields.map(({ name }) => name)).toEqual(Object.keys(parameters.shape))
    for (const { schema, fallback, choices } of fields) {
      expect(schema.parse(undefined)).toBe(fallback)
      for (const choice of choices ?? []) expect(schema.parse(choice)).toBe(choice)
    }
  }
  expect(listFields('svm')[0].choices).toEqual(['rbf', 'linear'])
})

test.each(['100, 200', '100，200', '１００、２００', ' 100 200; 100,', '1e2,200'])(
  '“%s” is a list of two',
  (text) => expect(readTrees(text)).toEqual([100, 200]),
)

test.each([
  ['many', 'candidates.errors.notANumber'],
  ['0x20', 'candidates.errors.notANumber'],
  ['1,000', 'candidates.errors.thousands'],
  ['5', 'common.errors.atLeast'],
  ['10.5', 'common.errors.needs.int'],
])('“%s” trees are refused', (text, code) => {
  expect(captureRefusal(() => readTrees(text)).code).toBe(code)
})

test('no value unsets a parameter, one sets it, and several are a list', () => {
  const stage = { method: 'knn', neighbours: 3 }
  expect(withValues(stage, 'neighbours', [])).toStrictEqual({ method: 'knn' })
  expect(withValues(stage, 'neighbours', [5]).neighbours).toBe(5)
  expect(withValues(stage, 'neighbours', [5, 7]).neighbours).toEqual([5, 7])
})

test('counts and proportions to keep round-trip through their display text', () => {
  expect(readKeeps(DEFAULT_KEEPS.curve.map(describeKeep).join(', '))).toEqual(DEFAULT_KEEPS.curve)
  expect(readKeeps('100％，20，1，7 %')).toEqual([0.07, 1, 20, 'all'])
  for (const text of ['0', '2.5', '120%', '-3'])
    expect(captureRefusal(() => readKeeps(text)).code).toBe('selection.keep.invalid')
})

test('a candidate has a description, even one with a method that does not exist', () => {
  const description = describeCandidate({
    select: [{ method: 'mag', keep: [5, 0.5] }],
    rebalance: { method: 'smote' },
    model: { method: 'random-forest', trees: 200 },
    predictors: ['age', 'sex'],
  })
  expect(description).toBe(
    'MAG (Keep: best of 5, 50%) → SMOTE → Random forest (Trees: 200); only on age, sex',
  )
  expect(describeCandidate({ model: { method: 'oracle', depth: 2 } })).toBe('oracle (depth: 2)')
})
