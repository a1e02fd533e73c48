// A compiled formula node, and the conversions between the types of value.
import { formatDateText, parseDate } from '../../import/date-text'
import { parseNumber } from '../../import/number-text'
import { createFormulaError, type CallNode, type TextRange } from './parse'

/** A date is days since 1970, and a condition is 0 or 1. */
export type ValueType = 'number' | 'text' | 'date' | 'condition'
/** Null is a missing value. */
export type Value = number | string | null

export interface Expression extends TextRange {
  /** `missing` is the constant NA, which converts to any type. */
  type: ValueType | 'missing'
  evaluate: (row: number) => Value
  isConstant?: boolean
  /** Set where the expression is a column. */
  column?: { name: string; isCategorical: boolean; cells: Float64Array }
  /** Every text that it can give, where that is known. */
  levels?: readonly string[]
  /** Whether `levels` run from lowest to highest. */
  isOrdered?: boolean
}

export interface EvaluationContext {
  /** A new patient's row cannot be checked against a column's other values. */
  isScoring: boolean
  /** Called where values that are all present have no result, as in a division by zero. */
  onInvalid: (row: number) => void
}

export interface Call extends EvaluationContext {
  node: CallNode
  operands: Expression[]
}

export type CompiledCall = Omit<Expression, keyof TextRange>

export interface FormulaFunction {
  /** The least and the greatest operand count. */
  arity: [number, number]
  compile: (call: Call) => CompiledCall
}

/** NaN unless `text` is a number without a unit, under a decimal point. */
export function parsePlainNumber(text: string): number {
  const number = parseNumber(text)
  return number && !number.unit && !number.isLimit ? number.value['.'] : NaN
}

/** NaN unless `text` is a date whose order of day and month is certain. */
export function parseUnambiguousDate(text: string): number {
  const days = new Set(Object.values(parseDate(text)?.days ?? {}).filter(Number.isFinite))
  return days.size === 1 ? [...days][0] : NaN
}

/** Caches by argument, since a column has few distinct texts or days. */
export function memoize<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const cache = new Map<Key, Result>()
  return (key) => {
    let result = cache.get(key)
    if (result === undefined) cache.set(key, (result = compute(key)))
    return result
  }
}

/** Returns `expression` as `type`, or throws if that would be a guess. */
export function convertExpression(
  expression: Expression,
  type: ValueType,
  context: EvaluationContext,
): Expression {
  const { type: actual, start, end } = expression
  if (actual === type || actual === 'missing' || (actual === 'condition' && type === 'number'))
    return { ...expression, type }
  const convert = findConversion(expression, type, context)
  if (!convert) throw createFormulaError(`expected_${type}`, expression)
  return { type, start, end, evaluate: liftFunction([expression], convert, context) }
}

function findConversion(
  { type: actual, levels, column }: Expression,
  type: ValueType,
  { isScoring }: EvaluationContext,
): ((value: never) => Value) | undefined {
  if (type === 'text') return actual === 'date' ? formatDateText : String
  if (type === 'condition') {
    const isBinary = isScoring || column?.cells.every((value) => !(value > 1 || value < 0))
    return actual === 'number' && isBinary
      ? (value: number) => (value === 0 || value === 1 ? value : NaN)
      : undefined
  }
  const parse = memoize(type === 'date' ? parseUnambiguousDate : parsePlainNumber)
  const isConvertible = isScoring || levels?.every((level) => !Number.isNaN(parse(level)))
  return actual === 'text' && isConvertible ? parse : undefined
}

/** Applies `compute` to the operands' values. The result is missing if any of them is. */
export function liftFunction(
  operands: Expression[],
  compute: (...values: never[]) => Value,
  { onInvalid }: EvaluationContext,
): Expression['evaluate'] {
  const values: Value[] = operands.map(() => null)
  return (row) => {
    for (let index = 0; index < operands.length; index++)
      if ((values[index] = operands[index].evaluate(row)) === null) return null
    const result = compute(...(values as never[]))
    if (typeof result !== 'number' || Number.isFinite(result)) return result === '' ? null : result
    onInvalid(row)
    return null
  }
}

/** With an `arity` beyond `parameters`, the last parameter's type repeats. */
export function defineFunction(
  parameters: ValueType[],
  type: ValueType,
  compute: (...values: never[]) => Value,
  arity: FormulaFunction['arity'] = [parameters.length, parameters.length],
): FormulaFunction {
  const compile = (call: Call): CompiledCall => {
    const operands = call.operands.map((operand, index) =>
      convertExpression(operand, parameters[Math.min(index, parameters.length - 1)], call),
    )
    return { type, evaluate: liftFunction(operands, compute, call) }
  }
  return { arity, compile }
}
