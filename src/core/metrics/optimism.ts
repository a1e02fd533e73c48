// Harrell's correction (Harrell, Lee and Mark, Statistics in Medicine, 1996): a metric of the final
// model on its own rows, less the mean optimism of the models fitted on bootstrap resamples.
import { createIndices, averageDefined } from '../numerics/vectors'
import { estimateAll, type Estimates } from './estimates'
import type { CandidatePredictions, CohortPredictions, Estimate, GroundTruth } from './evaluation'
import { createMetricScorer } from './scorer'
import { poolFolds, type PooledPredictions } from './repeats'
import { resamplePatients } from './resamples'
import { takeRowRisks } from './risks'

/** All lists are in the order of `listMetricKeys`. */
export interface Correction {
  apparent: Estimate[]
  corrected: Estimate[]
}

export function correctForOptimism(
  cohort: GroundTruth,
  optimism: NonNullable<CandidatePredictions['optimism']>,
  outOfBag: Estimates,
  seed: number,
): Correction {
  const allRows = createIndices(cohort.outcome.length)
  const apparentPredictions = [poolRowPredictions(cohort, optimism.apparent, allRows)]
  const apparent = estimateAll(
    cohort,
    apparentPredictions,
    resamplePatients(cohort, apparentPredictions, seed),
    null,
  ).estimates
  const optimismByResample = optimism.resamples.map((resample) => {
    const onCohort = computeMetricValues(poolRowPredictions(cohort, resample, allRows))
    return computeMetricValues(poolRowPredictions(cohort, resample, resample.training)).map(
      (v, index) => v - onCohort[index],
    )
  })

  // The apparent interval would be too narrow, because it ignores the variance of the fit.
  const corrected = apparent.map(({ value }, index) => {
    const metricOptimism = optimismByResample.map((resampleOptimism) => resampleOptimism[index])
    return value === null ||
      metricOptimism.filter(Number.isFinite).length < optimismByResample.length / 2
      ? outOfBag.estimates[index]
      : outOfBag.recenter(index, value - averageDefined(metricOptimism))
  })
  return { apparent, corrected }
}

function poolRowPredictions(
  cohort: GroundTruth,
  model: CohortPredictions,
  rows: Int32Array,
): PooledPredictions {
  const risks = takeRowRisks(model.risks, cohort.classCount, rows)
  return poolFolds(cohort, [{ ...model, rows, risks }])
}

function computeMetricValues(repeat: PooledPredictions): number[] {
  const asOneUnit = { unitOfEntry: new Int32Array(repeat.rows.length), count: 1 }
  return createMetricScorer(repeat, asOneUnit)(Float64Array.of(1))
}
