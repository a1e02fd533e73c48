// Time and peak memory of whole studies at ten times the rows, and at ten times the columns.
import { ELASTIC_NET, formatSize, timeWithinBudget } from '../command-line'
import { createGenotypeTable, createMeasurementTable, type SeededTable } from '../data-files'
import { reportTiming } from '../harness'

async function benchScaling(label: string, study: object, [smallest, ...larger]: SeededTable[]) {
  const base = await timeWithinBudget(smallest, study)
  reportTiming(`${label}, ${formatSize(smallest)}`, base)
  for (const table of larger) {
    const { seconds, megabytes, accuracy } = await timeWithinBudget(table, study)
    const [time, memory] = [seconds / base.seconds, megabytes / base.megabytes]
    const growth = `${time.toFixed(1)} times the time, ${memory.toFixed(1)} times the memory`
    reportTiming(`The same, ${formatSize(table)}`, { seconds, accuracy: `${accuracy}; ${growth}` })
  }
}

const createScaledTables = (rowCount: number, columnCount: number, missingProportion: number) => [
  createMeasurementTable(rowCount, columnCount, missingProportion),
  createMeasurementTable(10 * rowCount, columnCount, missingProportion),
  createMeasurementTable(rowCount, 10 * columnCount, missingProportion),
]
const forest = { candidates: [{ model: { method: 'random-forest', trees: 50 } }] }
const sparse = {
  select: [{ method: 't-filter' }, { method: 'fs-src' }],
  model: { method: 'svm', kernel: 'linear' },
}

await benchScaling(
  'Elastic net, 2% of cells missing',
  ELASTIC_NET,
  createScaledTables(10_000, 20, 0.02),
)
await benchScaling('Forest of 50 trees', forest, createScaledTables(5000, 20, 0))
await benchScaling('t-filter, fs-src and a linear SVM on genotypes', { candidates: [sparse] }, [
  createGenotypeTable(210, 10_000),
  createGenotypeTable(210, 100_000),
])
