// False alarms and detection rates of the data checks, on simulated columns and on the public
// tables. Run with `npm run -s tsx -- test/simulation/data-checks.ts [simulated|public]`.
import { readdirSync } from 'node:fs'
import { checkColumn } from '#core/checks/check-column'
import { Random } from '#core/numerics/random'
import { getColumnCells } from '#core/table/table'
import { readTable } from '#main/files/read/read-table'
import { CLEAN_COLUMNS, drawColumn, type Generator } from '../support/clinical-columns'
import { getPublicFile } from '../support/public-data'

const REPEAT_COUNT = 500
const ROW_COUNTS = [40, 80, 500, 2000]
const COLUMN_COUNT = 20

const check = (name: string, cells: Float64Array, columnCount = COLUMN_COUNT) =>
  checkColumn({ name, type: 'numeric', levels: [] }, cells, { columnCount })
const toPercent = (count: number, total: number) => Number(((100 * count) / total).toFixed(1))

/** Percent of columns with a certain finding / with only a question, for each row count. */
function measureRates(key: string, draw: Generator, plant?: Fault) {
  const rates = ROW_COUNTS.map((rowCount) => {
    let [fixedCount, askedCount] = [0, 0]
    for (let repeat = 0; repeat < REPEAT_COUNT; repeat++) {
      const random = new Random(key, rowCount, repeat)
      const cells = drawColumn(draw, rowCount, random)
      const plantedCount = plant ? Math.max(1, Math.round(plant.proportion * rowCount)) : 0
      for (let row = 0; plant && row < plantedCount; row++)
        cells[row] = plant.change(cells[row], row)
      const findings = check('x', cells).filter(({ rows }) => !plant || rows.includes(0))
      if (findings.some(({ isCertain }) => isCertain)) fixedCount++
      else if (findings.length > 0) askedCount++
    }
    const texts = [fixedCount, askedCount].map((count) => toPercent(count, REPEAT_COUNT))
    return [`n=${rowCount}`, texts.join(' / ')]
  })
  return { column: key, ...Object.fromEntries(rates) }
}

interface Fault {
  proportion: number
  change: (value: number, row: number) => number
}
const once = (change: Fault['change']) => ({ proportion: 0, change })
const often = (change: Fault['change']) => ({ proportion: 0.1, change })

const FAULTS: [keyof typeof CLEAN_COLUMNS, string, Fault][] = [
  ['age', 'one ×10', once((value) => value * 10)],
  ['age', '10% near 300', often((_, row) => 300 + (row % 4))],
  ['age', '10% 888 or 999', often((_, row) => (row % 2 ? 888 : 999))],
  ['age', 'one −1', once(() => -1)],
  ['age', '10% −1', often(() => -1)],
  ['bmi', 'one ×10', once((value) => value * 10)],
  ['bmi', '10% −200', often(() => -200)],
  ['bmi', '10% 99', often(() => 99)],
  ['height', 'one in metres', once((value) => value / 100)],
  ['height', '10% in metres', often((value) => value / 100)],
  ['height', 'one ÷10', once((value) => value / 10)],
  ['binary', '10% 9', often(() => 9)],
  ['score', '10% 9', often(() => 9)],
  ['creatinine', '10% in mg/dL', often((value) => value / 88.4)],
  ['creatinine', 'one day count of a date', once(() => 45_322)],
  ['bilirubin', '10% −1', often(() => -1)],
  ['bilirubin', 'one ×10', once((value) => value * 10)],
]

async function measurePublicTables() {
  const files = readdirSync(getPublicFile('')).filter((file) => file.includes('.csv'))
  const planted = { 'one ×10': [0, 0, 0], '5% 9999': [0, 0, 0], '5% ÷100': [0, 0, 0] }
  const rows = []
  for (const file of files) {
    const source = { path: getPublicFile(file) }
    const { table } = await readTable(source, { dataChecks: false, extremeMissingCodes: false })
    const checked = await readTable(source, {})
    const changed = table.columns.flatMap(({ name }, index) => {
      const cells = getColumnCells(checked.table, index)
      const count = getColumnCells(table, index).filter((cell, row) => !Object.is(cell, cells[row]))
      return count.length > 0 ? { name, count: count.length } : []
    })
    rows.push({
      file,
      columns: table.columns.length,
      rowsRemoved: table.rowCount - checked.table.rowCount,
      columnsChanged: changed.length,
      cellsChanged: changed.reduce((total, { count }) => total + count, 0),
      questions: checked.questions.length,
    })
    for (const { code, values } of [...checked.notes, ...checked.questions])
      if (/^checks|extremeCodes/.test(code)) console.log(file, code, JSON.stringify(values))

    if (table.columns.length > 100) continue
    table.columns.forEach(({ name, type }, index) => {
      const cells = getColumnCells(table, index).filter(Number.isFinite)
      if (type !== 'numeric' || /id$/i.test(name) || new Set(cells).size < 20) return
      const positiveRows = new Random(file, name).shuffle(
        [...cells.keys()].filter((row) => cells[row] > 0),
      )
      const someRows = positiveRows.slice(0, Math.ceil(0.05 * cells.length))
      const plant = (key: keyof typeof planted, rows: number[], change: (x: number) => number) => {
        const copy = cells.slice()
        for (const row of rows) copy[row] = change(copy[row])
        const finding = check(name, copy, table.columns.length).find((found) =>
          found.rows.some((row) => rows.includes(row)),
        )
        planted[key][finding ? Number(!finding.isCertain) : 2]++
      }
      plant('one ×10', positiveRows.slice(0, 1), (value) => value * 10)
      plant('5% 9999', someRows, () => 9999)
      plant('5% ÷100', someRows, (value) => value / 100)
    })
  }
  console.table(rows)
  console.log('Planted faults, as columns fixed, asked and missed:', planted)
}

if (process.argv[2] !== 'public') {
  console.table(Object.entries(CLEAN_COLUMNS).map(([key, draw]) => measureRates(key, draw)))
  console.table(
    FAULTS.map(([key, label, fault]) =>
      measureRates(`${key}: ${label}`, CLEAN_COLUMNS[key], fault),
    ),
  )
}
if (process.argv[2] !== 'simulated') await measurePublicTables()
