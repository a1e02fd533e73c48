// Imports, profiles and stores tall and wide CSV files, and opens each again.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { buildMissingnessMap } from '#core/table/missingness'
import { profileColumn } from '#core/table/profile'
import { computeDataHash } from '#main/files/data-hash'
import { previewTable, readTable } from '#main/files/read/read-table'
import { openDatabase } from '#main/store/database'
import { addDataset, loadTable } from '#main/store/datasets'
import { writeCsv } from '../data-files'
import { reportTiming, timeWork, withTempDirectory } from '../harness'

/** A deterministic pseudo-random value in [0, 1). */
const hashToUnitInterval = (row: number, column: number) =>
  (Math.imul(row * 7919 + column * 104_729 + 1, 0x9e3779b1) >>> 0) / 2 ** 32

function createClinicalCell(row: number, column: number): string {
  const uniform = hashToUnitInterval(row, column)
  if (column === 0) return String(row).padStart(8, '0')
  if (column === 1) return new Date(1.6e12 + uniform * 1e11).toISOString().slice(0, 10)
  if (uniform < 0.03) return column % 2 ? '' : 'NA'
  if (column % 8 === 2) return ['正常', '早产', 'unknown'][Math.floor(uniform * 3)]
  if (column % 8 === 3) return uniform < 0.05 ? '<0.5' : (uniform * 10).toFixed(1)
  return (uniform * 300).toFixed(column % 4)
}

const LEVELS = ['正常', '早产', '高血压', '糖尿病', '妊娠期糖尿病', '子痫前期', '贫血', '无']
const createDecimalCell = (row: number, column: number) =>
  (hashToUnitInterval(row, column) * 100).toFixed(3)
const createLevelOrDecimalCell = (row: number, column: number) =>
  column % 2
    ? createDecimalCell(row, column)
    : LEVELS[Math.floor(hashToUnitInterval(row, column) * LEVELS.length)]
const createExpressionCell = (row: number, column: number) =>
  (hashToUnitInterval(row, column) * 12).toFixed(3)

for (const [rowCount, columnCount, createCell] of [
  [440_000, 40, createClinicalCell],
  [1_000_000, 15, createDecimalCell],
  [700_000, 20, createLevelOrDecimalCell],
  [210, 100_000, createExpressionCell],
] as const)
  await withTempDirectory(async (directory) => {
    const path = join(directory, 'table.csv')
    const names = Array.from({ length: columnCount }, (_, column) => `x${column}`)
    writeCsv(path, names, rowCount, (row) => names.map((_, column) => createCell(row, column)))
    const label = `${rowCount} × ${columnCount} (${Math.round(statSync(path).size / 1e6)} MB)`

    const workspace = join(directory, 'workspace.sqlite')
    const database = openDatabase(workspace)
    const stages: string[] = []
    async function timeStage<Result>(name: string, action: () => Result | Promise<Result>) {
      const start = performance.now()
      const result = await action()
      stages.push(`${name} ${((performance.now() - start) / 1000).toFixed(2)} s`)
      return result
    }

    // Timed once: a second import would find the dataset already stored.
    const [start, cpuStart] = [performance.now(), process.cpuUsage()]
    const { table, ...metadata } = await timeStage('read', () => readTable({ path }, {}))
    await timeStage('profile', () => {
      table.columns.forEach((_, column) => profileColumn(table, column))
      buildMissingnessMap(table)
    })
    const hash = await timeStage('hash', () => computeDataHash(table))
    const origin = { path, options: {}, ...metadata }
    const id = await timeStage('store', () =>
      addDataset(database, { name: label, hash, table, origin }),
    )
    database.close()
    const seconds = (performance.now() - start) / 1000
    const { user, system } = process.cpuUsage(cpuStart)
    const cpu = `CPU ${((user + system) / 1e6).toFixed(2)} s`
    const memory = `the benchmark's peak so far ${Math.round(process.resourceUsage().maxRSS / 1000)} MB`
    const accuracy = [...stages, cpu, memory].join(', ')
    reportTiming(`Import, profile every column and store ${label}`, { seconds, accuracy })

    const reopen = () => {
      const reopened = openDatabase(workspace)
      const loaded = loadTable(reopened, id)
      reopened.close()
      return loaded
    }
    const compareHash = (loaded: typeof table) =>
      computeDataHash(loaded) === hash ? 'identical' : 'DIFFERENT'
    reportTiming(`Reopen ${label}`, await timeWork(reopen, compareHash))
    reportTiming(`Preview ${label}`, await timeWork(() => previewTable({ path }, {})))
  })
