// Logistic calibration (Platt 1999) for any number of classes: risks = softmax(slope · score + a),
// with one slope and an intercept a class, so that mean risks equal the class proportions.
import { inverse, type Matrix } from 'ml-matrix'
import { dot, sum, sumByCode, countByCode } from '../../numerics/vectors'
import { applyCalibration, type Calibration } from '../../predictors/calibration'
import { minimizeByNewton, type Derivatives } from '../../numerics/newton'
import { computePositiveSlope } from '../positive-slope'

/** Limits on the expected decrease in the loss, per row: at convergence, and at a stall. */
const TOLERANCE = 1e-8
const STALL_TOLERANCE = 1e-4
/** Added to each risk, to keep its logarithm finite. */
const RISK_FLOOR = 1e-300
const RIDGE = 1e-9

export function createIdentityCalibration(classCount: number): Calibration {
  return { slope: 1, intercepts: new Array<number>(classCount).fill(0) }
}

/** Predicts the class proportions for every row, regardless of its scores. */
export function fitClassPriors(
  outcome: Int32Array,
  classCount: number,
  weights: Float64Array | null = null,
): Calibration {
  const counts = sumByCode(outcome, classCount, weights)
  return { slope: 0, intercepts: Array.from(counts, (count) => Math.log(Math.max(count, 0.5))) }
}

/**
 * By maximum likelihood. `scores` must come from fits that never saw the row's patient. `weights`
 * may have any scale, and a row with weight 0 is ignored.
 */
export function fitCalibration(
  scores: Float64Array,
  outcome: Int32Array,
  classCount: number,
  weights: Float64Array | null = null,
): Calibration {
  const sample = createSample(scores, outcome, classCount, weights)
  return minimizeLoss(sample, fitClassPriors(outcome, classCount, sample.weights), 0).calibration
}

/** As `fitCalibration`, for a model whose scores are known to increase with the risk. */
export function fitPositiveSlopeCalibration(
  scores: Float64Array,
  outcome: Int32Array,
  classCount: number,
  weights: Float64Array | null = null,
): Calibration {
  const sample = createSample(scores, outcome, classCount, weights)
  const start = fitClassPriors(outcome, classCount, sample.weights)
  const { calibration, hessian } = minimizeLoss(sample, start, 0)
  const slope = computePositiveSlope(calibration.slope, Math.sqrt(inverse(hessian).get(0, 0)))
  if (slope === calibration.slope) return calibration
  return minimizeLoss(sample, { ...calibration, slope }, 1).calibration
}

interface Sample {
  scores: Float64Array
  targets: Float64Array
  /** They sum to Kish's effective sample size, so that the Hessian gives standard errors. */
  weights: Float64Array | null
}

function createSample(
  scores: Float64Array,
  outcome: Int32Array,
  classCount: number,
  weights: Float64Array | null,
): Sample {
  const counts = countByCode(
    weights ? outcome.filter((_, row) => weights[row] > 0) : outcome,
    classCount,
  )
  const scale = weights ? sum(weights) / dot(weights, weights) : 1
  return {
    scores,
    targets: createSmoothedTargets(outcome, counts),
    weights: weights && weights.map((weight) => weight * scale),
  }
}

/** Newton's method. The first `fixedCount` of (slope, intercepts) keep their initial values. */
function minimizeLoss(
  sample: Sample,
  start: Calibration,
  fixedCount: 0 | 1,
): { calibration: Calibration; hessian: Matrix } {
  const classCount = start.intercepts.length
  const rowCount = sample.scores.length / classCount
  const initial = Float64Array.of(start.slope, ...start.intercepts.slice(1))
  const toCalibration = (freeParameters: Float64Array): Calibration => {
    const [slope, ...intercepts] = [...initial.subarray(0, fixedCount), ...freeParameters]
    return { slope, intercepts: [start.intercepts[0], ...intercepts] }
  }
  const { status, parameters, point, hessian, expectedDecrease } = minimizeByNewton(
    {
      evaluate: (freeParameters) => evaluateCalibration(sample, toCalibration(freeParameters)),
      differentiate: ({ risks }) => computeDerivatives(sample, risks, classCount, fixedCount),
      tolerance: TOLERANCE * rowCount,
    },
    initial.slice(fixedCount),
  )
  // The loss is convex, so a stall far from the optimum means that the derivatives are wrong. They
  // do not describe it where a score is infinite, or a risk has underflowed to `RISK_FLOOR`.
  if (
    status === 'stalled' &&
    !(expectedDecrease < STALL_TOLERANCE * rowCount) &&
    sample.scores.every(Number.isFinite) &&
    !point.risks.some((risk) => risk < RISK_FLOOR)
  )
    throw new Error(
      `minimizeLoss: the line search rejected every step, with expectedDecrease ${expectedDecrease}.`,
    )
  return { calibration: toCalibration(parameters), hessian }
}

function evaluateCalibration(
  { scores, targets, weights }: Sample,
  calibration: Calibration,
): Point {
  const classCount = calibration.intercepts.length
  const risks = applyCalibration(calibration, scores)
  let loss = 0
  for (let row = 0, index = 0; index < risks.length; row++) {
    const weight = weights ? weights[row] : 1
    for (let k = 0; k < classCount; k++, index++)
      loss -= weight * targets[index] * Math.log(risks[index] + RISK_FLOOR)
  }
  return { risks, loss }
}

interface Point {
  risks: Float64Array
  loss: number
}

/**
 * Platt's guard against separable scores: targets are smoothed by about one row per class.
 * That mass is split equally among the other classes, so class totals change little.
 */
function createSmoothedTargets(outcome: Int32Array, counts: Int32Array): Float64Array {
  const classCount = counts.length
  const targets = new Float64Array(outcome.length * classCount)
  outcome.forEach((label, row) => {
    const smoothing = 1 / (counts[label] + 2)
    targets.fill(smoothing / (classCount - 1), row * classCount, (row + 1) * classCount)
    targets[row * classCount + label] = 1 - smoothing
  })
  return targets
}

/** With respect to the slope and each intercept but the first, omitting the first `fixedCount`. */
function computeDerivatives(
  { scores, targets, weights }: Sample,
  risks: Float64Array,
  classCount: number,
  fixedCount: number,
): Derivatives {
  const gradient = new Float64Array(classCount)
  const hessian = Array.from({ length: classCount }, () => new Float64Array(classCount))
  for (let start = 0; start < scores.length; start += classCount) {
    const weight = weights ? weights[start / classCount] : 1
    let expected = 0
    for (let k = 0; k < classCount; k++) expected += risks[start + k] * scores[start + k]
    for (let k = 0; k < classCount; k++) {
      const weightedRisk = weight * risks[start + k]
      const residual = weight * targets[start + k] - weightedRisk
      const deviation = scores[start + k] - expected
      gradient[0] += residual * deviation
      hessian[0][0] += weightedRisk * deviation * deviation
      if (k === 0) continue
      gradient[k] += residual
      hessian[k][0] += weightedRisk * deviation
      hessian[k][k] += weightedRisk
      for (let other = 1; other <= k; other++)
        hessian[k][other] -= weightedRisk * risks[start + other]
    }
  }
  for (let k = 0; k < classCount; k++) {
    hessian[k][k] += RIDGE * (1 + hessian[k][k])
    for (let other = 0; other < k; other++) hessian[other][k] = hessian[k][other]
  }
  return {
    negativeGradient: gradient.subarray(fixedCount),
    hessian: hessian.slice(fixedCount).map((row) => row.subarray(fixedCount)),
  }
}
