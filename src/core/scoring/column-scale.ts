// A batch column in another unit, some of whose values would pass the check of single values.
import { createMessage } from '../base/messages'
import { dropMissingValues } from '../preprocess/missing-codes'
import { computeSortedQuantile } from '../numerics/vectors'
import type { Frame } from '../table/frame'
import { findScaleMismatch } from './unit-check'
import type { Model } from '../model/model'
import type { Scores } from './score'

/** Fewer values cannot show a column's distribution. */
const MIN_VALUE_COUNT = 10
/** Below this ratio of medians, a shift that case mix could explain is only a warning. */
const MIN_REFUSED_RATIO = 2
/** Among more numeric predictors, some columns shift by chance, so only impossible ones count. */
const MAX_SCREENED_PREDICTORS = 100

/** Updates `scores` in place for every row that has a value in such a column. */
export function checkColumnScales(model: Model, scores: Scores & { frame: Frame }): void {
  const { frame, statuses, notes, risks, predicted } = scores
  const classCount = model.classes.length
  const isWide = model.predictors.filter(({ range }) => range).length > MAX_SCREENED_PREDICTORS
  model.predictors.forEach(({ name, range }, index) => {
    if (!range) return
    const column = frame.columns[index]
    const values = dropMissingValues(column).sort()
    const mismatch = values.length >= MIN_VALUE_COUNT ? findScaleMismatch(range, values) : null
    if (mismatch?.kind !== 'unit' || (isWide && mismatch.canConfirm)) return
    const [median, expected] = [computeSortedQuantile(values, 0.5), range.median].map((value) =>
      Number(value.toPrecision(4)),
    )
    const isRefused =
      !mismatch.canConfirm || Math.abs(Math.log(median / expected)) >= Math.log(MIN_REFUSED_RATIO)
    const note = createMessage('scoring.notes.columnScale', { name, median, expected })
    column.forEach((value, row) => {
      if (Number.isNaN(value) || statuses[row] === 'not-scored') return
      statuses[row] = isRefused ? 'not-scored' : 'warning'
      notes[row] = isRefused ? [note] : [note, ...notes[row]]
      if (!isRefused) return
      risks.fill(NaN, row * classCount, (row + 1) * classCount)
      predicted[row] = -1
    })
  })
}
