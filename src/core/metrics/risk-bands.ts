// Risk bands that the user defines, and the event rate observed in each.
import { z } from 'zod'
import { findIndices, dot, sum } from '../numerics/vectors'
import { computeWilsonInterval } from '../numerics/wilson'
import type { FoldPredictions } from '../resampling/split'
import { isSmallCell } from '../table/small-cells'
import type { GroundTruth } from './evaluation'
import { poolRepeats, takePredictions, type PooledPredictions } from './repeats'

export const MAX_ADVICE_LENGTH = 500

export const cutoffsSchema = z
  .array(z.number().gt(0).lt(1))
  .min(1)
  .max(2)
  .refine(([first, second = 1]) => first < second)

export const riskBandsSchema = z.strictObject({
  /** Ascending. One gives a low and a high band; two add an intermediate one. */
  cutoffs: cutoffsSchema,
  /** By band, from the lowest. A band without an entry has no advice. */
  advice: z.array(z.string().trim().max(MAX_ADVICE_LENGTH)).max(3).default([]),
})
export type RiskBands = z.infer<typeof riskBandsSchema>

export const bandRateSchema = z.object({
  /** Of all tested rows; of the population, where a true prevalence is stated. */
  proportion: z.number(),
  /** The mean predicted risk. Null, like `observed`, for a band with too few patients. */
  predicted: z.number().nullable(),
  /** With its 95% interval. Also null if no row of the band was followed to the horizon. */
  observed: z.object({ value: z.number(), low: z.number(), high: z.number() }).nullable(),
})
export type BandRate = z.infer<typeof bandRateSchema>

export type BandName = 'low' | 'intermediate' | 'high'

export function listBandNames(cutoffs: readonly number[]): BandName[] {
  return cutoffs.length === 1 ? ['low', 'high'] : ['low', 'intermediate', 'high']
}

/** A risk that equals a cut-off is in the higher band. −1 for NaN. */
export function findBandIndex(cutoffs: readonly number[], risk: number): number {
  return Number.isNaN(risk) ? -1 : cutoffs.filter((cutoff) => risk >= cutoff).length
}

/** One entry for each band. `folds` holds two-class predictions for test rows. */
export function evaluateRiskBands(
  groundTruth: GroundTruth,
  folds: FoldPredictions[],
  cutoffs: readonly number[],
): BandRate[] {
  const repeats = poolRepeats(groundTruth, folds)
  const totals = listBandNames(cutoffs).map((_, bandIndex) => {
    const bandTotals = new BandTotals(groundTruth.patients)
    for (const repeat of repeats) {
      const isInBand = (entry: number): boolean =>
        findBandIndex(cutoffs, repeat.risks[1][entry]) === bandIndex
      bandTotals.addEntries(repeat, findIndices(repeat.rows.length, isInBand))
    }
    return bandTotals
  })
  const totalSize = sum(totals.map(({ size }) => size))
  return totals.map(({ size, riskSum, weights, eventWeights }) => {
    const isReportable = size > 0 && !isSmallCell(weights.filter((weight) => weight > 0).length)
    return {
      proportion: size / totalSize,
      predicted: isReportable ? riskSum / size : null,
      observed: isReportable ? estimateEventRate(weights, eventWeights) : null,
    }
  })
}

/** One band's sums over all repeats. */
class BandTotals {
  size = 0
  riskSum = 0
  /** By patient. */
  readonly weights: Float64Array
  readonly eventWeights: Float64Array
  readonly #patients: Int32Array

  constructor(patients: Int32Array) {
    this.#patients = patients
    this.weights = new Float64Array(patients.reduce((a, b) => Math.max(a, b), 0) + 1)
    this.eventWeights = this.weights.slice()
  }

  /** The band's own censoring weights make its rate the Kaplan-Meier or Aalen-Johansen risk. */
  addEntries(repeat: PooledPredictions, entries: Int32Array): void {
    const { rows, outcome, risks, weights } = takePredictions(repeat, entries)
    rows.forEach((row, index) => {
      const size = repeat.prevalenceWeights ? repeat.weights[entries[index]] : 1
      this.size += size
      this.riskSum += size * risks[1][index]
      this.weights[this.#patients[row]] += weights[index]
      this.eventWeights[this.#patients[row]] += weights[index] * outcome[index]
    })
  }
}

/**
 * Wilson's interval at the effective sample size of the ratio's linearised variance over patients
 * (Dean and Pagano, Journal of Survey Statistics and Methodology, 2015), up to the patient count.
 * A rate of 0 or 1 has no variance, and takes Kish's effective size of the weights.
 */
function estimateEventRate(
  weights: Float64Array,
  eventWeights: Float64Array,
): BandRate['observed'] {
  const total = sum(weights)
  if (total === 0) return null
  const value = Math.min(1, sum(eventWeights) / total)
  const residuals = eventWeights.map((events, patient) => events - value * weights[patient])
  const variance = dot(residuals, residuals) / total ** 2
  const size =
    value > 0 && value < 1
      ? Math.min((value * (1 - value)) / variance, weights.filter((weight) => weight > 0).length)
      : total ** 2 / dot(weights, weights)
  return { value, ...computeWilsonInterval(value, size) }
}
