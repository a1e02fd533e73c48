// The data of a continuous outcome's plots, in aggregate over the predictions of all repeats.
import {
  computeSortedQuantile,
  gather,
  groupIndicesByCode,
  mean,
  standardDeviation,
  sum,
} from '../numerics/vectors'
import { getMeasurements } from '../table/frame'
import { countCellPatients, MIN_CELL_PATIENTS } from '../table/small-cells'
import { SMOOTHED_BINS } from './calibration-curve'
import { computeResiduals, findCoveredEntries, listIntervalOffsets } from './definitions/regression'
import type { CalibrationPoint } from './evaluation'
import { createSmoother } from './lowess'
import type { PooledPredictions } from './repeats'
import { findLastAtOrBelow, findQuantileCuts } from './risk-bins'

const MAX_GROUP_COUNT = 10
const MIN_PATIENTS_PER_GROUP = 20
const CURVE_STEPS = 50
const MAX_HISTOGRAM_BINS = 40
/** The curve and the histogram end at these quantiles, so that they show no patient's extreme. */
const PLOTTED_QUANTILES = [0.01, 0.99]

/** The 10th, 25th, 50th, 75th and 90th. */
export type Percentiles = [number, number, number, number, number]

/** Predictions between two quantiles of the predicted value. The point holds their means. */
export interface PredictionGroup extends CalibrationPoint {
  /** Its proportion of the predictions. */
  proportion: number
  observedPercentiles: Percentiles
  residualPercentiles: Percentiles
  residualDeviation: number
  /** The proportion within the 95% prediction interval; null without one. */
  coverage: number | null
  /** The mean offsets of that interval from the predicted value. */
  intervalOffsets: number[]
}

export interface RegressionPlots {
  /** Ascending. A group of fewer than `MIN_CELL_PATIENTS` patients is omitted. */
  groups: PredictionGroup[]
  smoothed: CalibrationPoint[]
  /** Bins of equal width. The outer ones include the residuals beyond them. */
  residuals: { from: number; to: number; proportion: number }[]
}

type Entries = Record<'predicted' | 'observed' | 'residuals' | 'covered', Float64Array> & {
  offsets: Float64Array[]
}

/** `patientOfRow` covers the cohort, and `patientCount` the tested patients. */
export function computeRegressionPlots(
  repeats: PooledPredictions[],
  patientOfRow: Int32Array,
  patientCount: number,
): RegressionPlots {
  const pool = (getValues: (repeat: PooledPredictions) => ArrayLike<number>): Float64Array => {
    const pooled = new Float64Array(sum(repeats.map(({ rows }) => rows.length)))
    let offset = 0
    for (const repeat of repeats) {
      pooled.set(getValues(repeat), offset)
      offset += repeat.rows.length
    }
    return pooled
  }
  const entries = {
    predicted: pool(({ risks }) => risks[0]),
    observed: pool(getMeasurements),
    residuals: pool(computeResiduals),
    covered: pool(findCoveredEntries),
    offsets: [0, 1].map((side) => pool((repeat) => listIntervalOffsets(repeat, side))),
  }
  const patients = Int32Array.from(pool(({ rows }) => gather(patientOfRow, rows)))
  const sorted = entries.predicted.toSorted()
  const assignGroups = (count: number): { codes: Int32Array; groups: Int32Array[] } => {
    const cuts = findQuantileCuts(sorted, count)
    const codes = Int32Array.from(entries.predicted, (value) => findLastAtOrBelow(cuts, value))
    return { codes, groups: groupIndicesByCode(codes, cuts.length) }
  }
  const { codes, groups } = assignGroups(
    Math.max(1, Math.min(MAX_GROUP_COUNT, Math.floor(patientCount / MIN_PATIENTS_PER_GROUP))),
  )
  const groupPatients = countCellPatients(codes, groups.length, patients)
  return {
    groups: groups
      .filter((_, code) => groupPatients[code] >= MIN_CELL_PATIENTS)
      .map((indices) => summariseGroup(entries, indices)),
    smoothed:
      patientCount < MIN_PATIENTS_PER_GROUP
        ? []
        : smoothCalibration(entries, assignGroups(SMOOTHED_BINS).groups, sorted),
    residuals: buildHistogram(entries.residuals, patientCount),
  }
}

function computeMeanPoint({ predicted, observed }: Entries, indices: Int32Array): CalibrationPoint {
  return { predicted: mean(gather(predicted, indices)), observed: mean(gather(observed, indices)) }
}

function summariseGroup(entries: Entries, indices: Int32Array): PredictionGroup {
  const residuals = gather(entries.residuals, indices)
  const coverage = mean(gather(entries.covered, indices))
  return {
    ...computeMeanPoint(entries, indices),
    proportion: indices.length / entries.predicted.length,
    observedPercentiles: computePercentiles(gather(entries.observed, indices)),
    residualPercentiles: computePercentiles(residuals),
    residualDeviation: standardDeviation(residuals),
    coverage: Number.isNaN(coverage) ? null : coverage,
    intervalOffsets: Number.isNaN(coverage)
      ? []
      : entries.offsets.map((offsets) => mean(gather(offsets, indices))),
  }
}

function computePercentiles(values: Float64Array): Percentiles {
  const sorted = values.toSorted()
  return [0.1, 0.25, 0.5, 0.75, 0.9].map((p) => computeSortedQuantile(sorted, p)) as Percentiles
}

function smoothCalibration(
  entries: Entries,
  bins: Int32Array[],
  sortedPredictions: Float64Array,
): CalibrationPoint[] {
  const [low, high] = PLOTTED_QUANTILES.map((p) => computeSortedQuantile(sortedPredictions, p))
  if (low === high) return []
  const smooth = createSmoother(
    bins.map((indices) => ({
      ...computeMeanPoint(entries, indices),
      weight: indices.length / sortedPredictions.length,
    })),
  )
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
    const predicted = low + ((high - low) * step) / CURVE_STEPS
    return { predicted, observed: smooth(predicted) }
  })
}

function buildHistogram(
  residuals: Float64Array,
  patientCount: number,
): RegressionPlots['residuals'] {
  const sorted = residuals.toSorted()
  const [low, high] = PLOTTED_QUANTILES.map((p) => computeSortedQuantile(sorted, p))
  if (low === high || patientCount < MIN_PATIENTS_PER_GROUP) return []
  const binCount = Math.min(MAX_HISTOGRAM_BINS, Math.ceil(Math.sqrt(patientCount)))
  const width = (high - low) / binCount
  const bins = Array.from({ length: binCount }, (_, bin) => ({
    from: low + bin * width,
    to: low + (bin + 1) * width,
    proportion: 0,
  }))
  const edges = bins.map(({ from }) => from)
  for (const residual of residuals)
    bins[findLastAtOrBelow(edges, residual)].proportion += 1 / residuals.length
  return bins
}
