// band(x, 20, 50) cuts at numbers; band(x, "<=20", "20-50", ">50") takes the bands by their names.
import { parseInterval, type Interval } from '../../scales/numbered-scales'
import {
  convertExpression,
  liftFunction,
  type Call,
  type Expression,
  type FormulaFunction,
} from './expression'
import { createFormulaError } from './parse'
import { snapToAny } from './tolerance'

interface Band extends Interval {
  name: string
}

function readCutPoints(call: Call, operands: Expression[]): Band[] {
  const cuts = operands.map((cut) => Number(convertExpression(cut, 'number', call).evaluate(0)))
  return [-Infinity, ...cuts].map((low, index) => {
    const high = cuts[index] ?? Infinity
    const name = index === 0 ? `<${high}` : high === Infinity ? `≥${low}` : `${low}-<${high}`
    return { name, low, high, includesLow: true, includesHigh: false }
  })
}

function readNamedBand(operand: Expression): Band {
  const name = String(operand.evaluate(0))
  const interval = parseInterval(name)
  if (!interval) throw createFormulaError('notABand', operand, { name })
  return { ...interval, name }
}

function contains({ low, high, includesLow, includesHigh }: Band, value: number): boolean {
  return (
    (value > low || (value === low && includesLow)) &&
    (value < high || (value === high && includesHigh))
  )
}

/** NaN outside every band. */
function createBandLookup(bands: Band[]): (value: number) => string | number {
  // An edge that two names share, as 40 in 20-40 and 40-60, follows the open-ended bands.
  const [first, last] = [bands[0], bands[bands.length - 1]]
  const isRightClosed =
    first.low === -Infinity ? first.includesHigh : last.high === Infinity && !last.includesLow
  const searchOrder = isRightClosed ? bands : bands.toReversed()
  // 39.5 lies in 20-39 where the next band starts at 40, as an age in completed years does.
  const findBeforeGap = (value: number): Band | undefined =>
    bands.find(({ high }, index) => {
      const nextLow = bands[index + 1]?.low
      return value > high && value < nextLow && nextLow - high <= 1
    })
  const edges = bands.flatMap(({ low, high }) => [low, high]).filter(Number.isFinite)
  return (computed) => {
    const value = snapToAny(computed, edges)
    return (searchOrder.find((band) => contains(band, value)) ?? findBeforeGap(value))?.name ?? NaN
  }
}

export const band: FormulaFunction = {
  arity: [2, Infinity],
  compile(call) {
    const [measurement, ...edges] = call.operands
    const variable = edges.find(({ isConstant, type }) => !isConstant || type === 'missing')
    if (variable) throw createFormulaError('bandOrder', variable)
    const bands = edges[0].type === 'text' ? edges.map(readNamedBand) : readCutPoints(call, edges)
    const isAscending = bands.every(
      ({ low, high, includesHigh }, index) =>
        (low < high || includesHigh) && (index === 0 || low >= bands[index - 1].high),
    )
    if (!isAscending) throw createFormulaError('bandOrder', call.node)
    const operands = [convertExpression(measurement, 'number', call)]
    return {
      type: 'text',
      levels: bands.map(({ name }) => name),
      isOrdered: true,
      evaluate: liftFunction(operands, createBandLookup(bands), call),
    }
  },
}
