// Reads 100,000 × 100 SPSS and Stata files, beside R's haven.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '#core/numerics/random'
import { readTable } from '#main/files/read/read-table'
import { runPeer } from '../../support/peer'
import { writeSpss, writeStata } from '../../support/statistics-writers'
import { reportTiming, timeWork, withTempDirectory, type Timing } from '../harness'

const [ROW_COUNT, COLUMN_COUNT] = [100_000, 100]
const LABELS: [number, string][] = [
  [1, 'mild'],
  [2, 'moderate'],
  [3, 'severe'],
]

const random = new Random('statistics files')
const variables = Array.from({ length: COLUMN_COUNT }, (_, index) =>
  index % 2
    ? { name: `x${index}`, type: 'byte' as const, labels: LABELS }
    : { name: `x${index}`, type: 'float' as const },
)
const rows = Array.from({ length: ROW_COUNT }, () =>
  variables.map(({ labels }) => (labels ? 1 + random.below(3) : random.below(30_000) / 100)),
)

for (const [name, createBytes] of [
  ['bytecode.sav', () => writeSpss({ variables, rows, compression: 'bytecode' })],
  ['zlib.zsav', () => writeSpss({ variables, rows, compression: 'zlib' })],
  ['115.dta', () => writeStata({ variables, rows, release: 115 })],
] as const)
  await withTempDirectory(async (directory) => {
    const path = join(directory, name)
    const bytes = createBytes()
    writeFileSync(path, bytes)
    const timing = await timeWork(
      () => readTable({ path }, {}),
      ({ table }) => `${table.rowCount} × ${table.columns.length}`,
    )
    const script = join(import.meta.dirname, '..', 'peers', 'haven.R')
    reportTiming(`Read ${name}`, timing, 'haven', await runPeer<Timing>(script, { [name]: bytes }))
  })
