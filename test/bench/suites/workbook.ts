// Previews and reads a large .xlsx of measurements, dates and levels.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { utils } from '@e965/xlsx'
import { Random } from '#core/numerics/random'
import { createXlsx } from '../../support/xlsx'
import { reportTiming, withTempDirectory } from '../harness'

const ROW_COUNT = 140_000
const COLUMNS = Array.from({ length: 40 }, (_, column) => utils.encode_col(column))
const LEVELS = ['正常', '早产', '高血压', '糖尿病']
const random = new Random('workbook')

/** The attributes after the reference, and the value. */
function drawCell(row: number, column: number): [string, number | string] {
  if (row === 0) return [' t="s"', LEVELS.length + column]
  if (column === 0) return [' s="1"', 44_000 + Math.floor(random.uniform() * 1000)]
  if (column % 8 === 1) return [' t="s"', Math.floor(random.uniform() * LEVELS.length)]
  return ['', (random.uniform() * 100).toFixed(3)]
}

const rows = Array.from({ length: ROW_COUNT + 1 }, (_, row) => {
  const cells = COLUMNS.map((letters, column) => {
    const [attributes, value] = drawCell(row, column)
    return `<c r="${letters}${row + 1}"${attributes}><v>${value}</v></c>`
  })
  return `<row r="${row + 1}">${cells.join('')}</row>`
})
const bytes = createXlsx({
  sheet: `<sheetData>${rows.join('')}</sheetData>`,
  strings: [...LEVELS, ...COLUMNS.map((letters) => `x${letters}`)].map((text) => `<t>${text}</t>`),
  formats: [14],
})

await withTempDirectory((directory) => {
  const path = join(directory, 'table.xlsx')
  writeFileSync(path, bytes)
  const label = `${ROW_COUNT} × ${COLUMNS.length} (${Math.round(bytes.length / 1e6)} MB .xlsx)`
  for (const mode of ['Preview', 'Read']) {
    const args = [...process.execArgv, join(import.meta.dirname, '../read-file.ts'), mode, path]
    reportTiming(`${mode} ${label}`, JSON.parse(String(execFileSync(process.execPath, args))))
  }
})
