// A pointwise 95% band for the smoothed calibration curve. The smoother is a weighted sum of
// outcomes, so it has a sandwich variance clustered by patient (Liang and Zeger, Biometrika, 1986).
// Where events are too few for that, Wilson's interval at Kish's effective sample size widens it.
import { NORMAL_975 } from '../numerics/normal'
import { dot, sum } from '../numerics/vectors'
import { computeWilsonInterval } from '../numerics/wilson'
import type { CalibrationPoint } from './evaluation'
import { computeKernel, type WeightedPoint } from './lowess'
import type { PooledPredictions } from './repeats'
import { findLastAtOrBelow } from './risk-bins'

interface BinnedPredictions {
  repeats: PooledPredictions[]
  classIndex: number
  /** Each cohort row's patient. */
  patients: Int32Array
  cuts: number[]
  /** One for each of `cuts`. */
  bins: WeightedPoint[]
}

/** `curve` ascends in predicted risk. */
export function addConfidenceBand(
  curve: CalibrationPoint[],
  { repeats, classIndex, patients, cuts, bins }: BinnedPredictions,
): CalibrationPoint[] {
  const totalWeight = sum(repeats.map(({ weights }) => sum(weights)))
  const curveRisks = curve.map(({ predicted }) => predicted)
  const fitted = bins.map(
    ({ predicted }) => curve[findLastAtOrBelow(curveRisks, predicted)].observed,
  )
  const entryBins = repeats.map(({ risks }) =>
    Int32Array.from(risks[classIndex], (risk) => findLastAtOrBelow(cuts, risk)),
  )
  const rowCoefficients = new Float64Array(patients.length)
  const patientScores = new Float64Array(1 + patients.reduce((max, id) => Math.max(max, id), 0))
  // Wilson's interval assumes that the number of events was not fixed by design.
  const isCaseControl = repeats[0].prevalenceWeights !== null
  return curve.map(({ predicted, observed }) => {
    const kernel = computeKernel(bins, predicted).map(
      (coefficient, bin) => coefficient / (totalWeight * bins[bin].weight),
    )
    rowCoefficients.fill(0)
    patientScores.fill(0)
    for (const [repeat, { rows, outcome, weights }] of repeats.entries()) {
      const binOfEntry = entryBins[repeat]
      for (let entry = 0; entry < rows.length; entry++) {
        const bin = binOfEntry[entry]
        const coefficient = kernel[bin] * weights[entry]
        const residual = (outcome[entry] === classIndex ? 1 : 0) - fitted[bin]
        rowCoefficients[rows[entry]] += coefficient
        patientScores[patients[rows[entry]]] += coefficient * residual
      }
    }
    const margin = NORMAL_975 * Math.sqrt(dot(patientScores, patientScores))
    const wilson = isCaseControl
      ? { low: observed, high: observed }
      : computeWilsonInterval(observed, 1 / dot(rowCoefficients, rowCoefficients))
    return {
      predicted,
      observed,
      low: Math.max(0, Math.min(observed - margin, wilson.low)),
      high: Math.min(1, Math.max(observed + margin, wilson.high)),
    }
  })
}
