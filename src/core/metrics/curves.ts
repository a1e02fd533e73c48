// ROC, precision-recall, decision and clinical impact curves of one class against the rest. Net
// benefit is that of Vickers and Elkin (Medical Decision Making, 2006).
import { computeCalibrationCurve } from './calibration-curve'
import type { Curves, ThresholdRow } from './evaluation'
import { computeTreatmentBenefit } from './definitions/net-benefit'
import { computePrecisionRecallCurve, computeRocCurve } from './rank-curves'
import type { PooledPredictions } from './repeats'
import { binRisks, type RiskBin } from './risk-bins'

/** Steps of 0.001 up to 0.02, for rare outcomes, and then of 0.01. */
const THRESHOLDS = Array.from({ length: 991 }, (_, step) => step)
  .filter((step) => step < 20 || step % 10 === 0)
  .map((step) => step / 1000)

export function computeCurves(
  repeats: PooledPredictions[],
  classIndex: number,
  patients: Int32Array,
): Curves & { prevalence: number } {
  const [treatAllRow, ...thresholds] = buildThresholdRows(binRisks(repeats, classIndex, THRESHOLDS))
  return {
    prevalence: treatAllRow.truePositives / 1000,
    roc: computeRocCurve(repeats, classIndex),
    precisionRecall: computePrecisionRecallCurve(repeats, classIndex),
    calibration: computeCalibrationCurve(repeats, classIndex, patients),
    thresholds,
  }
}

function buildThresholdRows(bins: RiskBin[]): ThresholdRow[] {
  const accumulateCounts = (side: 'events' | 'others', ordered: RiskBin[]): number[] => {
    let total = 0
    return [0, ...ordered.map((bin) => (total += bin[side]))]
  }
  // Summed from each end, so that an empty cell is exactly 0.
  const [falseNegatives, trueNegatives] = [
    accumulateCounts('events', bins),
    accumulateCounts('others', bins),
  ]
  const truePositives = accumulateCounts('events', bins.toReversed()).reverse()
  const falsePositives = accumulateCounts('others', bins.toReversed()).reverse()
  const computeProportion = (part: number, rest: number): number | null =>
    part + rest > 0 ? part / (part + rest) : null

  return bins.map(({ from: threshold }, index) => ({
    threshold,
    sensitivity: computeProportion(truePositives[index], falseNegatives[index]),
    specificity: computeProportion(trueNegatives[index], falsePositives[index]),
    ppv: computeProportion(truePositives[index], falsePositives[index]),
    npv: computeProportion(trueNegatives[index], falseNegatives[index]),
    truePositives: 1000 * truePositives[index],
    falsePositives: 1000 * falsePositives[index],
    falseNegatives: 1000 * falseNegatives[index],
    trueNegatives: 1000 * trueNegatives[index],
    flagged: 1000 * (truePositives[index] + falsePositives[index]),
    netBenefit:
      truePositives[index] + falsePositives[index] * computeTreatmentBenefit(0, threshold),
    treatAll: truePositives[0] + falsePositives[0] * computeTreatmentBenefit(0, threshold),
  }))
}
