// The papers' measures, their spread over repeats, and paired differences between arms.
import { computeAuc } from '#core/explain/auc'
import { computeF1, computeMulticlassMetrics, type ClassMargins } from '#core/metrics/confusion'
import { Random } from '#core/numerics/random'
import { mean, computeSortedQuantile, sum } from '#core/numerics/vectors'
import type { Arm } from './arms'
import type { Verdict } from './experiment'
import { formatPercent, formatSigned } from './markdown'
import type { TestedCounts } from './protocols/tested'

const RESAMPLE_COUNT = 1000

export type Measure = 'accuracy' | 'errorRate' | 'macroF1' | 'gMean' | 'fValue'

/** `weights` are by patient. */
function computeMeasure(tested: TestedCounts, measure: Measure, weights?: Float64Array): number {
  const { classCount, observed, predicted, patients } = tested
  const counts = Array.from({ length: classCount }, (): ClassMargins => ({
    observed: 0,
    predicted: 0,
    truePositives: 0,
  }))
  for (let index = 0; index < observed.length; index++) {
    const weight = weights ? weights[patients[index]] : 1
    counts[observed[index]].observed += weight
    counts[predicted[index]].predicted += weight
    if (observed[index] === predicted[index]) counts[observed[index]].truePositives += weight
  }
  if (measure === 'fValue') return computeF1(counts[1])
  return computeMulticlassMetrics(counts, sum(counts.map((margins) => margins.observed)))[measure]
}

export const listValues = (arm: Arm, measure: Measure) =>
  arm.map((repeatResult) => computeMeasure(repeatResult, measure))
export const computeMean = (arm: Arm, measure: Measure) => mean(listValues(arm, measure))

export const listAucs = (arm: Arm) =>
  arm.map(({ margins, observed }) =>
    computeAuc(Float64Array.from(margins), Int32Array.from(observed), 1),
  )

export const countKeptFeatures = (arm: Arm) =>
  mean(arm.flatMap((repeatResult) => repeatResult.featureCounts))

/** In per cent: the mean ± the sample standard deviation. */
export function formatSpread(values: number[], digits = 1): string {
  const centre = mean(values)
  const squares = sum(values.map((value) => (value - centre) ** 2))
  const deviation = Math.sqrt(squares / Math.max(1, values.length - 1))
  return `${formatPercent(centre, digits)} ± ${formatPercent(deviation, digits)}`
}

export interface Difference {
  value: number
  low: number
  high: number
}

/**
 * Mean of `proposedArms` minus mean of `referenceArms`, over all repeats. All were tested on the
 * same patients, who are resampled: repeats are not independent, so they add no precision.
 */
export function computeDifference(
  proposedArms: Arm[],
  referenceArms: Arm[],
  measure: Measure,
): Difference {
  const [first, second] = [proposedArms, referenceArms].map((arms) => arms.map(poolRepeats))
  const computeMeanDifference = (weights?: Float64Array) =>
    mean(first.map((arm) => computeMeasure(arm, measure, weights))) -
    mean(second.map((arm) => computeMeasure(arm, measure, weights)))

  const patients = [...new Set(first[0].patients)]
  const random = new Random('replication')
  const resampled = Float64Array.from({ length: RESAMPLE_COUNT }, () => {
    const weights = new Float64Array(Math.max(...patients) + 1)
    patients.forEach(() => weights[patients[random.below(patients.length)]]++)
    return computeMeanDifference(weights)
  }).sort()
  const [low, high] = [0.025, 0.975].map((level) => computeSortedQuantile(resampled, level))
  return { value: computeMeanDifference(), low, high }
}

function poolRepeats(arm: Arm): TestedCounts {
  const concatenateField = (key: 'patients' | 'observed' | 'predicted') =>
    arm.flatMap((repeatResult) => repeatResult[key])
  return {
    ...arm[0],
    patients: concatenateField('patients'),
    observed: concatenateField('observed'),
    predicted: concatenateField('predicted'),
  }
}

export const formatPercentagePoints = ({ value, low, high }: Difference) =>
  `${formatSigned(100 * value, 1)} (${formatSigned(100 * low, 1)} to ${formatSigned(100 * high, 1)})`

const countWinsAndLosses = (differences: Difference[]) => ({
  wins: differences.filter(({ low }) => low > 0).length,
  losses: differences.filter(({ high }) => high < 0).length,
})

export function formatWinsAndLosses(differences: Difference[]): string {
  const { wins, losses } = countWinsAndLosses(differences)
  const unclear = differences.length - wins - losses
  return `clearly better in ${wins}, clearly worse in ${losses}, unclear in ${unclear}`
}

/** Returns the verdict on the claim that all `differences` are positive. */
export function judgeDifference(differences: Difference[]): Verdict {
  const { wins, losses } = countWinsAndLosses(differences)
  if (wins === differences.length) return 'Holds'
  if (wins > losses) return 'Holds in part'
  return losses > 0 ? 'Does not hold' : 'Not shown'
}
