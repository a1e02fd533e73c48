// Fits risks = softmax(slope · ln risk + intercept), with the slope held at 1 or estimated
// (Steyerberg et al. 2004).
import type { GroundTruth } from '../metrics/evaluation'
import { sumByCode } from '../numerics/vectors'
import { createIdentityCalibration, fitCalibration } from '../outcomes/classification/calibration'
import { applyCalibration, type Calibration } from '../predictors/calibration'
import { adjustInterceptForPrevalence } from '../outcomes/classification/post-processing'
import { computeCensoringWeights } from '../table/censoring'
import type { Recalibration } from '../model/requests'

const MAX_STEPS = 1000
const TOLERANCE = 1e-10

export function toLogRisks(risks: Float64Array): Float64Array {
  return risks.map((risk) => Math.log(Math.max(risk, Number.MIN_VALUE)))
}

/** `scores` are the logarithms of the risks. The censoring curve is that of these rows alone. */
export function fitUpdate(
  method: Recalibration,
  scores: Float64Array,
  labels: Pick<GroundTruth, 'outcome' | 'classCount' | 'truePrevalence' | 'followUp'>,
): Calibration {
  const { outcome, classCount, truePrevalence, followUp } = labels
  const weights = followUp ? computeCensoringWeights(followUp, outcome) : null
  const fit = method === 'intercept' ? fitIntercepts : fitCalibration
  const update = fit(scores, outcome, classCount, weights)
  return truePrevalence === null
    ? update
    : adjustInterceptForPrevalence(update, outcome, truePrevalence)
}

/** Iterative scaling: each intercept moves by ln(observed ÷ expected) until the two agree. */
export function fitIntercepts(
  scores: Float64Array,
  outcome: Int32Array,
  classCount: number,
  weights: Float64Array | null,
): Calibration {
  const observed = sumByCode(outcome, classCount, weights)
  const update = createIdentityCalibration(classCount)
  for (let step = 0; step < MAX_STEPS; step++) {
    const expected = new Float64Array(classCount).fill(Number.EPSILON)
    applyCalibration(update, scores).forEach((risk, index) => {
      expected[index % classCount] += risk * (weights?.[Math.floor(index / classCount)] ?? 1)
    })
    const increments = expected.map((count, k) => Math.log(Math.max(observed[k], 0.5) / count))
    increments.forEach((increment, k) => (update.intercepts[k] += increment))
    if (increments.every((increment) => Math.abs(increment - increments[0]) < TOLERANCE)) break
  }
  return update
}
