// Compiles a formula against a table's columns into closures. No text is ever run as code.
import { formatQuotedList } from '../../base/messages'
import type { ColumnCells } from '../../table/table'
import { findColumn, findSimilarName, type WorkingTable } from '../working-table'
import { ARITHMETIC_FUNCTIONS } from './arithmetic'
import { band } from './bands'
import { CLINICAL_FUNCTIONS } from './clinical'
import { CONDITION_FUNCTIONS } from './conditions'
import { DATE_FUNCTIONS } from './dates'
import type { CompiledCall, EvaluationContext, Expression, FormulaFunction } from './expression'
import { createFormulaError, parseFormula, type CallNode, type FormulaNode } from './parse'
import { TEXT_FUNCTIONS } from './text'

/** The row's number in the dataset, from 1. */
const rowNumber: FormulaFunction = {
  arity: [0, 0],
  compile: () => ({ type: 'number', evaluate: (row) => row + 1 }),
}

const FUNCTIONS = {
  ...CLINICAL_FUNCTIONS,
  ...DATE_FUNCTIONS,
  band,
  ...CONDITION_FUNCTIONS,
  ...ARITHMETIC_FUNCTIONS,
  ...TEXT_FUNCTIONS,
  row: rowNumber,
} satisfies Record<string, FormulaFunction>

type OperatorName =
  'negate' | '+' | '-' | '*' | '/' | '^' | '&' | `${'<' | '>'}${'' | '='}` | '==' | '!='
export type FunctionName = Exclude<keyof typeof FUNCTIONS, OperatorName>

export const FUNCTION_NAMES = Object.keys(FUNCTIONS).filter(
  (name): name is FunctionName => /^\w/.test(name) && name !== 'negate',
)

const functionsByKey = new Map<string, FormulaFunction>(
  Object.entries(FUNCTIONS).map(([name, definition]) => [name.toLowerCase(), definition]),
)

export function compileFormula(
  formula: string,
  table: WorkingTable,
  context: EvaluationContext,
): Expression {
  function compileNode(node: FormulaNode): Expression {
    const range = { start: node.start, end: node.end }
    const isMissingMarker = node.kind === 'constant' && formula.slice(node.start, node.end) === 'NA'
    if (isMissingMarker && findColumn(table, 'NA')) throw createFormulaError('ambiguousNa', node)
    if (node.kind === 'constant') return { ...compileConstant(node.value), ...range }
    if (node.kind === 'call') return { ...compileCall(node), ...range }
    const source = findColumn(table, node.name)
    if (source) return { ...compileColumn(source), ...range }
    const similar = findSimilarName(table, node.name)
    const code = similar === undefined ? 'unknownColumn' : 'misspeltColumn'
    throw createFormulaError(code, node, { name: node.name, similar: similar ?? '' })
  }

  function compileCall(node: CallNode): CompiledCall {
    const { name } = node
    const definition = functionsByKey.get(name.toLowerCase())
    if (!definition)
      throw createFormulaError('unknownFunction', node, {
        name,
        names: formatQuotedList(FUNCTION_NAMES, Infinity),
      })
    const [minCount, maxCount] = definition.arity
    const count = node.operands.length
    if (count < minCount)
      throw createFormulaError('tooFewOperands', node, { name, limit: minCount })
    if (count > maxCount)
      throw createFormulaError('tooManyOperands', node, { name, limit: maxCount })
    const operands = node.operands.map(compileNode)
    const isConstant = count > 0 && operands.every((operand) => operand.isConstant)
    const compiled = definition.compile({ ...context, node, operands })
    if (!isConstant) return compiled
    const value = compiled.evaluate(-1)
    if (value === null) throw createFormulaError('noResult', node)
    return { ...compiled, isConstant, evaluate: () => value }
  }

  return compileNode(parseFormula(formula))
}

function compileConstant(constant: number | string | boolean | null): CompiledCall {
  const value = typeof constant === 'boolean' ? Number(constant) : constant === '' ? null : constant
  const compiled = { isConstant: true, evaluate: () => value }
  if (value === null) return { ...compiled, type: 'missing' }
  if (typeof value === 'string') return { ...compiled, type: 'text', levels: [value] }
  return { ...compiled, type: typeof constant === 'boolean' ? 'condition' : 'number' }
}

function compileColumn({ column: { name, type, levels }, cells }: ColumnCells): CompiledCall {
  const column = { name, cells, isCategorical: type === 'categorical' }
  if (type === 'categorical' || type === 'text')
    return { type: 'text', column, levels, evaluate: (row) => levels[cells[row]] ?? null }
  return {
    type: type === 'date' ? 'date' : 'number',
    column,
    evaluate: (row) => (Number.isNaN(cells[row]) ? null : cells[row]),
  }
}
