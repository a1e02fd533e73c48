import { expect, test } from 'vitest'
import { suggestRoles } from '#core/audit/roles'
import { readCells, readTable } from '#main/files/read/read-table'
import { captureRefusal, getFixturePath, listNoteCodes, readContent, readText } from './support'

const FIXTURE = getFixturePath('redcap-repeating.csv')
const REPEAT_HEADER = 'record_id,redcap_repeat_instrument,redcap_repeat_instance,age,sbp'

test('each record is one row, and a form’s status is no predictor', async () => {
  const imported = await readTable(FIXTURE, {})
  const firstRow = Object.entries(readContent(imported)).map(([name, cells]) => [name, cells[0]])
  expect(imported.table.rowCount).toBe(80)
  expect(Object.fromEntries(firstRow)).toEqual({
    record_id: 1,
    age: 58,
    sbp_1: 148,
    sbp_2: 141,
    died: 1,
    outcome_complete: '2',
  })
  expect(suggestRoles(imported.table).notPredictors.map(({ column }) => column)).toEqual([
    'record_id',
    'outcome_complete',
  ])
  expect(listNoteCodes(imported.notes)).toEqual(['redcapColumns', 'formStatus'])
})

test('a scored file has the same columns', async () => {
  const { names, columns, rowCount } = await readCells(FIXTURE, {})
  expect([rowCount, columns[names.indexOf('sbp_2')][1]]).toEqual([80, '131'])
})

test('the note’s reversal keeps the rows, with the record as the patient', async () => {
  const { notes } = await readTable(FIXTURE, {})
  const { table } = await readTable(FIXTURE, notes[0].reverse ?? {})
  const { patientId, notPredictors } = suggestRoles(table)
  expect([table.rowCount, patientId]).toEqual([240, 'record_id'])
  expect(notPredictors.map(({ column }) => column)).toContain('redcap_repeat_instance')
})

test('many instances stay rows, unless columns are requested', async () => {
  const lines = [1, 2].flatMap((id) => [
    `${id},,,6${id},`,
    ...Array.from({ length: 30 }, (_, index) => `${id},vitals,${index + 1},,${100 + index}`),
  ])
  const text = [REPEAT_HEADER, ...lines].join('\n')
  const { table, notes } = await readText(text)
  expect([table.rowCount, suggestRoles(table).patientId]).toEqual([62, 'record_id'])
  expect(readContent(await readText(text, notes[0].reverse)).sbp_30).toEqual([129, 129])
})

test('events become columns, and the arm is kept', async () => {
  const imported = await readText(
    [
      'study_id,redcap_event_name,redcap_repeat_instrument,redcap_repeat_instance,age,weight,dose,chemo_complete',
      '1,baseline_arm_1,,,58,70,,',
      '2,baseline_arm_2,,,61,80,,',
      '1,month_6_arm_1,,,,68,,1',
      '1,month_6_arm_1,drugs,1,,,10,',
      '1,month_6_arm_1,drugs,2,,,20,',
      '2,month_6_arm_2,,,,,,0',
    ].join('\n'),
  )
  expect(readContent(imported)).toEqual({
    study_id: [1, 2],
    age: [58, 61],
    weight_baseline: [70, 80],
    weight_month_6: [68, null],
    dose_1: [10, null],
    dose_2: [20, null],
    chemo_complete: [1, 0],
    redcap_arm: ['arm 1', 'arm 2'],
  })
})

test('conflicting rows are kept, and a short line is refused', async () => {
  const text = `${REPEAT_HEADER}\n1,,,58,\n1,vitals,1,,120\n1,vitals,1,,130\n2,,,60,\n`
  expect(readContent(await readText(text)).sbp).toEqual([null, 120, 130, null])
  expect(await captureRefusal({ text: `${text}2,vitals,1,120\n` })).toMatchObject({
    code: 'shortLine',
    line: 6,
  })
})

test('the keys are found in any case and order, and an “Event name” alone is none', async () => {
  const text = 'SBP,REDCAP REPEAT INSTANCE,Record ID\n120,1.0,7\n130,2.0,7\n140,1.0,8\n'
  expect(readContent(await readText(text))).toEqual({
    'Record ID': [7, 8],
    SBP_1: [120, 140],
    SBP_2: [130, null],
  })
  const adverseEvents = 'id,Event Name,grade\n1,rash,2\n1,fever,1\n2,rash,3\n'
  expect(readContent(await readText(adverseEvents)).grade).toEqual([2, 1, 3])
})
