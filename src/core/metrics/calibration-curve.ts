// The calibration plot of one class against the rest, over the predictions of all repeats.
import { addConfidenceBand } from './calibration-band'
import type { CalibrationCurve } from './evaluation'
import { createSmoother, type WeightedPoint } from './lowess'
import type { PooledPredictions } from './repeats'
import { binRisks, findQuantileCuts, sortRisks, type RiskBin } from './risk-bins'

const CURVE_STEPS = 50
export const SMOOTHED_BINS = 1000
const GROUPS = 10
const HISTOGRAM_BINS = 50

export function computeCalibrationCurve(
  repeats: PooledPredictions[],
  classIndex: number,
  patients: Int32Array,
): CalibrationCurve {
  const risks = sortRisks(repeats, classIndex)
  if (risks.length === 0) return { smoothed: [], grouped: [], distribution: [] }
  const cuts = findQuantileCuts(risks, SMOOTHED_BINS)
  const [points, groups] = [cuts, findQuantileCuts(risks, GROUPS)].map((edges) =>
    binRisks(repeats, classIndex, edges).map(toCalibrationPoint),
  )
  const smooth = createSmoother(points)
  const [lowest, highest] = [points[0].predicted, points[points.length - 1].predicted]
  const smoothed = Array.from({ length: points.length > 1 ? CURVE_STEPS + 1 : 1 }, (_, step) => {
    const predicted = lowest + ((highest - lowest) * step) / CURVE_STEPS
    return { predicted, observed: Math.min(1, Math.max(0, smooth(predicted))) }
  })
  const edges = Array.from({ length: HISTOGRAM_BINS }, (_, bin) => bin / HISTOGRAM_BINS)
  return {
    smoothed: addConfidenceBand(smoothed, { repeats, classIndex, patients, cuts, bins: points }),
    grouped: groups.map(({ predicted, observed }) => ({ predicted, observed })),
    distribution: binRisks(repeats, classIndex, edges).map(({ from, events, others }, bin) => ({
      from,
      to: (bin + 1) / HISTOGRAM_BINS,
      events,
      others,
    })),
  }
}

export function toCalibrationPoint({ events, others, expected }: RiskBin): WeightedPoint {
  const weight = events + others
  return { predicted: expected / weight, observed: events / weight, weight }
}
