import { createMessage, formatQuotedList, UserError } from '../../base/messages'
import { toHalfWidth } from '../../import/text-normalization'
import { interpretTexts } from '../interpret-texts'
import { buildTextColumn, findColumn, requireColumn, withColumns } from '../working-table'
import { toLeveledColumn } from './recode'
import type { StepDefinition } from './step'

/** The last new column takes the remainder of the text, so nothing is lost. */
export const splitStep: StepDefinition<'split'> = {
  describe: ({ column, separator, into }) =>
    createMessage('prepare.steps.split', { column, separator, names: formatQuotedList(into) }),
  listInputs: ({ column }) => [column],
  apply(table, step, { isScoring }) {
    const { column, cells } = toLeveledColumn(requireColumn(table, step.column))
    const name = step.into.find(
      (part, index) => step.into.indexOf(part) < index || findColumn(table, part),
    )
    if (name !== undefined) throw new UserError('prepare.errors.nameInUse', { name })
    const separator = toHalfWidth(step.separator)
    const lastIndex = step.into.length - 1
    const partsByLevel = column.levels.map((level) => {
      const parts = toHalfWidth(level).split(separator)
      return [...parts.slice(0, lastIndex), parts.slice(lastIndex).join(separator)]
    })
    const results = step.into.map((partName, index) => {
      const getText = (row: number): string => partsByLevel[cells[row]]?.[index]?.trim() ?? ''
      // A new patient's text is judged by the model, not by the other rows of the batch.
      if (isScoring)
        return { ...buildTextColumn(table, partName, (row) => getText(row) || null), notes: [] }
      const texts = new Array<string>(table.rowCount).fill('')
      for (const row of table.rows) texts[row] = getText(row)
      return interpretTexts(partName, texts, step.dataChecks)
    })
    return {
      table: withColumns(
        table,
        results.map((result) => ({ column: result.column, cells: result.cells })),
      ),
      affectedCount: table.rows.filter((row) => partsByLevel[cells[row]]?.[lastIndex]).length,
      notes: results.flatMap(({ notes }) => notes),
    }
  },
}
