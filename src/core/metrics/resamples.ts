// The bootstrap over patients. A resample is a weight for each unit, so nothing is sorted twice.
// A unit is a patient or, in a large cohort, a random block of patients: sums over independent
// blocks vary just as sums over their patients do.
import { Random } from '../numerics/random'
import { gather, sum } from '../numerics/vectors'
import { groupRowsByPatient } from '../resampling/k-fold'
import { groupPatientsByStratum } from '../resampling/resampled'
import type { GroundTruth } from './evaluation'
import { listTestedRows, type PooledPredictions } from './repeats'

const MAX_UNITS = 2000
const MIN_RESAMPLES = 200
const MAX_RESAMPLES = 2000
/** The budget of resamples × predicted risks, which sets the resample count. */
const MAX_RESAMPLED_RISKS = 2e6

export interface Resamples {
  unitOfRow: Int32Array
  /** The full sample: 1 for every unit. */
  fullSample: Float64Array
  /** How often each unit is drawn, in each resample. */
  draws: Float64Array[]
}

/** The draws depend on the test rows and the seed alone, so all candidates share them. */
export function resamplePatients(
  cohort: GroundTruth,
  repeats: PooledPredictions[],
  seed: number,
): Resamples {
  const random = new Random(seed, 'intervals')
  const rows = listTestedRows(cohort, repeats)
  const patients = gather(cohort.patients, rows)
  // A case-control design fixes the numbers of cases and of controls.
  const strata =
    cohort.truePrevalence === null
      ? [groupRowsByPatient(patients)]
      : groupPatientsByStratum({ strata: gather(cohort.outcome, rows), patients })

  const unitOfRow = new Int32Array(cohort.outcome.length)
  let unitCount = 0
  const ranges = strata.map((stratum) => {
    const range = { first: unitCount, size: Math.min(stratum.length, MAX_UNITS) }
    random.shuffle(stratum).forEach((positions, patient) => {
      for (const index of positions) unitOfRow[rows[index]] = range.first + (patient % range.size)
    })
    unitCount += range.size
    return range
  })

  const riskCount = sum(repeats.map((repeat) => repeat.rows.length)) * cohort.classCount
  const count = Math.min(
    MAX_RESAMPLES,
    Math.max(MIN_RESAMPLES, Math.floor(MAX_RESAMPLED_RISKS / riskCount)),
  )
  const draws = Array.from({ length: count }, () => {
    const weights = new Float64Array(unitCount)
    for (const { first, size } of ranges)
      for (let draw = 0; draw < size; draw++) weights[first + random.below(size)]++
    return weights
  })
  return { unitOfRow, fullSample: new Float64Array(unitCount).fill(1), draws }
}

/** Computes metrics on one repeat under any weights of its units. NaN is undefined. */
export type Scorer = (weights: Float64Array) => number[]

/** The unit of each of a repeat's predictions, numbered from 0 within that repeat. */
export interface RepeatUnits {
  unitOfEntry: Int32Array
  count: number
}

export interface Averages {
  /** For each metric, its mean over repeats under each of the weightings. */
  means: Float64Array[]
  /** For each metric, the repeats in which the first weighting defines it. */
  definedRepeatCounts: number[]
}

/** Each metric is averaged over the repeats in which it is defined. */
export function averageOverRepeats(
  repeats: PooledPredictions[],
  unitOfRow: Int32Array,
  weightings: Float64Array[],
  createScorer: (repeat: PooledPredictions, units: RepeatUnits) => Scorer,
): Averages {
  const totals: Float64Array[] = []
  const counts: Int32Array[] = []
  for (const repeat of repeats) {
    const { present, unitOfEntry } = renumberUnits(
      gather(unitOfRow, repeat.rows),
      weightings[0].length,
    )
    const score = createScorer(repeat, { unitOfEntry, count: present.length })
    const weights = new Float64Array(present.length)
    weightings.forEach((allUnitWeights, weighting) => {
      for (let unit = 0; unit < present.length; unit++)
        weights[unit] = allUnitWeights[present[unit]]
      score(weights).forEach((value, metricIndex) => {
        totals[metricIndex] ??= new Float64Array(weightings.length)
        counts[metricIndex] ??= new Int32Array(weightings.length)
        if (!Number.isFinite(value)) return
        totals[metricIndex][weighting] += value
        counts[metricIndex][weighting]++
      })
    })
  }
  return {
    means: totals.map((metricValues, metricIndex) =>
      metricValues.map((total, index) => total / counts[metricIndex][index]),
    ),
    definedRepeatCounts: counts.map((metricValues) => metricValues[0]),
  }
}

function renumberUnits(
  units: Int32Array,
  size: number,
): { present: number[]; unitOfEntry: Int32Array } {
  const present: number[] = []
  const numbers = new Int32Array(size).fill(-1)
  for (const unit of units) if (numbers[unit] < 0) numbers[unit] = present.push(unit) - 1
  return { present, unitOfEntry: gather(numbers, units) }
}

/** Each unit's weighted total of a value; its dot product with a resample is a sum. */
export function sumByUnit(
  { weights }: Pick<PooledPredictions, 'weights'>,
  units: RepeatUnits,
  getValue: (entry: number) => number,
): Float64Array {
  const totals = new Float64Array(units.count)
  for (let entry = 0; entry < weights.length; entry++)
    totals[units.unitOfEntry[entry]] += weights[entry] * getValue(entry)
  return totals
}
