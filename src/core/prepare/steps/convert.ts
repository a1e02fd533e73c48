import { createMessage, UserError } from '../../base/messages'
import { parsePlainNumber } from '../formula/expression'
import { listFormulaColumns } from '../formula/parse'
import { copyCells, requireColumn, withColumns } from '../working-table'
import { compileCondition, type StepDefinition } from './step'

/** Drops the binary rounding error of a decimal factor, so that 1.72 × 100 is 172. */
const SIGNIFICANT_DIGITS = 12

export const convertStep: StepDefinition<'convert'> = {
  describe({ column, factor, offset = 0, from, to, where }) {
    const shift = offset === 0 ? '' : ` ${offset < 0 ? '−' : '+'} ${Math.abs(offset)}`
    const change = `× ${factor}${shift}${to ? ` (${from ? `${from} ` : ''}→ ${to})` : ''}`
    return where === undefined
      ? createMessage('prepare.steps.convert', { column, change })
      : createMessage('prepare.steps.convertWhere', { column, change, where })
  },
  listInputs: ({ column, where }) => [column, ...listFormulaColumns(where)],
  apply(table, { column: name, factor, offset = 0, to, where }, context) {
    const source = requireColumn(table, name)
    const { type, levels } = source.column
    // An earlier step leaves a new patient's number as text if another row of the batch has none.
    if (type !== 'numeric' && !context.isScoring)
      throw new UserError('prepare.errors.notNumeric', { name })
    const numbers = levels.map(parsePlainNumber)
    const evaluate = where === undefined ? () => 1 : compileCondition(where, table, context)
    const cells = copyCells(source.cells)
    let affectedCount = 0
    for (const row of table.rows) {
      if (Number.isNaN(cells[row])) continue
      const value = type === 'numeric' ? cells[row] : numbers[cells[row]]
      const isMet = evaluate(row)
      // Where `where` is undecided, the value's unit is unknown.
      const converted =
        isMet === null ? NaN : isMet === 0 ? value : roundDigits(value * factor + offset)
      if (!Number.isFinite(converted)) context.onInvalid(row)
      else if (isMet) affectedCount++
      cells[row] = Number.isFinite(converted) ? converted : NaN
    }
    // An empty unit overrides one in the column's name, which no longer applies.
    const unit = to ?? (where === undefined ? '' : source.column.unit)
    const { levelLabels: _staleLabels, ...unlabelled } = source.column
    const column = { ...unlabelled, type: 'numeric' as const, levels: [], unit }
    return { table: withColumns(table, [{ column, cells }]), affectedCount }
  },
}

function roundDigits(value: number): number {
  const exponent = SIGNIFICANT_DIGITS - Math.ceil(Math.log10(Math.abs(value)))
  return exponent >= 0 && exponent <= 22
    ? Math.round(value * 10 ** exponent) / 10 ** exponent
    : value
}
