// The smallest sample for a continuous outcome, by Riley et al. (Statistics in Medicine, 2019, part I).
import { findCriticalValue } from '../../metrics/intervals'
import { MARGIN, TARGET_SHRINKAGE, toSampleSize, type SampleSize } from '../../metrics/sample-size'
import { mean, standardDeviation } from '../../numerics/vectors'
import { getMeasurements, type RowLabels } from '../../table/frame'

const ASSUMED_ADJUSTED_R2 = 0.15
/** Residual degrees of freedom, plus 1, that give the residual standard deviation within 10%. */
const MIN_SIZE_FOR_DEVIATION = 234
const MAX_RELATIVE_MEAN_ERROR = 0.1

export function computeContinuousSampleSize(labels: RowLabels, parameterCount: number): SampleSize {
  const values = getMeasurements(labels)
  const unexplained = 1 - ASSUMED_ADJUSTED_R2
  const computeShrinkage = (size: number): number => {
    const apparentUnexplained = (unexplained * (size - parameterCount - 1)) / (size - 1)
    return 1 + (parameterCount - 2) / (size * Math.log(apparentUnexplained))
  }
  // An error relative to the mean has no meaning for an outcome of both signs, such as a change.
  const hasBothSigns = values.some((value) => value < 0) && values.some((value) => value > 0)
  const variation = hasBothSigns ? 0 : standardDeviation(values) / Math.abs(mean(values)) || 0
  const computeMeanError = (size: number): number =>
    findCriticalValue(size - parameterCount - 1) * variation * Math.sqrt(unexplained / size)
  const criteria = {
    shrinkage: findMinimumSize(
      parameterCount + 2,
      (size) => size > 2 * parameterCount && computeShrinkage(size) >= TARGET_SHRINKAGE,
    ),
    optimism: Math.ceil(1 + (parameterCount * unexplained) / MARGIN),
    precision: findMinimumSize(
      MIN_SIZE_FOR_DEVIATION + parameterCount,
      (size) => computeMeanError(size) <= MAX_RELATIVE_MEAN_ERROR,
    ),
  }
  const patientCount = new Set(labels.patients).size
  return toSampleSize(criteria, patientCount, patientCount, parameterCount)
}

/** By bisection. `isSufficient` must hold for every size from some size on. */
function findMinimumSize(lowerBound: number, isSufficient: (size: number) => boolean): number {
  let [low, high] = [lowerBound, lowerBound]
  while (!isSufficient(high)) [low, high] = [high + 1, 2 * high]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (isSufficient(middle)) high = middle
    else low = middle + 1
  }
  return high
}
