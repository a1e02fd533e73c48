// Comparisons and three-valued logic: a condition on a missing value is itself missing.
import { formatQuotedList } from '../../base/messages'
import { isTypo } from '../../checks/similar-levels'
import { toLevelKey } from '../../import/text-normalization'
import {
  convertExpression,
  defineFunction,
  liftFunction,
  memoize,
  parsePlainNumber,
  type Call,
  type CompiledCall,
  type Expression,
  type FormulaFunction,
  type Value,
  type ValueType,
} from './expression'
import { createFormulaError } from './parse'
import { compareDates, compareNumbers } from './tolerance'

const hasType = ({ operands }: Call, type: ValueType): boolean =>
  operands.some((operand) => operand.type === type)

/** `test` receives the comparison of the first operand with each of the others. */
function defineOrdering(arity: number, test: (...signs: number[]) => boolean): FormulaFunction {
  return {
    arity: [arity, arity],
    compile(call) {
      const type = hasType(call, 'date') ? 'date' : 'number'
      const compare = type === 'date' ? compareDates : compareNumbers
      const compute = (value: number, low: number, high = low): number =>
        Number(test(compare(value, low), compare(value, high)))
      return defineFunction([type], 'condition', compute).compile(call)
    },
  }
}

/** Whether the first operand equals any other. Texts match as levels do, and "017" equals 17. */
function compileMembership(call: Call, isNegated: boolean): CompiledCall {
  const blank = call.operands.find(({ type }) => type === 'missing')
  if (blank) throw createFormulaError('comparedWithMissing', blank)
  const type = hasType(call, 'date') ? 'date' : hasType(call, 'text') ? 'text' : 'number'
  const operands = call.operands.map((operand) => convertExpression(operand, type, call))
  const comparesNumbers = hasType(call, 'number')
  const getKey = memoize((text: string) => {
    const number = comparesNumbers ? parsePlainNumber(text) : NaN
    return Number.isNaN(number) ? toLevelKey(text) : String(number)
  })
  const compare = type === 'date' ? compareDates : compareNumbers
  const isEqual = (a: Value, b: Value): boolean =>
    typeof a === 'string'
      ? getKey(a) === getKey(b as string)
      : compare(a as number, b as number) === 0
  if (!call.isScoring) checkLevelsExist(call, isEqual)
  const compute = (value: Value, ...choices: Value[]): number =>
    Number(choices.some((choice) => isEqual(value, choice)) !== isNegated)
  return { type: 'condition', evaluate: liftFunction(operands, compute, call) }
}

/** A misspelt level would match no patient. A list may name absent levels, unless they are typos. */
function checkLevelsExist({ operands }: Call, isEqual: (a: Value, b: Value) => boolean): void {
  const { column, levels = [] } = operands.find((operand) => !operand.isConstant) ?? {}
  const constants = operands.filter(({ isConstant }) => isConstant)
  if (constants.length !== operands.length - 1 || !column?.isCategorical) return
  const getText = ({ evaluate }: Expression): string => String(evaluate(0))
  const absent = constants.filter((text) => !levels.some((level) => isEqual(level, getText(text))))
  const unlisted = levels.filter(
    (level) => !constants.some((text) => isEqual(level, getText(text))),
  )
  const unknown = absent.find(
    (text) =>
      absent.length === constants.length ||
      unlisted.some((level) => isTypo(getText(text).toLowerCase(), level.toLowerCase())),
  )
  if (unknown)
    throw createFormulaError('unknownLevel', unknown, {
      column: column.name,
      level: getText(unknown),
      levels: formatQuotedList(levels),
    })
}

/** `decisive` is the operand value that settles the result even beside a missing one. */
function defineConnective(decisive: 0 | 1): FormulaFunction {
  return {
    arity: [2, Infinity],
    compile(call) {
      const operands = call.operands.map((operand) => convertExpression(operand, 'condition', call))
      const evaluate = (row: number): Value => {
        let result: Value = 1 - decisive
        for (const operand of operands) {
          const value = operand.evaluate(row)
          if (value === decisive) return decisive
          if (value === null) result = null
        }
        return result
      }
      return { type: 'condition', evaluate }
    },
  }
}

/** Converts alternative results to one type. */
function unifyTypes(branches: Expression[], call: Call): [Expression[], ValueType] {
  const types = ['date', 'text', 'number', 'condition'] as const
  const type = types.find((name) => branches.some((branch) => branch.type === name)) ?? 'number'
  return [branches.map((branch) => convertExpression(branch, type, call)), type]
}

/** if(test, result, test, result, …, otherwise). Only the chosen result is evaluated. */
function compileIf(call: Call): CompiledCall {
  const { operands, node } = call
  if (operands.length % 2 === 0) throw createFormulaError('noOtherwise', node)
  const isTest = (index: number): boolean => index % 2 === 0 && index < operands.length - 1
  const tests = operands
    .filter((_, index) => isTest(index))
    .map((test) => convertExpression(test, 'condition', call))
  const [results, type] = unifyTypes(
    operands.filter((_, index) => !isTest(index)),
    call,
  )
  const evaluate = (row: number): Value => {
    for (let index = 0; index < tests.length; index++) {
      const isMet = tests[index].evaluate(row)
      if (isMet !== 0) return isMet === null ? null : results[index].evaluate(row)
    }
    return results[tests.length].evaluate(row)
  }
  return { type, evaluate }
}

function compileCoalesce(call: Call): CompiledCall {
  const [operands, type] = unifyTypes(call.operands, call)
  const evaluate = (row: number): Value =>
    operands.reduce<Value>((value, operand) => value ?? operand.evaluate(row), null)
  return { type, evaluate }
}

export const CONDITION_FUNCTIONS = {
  '==': { arity: [2, 2], compile: (call) => compileMembership(call, false) },
  '!=': { arity: [2, 2], compile: (call) => compileMembership(call, true) },
  '<': defineOrdering(2, (sign) => sign < 0),
  '<=': defineOrdering(2, (sign) => sign <= 0),
  '>': defineOrdering(2, (sign) => sign > 0),
  '>=': defineOrdering(2, (sign) => sign >= 0),
  if: { arity: [2, Infinity], compile: compileIf },
  and: defineConnective(0),
  or: defineConnective(1),
  not: defineFunction(['condition'], 'condition', (value: number) => 1 - value),
  in: { arity: [2, Infinity], compile: (call) => compileMembership(call, false) },
  between: defineOrdering(3, (lowSign, highSign) => lowSign >= 0 && highSign <= 0),
  missing: {
    arity: [1, 1],
    compile: ({ operands: [operand] }) => ({
      type: 'condition',
      evaluate: (row) => Number(operand.evaluate(row) === null),
    }),
  },
  coalesce: { arity: [2, Infinity], compile: compileCoalesce },
} satisfies Record<string, FormulaFunction>
