// Which numeric columns hold category codes. The outcome is not used.
import { getColumnCells, type Column, type Table } from '../table/table'
import type { ColumnCells } from '../table/table'

const MAX_CODES = 10
/** Up to this many values are codes, and more are a number, unless the column's name says otherwise. */
const MAX_UNNAMED_CODES = 5
const MIN_ROWS_PER_CODE = 2
const MIN_PROPORTION_OF_SERIES = 0.02
/** More such columns are an assay's output, such as allele counts. */
const MAX_CODE_COLUMNS = 500

const COUNT_NAME =
  /\b(?:n|nr|num|numbers?|counts?|times|parity|para|gravid\w*|pregnancies|births|children|nodes|lesions|vessels|visits|admissions|days|weeks|months|years)\b|[孕产胎]次|[次个天根支枚]数|数[目量]|数$/
const CODE_NAME =
  /\b(?:type|code|category|group|region|site|race|ethnicity|occupation|ward|department)\b|类型|类别|分型|种类|编码|代码|地区|民族|职业|科室|部位/

const codeColumnsByTable = new WeakMap<Table, ReadonlySet<string>>()

/** The names of the numeric columns that are categorical predictors unless a study types them. */
export function findCodeColumns(table: Table): ReadonlySet<string> {
  let codeColumns = codeColumnsByTable.get(table)
  if (!codeColumns) {
    const names = table.columns
      .filter(
        ({ name, type }, index) =>
          type === 'numeric' && isCoded(name, getColumnCells(table, index)),
      )
      .map(({ name }) => name)
    codeColumns = new Set(
      names.length > MAX_CODE_COLUMNS ? [] : removeChanceMatches(names, table.columns),
    )
    codeColumnsByTable.set(table, codeColumns)
  }
  return codeColumns
}

/** A column that `findCodeColumns` names, as a categorical one. Faster than `retypeColumn`. */
export function toCodeLevels({ column, cells }: ColumnCells): ColumnCells {
  const first = cells.includes(0) ? 0 : 1
  const levels = (countConsecutiveIntegers(cells) ?? []).map((_, code) => String(first + code))
  return {
    column: { ...column, type: 'categorical', levels },
    cells: first === 0 ? cells : cells.map((value) => value - first),
  }
}

export function isCoded(name: string, cells: Float64Array): boolean {
  const frequencies = countConsecutiveIntegers(cells)
  if (!frequencies) return false
  if (frequencies.length === 2) return true
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])|[_\d]+/g, ' ')
    .trim()
    .toLowerCase()
  if (CODE_NAME.test(words)) return true
  if (COUNT_NAME.test(words) || frequencies.length > MAX_UNNAMED_CODES) return false
  return frequencies.length < MAX_UNNAMED_CODES || !hasDecreasingTail(frequencies)
}

/** The frequency of each value, or null unless they are 2 to `MAX_CODES` consecutive integers from 0 or 1. */
function countConsecutiveIntegers(cells: Float64Array): number[] | null {
  const counts = new Array<number>(MAX_CODES + 1).fill(0)
  let observedCount = 0
  for (let row = 0; row < cells.length; row++) {
    const value = cells[row]
    if (Number.isNaN(value)) continue
    if (!Number.isInteger(value) || value < 0 || value > MAX_CODES) return null
    counts[value]++
    observedCount++
  }
  const frequencies = counts.slice(counts[0] > 0 ? 0 : 1, counts.findLastIndex(Boolean) + 1)
  const { length } = frequencies
  const isRun = length >= 2 && length <= MAX_CODES && !frequencies.includes(0)
  return isRun && observedCount >= MIN_ROWS_PER_CODE * length ? frequencies : null
}

/** A count's frequencies decrease toward its maximum, while the frequencies of codes follow no order. */
function hasDecreasingTail(frequencies: number[]): boolean {
  const [first, second, third] = frequencies.slice(-3)
  return first > second && second >= third && first >= 2 * third
}

/** Among thousands of genes or spectral peaks, a few happen to hold only 0, 1 and 2. */
function removeChanceMatches(names: string[], columns: Column[]): string[] {
  if (names.length === 0) return names
  const getStem = (name: string): string => name.replace(/\d/g, '')
  const series = Map.groupBy(columns, ({ name }) => getStem(name))
  const coded = Map.groupBy(names, getStem)
  return names.filter((name) => {
    const [seriesCount = 0, codedCount = 0] = [series, coded].map(
      (groups) => groups.get(getStem(name))?.length,
    )
    return codedCount >= MIN_PROPORTION_OF_SERIES * seriesCount
  })
}
