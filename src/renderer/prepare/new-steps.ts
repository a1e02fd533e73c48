// The steps that the screen starts from: a blank one of each kind, or one for a cell or a finding.
import { quoteName, quoteText } from '#core/prepare/formula/parse'
import type { Step, StepKind, StepOf } from '#core/prepare/spec'
import type { ColumnType } from '#core/table/table'

/** `column` is the one selected in the grid. */
export function createBlankStep(kind: StepKind, column: string): Step {
  const steps: { [Kind in StepKind]: StepOf<Kind> } = {
    filter: { step: 'filter', keep: '' },
    derive: { step: 'derive', name: '', formula: '' },
    set: { step: 'set', column, where: '', value: null },
    recode: { step: 'recode', column, map: {} },
    order: { step: 'order', column, levels: [] },
    convert: { step: 'convert', column, factor: 1 },
    split: { step: 'split', column, separator: '/', into: ['', ''] },
    label: { step: 'label', column },
    join: { step: 'join', data: '', on: '' },
    append: { step: 'append', data: '' },
    collapse: { step: 'collapse', on: '', take: 'first' },
  }
  return steps[kind]
}

/** The condition also tests the old value, so that a re-sorted file is not corrected in the wrong row. */
export function createCellCorrection(
  column: string,
  type: ColumnType,
  rowNumber: number,
  text: string | null,
): Step {
  const name = quoteName(column)
  const hasOldValue =
    text === null ? `missing(${name})` : `${name} == ${type === 'numeric' ? text : quoteText(text)}`
  return { step: 'set', column, where: `row() == ${rowNumber} and ${hasOldValue}`, value: text }
}
