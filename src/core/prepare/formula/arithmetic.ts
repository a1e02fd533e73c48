import { sum } from '../../numerics/vectors'
import { defineFunction, type FormulaFunction, type ValueType } from './expression'
import { createFormulaError } from './parse'
import { compareNumbers, snapToAny } from './tolerance'

/** From 1970; about the years 0 to 4000. */
const MAX_DAYS = 719_528

const snapToInteger = (value: number): number => snapToAny(value, [Math.round(value)])
const defineUnary = (compute: (x: number) => number): FormulaFunction =>
  defineFunction(['number'], 'number', compute)
const defineBinary = (compute: (a: number, b: number) => number): FormulaFunction =>
  defineFunction(['number', 'number'], 'number', compute)
const defineVariadic = (compute: (...values: number[]) => number): FormulaFunction =>
  defineFunction(['number'], 'number', compute, [2, Infinity])

/** `date + days` and `date - days` are dates, and `date - date` is days. */
function defineSum(sign: 1 | -1): FormulaFunction {
  return {
    arity: [2, 2],
    compile(call) {
      const [left, right] = call.operands.map(({ type }) => type)
      const isInterval = sign < 0 && (right === 'date' || (left === 'date' && right === 'text'))
      const parameters: ValueType[] = isInterval
        ? ['date', 'date']
        : [left === 'date' ? 'date' : 'number', 'number']
      const type = isInterval ? 'number' : parameters[0]
      const compute = (a: number, b: number): number => {
        const result = compareNumbers(a, -sign * b) === 0 ? 0 : a + sign * b
        return type === 'date' && Math.abs(result) > MAX_DAYS ? NaN : result
      }
      return defineFunction(parameters, type, compute).compile(call)
    },
  }
}

function defineExtreme(compute: (...values: number[]) => number): FormulaFunction {
  return {
    arity: [2, Infinity],
    compile(call) {
      const type = call.operands.some((operand) => operand.type === 'date') ? 'date' : 'number'
      return defineFunction([type], type, compute).compile(call)
    },
  }
}

/** Halves round away from zero, as in a spreadsheet. */
function roundDecimal(value: number, digits = 0): number {
  const scaled = Math.abs(value) * 10 ** digits
  const half = Math.floor(scaled) + 0.5
  const rounded = Number.isInteger(scaled) ? scaled : Math.round(snapToAny(scaled, [half]))
  return (Math.sign(value) * rounded) / 10 ** digits
}

/** With one argument, `log` has base 10 in a spreadsheet and base e in statistics programs. */
const logarithm: FormulaFunction = {
  arity: [1, 2],
  compile(call) {
    if (call.operands.length === 1) throw createFormulaError('logBase', call.node)
    return defineBinary((value, base) => Math.log(value) / Math.log(base)).compile(call)
  },
}

export const ARITHMETIC_FUNCTIONS = {
  '+': defineSum(1),
  '-': defineSum(-1),
  '*': defineBinary((a, b) => a * b),
  '/': defineBinary((a, b) => a / b),
  '^': defineBinary((a, b) => a ** b),
  negate: defineUnary((value) => 0 - value),
  abs: defineUnary(Math.abs),
  sqrt: defineUnary(Math.sqrt),
  exp: defineUnary(Math.exp),
  ln: defineUnary(Math.log),
  log10: defineUnary(Math.log10),
  log: logarithm,
  round: defineFunction(['number'], 'number', roundDecimal, [1, 2]),
  floor: defineUnary((value) => Math.floor(snapToInteger(value))),
  ceiling: defineUnary((value) => Math.ceil(snapToInteger(value))),
  mod: defineBinary((a, b) => a - b * Math.floor(a / b)),
  min: defineExtreme(Math.min),
  max: defineExtreme(Math.max),
  sum: defineVariadic((...values) => sum(values)),
  average: defineVariadic((...values) => sum(values) / values.length),
}
