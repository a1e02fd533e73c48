// How a study's keys and columns become a survival or a continuous outcome.
import { describe, expect, test } from 'vitest'
import { findTimeUnit } from '#core/import/units'
import { checkDraft } from '#core/previews/check-draft'
import { buildCohort } from '#core/study/cohort'
import { getDraftOutcomeType } from '#core/study/draft-columns'
import { withOutcome } from '#core/study/draft-edits'
import { withFollowUpColumn, withHorizon, withOutcomeType } from '#core/study/outcome-edits'
import { describeTable } from '#core/study/table-schema'
import { OUTCOME_TYPE_IDS } from '#core/table/frame'
import { listCurveTimes, toWholeYears } from '#core/table/horizons'
import { HORIZON, simulateCensoredCohort } from '../../support/censored-cohort'
import { captureRefusal } from '../../support/run'
import { createStudy, createTable } from '../../support/tables'

const { columns } = simulateCensoredCohort(400)
const starts = columns.time.map((_, row) => 18_000 + ((row * 37) % 900))
const ends = starts.map((start, row) => start + columns.time[row])

function createDatedTable(end: (number | null)[] = ends) {
  const { time: _time, ...others } = columns
  const table = createTable({ start: starts, end, ...others })
  for (const column of table.columns.slice(0, 2)) column.type = 'date'
  return table
}
const readCohort = (settings: object, table = createTable(columns)) =>
  buildCohort(table, createStudy(settings))

describe('survival', () => {
  const dated = { start: 'start', followUp: 'end', time: 12, unit: 'months' }

  test('two dates give the time in the stated unit, and neither is a predictor', () => {
    const { training } = readCohort({ horizon: dated }, createDatedTable())
    expect(training.followUp.times[5]).toBeCloseTo(columns.time[5] / 30.4375, 12)
    expect(training.frame.features.map(({ name }) => name)).toEqual(['x0', 'x1'])
  })

  test('an end before the start and a missing date name their rows', () => {
    const { notes, flow } = readCohort(
      { horizon: dated },
      createDatedTable(ends.with(2, 17_000).with(6, null)),
    )
    expect(flow.analysed).toBe(398)
    expect(notes.slice(-2)).toMatchObject([
      { code: 'study.notes.missingDate', values: { rows: '7' } },
      { code: 'study.notes.endBeforeStart', values: { rows: '3' } },
    ])
  })

  test('an event after the primary horizon stays an event for the model', () => {
    const { training } = readCohort({ horizon: { ...HORIZON, time: [100, 365] } })
    const row = columns.time.findIndex((time, index) => time > 100 && columns.y[index])
    expect([training.outcome[row], training.followUp.events[row]]).toEqual([0, 1])
  })

  test.each([
    [{ ...HORIZON, time: [365, 549] }, 'horizonBeyondFollowUp'],
    [{ ...HORIZON, time: [365, 0.5] }, 'noEventsByHorizon'],
  ])('every horizon must be supported: %j', (horizon, code) => {
    expect(captureRefusal(() => readCohort({ horizon })).code).toBe(`study.errors.${code}`)
  })

  test('a date is never read as a time', () => {
    const horizon = { followUp: 'end', time: 365 }
    expect(captureRefusal(() => readCohort({ horizon }, createDatedTable())).code).toBe(
      'study.errors.needsStartDate',
    )
  })

  test('the curve times hold every horizon once, in order', () => {
    const times = listCurveTimes([1826, 365, 1096])
    expect(times).toEqual([...new Set(times)].sort((a, b) => a - b))
    expect(times).toEqual(expect.arrayContaining([365, 1096, 1826]))
    expect(times).toHaveLength(20)
  })

  test('whole years and units are recognised', () => {
    expect([1825, 1826, 1827, 1800, 30].map((days) => toWholeYears(days, 'days'))).toEqual([
      5,
      5,
      5,
      undefined,
      undefined,
    ])
    expect([36, 37].map((months) => toWholeYears(months, 'months'))).toEqual([3, undefined])
    expect(['os_months', 'pfsDays', '随访年数', 'time', 'most', '年月'].map(findTimeUnit)).toEqual([
      'months',
      'days',
      'years',
      undefined,
      undefined,
      undefined,
    ])
  })
})

describe('a continuous outcome', () => {
  test('is the default above 30 different numbers, and can be asked for below', () => {
    const getType = (levelCount: number, settings = {}) =>
      readCohort(
        settings,
        createTable({ x: columns.x0, y: columns.time.map((time) => time % levelCount) }),
      ).training.outcomeType
    expect([getType(30), getType(31), getType(8, { outcomeType: 'continuous' })]).toEqual([
      'classification',
      'regression',
      'regression',
    ])
  })

  test('leaves out the values listed as unknown', () => {
    const table = createTable({ x: columns.x0, y: columns.x1.with(0, 999).with(1, null) })
    expect([...readCohort({ unknown: 999 }, table).training.values]).toEqual(columns.x1.slice(2))
  })

  test.each([
    [{ outcome: 'x1', threshold: 0.2 }, 'notForContinuous'],
    [{ outcome: 'x1', outcomeType: 'continuous', horizon: HORIZON }, 'notForContinuous'],
    [{ outcome: 'x1', outcomeType: 'categorical' }, 'tooManyClasses'],
  ])('refuses %j', (settings, code) => {
    expect(captureRefusal(() => readCohort(settings)).code).toBe(`study.errors.${code}`)
  })
})

test.each(OUTCOME_TYPE_IDS)('the wizard can go from %s to any other outcome type', (first) => {
  const table = createTable(columns)
  const schema = describeTable(table)
  const choose = (initialDraft, type) =>
    [
      (draft) => withOutcomeType(draft, schema, type),
      (draft) => withOutcome(draft, schema, type === 'regression' ? 'x1' : 'y'),
      (draft) => draft.horizon && withFollowUpColumn(draft, schema, 'time'),
      (draft) => draft.horizon && withHorizon(draft, schema, { time: 365 }),
    ].reduce(
      (draft, edit) => JSON.parse(JSON.stringify({ ...draft, ...edit(draft) })),
      initialDraft,
    )
  const settings = first === 'regression' ? {} : { threshold: 0.2 }
  for (const second of OUTCOME_TYPE_IDS.filter((type) => type !== first)) {
    const draft = choose({ ...choose({}, first), ...settings }, second)
    const { error, summary } = checkDraft(table, draft)
    expect([error, summary.outcomeType, getDraftOutcomeType(draft, schema)]).toEqual([
      null,
      second,
      second,
    ])
  }
})
