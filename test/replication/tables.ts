// The tables that the experiments read, and how a study reads each of them.
import { fileURLToPath } from 'node:url'
import { importOptionsSchema } from '#core/import/options'
import { planRun, type RunPlan } from '#core/run/plan'
import { parseStudy } from '#core/spec/study'
import { allocateCells, type Table } from '#core/table/table'
import { readTable } from '#main/files/read/read-table'
import { getPublicFile } from '../support/public-data'

/** Columns recorded after the outcome is known, which would leak it. */
const LEAKING_COLUMNS = 'death d.time slos sfdm2 dnr dnrday avtisst charges totcst totmcst'.split(
  ' ',
)

const table = (
  title: string,
  file: string,
  outcome: string,
  event?: string,
  studyOverrides = {},
) => ({
  title,
  file,
  // The published figures read integer codes as numbers, unless a coding preset types them.
  study: { outcome, event, patientId: null, detectCodes: false, ...studyOverrides },
})

export const PUBLIC_TABLES = {
  dermatology: table('Dermatology', 'dermatology.csv', 'diagnosis'),
  gastro: table('Gastro', 'gastro-lesions.csv', 'lesion', 'malignant'),
  gastroBothLights: table(
    'Gastro, both lights',
    'gastro-lesions-both-lights.csv',
    'lesion',
    'malignant',
    { patientId: 'lesion_id' },
  ),
  parkinson: table('Parkinson', 'parkinson-speech.csv.gz', 'class', '1', { patientId: 'id' }),
  leukemia: table('Leukemia', 'leukemia.csv.gz', 'diagnosis', 'AML'),
  srbct: table('SRBCT', 'srbct.csv.gz', 'diagnosis'),
  prostate: table('Prostate', 'prostate.csv.gz', 'diagnosis', 'tumor'),
  arcene: table('Arcene', 'arcene.csv.gz', 'diagnosis', 'cancer'),
  heart: table('Heart', 'heart-statlog.csv', 'heart_disease', 'present'),
  mammographic: table('Mammographic', 'mammographic-mass.csv', 'severity', 'malignant'),
  credit: table('Credit', 'credit-approval.csv', 'approved', '+'),
  voting: table('Voting', 'congressional-voting.csv', 'party', 'republican'),
  mushroom: table('Mushroom', 'mushroom.csv', 'edibility', 'poisonous'),
  wdbc: table('WDBC', 'breast-cancer-wdbc.csv', 'diagnosis', 'malignant'),
  pima: table('Pima', 'pima-diabetes.csv', 'diabetes', 'tested_positive'),
  support2: table('support2', 'support2.csv.gz', 'hospdead', '1', {
    exclude: ['id', ...LEAKING_COLUMNS],
  }),
}

export const TABLES = {
  ...PUBLIC_TABLES,
  obstetric: table('Synthetic obstetric', 'obstetric-synthetic.csv', 'Outcome', undefined, {
    exclude: ['Patient ID', 'Site', 'Visit date'],
  }),
}
export type TableId = keyof typeof TABLES

const QUICK_ROW_COUNT = 120

/** Keeps evenly spaced rows, `QUICK_ROW_COUNT` at most. */
function sampleRows({ rowCount, columns, cells }: Table): Table {
  const count = Math.min(rowCount, QUICK_ROW_COUNT)
  // Columns are contiguous, so scaling the index keeps a cell in its column.
  const getCell = (_: number, index: number) => cells[Math.floor((index * rowCount) / count)]
  const sampledCells = allocateCells(count, columns.length)
  sampledCells.set(sampledCells.map(getCell))
  return { rowCount: count, columns, cells: sampledCells }
}

const tableCache = new Map<TableId, Table>()

export async function loadTable(id: TableId): Promise<Table> {
  const { file } = TABLES[id]
  const example = fileURLToPath(new URL(`../../resources/examples/${file}`, import.meta.url))
  const path = id in PUBLIC_TABLES ? getPublicFile(file) : example
  const loadedTable =
    tableCache.get(id) ?? (await readTable({ path }, importOptionsSchema.parse({}))).table
  tableCache.set(id, loadedTable)
  return process.env.AUSCULT_QUICK ? sampleRows(loadedTable) : loadedTable
}

/** A table, and the fields of a study beyond those that say how to read it. */
export interface Design {
  table: TableId
  study?: object
}

export async function createRunPlan({ table, study }: Design): Promise<RunPlan> {
  return planRun(await loadTable(table), parseStudy({ ...TABLES[table].study, ...study }))
}
