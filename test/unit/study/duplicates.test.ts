import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createIndices } from '#core/numerics/vectors'
import { planRun } from '#core/run/plan'
import { buildCohort } from '#core/study/cohort'
import { joinPatients } from '#core/study/patients'
import { takeTrainingRows } from '#core/table/frame'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createStudy, createTable } from '../../support/tables'

/** Rows 60 to 79 repeat rows 0 to 19. */
const columns = toColumns(
  takeTrainingRows(
    createSyntheticData({ rows: 60 }),
    Int32Array.from([...createIndices(60), ...createIndices(20)]),
  ),
)
const countPatients = ({ training }) => new Set(training.patients).size

test.each([
  ['no patient column', {}, {}],
  ['a new identifier on each copy', { id: [...createIndices(80)] }, { patientId: 'id' }],
])('by default no split separates a row from its copy, with %s', (_, extraColumns, settings) => {
  const { cohort, splits } = planRun(
    createTable({ ...columns, ...extraColumns }),
    createStudy(settings),
  )
  expect([cohort.flow.analysed, countPatients(cohort)]).toEqual([80, 60])
  for (const { test } of splits)
    for (const row of createIndices(20)) expect(test.includes(row + 60)).toBe(test.includes(row))
})

test('copies can be left out, or declared to be other patients', () => {
  const dropped = buildCohort(createTable(columns), createStudy({ duplicateRows: 'drop' }))
  expect(dropped.tableRows).toEqual(createIndices(60))
  expect(dropped.flow).toMatchObject({ inTable: 80, duplicate: 20, incomplete: 0, analysed: 60 })
  const separate = buildCohort(createTable(columns), createStudy({ duplicateRows: 'separate' }))
  expect(countPatients(separate)).toBe(80)
  expect(separate.notes.map(({ code }) => code)).toContain('study.duplicates.separate')
})

test('patients who share their one measurement by chance stay apart', () => {
  const weight = Array.from(createIndices(3000), (row) => 40 + ((row * 7919) % 1499) / 10)
  const y = weight.map((_, row) => +(row % 3 === 0))
  expect(countPatients(buildCohort(createTable({ weight, y }), createStudy({})))).toBe(3000)
})

test('joining gives the groups that relabelling pair by pair gives', async () => {
  const row = fc.nat(11)
  await fc.assert(
    fc.property(
      fc.array(row, { minLength: 12, maxLength: 12 }),
      fc.array(fc.tuple(row, row)),
      (patients, entries) => {
        const pairs = new Map(entries)
        const expectedGroups = [...pairs].reduce(
          (groupIds, [a, b]) =>
            groupIds.map((groupId) => (groupId === groupIds[a] ? groupIds[b] : groupId)),
          patients,
        )
        const order = [...new Set(expectedGroups)]
        const joined = joinPatients(Int32Array.from(patients), pairs)
        expect([...joined]).toEqual(expectedGroups.map((groupId) => order.indexOf(groupId)))
      },
    ),
    { seed: 1 },
  )
})
