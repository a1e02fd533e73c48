// The Hosmer–Lemeshow test on held-out risks. No parameter was fitted on the tested rows, so it has
// one degree of freedom per group (Hosmer et al., Applied Logistic Regression, 2013, section 5.4).
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf'
import { sum } from '../numerics/vectors'
import type { FoldPredictions } from '../resampling/split'
import { clipProbability } from './calibration-fit'
import type { GroundTruth } from './evaluation'
import { countTested, poolRepeats, type PooledPredictions } from './repeats'
import { binRisks, findQuantileCuts, sortRisks } from './risk-bins'

const MAX_GROUP_COUNT = 10

interface ChiSquareTest {
  statistic: number
  degreesOfFreedom: number
  pValue: number
}

/** The test assumes independent, unweighted rows; `violation` names what rules it out. */
export type HosmerLemeshow =
  ChiSquareTest | { violation: 'censoring' | 'caseControl' | 'repeatedPatients' }

/** For two classes. Of several repeats, the test of the one with the median P value. */
export function computeHosmerLemeshow(
  cohort: GroundTruth,
  folds: FoldPredictions[],
): HosmerLemeshow {
  const repeats = poolRepeats(cohort, folds)
  const { rows, patients, censoredRows } = countTested(cohort, repeats)
  if (censoredRows) return { violation: 'censoring' }
  if (cohort.truePrevalence !== null) return { violation: 'caseControl' }
  if (patients < rows) return { violation: 'repeatedPatients' }
  const tests = repeats.map(testRepeat).sort((a, b) => a.pValue - b.pValue)
  return tests[(tests.length - 1) >> 1]
}

function testRepeat(repeat: PooledPredictions): ChiSquareTest {
  const cuts = findQuantileCuts(sortRisks([repeat], 1), MAX_GROUP_COUNT)
  const terms = binRisks([repeat], 1, cuts).map(({ events, others, expected }) => {
    const proportion = events + others
    const meanRisk = clipProbability(expected / proportion)
    return (events - expected) ** 2 / (proportion * meanRisk * (1 - meanRisk))
  })
  const statistic = repeat.rows.length * sum(terms)
  const degreesOfFreedom = cuts.length
  return { statistic, degreesOfFreedom, pValue: 1 - chiSquareCdf(statistic, degreesOfFreedom) }
}
