import { expect, test } from 'vitest'
import { createMessage, formatQuotedList } from '#core/base/messages'
import { Labeller } from '#core/model/labeller'
import { Random } from '#core/numerics/random'
import { listColumnLabels } from '#core/table/labels'
import en from '#locales/en/index'
import { labelMessageValues, NAME_KINDS_BY_CODE } from '../../../src/renderer/base/message-labels'
import { createTable } from '../../support/tables'

function createLabeller(columns: Record<string, object>, cells: (string | number)[] = [0, 1, 2]) {
  const table = createTable(Object.fromEntries(Object.keys(columns).map((name) => [name, cells])))
  Object.values(columns).forEach((labels, index) => Object.assign(table.columns[index], labels))
  return new Labeller(JSON.parse(JSON.stringify(listColumnLabels(table))), 'y')
}

test.each([
  ['cr', {}, 'cr'],
  ['cr', { label: 'Creatinine', unit: 'μmol/L' }, 'Creatinine (μmol/L)'],
  ['cr', { unit: 'μmol/L' }, 'cr (μmol/L)'],
  ['cr (mg/dL)', { label: 'Creatinine' }, 'Creatinine (mg/dL)'],
  ['cr (mg/dL)', { unit: 'μmol/L' }, 'cr (μmol/L)'],
  ['cr (mg/dL)', { unit: '' }, 'cr'],
  ['cr (mg/dL)', { label: 'Creatinine', unit: '' }, 'Creatinine'],
  ['cr', { label: 'Creatinine (mg/dL)', unit: 'μmol/L' }, 'Creatinine (μmol/L)'],
  ['age', { label: '年龄（岁）', unit: 'years' }, '年龄（岁）'],
  ['bp', { label: 'Pressure (left)', unit: 'mmHg' }, 'Pressure (left) (mmHg)'],
  ['gcs', { label: 'Coma scale (points)', unit: 'points' }, 'Coma scale (points)'],
])('the column %s with %o is shown as %s', (name, labels, expected) => {
  expect(createLabeller({ [name]: labels }).formatColumn(name)).toBe(expected)
})

test('terms and merged classes are labelled part by part', () => {
  const levelLabels = { 0: 'Well', 1: 'Relapsed', 2: 'Died' }
  const labeller = createLabeller({ y: { levelLabels }, 'a = b': { label: 'Stage', levelLabels } })
  expect(['1 + 2', '0 + (1, 2)', '0 + (other)'].map((name) => labeller.formatClass(name))).toEqual([
    'Relapsed + Died',
    'Well + (Relapsed, Died)',
    'Well + (other)',
  ])
  const terms = ['a = b = 1', 'z(ln(a = b))′′', 'a = b (NA) = 1', 'other = 1']
  expect(terms.map((term) => labeller.formatTerm(term))).toEqual([
    'Stage = Relapsed',
    'z(ln(Stage))′′',
    'Stage (NA) = 1',
    'other = 1',
  ])
})

test('names of object properties are ordinary names', () => {
  const levelLabels = JSON.parse('{"__proto__": "First"}')
  const labeller = createLabeller({ ['__proto__']: { label: 'Ward', levelLabels } }, [
    '__proto__',
    'constructor',
  ])
  const terms = ['__proto__ = __proto__', '__proto__ = constructor', 'toString']
  expect(terms.map((term) => labeller.formatTerm(term))).toEqual([
    'Ward = First',
    'Ward = constructor',
    'toString',
  ])
})

test('different columns, and different levels, never have the same text', () => {
  const random = new Random('labels', 1)
  const names = ['a', 'b', 'c', 'd', 'e']
  const drawLabel = () => [...names, 'X', 'Y', undefined, undefined][random.below(9)]
  for (let trial = 0; trial < 200; trial++) {
    const levelLabels = Object.fromEntries(names.map((name) => [name, drawLabel()]))
    const columns = Object.fromEntries(
      names.map((name) => [name, { label: drawLabel(), levelLabels }]),
    )
    const labeller = createLabeller(columns, names)
    expect(new Set(names.map((name) => labeller.formatColumn(name))).size).toBe(names.length)
    expect(new Set(names.map((name) => labeller.formatLevel('a', name))).size).toBe(names.length)
  }
})

test('messages label columns and their levels, but not candidates or required column names', () => {
  const labeller = createLabeller({ age: { label: 'Age', levelLabels: { 1: 'Young' } } })
  const label = ({ code, values }) => labelMessageValues(labeller, code, values)
  const levels = formatQuotedList(['1', '2'])
  expect(label(createMessage('metrics.verdict.weakSubgroup', { name: 'age', levels }))).toEqual({
    name: 'Age',
    levels: '“Young”, “2”',
  })
  expect(label(createMessage('run.candidateFailed', { name: 'age' }))).toEqual({ name: 'age' })
  const names = formatQuotedList(['age'])
  expect(label(createMessage('scoring.errors.missingColumns', { names }))).toEqual({ names })
})

test('every listed message code exists', () => {
  const isAbsent = (code: string) => !code.split('.').reduce((node, key) => node?.[key], en)
  expect(Object.keys(NAME_KINDS_BY_CODE).filter(isAbsent)).toEqual([])
})
