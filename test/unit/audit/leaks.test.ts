import { expect, test } from 'vitest'
import { classifyLeakName } from '#core/audit/leak-names'
import { buildCohort } from '#core/study/cohort'
import { summariseCohort } from '#core/study/summary'
import { createStudy, createTable } from '../../support/tables'
import { Random } from '#core/numerics/random'

const y = Array.from({ length: 200 }, (_, row) => row % 2)
const age = y.map((_, row) => 40 + ((row * 7) % 43))
const months = y.map((event, row) => (event || row % 10 === 0 ? 1 + (row % 59) : 60))
const listPredictors = (columns, settings = {}) =>
  buildCohort(
    createTable({ age, ...columns, y }),
    createStudy(settings),
  ).training.frame.features.map(({ name }) => name)

test.each([
  'followup_months',
  'rfstime',
  'futime',
  'd.time',
  'LOS',
  'ICU days',
  'total cost',
  '住院天数',
  '随访时间',
  '出院诊断',
  'hospdead',
  'icudeath',
])('%s is a suspected leak', (name) => expect(classifyLeakName(name)).not.toBeNull())

test.each([
  'duration of diabetes',
  'prothrombin time',
  'previous admission days',
  'nipple discharge',
  'blood loss',
  '凝血酶原时间',
  '既往住院天数',
  '病程',
])('%s is a predictor', (name) => expect(classifyLeakName(name)).toBeNull())

test('follow-up time is found from its values, and stays out until confirmed', () => {
  expect(listPredictors({ x: months })).toEqual(['age'])
  expect(listPredictors({ x: months }, { predictors: ['age', 'x'] })).toEqual(['age'])
  expect(listPredictors({ x: months }, { design: { knownInTime: ['x'] } })).toEqual(['age', 'x'])
})

test('a column recorded for one outcome only stays out', () => {
  expect(listPredictors({ x: age.map((value, row) => (y[row] ? value : null)) })).toEqual(['age'])
})

test('a study with only suspected leaks is refused', () => {
  expect(() => listPredictors({ x: months }, { exclude: ['age'] })).toThrow(
    'audit.leaks.noPredictors',
  )
})

test('the summary lists every leak, however many', () => {
  const leaks = Object.fromEntries(Array.from({ length: 250 }, (_, index) => [`cost ${index}`, y]))
  const summary = summariseCohort(buildCohort(createTable({ age, ...leaks, y }), createStudy({})))
  expect(summary.withheldLeaks).toHaveLength(250)
  expect(summary.predictorCount).toBe(1)
})

test('follow-up with staggered entry is found from its values, or with a unit of time', () => {
  const random = new Random('follow-up')
  const drawTimes = (minCensoringTime: number) =>
    y.map((event) =>
      event ? -12 * Math.log(random.uniform()) : minCensoringTime + 40 * random.uniform(),
    )
  expect(listPredictors({ x: drawTimes(20) })).toEqual(['age'])
  const weaklyRelated = drawTimes(0)
  expect(listPredictors({ 'weeks seen': weaklyRelated })).toEqual(['age'])
  expect(listPredictors({ 'pack years': weaklyRelated })).toEqual(['age', 'pack years'])
})

test('a strong protective measurement that does not start near 0 stays in', () => {
  const random = new Random('albumin')
  const albumin = y.map((event) => 40 - 9 * event + 4 * random.normal())
  expect(listPredictors({ albumin })).toEqual(['age', 'albumin'])
})

test('a family of protective measurements that start near 0 stays in', () => {
  const random = new Random('family')
  const drawMarker = () => y.map((event) => (event ? 0 : 3) - Math.log(random.uniform()))
  const markers = { a: drawMarker(), b: drawMarker(), c: drawMarker() }
  expect(listPredictors(markers)).toEqual(['age', 'a', 'b', 'c'])
})
