// The tables that whole tasks are timed on. Seeded ones have their outcome in a column named y.
import { appendFileSync, writeFileSync } from 'node:fs'
import { Random } from '#core/numerics/random'

export interface SeededTable {
  rows: number
  columns: number
  /** Returns the next row, with its outcome last. */
  nextRow(): (string | number)[]
}

/** The outcome is logistic in the first three columns. */
export function createMeasurementTable(
  rowCount: number,
  columnCount: number,
  missingProportion = 0,
): SeededTable {
  const random = new Random('measurements')
  function nextRow() {
    const values = Array.from({ length: columnCount }, () => random.normal())
    const risk = 1 / (1 + Math.exp(-values[0] - values[1] - values[2]))
    const cells = values.map((value) =>
      random.uniform() < missingProportion ? '' : (10 + value).toFixed(3),
    )
    return [...cells, Number(random.uniform() < risk)]
  }
  return { rows: rowCount, columns: columnCount, nextRow }
}

/** Counts of an allele, which is commoner in cases at the first twenty loci. */
export function createGenotypeTable(rowCount: number, columnCount: number): SeededTable {
  const random = new Random('genotypes')
  let row = 0
  function nextRow() {
    const isCase = row++ % 2
    const drawAllele = (locus: number) =>
      Number(random.uniform() < (locus < 20 && isCase ? 0.6 : 0.3))
    return [
      ...Array.from({ length: columnCount }, (_, locus) => drawAllele(locus) + drawAllele(locus)),
      isCase,
    ]
  }
  return { rows: rowCount, columns: columnCount, nextRow }
}

export function writeSeeded(
  path: string,
  { rows: rowCount, columns: columnCount, nextRow }: SeededTable,
): void {
  writeCsv(
    path,
    [...Array.from({ length: columnCount }, (_, index) => `x${index}`), 'y'],
    rowCount,
    nextRow,
  )
}

/** Writes in chunks, since the largest file exceeds the maximum string length. */
export function writeCsv(
  path: string,
  names: string[],
  rowCount: number,
  getRowCells: (row: number) => unknown[],
): void {
  writeFileSync(path, `${names.join()}\n`)
  for (let row = 0; row < rowCount;) {
    let text = ''
    for (; row < rowCount && text.length < 1e5; row++) text += `${getRowCells(row).join()}\n`
    appendFileSync(path, text)
  }
}

const POST_BASELINE_COLUMNS =
  'death d.time slos sfdm2 dnr dnrday avtisst charges totcst totmcst'.split(' ')

/** By public file. With no candidates, each runs the recommended study. */
export const PUBLIC_STUDIES = {
  'dermatology.csv': { outcome: 'diagnosis', types: { age: 'numeric', '*': 'categorical' } },
  'parkinson-speech.csv.gz': { outcome: 'class' },
  'support2.csv.gz': { outcome: 'hospdead', exclude: POST_BASELINE_COLUMNS },
}
