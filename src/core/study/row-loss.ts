// Reports when complete-case analysis excludes a large proportion of the rows, and which columns do.
import { createMessage, type Message } from '../base/messages'
import type { Finding } from '../metrics/findings'
import { findIncompleteRows } from '../preprocess/missing-codes'
import type { Preprocess } from '../preprocess/spec'
import type { Frame } from '../table/frame'

const ROW_LOSS_CODE = 'study.notes.largeRowLoss'
/** Percentages of the rows with an outcome. */
const MIN_LARGE_LOSS_PERCENT = 10
const MIN_SERIOUS_LOSS_PERCENT = 50
const MAX_NAMED_COLUMNS = 5

/** A candidate's predictors on all rows of the table, and its preprocessing. */
interface PredictorUse {
  getFrame: () => Frame
  preprocess: Preprocess
}

/**
 * Returns one note if the loss is large, or else none. `outcomeCodes` is negative for a row without
 * an outcome, and `lostRowCount` counts the other rows that `uses` exclude.
 */
export function describeRowLoss(
  uses: readonly PredictorUse[],
  outcomeCodes: Int32Array,
  lostRowCount: number,
): Message[] {
  const total = outcomeCodes.filter((code) => code >= 0).length
  const percent = Math.floor((100 * lostRowCount) / total)
  if (!(percent >= MIN_LARGE_LOSS_PERCENT)) return []

  const missingCounts = new Map<string, number>()
  for (const { getFrame, preprocess } of uses) {
    const frame = getFrame()
    frame.features.forEach((feature, index) => {
      if (missingCounts.has(feature.name)) return
      const column = { ...frame, features: [feature], columns: [frame.columns[index]] }
      const rows = findIncompleteRows(column, preprocess).filter((row) => outcomeCodes[row] >= 0)
      if (rows.length > 0) missingCounts.set(feature.name, rows.length)
    })
  }
  const names = [...missingCounts]
    .sort(([, first], [, second]) => second - first)
    .slice(0, MAX_NAMED_COLUMNS)
    .map(([name, count]) => `“${name}” (${count})`)
  return [
    createMessage(ROW_LOSS_CODE, { count: lostRowCount, total, percent, names: names.join(', ') }),
  ]
}

export const isRowLossNote = ({ code }: Message): boolean => code === ROW_LOSS_CODE

export function findRowLoss(notes: readonly Message[]): Finding | undefined {
  const note = notes.find(isRowLossNote)
  if (!note) return undefined
  const isSerious = Number(note.values.percent) >= MIN_SERIOUS_LOSS_PERCENT
  return { severity: isSerious ? 'serious' : 'warning', message: note }
}
