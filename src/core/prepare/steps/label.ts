import { createMessage, formatQuotedList } from '../../base/messages'
import { requireColumn, withColumns } from '../working-table'
import type { StepDefinition } from './step'

/** Labels are for display: steps, studies and scored files keep the names and levels. */
export const labelStep: StepDefinition<'label'> = {
  describe({ column, label, unit, levels = {} }) {
    const levelLabels = Object.entries(levels).map(([level, text]) => `${level} = ${text}`)
    const labels = [label, unit, ...levelLabels].filter((text): text is string => Boolean(text))
    return createMessage('prepare.steps.label', { column, labels: formatQuotedList(labels) })
  },
  listInputs: ({ column }) => [column],
  apply(table, { column: name, label, unit, levels }) {
    const { column, cells } = requireColumn(table, name)
    const labelled = {
      ...column,
      ...(label !== undefined && { label }),
      ...(unit !== undefined && { unit }),
      ...(levels && { levelLabels: { ...column.levelLabels, ...levels } }),
    }
    return { table: withColumns(table, [{ column: labelled, cells }]) }
  },
}
