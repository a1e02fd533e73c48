// The studentized bootstrap of a mean (Efron and Tibshirani, An Introduction to the Bootstrap, 1993,
// chapter 12). For a skewed quantity such as a squared error, the percentile interval ends too low.
import { computeSortedQuantile, dot, gather } from '../numerics/vectors'
import type { Interval } from './intervals'
import type { PooledPredictions } from './repeats'
import { sumByUnit, type Resamples } from './resamples'

/** For the mean of `values`, which are not negative and have an entry for each prediction. */
export function computeStudentizedInterval(
  predictions: PooledPredictions,
  values: Float64Array,
  { unitOfRow, fullSample, draws }: Resamples,
): Interval {
  const units = { unitOfEntry: gather(unitOfRow, predictions.rows), count: fullSample.length }
  const totals = sumByUnit(predictions, units, (entry) => values[entry])
  const sizes = sumByUnit(predictions, units, () => 1)
  const estimateMean = (unitWeights: Float64Array): { value: number; error: number } => {
    const size = dot(sizes, unitWeights)
    const value = dot(totals, unitWeights) / size
    let squares = 0
    for (let unit = 0; unit < units.count; unit++)
      squares += unitWeights[unit] * (totals[unit] - value * sizes[unit]) ** 2
    return { value, error: Math.sqrt(squares) / size }
  }
  const observed = estimateMean(fullSample)
  const statistics = Float64Array.from(draws, (unitWeights) => {
    const { value, error } = estimateMean(unitWeights)
    // A resample of one distinct patient has no standard error, apart from rounding error.
    return error > 1e-9 * value ? (value - observed.value) / error : NaN
  })
  const sorted = statistics.filter(Number.isFinite).sort()
  const [low, high] = [0.975, 0.025].map((probability) =>
    Math.max(0, observed.value - computeSortedQuantile(sorted, probability) * observed.error),
  )
  return { low, high, method: 'studentized' }
}
