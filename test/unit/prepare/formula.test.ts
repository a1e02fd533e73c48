import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { catchUserError, UserError } from '#core/base/messages'
import { FUNCTION_NAMES } from '#core/prepare/formula/compile'
import { MAX_FORMULA_LENGTH, quoteName, quoteText } from '#core/prepare/formula/parse'
import { listCompletions } from '../../../src/renderer/prepare/completion'
import { captureRefusal } from '../../support/run'
import { evaluateFormula, prepareColumns } from './support'

const COLUMNS = {
  x: [2, 0.5, null],
  年龄: [17, 18, 65],
  'height (cm)': [180, 160, 170],
  'time.days': [1, 2, 3],
  sex: ['F', 'M', null],
  code: ['I21.9', '017', 'i21.0'],
  flag: [1, 0, null],
  born: ['2000-02-29', '1960-06-15', '1990-01-01'],
  seen: ['2023-02-28', '2020-06-15', '2020-01-01 12:00'],
}

test.each([
  ['1 + 2 * x', [5, 2, null]],
  ['-x^2', [-4, -0.25, null]],
  ['(-x)^2', [4, 0.25, null]],
  ['x^-1 + 2^3^2', [512.5, 514, null]],
  ['x - 1 - 1', [0, -1.5, null]],
  ['=ROUND(`height (cm)` / 100 + time.days, 1)', [2.8, 3.6, 4.7]],
  ['round(1.005 * time.days, 2)', [1.01, 2.01, 3.02]],
  ['（年龄≥18）＋（年龄＞60）', [0, 1, 2]],
  ['if（sex＝“F”，1，0）', [1, 0, null]],
  ['not 年龄 > 17 or x > 1', [1, 0, null]],
  ['x > 1 and 年龄 < 60', [1, 0, 0]],
  ['x > 1 OR 年龄 > 60', [1, 0, 1]],
  ['and(flag, x <> 3)', [1, 0, null]],
  ['x / 5 - 0.1 == 0.3', [1, 0, null]],
  ['if(年龄 < 18, "child", 年龄 < 65, "adult", NA)', ['child', 'adult', null]],
  ['if(x > 1, 1 / (x - 0.5), 0) * 3', [2, 0, null]],
  ['coalesce(x, 0) + missing(sex)', [2, 0.5, 1]],
  ['in(sex, "f", "other")', [1, 0, null]],
  ['code == 17', [0, 1, 0]],
  ['startsWith(code, "I21", "I22")', [1, 0, 1]],
  ['upper(left(code, 3)) & "-" & len(code)', ['I21-5', '017-3', 'I21-5']],
  ['age(born, seen)', [22, 60, 30]],
  ['seen - date(2020, 1, 1)', [1154, 166, 0.5]],
  ['seen >= "2020-06-15"', [1, 1, 0]],
  ['min(born + 1, "1970-01-01")', ['1970-01-01', '1960-06-16', '1970-01-01']],
  ['band(年龄, 18, 65)', ['<18', '18-<65', '≥65']],
  ['bmi(81, if(time.days == 1, 1.8, `height (cm)` * 0 + 180))', [25, 25, 25]],
])('%s', (formula, expected) => {
  expect(evaluateFormula(formula, COLUMNS)).toEqual(
    expected.map((value) => (typeof value === 'number' ? expect.closeTo(value, 10) : value)),
  )
})

test.each([
  [
    ['<=20', '20-50', '>50'],
    [20, 20.5, 50, 51],
    [0, 1, 1, 2],
  ],
  [
    ['<20', '20-40', '40-60', '>=60'],
    [19, 20, 40, 60],
    [0, 1, 2, 3],
  ],
  [
    ['18-39', '40-59岁', '60岁及以上'],
    [17, 39.5, 40, 60],
    [null, 0, 1, 2],
  ],
])('the named bands %j take their edges as their names say', (names, x, expected) => {
  expect(evaluateFormula(`band(x, ${names.map(quoteText)})`, { x })).toEqual(
    expected.map((index) => (index === null ? null : names[index])),
  )
})

test.each([
  ['x + weight', 'unknownColumn', 'weight'],
  ['1 + X', 'misspeltColumn', 'X'],
  ['x + bogus(1)', 'unknownFunction', 'bogus(1)'],
  ['x * sex', 'expected_number', 'sex'],
  ['if(年龄, 1, 0)', 'expected_condition', '年龄'],
  ['sex == "Femal"', 'unknownLevel', '"Femal"'],
  ['18 <= 年龄 <= 65', 'chainedComparison', '18 <= 年龄 <= 65'],
  ['seen > "03/04/2020"', 'expected_date', '"03/04/2020"'],
  ['x == NA', 'comparedWithMissing', 'NA'],
  ['max(x, 2) 3', 'noOperator', '3'],
  ['max(1 000)', 'syntax', '000'],
  ['x * 1,5', 'noOperator', '5'],
  ['(x + 1', 'unclosed', '1'],
  ['log(x)', 'logBase', 'log(x)'],
  ['if(x > 1, 2)', 'noOtherwise', 'if(x > 1, 2)'],
  ['band(x, 5, 1)', 'bandOrder', 'band(x, 5, 1)'],
  ['egfr(x, "mmol/L", 年龄, sex == "F")', 'creatinineUnit', '"mmol/L"'],
  ['egfr(x, "mg/dL", 年龄, flag)', 'expected_condition', 'flag'],
  ['x + row()', 'rowNumber', 'row()'],
  ['constructor.constructor("return 1")()', 'syntax', 'constructor.constructor("return 1")()'],
  ['__proto__', 'unknownColumn', '__proto__'],
])('%s is refused at its fault', (formula, code, fault) => {
  const { code: actual, values } = captureRefusal(() => evaluateFormula(formula, COLUMNS))
  const start = Number(values.position) - 1
  expect([actual, formula.slice(start, start + Number(values.length))]).toEqual([
    `prepare.formula.${code}`,
    fault,
  ])
})

test('an impossible result is missing and counted, and refused if most are', () => {
  const derive = (formula: string) =>
    prepareColumns({ x: [0, 1, 2, 88] }, [{ step: 'derive', name: 'r', formula }])
  expect(derive('1 / x')).toMatchObject({
    content: { r: [null, 1, 0.5, 1 / 88] },
    counts: { invalid: 1 },
  })
  expect(captureRefusal(() => derive('egfr(x + 60, "mg/dL", 50, true)')).code).toBe(
    'prepare.errors.mostlyInvalid',
  )
})

test('any name and any text can be quoted', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 `"\'\\“”（年-.'), minLength: 1 })
  await fc.assert(
    fc.property(text, text, (name, value) => {
      expect(evaluateFormula(quoteName(name), { [name]: [7] })).toEqual([7])
      expect(evaluateFormula(quoteText(value), { x: [1] })).toEqual([value])
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('random formulas give a result or a user error', async () => {
  const operand = fc.constantFrom(
    ...Object.keys(COLUMNS).map(quoteName),
    '0',
    '-1',
    '1e308',
    '"F"',
    '""',
    'NA',
    'true',
    '"<2"',
  )
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      operand,
      fc
        .tuple(
          tie('expression'),
          fc.constantFrom(...'+ - * / ^ & == < and or'.split(' ')),
          tie('expression'),
        )
        .map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(fc.constantFrom(...FUNCTION_NAMES), fc.array(tie('expression'), { maxLength: 4 }))
        .map(([name, operands]) => `${name}(${operands})`),
    ),
  }))
  const noise = fc.string({ unit: fc.constantFrom(...'x1.,;()[]`"\'?:!-^=<& 年“'), minLength: 1 })
  let resultCount = 0
  await fc.assert(
    fc.property(fc.oneof(expression, noise), (formula) => {
      const result = catchUserError(() => evaluateFormula(formula, COLUMNS))
      if (result instanceof UserError) return
      resultCount++
      expect(
        result.filter((value) => typeof value === 'number' && !Number.isFinite(value)),
      ).toEqual([])
    }),
    { seed: 2, numRuns: 6000 },
  )
  expect(resultCount).toBeGreaterThan(500)
})

test('the longest formulas do not overflow the stack', () => {
  const count = MAX_FORMULA_LENGTH / 2 - 1
  expect(evaluateFormula(`x${'+x'.repeat(count)}`, { x: [1] })).toEqual([count + 1])
  expect(evaluateFormula(`x${'^x'.repeat(count)}`, { x: [1] })).toEqual([1])
  for (const formula of [`${'('.repeat(count)}x${')'.repeat(count)}`, `${'-'.repeat(2 * count)}x`])
    expect(captureRefusal(() => evaluateFormula(formula, { x: [1] })).code).toBe(
      'prepare.formula.syntax',
    )
})

test('completion offers columns, functions and levels, quoted as a formula needs', () => {
  const columns = {
    names: ['height (cm)', 'sex', 'birth'],
    types: ['numeric', 'categorical', 'date'],
  }
  const complete = (prefix: string) =>
    listCompletions(prefix, columns, ['F', 'M']).map(
      ({ text, start }) => prefix.slice(0, start) + text,
    )
  expect(complete('2 * hei')).toEqual(['2 * `height (cm)`'])
  expect(complete('bm')).toEqual(['bmi('])
  expect(complete('sex == "m')).toEqual(['sex == "M"'])
  expect(complete('contains(sex, "hei')).toEqual([])
})

test('a difference of decimals meets the cut-off that it equals', async () => {
  const tenths = fc.integer({ min: 1, max: 20_000 })
  await fc.assert(
    fc.property(tenths, tenths, (base, rise) => {
      const columns = { before: [base / 10], after: [(base + rise) / 10] }
      const cutoff = rise / 10
      const tests = [
        `after - before >= ${cutoff}`,
        `after - before <= ${cutoff}`,
        `after - before - ${cutoff} == 0`,
        `floor((after - before) * 10) == ${rise}`,
        `ceiling((after - before) * 10) == ${rise}`,
        `band(after - before, ${cutoff}) == "≥${cutoff}"`,
      ]
      expect(evaluateFormula(tests.join(' and '), columns)).toEqual([1])
    }),
    { seed: 1, numRuns: 100 },
  )
})

test.each([
  ['band(bmi(64, height), 18.5, 25, 30)', '25-<30'],
  ['time <= "2024-01-31"', 1],
  ['time == "2024-01-31"', 1],
  ['time > "2024-01-31"', 0],
  ['time > "2024-01-31 09:00"', 1],
  ['between(time, "2024-01-01", "2024-01-31")', 1],
  ['in(sex, "male", "unknown")', 1],
  ['`NA` - 100', 40],
])('%s is %s', (formula, expected) => {
  const columns = { height: [160], time: ['2024-01-31 10:00'], sex: ['male'], NA: [140] }
  expect(evaluateFormula(formula, columns)).toEqual([expected])
})

test.each([
  ['NA - 100', 'ambiguousNa'],
  ['in(sex, "male", "Femal")', 'unknownLevel'],
  ['if(id == 17, 1, 0)', 'identifierTest'],
  ['text(time + 1e15)', 'mostlyInvalid'],
])('%s is refused as %s', (formula, code) => {
  const columns = {
    id: [16, 17],
    time: ['2024-01-31', '2024-02-01'],
    sex: ['male', 'female'],
    NA: [140, 141],
  }
  const error = catchUserError(() => evaluateFormula(formula, columns))
  expect(error.detail.code.split('.').at(-1)).toBe(code)
})
