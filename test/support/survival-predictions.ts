import type { GroundTruth } from '#core/metrics/evaluation'
import { createIndices } from '#core/numerics/vectors'
import type { FoldPredictions } from '#core/resampling/split'
import { listCurveTimes } from '#core/table/horizons'
import { createFold, createGroundTruth } from './predictions'

/** A status is 0 for censoring, 1 for the event and 2 for a competing event. */
export function createSurvivalTruth(
  times: number[],
  statuses: number[],
  horizons: number[],
  patients: ArrayLike<number> = createIndices(times.length),
): GroundTruth {
  const hasStatus = (code: number) => Int32Array.from(statuses, (status) => Number(status === code))
  const outcome = times.map((time, row) => Number(statuses[row] === 1 && time <= horizons[0]))
  return createGroundTruth(outcome, {
    outcomeType: 'survival',
    patients: Int32Array.from(patients),
    followUp: {
      horizon: horizons[0],
      horizons,
      curveTimes: listCurveTimes(horizons),
      times: Float64Array.from(times),
      events: hasStatus(1),
      competing: statuses.includes(2) ? hasStatus(2) : undefined,
    },
  })
}

/** `risksByHorizon` holds the risks of all the cohort's rows at each horizon. */
export function createSurvivalFold(
  risksByHorizon: number[][],
  overrides: Partial<FoldPredictions> = {},
): FoldPredictions {
  const rows = Array.from(overrides.rows ?? risksByHorizon[0].keys())
  const horizonRisks = rows.flatMap((row) => risksByHorizon.map((risks) => risks[row]))
  return createFold(
    rows.map((row) => risksByHorizon[0][row]),
    { horizonRisks: Float64Array.from(horizonRisks), ...overrides },
  )
}
