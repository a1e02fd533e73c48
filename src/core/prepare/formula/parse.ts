// Parses a formula into a tree whose nodes keep their character range. Operators become calls.
import jsep from 'jsep'
import type en from '#locales/en/prepare'
import { catchUserError, UserError, type MessageValues } from '../../base/messages'
import { toHalfWidth } from '../../import/text-normalization'

export const MAX_FORMULA_LENGTH = 2000
/** Of brackets and prefix operators, each of which takes several stack frames. */
const MAX_NESTING_DEPTH = 100

export interface TextRange {
  start: number
  end: number
}

export interface CallNode extends TextRange {
  kind: 'call'
  name: string
  operands: FormulaNode[]
  /** Of an operator that is not in parentheses. */
  precedence?: number
}

export type FormulaNode =
  | CallNode
  | (TextRange & { kind: 'constant'; value: number | string | boolean | null })
  | (TextRange & { kind: 'column'; name: string })

/** From the lowest precedence up. Each entry lists the spellings of one operator, its name first. */
const BINARY_OPERATORS = [
  ['or ||'],
  ['and &&'],
  [],
  ['== =', '!= <> ≠', '<', '<= ≤', '>', '>= ≥'],
  ['&'],
  ['+', '-'],
  ['* ×', '/ ÷'],
  [],
  ['^ **'],
]
const COMPARISON_PRECEDENCE = 4
const NOT = { name: 'not', precedence: 3 }
const PREFIX_OPERATORS: Record<string, typeof NOT> = {
  not: NOT,
  Not: NOT,
  NOT,
  '!': NOT,
  '-': { name: 'negate', precedence: 8 },
}
const CONSTANTS = { true: true, TRUE: true, false: false, FALSE: false, null: null, NA: null }
const QUOTED_OR_OTHER =
  /`[^`]*`|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[“”][^“”]*[“”]|[‘’][^‘’]*[‘’]|[^ -~]/g

const binaryOperators = new Map<string, typeof NOT>()
/** The start of the token that the hook is wrapping, which jsep itself must then read. */
let wrappedStart = -1
let nestingDepth = 0

function configureParser(): void {
  jsep.removeAllBinaryOps()
  jsep.removeAllUnaryOps()
  BINARY_OPERATORS.forEach((operators, index) => {
    for (const spellings of operators.map((operator) => operator.split(' ')))
      for (const spelling of spellings.flatMap((text) => [text, text.toUpperCase()])) {
        binaryOperators.set(spelling, { name: spellings[0], precedence: index + 1 })
        jsep.addBinaryOp(spelling, index + 1, spellings[0] === '^')
      }
  })
  Object.keys(PREFIX_OPERATORS).forEach(jsep.addUnaryOp)
  for (const [name, value] of Object.entries(CONSTANTS)) jsep.addLiteral(name, value)
  // jsep keeps neither positions nor parentheses, so every token is wrapped with its range.
  jsep.hooks.add('gobble-token', function (hook) {
    const start = this.index
    if (start === wrappedStart) return
    wrappedStart = start
    if (++nestingDepth > MAX_NESTING_DEPTH) this.throwError('Nested too deeply')
    const content = this.char === '`' ? readQuotedName(this) : this.gobbleToken()
    nestingDepth--
    const end = this.expr.slice(0, this.index).trimEnd().length
    if (content) hook.node = { type: 'Token', content, start, end }
  })
}

function readQuotedName(scope: jsep.HookScope): jsep.Expression {
  const [quoted, name] = /^`((?:[^`]|``)*)`/.exec(scope.expr.slice(scope.index)) ?? []
  if (!quoted) return scope.throwError('Unclosed `')
  scope.index += quoted.length
  return { type: 'Identifier', name: name.replaceAll('``', '`') }
}

/** Replaces what a Chinese keyboard or a word processor types. Every character keeps its index. */
function normalizePunctuation(formula: string): string {
  return formula
    .replace(QUOTED_OR_OTHER, (text) => {
      if (text.length === 1) return toHalfWidth(text).replace(/\s/, ' ').replace(/[−–]/, '-')
      return /^[“”‘’]/.test(text) ? `"${text.slice(1, -1)}"` : text
    })
    .replace(/^(\s*)=/, '$1 ')
}

export function createFormulaError(
  code: keyof typeof en.formula,
  { start, end }: TextRange,
  values: MessageValues = {},
): UserError {
  const range = { position: start + 1, length: end - start }
  return new UserError(`prepare.formula.${code}`, { ...values, ...range })
}

export function parseFormula(formula: string): FormulaNode {
  if (binaryOperators.size === 0) configureParser()
  const text = normalizePunctuation(formula)
  wrappedStart = -1
  nestingDepth = 0
  let tree: jsep.Expression
  try {
    tree = jsep(text)
  } catch (error) {
    const { index, description } = error as { index?: number; description: string }
    if (index === undefined) throw error
    const code = /^(Unclosed|Expected \))/.test(description) ? 'unclosed' : 'syntax'
    const start = Math.max(0, Math.min(index, text.length - 1))
    throw createFormulaError(code, { start, end: start + 1 })
  }
  return convertNode(tree, { start: 0, end: text.length }, text)
}

function convertNode(node: jsep.Expression, range: TextRange, text: string): FormulaNode {
  const convertChild = (child: unknown): FormulaNode =>
    convertNode(child as jsep.Expression, range, text)
  switch (node.type) {
    case 'Token': {
      const tokenRange = { start: node.start as number, end: node.end as number }
      const content = convertNode(node.content as jsep.Expression, tokenRange, text)
      const isGrouped = text[tokenRange.start] === '(' && content.kind === 'call'
      return isGrouped ? { ...content, ...tokenRange, precedence: undefined } : content
    }
    case 'Literal':
      return { kind: 'constant', value: node.value as number | string | null, ...range }
    case 'Identifier':
    case 'MemberExpression':
    case 'ThisExpression':
      return { kind: 'column', name: getDottedName(node, range), ...range }
    case 'UnaryExpression': {
      const operator = PREFIX_OPERATORS[node.operator as string]
      return { kind: 'call', ...operator, operands: [convertChild(node.argument)], ...range }
    }
    case 'BinaryExpression':
      return createBinaryNode(node.operator as string, [node.left, node.right].map(convertChild))
    case 'CallExpression': {
      const operands = (node.arguments as unknown[]).map(convertChild)
      // jsep accepts a space in place of a comma, which would make two arguments of 1 000.
      const unseparated = operands.find(
        ({ start }, index) =>
          index > 0 && !text.slice(operands[index - 1].end, start).includes(','),
      )
      if (unseparated) throw createFormulaError('syntax', unseparated)
      const name = getDottedName(node.callee as jsep.Expression, range)
      return { kind: 'call', name, operands, ...range }
    }
    default: {
      const [, second] = (node.body ?? node.expressions ?? []) as jsep.Expression[]
      throw createFormulaError(
        second ? 'noOperator' : 'syntax',
        second ? convertChild(second) : range,
      )
    }
  }
}

/** A name such as `time.days` is one column. */
function getDottedName(node: jsep.Expression, range: TextRange): string {
  if (node.type === 'Identifier') return node.name as string
  if (node.type === 'ThisExpression') return 'this'
  if (node.type !== 'MemberExpression' || node.computed) throw createFormulaError('syntax', range)
  const parts = [node.object, node.property] as jsep.Expression[]
  return parts.map((part) => getDottedName(part, range)).join('.')
}

function createBinaryNode(spelling: string, [left, right]: FormulaNode[]): CallNode {
  const { name, precedence } = binaryOperators.get(spelling) as typeof NOT
  const range = { start: left.start, end: right.end }
  if (left.kind === 'call' && left.precedence !== undefined) {
    // jsep binds a prefix operator tightest, but -x^2 is -(x^2) and `not a > b` is `not (a > b)`.
    if (left.operands.length === 1 && left.precedence < precedence)
      return {
        ...left,
        ...range,
        operands: [createBinaryNode(spelling, [left.operands[0], right])],
      }
    if (left.precedence === COMPARISON_PRECEDENCE && precedence === COMPARISON_PRECEDENCE)
      throw createFormulaError('chainedComparison', range)
  }
  return { kind: 'call', name, precedence, operands: [left, right], ...range }
}

function listNodes(node: FormulaNode): FormulaNode[] {
  return node.kind === 'call' ? [node, ...node.operands.flatMap(listNodes)] : [node]
}

/** Empty for a formula with a syntax error, which applying its step reports. */
function listFormulaNodes(formula: string | undefined): FormulaNode[] {
  const root = formula === undefined ? undefined : catchUserError(() => parseFormula(formula))
  return !root || root instanceof UserError ? [] : listNodes(root)
}

export function listFormulaColumns(formula: string | undefined): string[] {
  return listFormulaNodes(formula).flatMap((node) => (node.kind === 'column' ? node.name : []))
}

export function findRowCall(formula: string): FormulaNode | undefined {
  return listFormulaNodes(formula).find(
    (node) => node.kind === 'call' && node.name.toLowerCase() === 'row',
  )
}

export interface ValueTest extends TextRange {
  column: string
  /** The condition that the column equals one of the test's constants. */
  condition: string
}

/** Each constant that `formula` compares with a column for equality. */
export function listValueTests(formula: string): ValueTest[] {
  return listFormulaNodes(formula).flatMap((node) => {
    if (node.kind !== 'call' || !/^(?:==|!=|in)$/i.test(node.name)) return []
    const column = node.operands.find((operand) => operand.kind === 'column')
    if (!column) return []
    return node.operands
      .filter(({ kind }) => kind === 'constant')
      .map(({ start, end }) => ({
        start: node.start,
        end: node.end,
        column: column.name,
        condition: `${quoteName(column.name)} == ${formula.slice(start, end)}`,
      }))
  })
}

/** `name` as a formula refers to it. */
export function quoteName(name: string): string {
  const isReserved = /^(?:and|or|not|true|false|null|na)$/i.test(name)
  const isPlain = /^[a-z_\p{Script=Han}][\w\p{Script=Han}]*$/iu.test(name)
  return isPlain && !isReserved ? name : `\`${name.replaceAll('`', '``')}\``
}

export function quoteText(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`
}
