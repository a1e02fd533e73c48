// Finds a predictor that nearly determines a continuous outcome: a copy of it, the same quantity
// on another scale, or its ranges as categories.
import { createMessage, type Message } from '../base/messages'
import { Random } from '../numerics/random'
import {
  computeSortedQuantile,
  createIndices,
  dot,
  findIndices,
  gather,
  groupIndicesByCode,
  mean,
} from '../numerics/vectors'
import type { Feature } from '../table/frame'
import { measureNumericSeparation } from './separation'

const MAX_ROW_COUNT = 5000
/** Few pairs are compared first, and all of them only for a column that reaches `minConcordance`. */
const SCREEN = { pairCount: 64, minConcordance: 0.7 }
const PAIR_COUNT = 4000
/** Between normal variables, a concordance of 0.95 is a correlation of 0.988. */
const MIN_CONCORDANCE = 0.95
/** A shared outlier gives a high correlation too, so the concordance must support it. */
const LINEAR_COPY = { minCorrelation: 0.99, minConcordance: 0.8 }
const MIN_OBSERVED_ROW_COUNT = 20
/** `minMinority`: the proportion of rows outside the largest level. */
const BY_LEVEL = { maxLevelCount: 30, minAuc: 0.98, minMinority: 0.05 }
/** Family-wise error rate over all predictors. */
const FALSE_FLAG_RATE = 0.01

export function createMeasurementCheck(
  measurements: Float64Array,
  predictorCount: number,
): (feature: Feature, values: Float64Array) => Message | null {
  const random = new Random('measurement leakage')
  // In ascending order of the outcome, so that every subset of the rows is sorted too.
  const rows = random
    .shuffle(createIndices(measurements.length))
    .slice(0, MAX_ROW_COUNT)
    .sort((a, b) => measurements[a] - measurements[b])
  const outcome = gather(measurements, rows)

  const separatesLevels = (codes: ArrayLike<number>, levelCount: number): boolean => {
    const byLevel = groupIndicesByCode(codes, levelCount).map((indices) => gather(outcome, indices))
    const largest = Math.max(...byLevel.map(({ length }) => length))
    if (largest > (1 - BY_LEVEL.minMinority) * codes.length) return false
    const { auc, pValue } = measureNumericSeparation(byLevel)
    return auc >= BY_LEVEL.minAuc && pValue * predictorCount < FALSE_FLAG_RATE
  }

  const pairDraws = Float64Array.from({ length: 2 * PAIR_COUNT }, () => random.uniform())
  const followsOutcome = (values: Float64Array): boolean => {
    const observed = findIndices(values.length, (index) => !Number.isNaN(values[index]))
    if (observed.length < MIN_OBSERVED_ROW_COUNT) return false
    const [x, y] = [gather(values, observed), gather(outcome, observed)]
    const screenDraws = pairDraws.subarray(0, 2 * SCREEN.pairCount)
    if (measureConcordance(x, y, screenDraws) < SCREEN.minConcordance) return false
    const concordance = measureConcordance(x, y, pairDraws)
    return (
      concordance >= MIN_CONCORDANCE ||
      (concordance >= LINEAR_COPY.minConcordance &&
        Math.abs(computeCorrelation(x, y)) >= LINEAR_COPY.minCorrelation)
    )
  }

  return ({ name: column }, allValues) => {
    const values = gather(allValues, rows)
    const isMissing = Int32Array.from(values, (value) => Number(Number.isNaN(value)))
    if (separatesLevels(isMissing, 2))
      return createMessage('continuous.audit.missingnessGivesAway', { column })
    const distinct = [...new Set(values)]
    const isLeaking =
      distinct.length <= BY_LEVEL.maxLevelCount &&
      separatesLevels(
        Int32Array.from(values, (value) =>
          distinct.findIndex((other) => Object.is(other, value + 0)),
        ),
        distinct.length,
      )
    if (isLeaking || (distinct.length > 10 && followsOutcome(values)))
      return createMessage('continuous.audit.valueGivesAway', { column })
    return null
  }
}

/** Of the drawn pairs that differ in both `x` and `y`, the larger of the concordant and discordant proportions. */
function measureConcordance(x: Float64Array, y: Float64Array, pairDraws: Float64Array): number {
  let [signSum, comparedCount] = [0, 0]
  for (let draw = 0; draw < pairDraws.length; draw += 2) {
    const a = Math.floor(pairDraws[draw] * x.length)
    const b = Math.floor(pairDraws[draw + 1] * x.length)
    const sign = Math.sign(x[a] - x[b]) * Math.sign(y[a] - y[b])
    signSum += sign
    comparedCount += Math.abs(sign)
  }
  return (1 + Math.abs(signSum) / comparedCount) / 2
}

function computeCorrelation(x: Float64Array, y: Float64Array): number {
  const [a, b] = [x, y].map((values) => {
    const centre = mean(values)
    return values.map((value) => value - centre)
  })
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))
}

/** The rows in each third of the outcome's distribution. */
export function groupRowsByTertile(measurements: Float64Array): Int32Array[] {
  const sorted = measurements.toSorted()
  const [first, second] = [1 / 3, 2 / 3].map((p) => computeSortedQuantile(sorted, p))
  const codes = measurements.map((value) => Number(value > first) + Number(value > second))
  return groupIndicesByCode(codes, 3)
}
