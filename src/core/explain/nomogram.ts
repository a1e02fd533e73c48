// A nomogram (Harrell, Regression Modeling Strategies, section 5.4). Each effect is a scale of
// points, 0 where it is lowest in the development range; the strongest effect reaches 100.
import { sum } from '../numerics/vectors'
import {
  evaluateEffect,
  findStep,
  type AdditiveModel,
  type Condition,
  type Effect,
} from './effects'
import { findRoundestNumber, createRoundTicks } from '../numerics/round-numbers'
import type { Output } from './outputs'

export const FULL_SCALE = 100
const GRID_SIZE = 400
/** In points. */
const TICK_SPACING = 6
const STANDARD_RISK_TICKS = [
  0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99,
  0.995, 0.999,
]

const RISK_LIMITS = [STANDARD_RISK_TICKS[0], STANDARD_RISK_TICKS[STANDARD_RISK_TICKS.length - 1]]

export interface ValueTick {
  value: number
  points: number
  /** Winsorising gives all values below, or above, the same points. */
  openEnd: 'below' | 'above' | null
}

export type NomogramAxis = { predictor: string } & (
  | { groups: { condition: Condition; points: number }[] }
  /** One list of ticks per monotonic segment of the curve. Values ascend. */
  | { segments: ValueTick[][] }
)

export interface OutputAxis extends Pick<Output, 'time' | 'isRisk'> {
  /** Ascending. The first and the last are the axis's ends. */
  ticks: { prediction: number; total: number }[]
}

export interface Nomogram {
  axes: NomogramAxis[]
  /** The linear predictor is `base` plus `scorePerPoint` times the total points. */
  base: number
  scorePerPoint: number
  /** The displayed range of total points. */
  totalRange: { low: number; high: number }
  /** By ascending time. */
  outputAxes: OutputAxis[]
}

export function buildNomogram({ intercepts, effects }: AdditiveModel, outputs: Output[]): Nomogram {
  const curves = effects.map((effect) => {
    const cells = effect.groups?.map(({ example }) => example) ?? createGrid(effect)
    const scores = evaluateEffect(effect, cells)
    const minScore = Math.min(...scores)
    return { effect, cells, scores, minScore, span: Math.max(...scores) - minScore }
  })
  const spans = curves.map(({ span }) => span)
  const scorePerPoint = Math.max(...spans) / FULL_SCALE
  const base = intercepts[intercepts.length - 1] + sum(curves.map(({ minScore }) => minScore))

  const axes = curves.map(({ effect, cells, scores, minScore }): NomogramAxis => {
    const predictor = effect.predictor.name
    const getPoints = (cell: number): number =>
      (evaluateEffect(effect, [cell])[0] - minScore) / scorePerPoint
    const groups = effect.groups?.map(({ condition, example }) => ({
      condition,
      points: getPoints(example),
    }))
    if (groups) return { predictor, groups }
    const endpoints = findTurningPoints(cells, scores)
    const segments = endpoints
      .slice(1)
      .map((end, index) => createValueTicks(effect, endpoints[index], end, getPoints))
    return { predictor, segments }
  })

  const getTotal = (output: Output, prediction: number): number =>
    (output.toLinearPredictor(prediction) - base) / scorePerPoint
  // A risk axis is of no use beyond the standard ticks.
  const limits = outputs.map((output) =>
    output.isRisk ? RISK_LIMITS.map((risk) => getTotal(output, risk)) : [-Infinity, Infinity],
  )
  const maxTotal = sum(spans) / scorePerPoint
  const low = Math.min(Math.max(0, Math.min(...limits.flat())), maxTotal - FULL_SCALE)
  const high = Math.max(Math.min(maxTotal, Math.max(...limits.flat())), low + FULL_SCALE)
  const outputAxes = outputs.map((output, index): OutputAxis => {
    const { time, isRisk } = output
    const clipped = [Math.max(low, limits[index][0]), Math.min(high, limits[index][1])]
    const [first, last] = (
      outputs.length > 1 && clipped[0] < clipped[1] ? clipped : [low, high]
    ).map((total) => ({ total, prediction: output.toPrediction(base + scorePerPoint * total) }))
    const innerTicks = listOutputTicks(first.prediction, last.prediction, isRisk).map(
      (prediction) => ({ prediction, total: getTotal(output, prediction) }),
    )
    return { time, isRisk, ticks: [first, ...innerTicks, last] }
  })
  outputAxes.sort((a, b) => (a.time ?? 0) - (b.time ?? 0))
  return { axes, base, scorePerPoint, totalRange: { low, high }, outputAxes }
}

/** Uses evenly spaced ticks unless four `STANDARD_RISK_TICKS` are in range. */
function listOutputTicks(min: number, max: number, isRisk: boolean): number[] {
  const standardTicks = STANDARD_RISK_TICKS.filter((risk) => isRisk && risk > min && risk < max)
  return standardTicks.length >= 4 ? standardTicks : createRoundTicks(min, max, 10)
}

function createGrid({ predictor, terms }: Effect): number[] {
  const limits = findStep(terms[0].steps, 'winsorise')
  const low = limits?.low ?? predictor.range?.min ?? 0
  const high = limits?.high ?? predictor.range?.max ?? 0
  // A log-transformed predictor gets a geometric grid, to resolve its low values.
  const shift = findStep(terms[0].steps, 'log')?.shift
  const interpolateValue = (proportion: number): number =>
    shift === undefined
      ? low + proportion * (high - low)
      : (low + shift) * ((high + shift) / (low + shift)) ** proportion - shift
  return [
    low,
    ...Array.from({ length: GRID_SIZE - 1 }, (_, index) =>
      interpolateValue((index + 1) / GRID_SIZE),
    ),
    high,
  ]
}

/** Includes both endpoints of `cells`. */
function findTurningPoints(cells: number[], scores: Float64Array): number[] {
  const turningPoints = [cells[0]]
  let direction = 0
  for (let index = 1; index < cells.length; index++) {
    const next = Math.sign(scores[index] - scores[index - 1])
    if (next * direction < 0) turningPoints.push(findRoundestNumber(cells[index - 2], cells[index]))
    direction = next || direction
  }
  return [...turningPoints, cells[cells.length - 1]]
}

function createValueTicks(
  { predictor: { range }, terms }: Effect,
  start: number,
  end: number,
  getPoints: (value: number) => number,
): ValueTick[] {
  const isCount = range && [range.min, range.median, range.max].every(Number.isInteger)
  // Subdivides an interval recursively while the curve is nonlinear within it.
  const listInnerTicks = (low: number, high: number, depth: number): number[] => {
    const [from, middle, to] = [low, (low + high) / 2, high].map(getPoints)
    const isNonlinear = Math.abs(middle - (from + to) / 2) > TICK_SPACING / 20
    if (depth > 0 && (!isNonlinear || depth > 4)) return []
    const intervalCount = Math.max(Math.abs(to - from) / TICK_SPACING, isNonlinear ? 3 : 1)
    const ticks = createRoundTicks(low, high, intervalCount, isCount ? 1 : 0).filter(
      (x) => x > low && x < high,
    )
    if (ticks.length === 0) return []
    const limits = [low, ...ticks, high]
    return limits
      .slice(1)
      .flatMap((limit, index) => [...listInnerTicks(limits[index], limit, depth + 1), limit])
      .slice(0, -1)
  }
  const limits = findStep(terms[0].steps, 'winsorise')
  return [start, ...listInnerTicks(start, end, 0), end].map((value) => ({
    value,
    points: getPoints(value),
    openEnd: value === limits?.low ? 'below' : value === limits?.high ? 'above' : null,
  }))
}
