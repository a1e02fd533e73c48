import { createMessage, formatQuotedList } from '../../base/messages'
import { createLevelMatcher } from '../../import/text-normalization'
import { requireColumn, withColumns, withLevels } from '../working-table'
import { describeAbsentLevels, toLeveledColumn } from './recode'
import type { StepDefinition } from './step'

/** Levels that the step omits follow the others, and then the column has no complete ranking. */
export const orderStep: StepDefinition<'order'> = {
  describe: ({ column, levels }) =>
    createMessage('prepare.steps.order', { column, levels: formatQuotedList(levels) }),
  listInputs: ({ column }) => [column],
  apply(table, step) {
    const source = toLeveledColumn(requireColumn(table, step.column))
    const { levels } = source.column
    const match = createLevelMatcher(levels)
    const listed = step.levels.flatMap((level) => levels[match(level) ?? -1] ?? [])
    const { column, cells } = withLevels(source, [...new Set([...listed, ...levels])])
    return {
      table: withColumns(table, [{ column: { ...column, order: listed }, cells }]),
      notes: describeAbsentLevels(levels, step.levels),
    }
  },
}
