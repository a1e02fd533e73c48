// The integrated calibration index and E90: the mean and the 90th percentile of the distance between
// the smoothed calibration curve and the diagonal (Austin and Steyerberg, Statistics in Medicine,
// 2019). Sampling noise makes both positive even for correct risks, so a percentile interval could
// never contain 0: the lower limit is the estimate less the 97.5th percentile of the noise alone.
import { createMessage } from '../base/messages'
import { argSortDescending, dot, computeSortedQuantile, sum } from '../numerics/vectors'
import { SMOOTHED_BINS, toCalibrationPoint } from './calibration-curve'
import type { Estimate } from './evaluation'
import { createEstimate, createUndefinedEstimate } from './intervals'
import { computeKernel, createSmoother, type WeightedPoint } from './lowess'
import type { PooledPredictions } from './repeats'
import type { Resamples } from './resamples'
import { binRisks, findQuantileCuts, findLastAtOrBelow, sortRisks } from './risk-bins'

/** The curve is interpolated within this proportion of the range of risks, as in R's `lowess`. */
const INTERPOLATION_WIDTH = 0.01
/** Resampling uses a coarser curve than the estimate. */
const RESAMPLED_BINS = 40
const MAX_RESAMPLES = 400

export type CurveEstimates = Record<'ici' | 'e90', Estimate>

/** Of the curve's signed distances from the diagonal, and the proportion of predictions at each. */
type Summary = (errors: Float64Array, weights: Float64Array) => number

const computeIci: Summary = (errors, weights) => dot(errors.map(Math.abs), weights)

const computeE90: Summary = (errors, weights) => {
  const distances = errors.map(Math.abs)
  const order = argSortDescending(distances)
  let index = 0
  for (let tail = weights[order[0]]; tail < 0.1 + 1e-9;) tail += weights[order[++index]]
  return distances[order[index]]
}

export function estimateCalibrationError(
  repeats: PooledPredictions[],
  classIndex: number,
  resamples: Resamples,
): CurveEstimates {
  const risks = sortRisks(repeats, classIndex)
  const cuts = findQuantileCuts(risks, RESAMPLED_BINS)
  const [points, bins] = [findQuantileCuts(risks, SMOOTHED_BINS), cuts].map((edges) =>
    binRisks(repeats, classIndex, edges).map(toCalibrationPoint),
  )
  if (
    !points.some(({ observed }) => observed > 0) ||
    !points.some(({ observed }) => observed < 1)
  ) {
    const reason = createMessage(
      `metrics.undefined.${points.length > 0 ? 'oneOutcome' : 'noFollowUp'}`,
    )
    return { ici: createUndefinedEstimate(reason), e90: createUndefinedEstimate(reason) }
  }
  const [errors, binErrors] = [points, bins].map(computeErrors)
  const [weights, binWeights] = [points, bins].map((list) =>
    Float64Array.from(list, ({ weight }) => weight),
  )
  const noises = resampleNoise(repeats, classIndex, resamples, { cuts, bins })
  const resampledErrors = noises.map((noise) => noise.map((value, bin) => value + binErrors[bin]))

  const estimateSummary = (summarize: Summary): Estimate => {
    const getQuantile = (curves: Float64Array[]): number =>
      computeSortedQuantile(
        Float64Array.from(curves, (curve) => summarize(curve, binWeights)).sort(),
        0.975,
      )
    const value = summarize(errors, weights)
    const margin = getQuantile(resampledErrors) - summarize(binErrors, binWeights)
    const low = Math.max(0, value - getQuantile(noises))
    return createEstimate(value, { low, high: Math.min(1, value + margin), method: 'curve' })
  }
  return { ici: estimateSummary(computeIci), e90: estimateSummary(computeE90) }
}

/** The smoothed observed risk less the predicted risk, at each point. */
function computeErrors(points: WeightedPoint[]): Float64Array {
  const smooth = createSmoother(points)
  const risks = points.map(({ predicted }) => predicted)
  const width = INTERPOLATION_WIDTH * (risks[risks.length - 1] - risks[0])
  const errors = new Float64Array(points.length)
  errors[0] = smooth(risks[0]) - risks[0]
  for (let start = 0; start < points.length - 1;) {
    const end = Math.max(start + 1, findLastAtOrBelow(risks, risks[start] + width))
    errors[end] = smooth(risks[end]) - risks[end]
    for (let index = start + 1; index < end; index++) {
      const fraction = (risks[index] - risks[start]) / (risks[end] - risks[start]) || 0
      errors[index] = errors[start] + fraction * (errors[end] - errors[start])
    }
    start = end
  }
  return errors
}

/** The change in the curve at each bin, in each resample. The smoother is linear in the outcomes. */
function resampleNoise(
  repeats: PooledPredictions[],
  classIndex: number,
  { unitOfRow, fullSample, draws }: Resamples,
  { cuts, bins }: { cuts: number[]; bins: WeightedPoint[] },
): Float64Array[] {
  const binCount = bins.length
  const totalWeight = sum(repeats.map(({ weights }) => sum(weights)))
  // A cell is one unit in one bin.
  const residuals = new Map<number, number>()
  let [observedVariance, predictedVariance] = [0, 0]
  for (const { rows, risks, outcome, weights } of repeats)
    risks[classIndex].forEach((risk, entry) => {
      const bin = findLastAtOrBelow(cuts, risk)
      const cell = unitOfRow[rows[entry]] * binCount + bin
      const residual = Number(outcome[entry] === classIndex) - risk
      const proportion = weights[entry] / (totalWeight * bins[bin].weight)
      residuals.set(cell, (residuals.get(cell) ?? 0) + proportion * residual)
      observedVariance += (weights[entry] * residual) ** 2
      predictedVariance += weights[entry] ** 2 * risk * (1 - risk)
    })
  // A sample that has few events by chance understates the noise that correct risks would give.
  const scale = Math.sqrt(Math.max(1, predictedVariance / observedVariance || 1))
  const cells = Int32Array.from(residuals.keys())
  const cellUnits = cells.map((cell) => cell / binCount)
  const cellBins = cells.map((cell) => cell % binCount)
  const cellResiduals = Float64Array.from(residuals.values(), (residual) => scale * residual)

  const kernels = bins.map(({ predicted }) => computeKernel(bins, predicted))
  return draws.slice(0, MAX_RESAMPLES).map((draw) => {
    const changes = new Float64Array(binCount)
    for (let cell = 0; cell < cells.length; cell++) {
      const unit = cellUnits[cell]
      changes[cellBins[cell]] += (draw[unit] - fullSample[unit]) * cellResiduals[cell]
    }
    return changes.map((_, bin) => dot(kernels[bin], changes))
  })
}
