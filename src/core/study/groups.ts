// The subgroups in which performance is reported. They describe results and fit nothing.
import { UserError } from '../base/messages'
import type { Grouping } from '../metrics/evaluation'
import { computeSortedQuantile, countByCode } from '../numerics/vectors'
import { dropMissingValues } from '../preprocess/missing-codes'
import { POOLED_LEVEL } from '../preprocess/steps/recode'
import { countCellPatients, findPooledCells } from '../table/small-cells'
import type { ColumnCells } from '../table/table'
import { MILLISECONDS_PER_DAY } from '../table/table'

const MAX_LEVELS = 200
const MAX_UNBANDED_VALUES = 6

/** A numeric column is cut at its quartiles, and a date into years. */
export function createGrouping({ column, cells }: ColumnCells): Grouping {
  const { name, type, levels } = column
  if (type === 'numeric') return { name, ...groupByQuantile(cells) }
  if (type === 'date')
    return {
      name,
      ...groupByValue(cells.map((days) => new Date(days * MILLISECONDS_PER_DAY).getUTCFullYear())),
    }
  if (levels.length > MAX_LEVELS)
    throw new UserError('study.errors.tooManyGroups', { name, limit: MAX_LEVELS })
  return { name, levels, codes: encodeCells(cells, (level) => level) }
}

/** Replaces the levels of too few patients by one pooled level, which comes last. */
export function poolSmallGroups(group: Grouping, patients: Int32Array): Grouping {
  const { name, levels, codes } = group
  const patientCounts = countCellPatients(codes, levels.length, patients)
  const { small, complement } = findPooledCells(patientCounts, countByCode(codes, levels.length))
  if (small.length === 0) return group
  const keptCodes = [...levels.keys()].filter(
    (code) => code !== complement && !small.includes(code),
  )
  const newCodes = levels.map((_, code) =>
    keptCodes.includes(code) ? keptCodes.indexOf(code) : keptCodes.length,
  )
  const pooledName = complement === null ? POOLED_LEVEL : `${levels[complement]} + ${POOLED_LEVEL}`
  return {
    name,
    levels: [...keptCodes.map((code) => levels[code]), pooledName],
    codes: codes.map((code) => newCodes[code] ?? -1),
  }
}

function groupByQuantile(cells: Float64Array): Omit<Grouping, 'name'> {
  const sorted = dropMissingValues(cells).sort()
  if (new Set(sorted).size <= MAX_UNBANDED_VALUES) return groupByValue(cells)
  const quartiles = [0.25, 0.5, 0.75].map((probability) =>
    computeSortedQuantile(sorted, probability),
  )
  const span = sorted[sorted.length - 1] - sorted[0]
  const edges = [...new Set(quartiles.map((edge) => roundForDisplay(edge, span)))]
  return {
    levels: [
      `< ${edges[0]}`,
      ...edges.slice(1).map((edge, index) => `${edges[index]} – < ${edge}`),
      `≥ ${edges[edges.length - 1]}`,
    ],
    codes: encodeCells(cells, (value) => edges.filter((edge) => value >= edge).length),
  }
}

/** Three digits, after those that all the values share, as years do. */
function roundForDisplay(value: number, span: number): number {
  const commonDigitCount = Math.max(0, Math.floor(Math.log10(Math.abs(value) / span)))
  return Number(value.toPrecision(3 + commonDigitCount))
}

function groupByValue(cells: Float64Array): Omit<Grouping, 'name'> {
  const values = [...new Set(dropMissingValues(cells).sort())]
  return { levels: values.map(String), codes: encodeCells(cells, (value) => values.indexOf(value)) }
}

function encodeCells(cells: Float64Array, getCode: (value: number) => number): Int32Array {
  return Int32Array.from(cells, (value) => (Number.isNaN(value) ? -1 : getCode(value)))
}
