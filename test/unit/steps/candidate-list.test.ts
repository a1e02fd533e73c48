import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { getColumnSettings } from '#core/preprocess/spec'
import { getCandidateName, resolveCandidates } from '#core/study/candidate'
import {
  addVariant,
  expandGrid,
  removeVariant,
  replaceVariant,
  findUncorrectedCounterpart,
  listVariants,
  withAdded,
  withCounterparts,
} from '#core/study/candidate-list'
import { PRESETS, createScoreBaseline, recommendSelection } from '#core/study/presets'
import type { CandidateSpec } from '#core/spec/study'
import {
  applyListChange,
  type Change,
  type CandidateListState,
} from '../../../src/renderer/candidates/change-list'
import { captureRefusal } from '../../support/run'
import { createStudy } from '../../support/tables'

const net = { model: { method: 'elastic-net' } }
const forest = { model: { method: 'random-forest' } }
const scoreBaseline = { name: 'Score', predictors: ['score'], model: { method: 'logistic' } }
const [mag, lasso, smote] = ['mag', 'lasso', 'smote'].map((method) => [{ method }])

const applyChange = (candidates: CandidateSpec[], change: Change, baseline?: string) =>
  applyListChange({ candidates, baseline }, change)
const listNames = ({ candidates }: CandidateListState) => candidates.map(({ name }) => name)

test('a step changes every candidate but those with predictors of their own', () => {
  const list = replaceVariant([net, scoreBaseline, forest], 'select', [], mag)
  expect(list.map(getCandidateName)).toEqual(['mag+elastic-net', 'Score', 'mag+random-forest'])
  expect(listVariants(list, 'select')).toEqual([mag])
  expect(addVariant(list, 'select', lasso).map(getCandidateName).slice(3)).toEqual([
    'lasso+elastic-net',
    'lasso+random-forest',
  ])
})

test('removing a selection undoes adding it, and never loses a model', () => {
  const list = [net, { ...forest, select: mag }]
  expect(removeVariant(addVariant(list, 'select', lasso), 'select', lasso)).toEqual(list)
  expect(removeVariant(list, 'select', mag)).toEqual([net, forest])
})

test('a twin differs only in its correction, however the settings were written', () => {
  const corrected = { rebalance: smote[0], model: { method: 'svm', cost: 1, kernel: 'linear' } }
  const twin = { name: 'Mine', select: [], model: { kernel: 'linear', cost: 1, method: 'svm' } }
  const other = { model: { ...twin.model, cost: 2 } }
  expect(findUncorrectedCounterpart([corrected, other, twin], corrected)).toBe(twin)
  expect(withCounterparts([corrected, twin])).toHaveLength(2)
  expect(withCounterparts([corrected, other]).at(-1)).toEqual({ model: corrected.model })
})

test('automatic names follow the methods, in either language, and given names stay', () => {
  const list = [
    { ...net, name: '弹性网络' },
    { ...forest, name: 'My forest' },
    { name: 'svm', model: { method: 'svm' } },
    { name: 'Support vector machine (2)', model: { method: 'svm', cost: 1 } },
  ]
  expect(listNames(applyChange(list, (specs) => replaceVariant(specs, 'select', [], mag)))).toEqual(
    [
      'MAG + Elastic net',
      'My forest',
      'MAG + Support vector machine',
      'MAG + Support vector machine (2)',
    ],
  )
})

test('the baseline stays with its candidate, and goes with it', () => {
  const selected = applyChange(
    [net, forest],
    (l) => replaceVariant(l, 'select', [], mag),
    'elastic-net',
  )
  expect(selected.baseline).toBe('elastic-net')
  expect(listNames(selected)[0]).toBe('elastic-net')
  expect(
    applyChange([net, scoreBaseline], (specs) => specs.slice(0, 1), 'Score').baseline,
  ).toBeUndefined()
})

test('a grid crosses everything, and one past the limit is refused', () => {
  const createModels = (count: number) =>
    Array.from({ length: count }, (_, index) => ({ method: 'knn', neighbours: index + 1 }))
  const createGridChange = (count: number) => () =>
    applyChange([net], (specs) =>
      withAdded(specs, expandGrid([[], mag], [smote], createModels(count))),
    )
  expect(createGridChange(3)().candidates).toHaveLength(1 + 6 + 6)
  expect(captureRefusal(createGridChange(50)).values).toEqual({ count: 201, limit: 200 })
})

test('after any changes the study is valid and every corrected candidate has its twin', async () => {
  const selection = fc.constantFrom([], mag, lasso, [...lasso, ...mag])
  const correction = fc.constantFrom([], smote, [{ method: 'undersample' }])
  const changes = [['select', selection] as const, ['rebalance', correction] as const].flatMap(
    ([axis, variant]): fc.Arbitrary<Change>[] => [
      variant.map((added) => (list) => addVariant(list, axis, added)),
      variant.map((removed) => (list) => removeVariant(list, axis, removed)),
      fc.tuple(variant, variant).map(
        ([from, to]) =>
          (list) =>
            replaceVariant(list, axis, from, to),
      ),
    ],
  )
  await fc.assert(
    fc.property(fc.array(fc.oneof(...changes), { minLength: 1 }), (steps) => {
      const start: CandidateListState = {
        candidates: [net, forest, scoreBaseline],
        baseline: 'Score',
      }
      const listed = steps.reduce(applyListChange, start)
      const { candidates } = listed
      expect(resolveCandidates(candidates, createStudy(listed))).toHaveLength(candidates.length)
      expect(
        candidates.filter(
          (spec) => spec.rebalance && !findUncorrectedCounterpart(candidates, spec),
        ),
      ).toEqual([])
      expect(new Set(candidates.map(({ model }) => model.method)).size).toBe(3)
      expect(candidates).toContainEqual(scoreBaseline)
      expect(applyListChange(JSON.parse(JSON.stringify(listed)), (same) => same)).toEqual(listed)
    }),
    { seed: 1 },
  )
})

test.each([
  [72, 7129, ['fs-src']],
  [210, 100_000, ['t-filter', 'fs-src']],
  [5000, 100_000, ['t-filter', 'sc-relieff']],
  [756, 753, ['sc-relieff']],
  [9000, 70, ['lasso']],
  [100, 12, ['lasso']],
])('%i rows of %i columns get %j, and every preset is valid', (rowCount, termCount, methods) => {
  const shape = { rows: rowCount, terms: termCount, classCount: 2 }
  expect(recommendSelection(shape).chain.map(({ method }) => method)).toEqual(methods)
  const specs = Object.values(PRESETS).flatMap((preset): CandidateSpec[] => preset(shape))
  const study = createStudy({ candidates: specs, preprocess: { coding: 'ordinal' } })
  const candidates = resolveCandidates(study.candidates, study)
  expect(candidates.slice(0, 2).map(({ preprocess }) => preprocess.coding)).toEqual([
    'dummy',
    'ordinal',
  ])
})

test('a preset follows later changes to the study, except in the settings that it overrides', () => {
  const candidates = [...PRESETS.dummyNet(), createScoreBaseline('score')]
  const preprocess = {
    missing: 'chained',
    coding: 'ordinal',
    bins: { by: 'quantile' },
    columns: { score: { treatAsMissing: [99], winsorise: 0.1 }, grade: { coding: 'reference' } },
  }
  const [net, score] = createStudy({ candidates, preprocess }).candidates
  expect(getColumnSettings(net.preprocess, 'grade')).toMatchObject({
    missing: 'chained',
    coding: 'dummy',
  })
  expect(getColumnSettings(score.preprocess, 'score')).toMatchObject({
    missing: 'chained',
    bins: null,
    winsorise: 0,
    treatAsMissing: [99],
  })
  for (const candidate of createStudy({ candidates }).candidates)
    expect(Object.keys(candidate).filter((key) => key.startsWith('preprocess'))).toEqual([])
})
