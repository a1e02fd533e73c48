// ROC and precision-recall curves, from the rankings that give the AUC and average precision. The
// curves of folds and repeats are averaged vertically, so each area equals the reported metric.
import { sum } from '../numerics/vectors'
import type { Curves } from './evaluation'
import { accumulateWeights, alignFolds, rankAcrossFolds, rankWithinFolds } from './fold-ranking'
import type { PooledPredictions } from './repeats'

/** Vertices closer than this along a curve are merged. */
const RESOLUTION = 0.005

/** From `x` on, a curve is higher by `jump` and steeper by `slope`. */
interface Knot {
  x: number
  jump: number
  slope: number
}

export function computeRocCurve(repeats: PooledPredictions[], classIndex: number): Curves['roc'] {
  const vertices = averageCurves(repeats.map((repeat) => listRocKnots(repeat, classIndex)))
  const roc: Curves['roc'] = []
  let lastLength = -Infinity
  vertices.forEach(([x, y], index) => {
    const [nextX, nextY] = vertices[index + 1] ?? [Infinity, Infinity]
    if (x + y === lastLength || nextX + nextY - lastLength <= RESOLUTION) return
    roc.push({ falsePositiveRate: x, sensitivity: y })
    lastLength = x + y
  })
  return roc
}

/** Each point holds the mean precision since the previous point's recall. */
export function computePrecisionRecallCurve(
  repeats: PooledPredictions[],
  classIndex: number,
): Curves['precisionRecall'] {
  const vertices = averageCurves(repeats.map((repeat) => listPrecisionKnots(repeat, classIndex)))
  const curve: Curves['precisionRecall'] = []
  let [start, area] = [0, 0]
  for (let index = 2; index < vertices.length; index += 2) {
    const [recall, precision] = vertices[index]
    area += precision * (recall - vertices[index - 1][0])
    if (recall - start < RESOLUTION && recall < 1) continue
    curve.push({ recall, precision: Math.min(1, area / (recall - start)) })
    ;[start, area] = [recall, 0]
  }
  return curve
}

/** An event raises the curve by its proportion of all pairs, across the non-events tied with it. */
function listRocKnots(repeat: PooledPredictions, classIndex: number): Knot[] {
  const { events, nonEvents, ...bounds } = rankWithinFolds(repeat, classIndex)
  const cumulative = accumulateWeights(nonEvents, repeat.weights)
  const foldWeights = Array.from(
    events,
    (_, event) => cumulative[bounds.foldEnd[event]] - cumulative[bounds.foldStart[event]],
  )
  const pairs = foldWeights.map((weight, event) => weight * repeat.weights[events[event]])
  const pairTotal = sum(pairs)
  return foldWeights.flatMap((foldWeight, event) => {
    if (foldWeight === 0) return []
    const [from, to] = [bounds.tieStart, bounds.tieEnd].map(
      (bound) => (cumulative[bound[event]] - cumulative[bounds.foldStart[event]]) / foldWeight,
    )
    const rise = pairs[event] / pairTotal
    if (from === to) return [{ x: from, jump: rise, slope: 0 }]
    const slope = rise / (to - from)
    return [
      { x: from, jump: 0, slope },
      { x: to, jump: 0, slope: -slope },
    ]
  })
}

function listPrecisionKnots(repeat: PooledPredictions, classIndex: number): Knot[] {
  const ranking = rankAcrossFolds(repeat, classIndex, alignFolds(repeat, classIndex))
  const truePositives = accumulateWeights(ranking.events, repeat.weights)
  const falsePositives = accumulateWeights(ranking.nonEvents, repeat.weights)
  if (ranking.nonEvents.length === 0) return []
  let previous = 0
  return Array.from(ranking.eventTieEnd, (end, event) => {
    const precision =
      truePositives[end] / (truePositives[end] + falsePositives[ranking.tieEnd[event]])
    const jump = precision - previous
    previous = precision
    return { x: truePositives[event] / truePositives[ranking.events.length], jump, slope: 0 }
  })
}

/** The mean of the non-empty curves on [0, 1]: its left and right limits at each distinct knot. */
function averageCurves(curves: Knot[][]): [x: number, y: number][] {
  const curveCount = curves.filter((knots) => knots.length > 0).length
  if (curveCount === 0) return []
  const ends = [0, 1].map((x) => ({ x, jump: 0, slope: 0 }))
  const knots = [...ends, ...curves.flat()].sort((a, b) => a.x - b.x)
  const vertices: [number, number][] = []
  let [x, total, slope] = [0, 0, 0]
  const addVertex = (): number => vertices.push([x, Math.min(1, total / curveCount)])
  for (let index = 0; index < knots.length;) {
    total += slope * (knots[index].x - x)
    x = knots[index].x
    addVertex()
    for (; knots[index]?.x === x; index++) {
      total += knots[index].jump
      slope += knots[index].slope
    }
    addVertex()
  }
  return vertices
}
