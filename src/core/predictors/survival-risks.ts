// From a survival model's scores to risks, by the complementary log-log link.
import type { Calibration } from './calibration'

export function toCumulativeRisk(logCumulativeHazard: number): number {
  return -Math.expm1(-Math.exp(logCumulativeHazard))
}

/** For each row, the probability of no event by the primary horizon, and of the event. */
export function toHorizonRisks(
  { slope, intercepts }: Calibration,
  scores: Float64Array,
): Float64Array {
  const risks = new Float64Array(scores.length)
  for (let index = 1; index < scores.length; index += 2) {
    risks[index] = toCumulativeRisk(slope * scores[index] + intercepts[1])
    risks[index - 1] = 1 - risks[index]
  }
  return risks
}

/**
 * Row-major risks at the baseline's times. The slope scales a row's hazard as a whole, and
 * `curveScores` give its shape over time where hazards are not proportional.
 */
export function toRiskCurves(
  { slope, baseline }: Required<Pick<Calibration, 'slope' | 'baseline'>>,
  scores: Float64Array,
  curveScores: Float64Array | null,
): Float64Array {
  const { horizon, times, logHazards } = baseline
  const timeCount = times.length
  const horizonIndex = times.indexOf(horizon)
  const curves = new Float64Array((scores.length / 2) * timeCount)
  for (let row = 0, start = 0; start < curves.length; row++, start += timeCount) {
    const curve = curves.subarray(start, start + timeCount)
    for (let index = 0; index < timeCount; index++) {
      const shape = curveScores ? curveScores[start + index] - curveScores[start + horizonIndex] : 0
      curve[index] = toCumulativeRisk(slope * scores[2 * row + 1] + shape + logHazards[index])
    }
    // A recalibrated baseline need not rise with time, but a cumulative risk must.
    for (let index = horizonIndex + 1; index < timeCount; index++)
      curve[index] = Math.max(curve[index], curve[index - 1])
    for (let index = horizonIndex - 1; index >= 0; index--)
      curve[index] = Math.min(curve[index], curve[index + 1])
  }
  return curves
}

/** The columns of row-major `curves` at `horizons`, each of which is one of `times`. */
export function takeHorizonRisks(
  curves: Float64Array,
  times: number[],
  horizons: number[],
): Float64Array {
  const timeIndices = horizons.map((horizon) => times.indexOf(horizon))
  const count = horizons.length
  return new Float64Array((curves.length / times.length) * count).map(
    (_, index) => curves[Math.floor(index / count) * times.length + timeIndices[index % count]],
  )
}
