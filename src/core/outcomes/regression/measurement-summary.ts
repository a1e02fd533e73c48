// The distribution of a continuous outcome. It omits the extremes, which are one patient's values.
import { computeSortedQuantile, mean, standardDeviation } from '../../numerics/vectors'

export interface MeasurementSummary {
  mean: number
  /** With the 1/(N − 1) variance. */
  standardDeviation: number
  quartiles: number[]
}

export function summariseMeasurements(values: Float64Array): MeasurementSummary {
  const sorted = values.toSorted()
  return {
    mean: mean(values),
    standardDeviation: standardDeviation(values) * Math.sqrt(values.length / (values.length - 1)),
    quartiles: [0.25, 0.5, 0.75].map((probability) => computeSortedQuantile(sorted, probability)),
  }
}
