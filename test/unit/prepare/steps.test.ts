import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createTranslator } from '#core/base/translator'
import { countPreparedRows } from '#core/prepare/prepared-table'
import { AGGREGATIONS } from '#core/prepare/spec'
import { checkPreparedTable } from '#core/previews/check-prepared'
import { Random } from '#core/numerics/random'
import oracle from '../../oracle/expected/prepare.json'
import { captureRefusal } from '../../support/run'
import { evaluateFormula, prepareColumns } from './support'

const { cohort, labs } = oracle
const closeToAll = (values: (number | null)[]) =>
  values.map((value) => (value === null ? null : expect.closeTo(value, 9)))
const JOIN = {
  step: 'join',
  on: 'id',
  orderBy: 'sampled',
  pivot: { names: 'test', values: 'result' },
}

describe('against R', () => {
  test.each([
    ['age', 'age(born, admitted)'],
    ['days', 'daysBetween(born, admitted)'],
    ['bmi', 'bmi(weight, height)'],
    ['egfr', 'egfr(creatinine, "μmol/L", age(born, admitted), female == 1)'],
  ])('%s', (name, formula) => {
    expect(evaluateFormula(formula, cohort)).toEqual(closeToAll(oracle.derived[name]))
  })

  test('bands', () => {
    const names = ['<160', '160-<170', '≥170']
    expect(evaluateFormula('band(height, 160, 170)', cohort)).toEqual(
      oracle.derived.band.map((index) => names[index]),
    )
  })

  test.each(AGGREGATIONS)(
    'a long table joined by the %s value, with and without a window',
    (take) => {
      const window = { index: 'admitted', from: -7, to: 0 }
      const { content } = prepareColumns(
        cohort,
        [
          { ...JOIN, take },
          { ...JOIN, take, window, suffix: '_7' },
        ],
        labs,
      )
      expect(content.K).toEqual(closeToAll(oracle.joined[take]))
      expect(content.K_7).toEqual(closeToAll(oracle.windowed[take]))
    },
  )
})

describe('joins', () => {
  const patients = { id: ['007', 'a8', '9', null], x: [1, 2, 3, 4] }
  const other = { no: ['7', '7', 'A8', '10', null], x: [10, 20, 30, 40, 50] }

  test('keys match despite zeros and case, and unmatched and repeated ones are counted', () => {
    expect(
      prepareColumns(patients, [{ step: 'join', on: 'id', otherOn: 'no', take: 'max' }], other),
    ).toMatchObject({
      content: { x: [1, 2, 3, 4], x_max: [20, 30, null, null] },
      counts: { unmatchedRows: 2, unmatchedOtherRows: 2, repeatedKeys: 1 },
    })
  })

  test.each([
    [{ otherOn: 'no' }, 'severalValues'],
    [{ otherOn: 'x', take: 'first' }, 'noKeyMatches'],
    [{ take: 'first' }, 'unknownFileColumn'],
    [{ otherOn: 'no', take: 'first', orderBy: 'no' }, 'notOrderable'],
    [{ otherOn: 'no', take: 'first', window: { index: 'x', to: 0 } }, 'windowDates'],
  ])('%j is refused', (keys, code) => {
    const refusal = captureRefusal(() =>
      prepareColumns(patients, [{ step: 'join', on: 'id', ...keys }], other),
    )
    expect(refusal).toMatchObject({ code: `prepare.errors.${code}`, values: { stepNumber: 1 } })
  })

  test('a key may have several columns', () => {
    const visits = { id: [1, 1, 2], visit: ['a', 'b', 'a'] }
    const results = { id: [2, 1, 1], visit: ['a', 'b', null], k: [7, 8, 9] }
    const { content } = prepareColumns(visits, [{ step: 'join', on: ['id', 'visit'] }], results)
    expect(content.k).toEqual([null, 8, 7])
  })

  test('a window compares times of day only where both tables have them', () => {
    const results = {
      id: [1, 1, 1],
      sampled: ['2024-01-10 07:00', '2024-01-10 15:00', null],
      k: [4, 6, 9],
    }
    const joinLast = (surgery: string) =>
      prepareColumns(
        { id: [1], surgery: [surgery] },
        [
          {
            step: 'join',
            on: 'id',
            take: 'last',
            orderBy: 'sampled',
            window: { index: 'surgery', to: 0 },
          },
        ],
        results,
      ).content.k
    expect([joinLast('2024-01-10 09:00'), joinLast('2024-01-10')]).toEqual([[4], [6]])
  })

  test('each test of a long table is read as its own column', () => {
    const results = {
      id: [1, 2, 3, 1, 2],
      test: ['CRP', 'CRP', 'CRP', 'HBsAg', 'HBsAg'],
      result: ['<0.5', '12.5', '3', '阳性', '阴性'],
    }
    const { content } = prepareColumns(
      { id: [1, 2, 3] },
      [{ step: 'join', on: 'id', pivot: JOIN.pivot }],
      results,
    )
    expect(content).toEqual({ id: [1, 2, 3], CRP: [0.5, 12.5, 3], HBsAg: ['阳性', '阴性', null] })
  })

  test.each([Number, String])('codes and gross errors are found within each test: %o', (format) => {
    const random = new Random('pooled tests')
    const id = Array.from({ length: 60 }, (_, row) => row + 1)
    const potassium = [999, 42, ...id.slice(2).map(() => (420 + random.below(120) - 60) / 100)]
    const kinase = [999, ...id.slice(1).map(() => Math.round(300 * Math.exp(random.normal())))]
    const results = {
      id: [...id, ...id],
      test: [...id.map(() => 'K'), ...id.map(() => 'CK')],
      result: [...potassium, ...kinase].map((value) => format(value)),
    }
    const join = { step: 'join', on: 'id', pivot: JOIN.pivot }
    expect(prepareColumns({ id }, [join], results)).toMatchObject({
      content: { K: [null, null, ...potassium.slice(2)], CK: kinase },
      counts: { extremeCodes: 1, errors: 1 },
    })
    const unchecked = prepareColumns({ id }, [{ ...join, dataChecks: false }], results)
    expect(unchecked.content.K).toEqual(potassium)
  })
})

test('exclusions are counted in order, with undecided rows apart', () => {
  const columns = { age: [15, 40, null, 70, 16], stage: ['IV', 'IV', 'I', 'II', 'I'] }
  const adults = { step: 'filter', keep: 'age >= 18', reason: 'Under 18' }
  const { table } = prepareColumns(columns, [
    adults,
    { step: 'filter', keep: 'stage != "IV"', reason: 'Metastatic' },
  ])
  expect(countPreparedRows(table)).toEqual({
    inTable: 5,
    exclusions: [
      { kind: 'criterion', reason: 'Under 18', count: 2 },
      { kind: 'undecided', reason: 'Under 18', count: 1 },
      { kind: 'criterion', reason: 'Metastatic', count: 1 },
    ],
  })
  expect([table.columns[1].levels, table.preparation?.sourceRows]).toEqual([
    ['II'],
    Int32Array.of(3),
  ])
  expect(prepareColumns(columns, [{ ...adults, ifMissing: 'keep' }]).content.age).toEqual([
    40,
    null,
    70,
  ])
})

test('cells are corrected, recoded, converted, split and ordered', () => {
  const columns = {
    id: [16, 17, 18],
    age: [60, 650, 70],
    sex: ['M', 'Male', 'F'],
    grade: [1, 2, 9],
    smokes: ['无', '10', '20'],
    height: [1.72, 168, null],
    pressure: ['120/80', '135／90', null],
  }
  const { content, table } = prepareColumns(columns, [
    { step: 'set', column: 'age', where: 'id == 17', value: 65 },
    { step: 'recode', column: 'sex', map: { M: 'male', Male: 'male' } },
    { step: 'recode', column: 'grade', map: { 1: 'well', 2: 'poor', 9: null } },
    { step: 'order', column: 'grade', levels: ['well', 'poor'] },
    { step: 'recode', column: 'smokes', map: { 无: 0 } },
    { step: 'convert', column: 'height', factor: 100, where: 'height < 3' },
    { step: 'split', column: 'pressure', separator: '/', into: ['sbp', 'dbp'] },
    { step: 'label', column: 'sex', label: 'Sex', levels: { F: 'Female' } },
  ])
  expect(content).toMatchObject({
    age: [60, 65, 70],
    sex: ['male', 'male', 'F'],
    grade: ['well', 'poor', null],
    smokes: [0, 10, 20],
    height: [172, 168, null],
    sbp: [120, 135, null],
    dbp: [80, 90, null],
  })
  expect(table.columns[2]).toMatchObject({ label: 'Sex', levelLabels: { F: 'Female' } })
  expect(table.columns[3].order).toEqual(['well', 'poor'])
})

test('appended rows share levels, and must precede other steps', () => {
  const [top, bottom] = [
    { sex: ['F', 'M'], age: [1, 2] },
    { Age: [3, 4], sex: ['m', 'X'], note: [0, 0] },
  ]
  expect(prepareColumns(top, [{ step: 'append' }], bottom).content).toEqual({
    sex: ['F', 'M', 'M', 'X'],
    age: [1, 2, 3, 4],
  })
  const late = [{ step: 'filter', keep: 'age > 1' }, { step: 'append' }]
  expect(captureRefusal(() => prepareColumns(top, late, bottom)).code).toBe(
    'prepare.errors.appendFirst',
  )
  expect(captureRefusal(() => prepareColumns(top, [{ step: 'append' }], { age: [1] })).code).toBe(
    'prepare.errors.appendLacks',
  )
})

test('repeating rows collapse to one per patient', () => {
  const columns = {
    id: [1, 1, 1, 2, null],
    age: [60, null, null, 70, 80],
    sbp: [null, 120, 140, 150, 110],
  }
  expect(prepareColumns(columns, [{ step: 'collapse', on: 'id', take: 'mean' }]).content).toEqual({
    id: [1, 2, null],
    age: [60, 70, 80],
    sbp: [130, 150, 110],
  })
})

test('a patient’s prepared values do not depend on the other patients', async () => {
  const steps = [
    { ...JOIN, take: 'mean', window: { index: 'admitted', to: 0 } },
    {
      step: 'derive',
      name: 'score',
      formula: 'coalesce(K, 4) * bmi(weight, height) + age(born, admitted)',
    },
    { step: 'derive', name: 'group', formula: 'band(score, 140, 170)' },
    { step: 'filter', keep: 'id == 1 or score > 150' },
  ]
  const { content: complete } = prepareColumns(cohort, steps, labs)
  await fc.assert(
    fc.property(fc.shuffledSubarray(cohort.id.slice(1)), (ids) => {
      const takeRows = (columns: object, rows: number[]) =>
        Object.fromEntries(
          Object.entries(columns).map(([name, cells]) => [name, rows.map((row) => cells[row])]),
        )
      const { content } = prepareColumns(
        takeRows(
          cohort,
          [1, ...ids].map((id) => id - 1),
        ),
        steps,
        labs,
      )
      expect(content).toEqual(
        takeRows(
          complete,
          content.id.map((id) => complete.id.indexOf(id)),
        ),
      )
    }),
    { seed: 3, numRuns: 25 },
  )
})

test('each data check’s fix removes its finding', () => {
  const random = new Random('fixes')
  const createColumn = (getValue: (row: number) => number | string) =>
    Array.from({ length: 200 }, (_, row) => getValue(row))
  const columns = {
    age: createColumn((row) => (row === 5 ? 650 : Math.round(60 + 10 * random.normal()))),
    height: createColumn((row) => Math.round(168 + 8 * random.normal()) / (row % 20 ? 1 : 100)),
    sex: createColumn((row) => (row === 7 ? 'Femal' : row % 2 ? 'Female' : 'Male')),
  }
  const findings = checkPreparedTable(prepareColumns(columns, []).table)
  expect(findings.map(({ kind }) => kind)).toEqual(['errors', 'unit', 'levels'])
  const { table, content } = prepareColumns(
    columns,
    findings.map(({ fix }) => fix),
  )
  expect(checkPreparedTable(table)).toEqual([])
  expect([content.age[5], Number(content.height[0]) > 100, content.sex[7]]).toEqual([
    null,
    true,
    'Female',
  ])
})

test('a message names its step and the character at fault', () => {
  const steps = [
    { step: 'label', column: 'x' },
    { step: 'derive', name: 'y', formula: 'x + z' },
  ]
  expect(createTranslator('en')(captureRefusal(() => prepareColumns({ x: [1] }, steps)))).toMatch(
    /^Preparation step 2, character 5 of the formula: There is no column “z”/,
  )
})
