import { createMessage, formatQuotedList, type Message } from '../../base/messages'
import { retypeColumn } from '../../import/retype'
import { createLevelMatcher, sortIndicesNaturally } from '../../import/text-normalization'
import type { Column, ColumnCells } from '../../table/table'
import { parsePlainNumber } from '../formula/expression'
import type { StepOf } from '../spec'
import { copyCells, requireColumn, withColumns, withLevels } from '../working-table'
import type { StepDefinition } from './step'

type LevelMap = StepOf<'recode'>['map']

export function isNumber(value: string | number): boolean {
  return !Number.isNaN(parsePlainNumber(String(value)))
}

/** Gives a level's new name, null for a missing value, or the level itself if `map` omits it. */
export function createRecoder(map: LevelMap): (level: string) => string | null {
  const targets = Object.values(map).map((target) => String(target ?? '').trim() || null)
  const match = createLevelMatcher(Object.keys(map))
  return (level) => {
    const index = match(level)
    return index === undefined ? level : targets[index]
  }
}

export const recodeStep: StepDefinition<'recode'> = {
  describe({ column, map }) {
    const changes = Object.entries(map).map(([level, target]) => `${level} → ${target ?? 'NA'}`)
    return createMessage('prepare.steps.recode', { column, changes: formatQuotedList(changes) })
  },
  listInputs: ({ column }) => [column],
  apply(table, { column: name, map }) {
    const source = requireColumn(table, name)
    const leveled = toLeveledColumn(source)
    const { levels } = leveled.column
    const recode = createRecoder(map)
    const isChanged = levels.map((level) => recode(level) !== level)
    const targets = [...new Set(levels.flatMap((level) => recode(level) ?? []))]
    const order = leveled.column.order && [
      ...new Set(leveled.column.order.flatMap((level) => recode(level) ?? [])),
    ]
    const sorted = sortIndicesNaturally(targets).map((index) => targets[index])
    const levelLabels = recodeLevelLabels(leveled.column, recode)
    const column = { ...leveled.column, order, levelLabels }
    const recoded = withLevels({ ...leveled, column }, sorted, recode)
    const givesNumbers =
      source.column.type === 'numeric' ||
      Object.entries(map).some(([level, to]) => !isNumber(level) && (to === null || isNumber(to)))
    return {
      table: withColumns(table, [givesNumbers ? toNumbersIfPossible(recoded) : recoded]),
      affectedCount: table.rows.filter((row) => isChanged[leveled.cells[row]]).length,
      notes: describeAbsentLevels(levels, Object.keys(map)),
    }
  },
}

/** A label follows its level to a new code. A level that is renamed to a text needs none. */
function recodeLevelLabels(
  { levels, levelLabels }: Column,
  recode: (level: string) => string | null,
): Column['levelLabels'] {
  if (!levelLabels) return undefined
  const labelByLevel = new Map(Object.entries(levelLabels))
  const entries = [...Map.groupBy(levels, recode)].flatMap(([target, sources]) => {
    if (target === null) return []
    if (!isNumber(target)) {
      const label = sources.includes(target) && labelByLevel.get(target)
      return label ? [[target, label]] : []
    }
    if (!sources.some((level) => labelByLevel.has(level))) return []
    const texts = new Set(sources.map((level) => labelByLevel.get(level) ?? level))
    return [[target, [...texts].join(' / ')]]
  })
  return Object.fromEntries(entries)
}

/** A numeric or date column as a categorical one. */
export function toLeveledColumn({ column, cells }: ColumnCells): ColumnCells {
  if (column.type === 'text') return { column, cells }
  const retyped = retypeColumn(column, cells, 'categorical')
  return { column: { ...column, ...retyped.column }, cells: retyped.cells }
}

function toNumbersIfPossible({ column, cells }: ColumnCells): ColumnCells {
  const numbers = column.levels.map(parsePlainNumber)
  if (numbers.some(Number.isNaN)) return { column, cells }
  const values = copyCells(cells)
  for (let row = 0; row < values.length; row++) values[row] = numbers[cells[row]] ?? NaN
  return { column: { ...column, type: 'numeric', levels: [] }, cells: values }
}

export function describeAbsentLevels(levels: string[], named: string[]): Message[] {
  const match = createLevelMatcher(levels)
  const absent = named.filter((level) => match(level) === undefined)
  if (absent.length === 0) return []
  return [createMessage('prepare.notes.absentLevels', { levels: formatQuotedList(absent) })]
}
