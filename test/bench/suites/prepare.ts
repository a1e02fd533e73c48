// Ten preparation steps on a wide table, and a join of a long laboratory export, at two sizes each.
import { join } from 'node:path'
import { Random } from '#core/numerics/random'
import { prepareTable } from '#core/prepare/prepared-table'
import { stepsSchema } from '#core/prepare/spec'
import { previewSteps } from '#core/previews/prepare'
import { readTable } from '#main/files/read/read-table'
import { writeCsv } from '../data-files'
import { reportTiming, timeWork, withTempDirectory } from '../harness'

const COLUMN_COUNT = 100
const TESTS = ['K', 'Na', 'Cl', 'ALT', 'AST', 'CRP', 'WBC', 'Hb', 'PLT', 'urea']
const STEPS = stepsSchema.parse([
  { step: 'set', column: 'weight', where: 'id == "P17"', value: 65 },
  { step: 'recode', column: 'ward', map: { theatre: 'surgery' } },
  { step: 'derive', name: 'age', formula: 'age(born, admitted)' },
  { step: 'filter', keep: 'age >= 18 and ward != "clinic"', reason: 'Children and outpatients' },
  { step: 'derive', name: 'bmi', formula: 'weight / (height / 100) ^ 2' },
  { step: 'convert', column: 'creatinine', factor: 88.4 },
  { step: 'derive', name: 'egfr', formula: 'egfr(creatinine, "umol/L", age, sex == "F")' },
  { step: 'derive', name: 'group', formula: 'band(bmi, 18.5, 25, 30)' },
  { step: 'split', column: 'diagnosis', separator: '.', into: ['category', 'detail'] },
  { step: 'filter', keep: 'not startsWith(category, "Z")', reason: 'Screening' },
])
const JOIN = stepsSchema.parse([
  {
    step: 'join',
    data: 'labs.csv',
    hash: 'labs',
    on: 'id',
    take: 'last',
    orderBy: 'sampled',
    window: { index: 'admitted', from: -30, to: 0 },
    pivot: { names: 'test', values: 'result' },
  },
])

const random = new Random('prepare')
const formatDay = (days: number) => new Date(days * 86_400_000).toISOString().slice(0, 10)
const getAdmissionDay = (row: number) => 19_000 + (row % 700)
const CLINICAL_COLUMNS: Record<string, (row: number) => string> = {
  id: (row) => `P${row}`,
  born: () => formatDay(random.below(25_000) - 11_000),
  admitted: (row) => formatDay(getAdmissionDay(row)),
  sex: () => 'FM'[random.below(2)],
  ward: () => ['medicine', 'surgery', 'theatre', 'clinic'][random.below(4)],
  diagnosis: () => `${'CIJKZ'[random.below(5)]}${10 + random.below(80)}.${random.below(10)}`,
  weight: () => (70 + 10 * random.normal()).toFixed(1),
  height: () => (168 + 8 * random.normal()).toFixed(0),
  creatinine: () => Math.exp(0.3 * random.normal()).toFixed(2),
}

for (const rowCount of [10_000, 100_000])
  await withTempDirectory(async (directory) => {
    const [cohortPath, labsPath] = ['cohort.csv', 'labs.csv'].map((name) => join(directory, name))
    const cellMakers = Object.values(CLINICAL_COLUMNS)
    const names = Array.from(
      { length: COLUMN_COUNT },
      (_, index) => Object.keys(CLINICAL_COLUMNS)[index] ?? `x${index}`,
    )
    writeCsv(cohortPath, names, rowCount, (row) =>
      names.map((_, index) => cellMakers[index]?.(row) ?? random.normal().toFixed(2)),
    )
    writeCsv(labsPath, ['id', 'sampled', 'test', 'result'], 10 * rowCount, () => {
      const [row, test] = [random.below(rowCount), random.below(TESTS.length)]
      const result = (test + 1) ** 2 * (5 + random.normal())
      return [
        `P${row}`,
        formatDay(getAdmissionDay(row) + 10 - random.below(50)),
        TESTS[test],
        result.toFixed(2),
      ]
    })
    const { table } = await readTable({ path: cohortPath }, {})
    const readLabs = async () =>
      (await readTable({ path: labsPath }, { columns: [{ name: 'result', type: 'text' }] })).table
    const label = `${rowCount} × ${COLUMN_COUNT}`
    // The window's preview is copied to a worker and back.
    reportTiming(
      `Preview ten steps, ${label}`,
      await timeWork(() => structuredClone(previewSteps(structuredClone(table), STEPS, new Map()))),
    )
    reportTiming(`Apply ten steps, ${label}`, await timeWork(() => prepareTable(table, STEPS)))
    reportTiming(
      `Read and join ${10 * rowCount} laboratory rows`,
      await timeWork(async () => prepareTable(table, JOIN, new Map([['labs', await readLabs()]]))),
    )
  })
