import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { suggestRoles } from '#core/audit/roles'
import { Random } from '#core/numerics/random'
import { readTable } from '#main/files/read/read-table'
import { lacksPublicData } from '../../support/public-data'
import { loadPublicTable, createTable } from './tables'

const createColumn = <Cell>(createCell: (row: number) => Cell, rowCount = 90) =>
  Array.from({ length: rowCount }, (_, row) => createCell(row))
const triplicateIds = createColumn((row) => 500 + 7 * Math.floor(row / 3))
const duplicateIds = createColumn((row) => 900 + 3 * Math.floor(row / 2))
const uniqueIds = createColumn((row) => 7000 + 13 * row)
const suggestRolesForColumns = (...args: Parameters<typeof createTable>) =>
  suggestRoles(createTable(...args))

test.each([
  ...[
    'id',
    'ID',
    'patient_id',
    'PatientID',
    'patientid',
    'Patient No.',
    'subject',
    'subject#',
    'USUBJID',
    'MRN',
    'pid',
  ],
  ...[
    'record_id',
    'lesion_id',
    'Medical record number',
    'hospital_number',
    'Name',
    'ID number',
    'Patient ID (coded)',
  ],
  ...[
    '住院号',
    '编号',
    '姓名',
    '患者ID',
    '病案号',
    '身份证号',
    '门诊号',
    '患者编号',
    'ＩＤ',
    'ID号',
    '住院ID',
  ],
])('a repeating “%s” is the patient column', (name) => {
  expect(suggestRolesForColumns({ [name]: triplicateIds })).toMatchObject({
    patientId: name,
    notPredictors: [{ column: name, reason: 'identifier' }],
  })
})

test.each([
  'uric_acid',
  'lipid',
  'ID1',
  'Id2',
  'PID1',
  'NO',
  'thyroid',
  'patient_age',
  'covid',
  'number_of_visits',
  '住院天数',
  '患者年龄',
  'diagnosis_code',
])('“%s” stays a predictor', (name) =>
  expect(suggestRolesForColumns({ [name]: triplicateIds })).toMatchObject({
    patientId: null,
    notPredictors: [],
  }),
)

test.each(['site_id', 'DoctorID', 'hospital_id', 'diagnosis_id', '医生编号', '中心编号', '科室ID'])(
  '“%s” is never the patient column',
  (name) => expect(suggestRolesForColumns({ [name]: triplicateIds }).patientId).toBeNull(),
)

test('a yes-or-no finding stays a predictor, even if it is called like an identifier', () => {
  const flag = createColumn((row) => row % 2)
  expect(
    suggestRolesForColumns({ patient: flag, case: flag, PID: flag, ID: flag, id: uniqueIds }),
  ).toMatchObject({
    patientId: null,
    notPredictors: [{ column: 'id' }],
  })
})

test('a patient’s identifier is preferred to a visit’s, and one that never repeats is not used', () => {
  expect(
    suggestRolesForColumns({ visit_id: triplicateIds, patient_id: duplicateIds }).patientId,
  ).toBe('patient_id')
  expect(suggestRolesForColumns({ 住院号: duplicateIds, 病案号: triplicateIds }).patientId).toBe(
    '病案号',
  )
  expect(suggestRolesForColumns({ id: uniqueIds, lesion_id: duplicateIds }).patientId).toBe(
    'lesion_id',
  )
  expect(
    suggestRolesForColumns({ patient_id: uniqueIds, name: duplicateIds.map(String) }).patientId,
  ).toBeNull()
})

test('identifiers and row numbers are known by their values', () => {
  const roles = suggestRolesForColumns(
    {
      a: createColumn((row) => row + 1),
      b: new Random(1).shuffle(createColumn((row) => row)),
      c: createColumn((row) => 20230001 + 17 * row),
      d: createColumn((row) => `P${100 + (row >> 1)}`),
      seen: uniqueIds,
      remarks: createColumn((row) => `said ${'so '.repeat(row)}`),
    },
    { seen: 'date', remarks: 'text' },
  )
  expect(roles.notPredictors.map(({ reason }) => reason)).toEqual([
    'row-number',
    'row-number',
    'identifier',
    'identifier',
    'date',
    'text',
  ])
  expect(roles.patientId).toBe('d')
})

test('sorted ages, large counts and diagnosis codes are predictors', () => {
  const roles = suggestRolesForColumns({
    age: createColumn((row) => 18 + row),
    cost: new Random(1).shuffle([...uniqueIds]),
    platelets: createColumn((row) => 90 + 4 * (row - Number(row === 40))),
    copies: createColumn((row) => 10_000_000 + 1000 * row),
    icd: createColumn((row) => `${'CIJKN'[row % 5]}${10 + (row % 25)}`),
    cancer: createColumn((row) => `C${10 + (row % 25)}`),
  })
  expect(roles).toEqual({ notPredictors: [], patientId: null })
})

test('strictly increasing integers are an identifier, whatever their increments', () => {
  const random = new Random(1)
  const register = createColumn((row) => 40 * row + random.below(40))
  const pasted = [0, 1].flatMap((sheet) => register.filter((_, row) => row % 2 === sheet))
  expect(suggestRolesForColumns({ ref: register, pasted }).notPredictors).toEqual([
    { column: 'ref', reason: 'identifier' },
    { column: 'pasted', reason: 'identifier' },
  ])
  expect(suggestRolesForColumns({ few: register.slice(0, 20) }).notPredictors).toEqual([])
})

test('the synthetic example has an identifier and a date', async () => {
  const path = fileURLToPath(
    new URL('../../../resources/examples/obstetric-synthetic.csv', import.meta.url),
  )
  const { table } = await readTable({ path }, {})
  expect(suggestRoles(table).notPredictors.map(({ column: createColumn }) => createColumn)).toEqual(
    ['Patient ID', 'Visit date'],
  )
})

describe.skipIf(lacksPublicData)('public tables', () => {
  test.each([
    ['dermatology.csv', [], null],
    ['gastro-lesions-both-lights.csv', ['lesion_id'], 'lesion_id'],
    ['parkinson-speech.csv.gz', ['id'], 'id'],
    ['support2.csv.gz', ['id'], null],
    ['leukemia.csv.gz', [], null],
    ['pima-diabetes.csv', [], null],
    ['credit-approval.csv', [], null],
  ])(
    '%s',
    async (name, notPredictors, patientId) => {
      const roles = suggestRoles(await loadPublicTable(name))
      expect(roles.notPredictors.map(({ column: createColumn }) => createColumn)).toEqual(
        notPredictors,
      )
      expect(roles.patientId).toBe(patientId)
    },
    30_000,
  )
})

test.each([
  ['with a fraction', { patient_id: createColumn((row) => 1 + Math.floor(row / 3) / 100) }, {}],
  ['that reads as a date', { 住院号: triplicateIds }, { 住院号: 'date' as const }],
  ['under any name', { who: createColumn((row) => 1 + Math.floor(row / 3)) }, {}],
  ['written once a patient', { id: createColumn((row) => (row % 3 === 0 ? 100 + row : null)) }, {}],
])('a patient’s number %s is the patient column', (_, columns, types) => {
  const [name] = Object.keys(columns)
  expect(suggestRolesForColumns(columns, types)).toMatchObject({
    patientId: name,
    notPredictors: [{ column: name, reason: 'identifier' }],
  })
})

test('a row number may restart for the controls, but a visit’s number is a predictor', () => {
  const roles = suggestRolesForColumns({
    序号: createColumn((row) => 1 + (row < 30 ? row : row - 30)),
    visit: createColumn((row) => 1 + (row % 5)),
    'ID (mm)': createColumn((row) => 6.5 + (row % 3) / 2),
  })
  expect(roles.notPredictors).toEqual([{ column: '序号', reason: 'row-number' }])
})
