// Two-sided tests that independent groups of measurements have one location.
import gammainc from '@stdlib/math-base-special-gammainc'
import fCdf from '@stdlib/stats-base-dists-f-cdf'
import { mean, standardDeviation, sum } from '../numerics/vectors'

export type TestId =
  | 'welchT'
  | 'anova'
  | 'welchAnova'
  | 'mannWhitney'
  | 'mannWhitneyExact'
  | 'kruskalWallis'
  | 'chiSquared'
  | 'fisher'
  | 'fisherMonteCarlo'

export interface TestResult {
  id: TestId
  /** t, F, Z, U, H or χ². Null for Fisher's test. */
  statistic: number | null
  p: number
}

/** Above this ratio of the groups' standard deviations, the ANOVA is Welch's. */
const MAX_SD_RATIO = 1.5
/** As in R, Mann-Whitney's P is exact if both groups are smaller and there are no ties. */
const MIN_APPROXIMATE_COUNT = 50

/** With the denominator n − 1. */
export function computeSampleDeviation(values: Float64Array): number {
  return standardDeviation(values) * Math.sqrt(values.length / (values.length - 1))
}

/** Exact in the far tail, where 1 − cdf would be 0. */
export function computeChiSquaredPValue(statistic: number, degreesOfFreedom: number): number {
  return gammainc(statistic / 2, degreesOfFreedom / 2, true, true)
}

function computeFPValue(statistic: number, numeratorDf: number, denominatorDf: number): number {
  return fCdf(1 / statistic, denominatorDf, numeratorDf)
}

/** Welch's t for two groups, or else a one-way ANOVA. Each group needs two different values. */
export function compareMeans(groups: readonly Float64Array[]): TestResult {
  const counts = groups.map(({ length }) => length)
  const means = groups.map((values) => mean(values))
  const deviations = groups.map((values) => computeSampleDeviation(values))
  const df = groups.length - 1
  const computeMeanSquare = (weights: number[]): number => {
    const centre = sum(weights.map((weight, group) => weight * means[group])) / sum(weights)
    return sum(weights.map((weight, group) => weight * (means[group] - centre) ** 2)) / df
  }
  if (df > 1 && Math.max(...deviations) <= MAX_SD_RATIO * Math.min(...deviations)) {
    const residualDf = sum(counts) - groups.length
    const residualSum = sum(
      deviations.map((deviation, group) => (counts[group] - 1) * deviation ** 2),
    )
    const statistic = computeMeanSquare(counts) / (residualSum / residualDf)
    return { id: 'anova', statistic, p: computeFPValue(statistic, df, residualDf) }
  }
  // Welch (1951). For two groups this F is the square of his t.
  const weights = deviations.map((deviation, group) => counts[group] / deviation ** 2)
  const imbalance =
    sum(weights.map((weight, group) => (1 - weight / sum(weights)) ** 2 / (counts[group] - 1))) /
    (groups.length ** 2 - 1)
  const statistic = computeMeanSquare(weights) / (1 + 2 * (df - 1) * imbalance)
  const p = computeFPValue(statistic, df, 1 / (3 * imbalance))
  return df === 1
    ? { id: 'welchT', statistic: Math.sign(means[0] - means[1]) * Math.sqrt(statistic), p }
    : { id: 'welchAnova', statistic, p }
}

/** Mann-Whitney for two groups, or else Kruskal-Wallis. Null if all values are equal. */
export function compareRanks(sortedGroups: readonly Float64Array[]): TestResult | null {
  const counts = sortedGroups.map(({ length }) => length)
  const total = sum(counts)
  const { rankSums, tieSum, distinctCount } = sumMidranks(sortedGroups)
  if (distinctCount < 2) return null
  const rankVariance = (total * (total + 1) - tieSum / (total - 1)) / 12
  const excesses = rankSums.map((rankSum, group) => rankSum - (counts[group] * (total + 1)) / 2)
  if (counts.length > 2) {
    const statistic =
      sum(excesses.map((excess, group) => excess ** 2 / counts[group])) / rankVariance
    const p = computeChiSquaredPValue(statistic, counts.length - 1)
    return { id: 'kruskalWallis', statistic, p }
  }
  const pairCount = counts[0] * counts[1]
  if (tieSum === 0 && Math.max(...counts) < MIN_APPROXIMATE_COUNT) {
    const statistic = pairCount / 2 - Math.abs(excesses[0])
    const p = Math.min(1, 2 * computeMannWhitneyCdf(statistic, counts[0], counts[1]))
    return { id: 'mannWhitneyExact', statistic, p }
  }
  const continuityCorrection = Math.sign(excesses[0]) / 2
  const z = (excesses[0] - continuityCorrection) / Math.sqrt((pairCount * rankVariance) / total)
  return { id: 'mannWhitney', statistic: z, p: computeChiSquaredPValue(z * z, 1) }
}

/** Merges the groups. `tieSum` is Σ(t³ − t) over runs of t equal values. */
function sumMidranks(sortedGroups: readonly Float64Array[]): {
  rankSums: number[]
  tieSum: number
  distinctCount: number
} {
  const rankSums = sortedGroups.map(() => 0)
  const positions = sortedGroups.map(() => 0)
  const tiedCounts = sortedGroups.map(() => 0)
  const total = sum(sortedGroups.map(({ length }) => length))
  let [rankedCount, tieSum, distinctCount] = [0, 0, 0]
  for (; rankedCount < total; distinctCount++) {
    let smallest = Infinity
    for (let group = 0; group < sortedGroups.length; group++)
      smallest = Math.min(smallest, sortedGroups[group][positions[group]] ?? Infinity)
    for (let group = 0; group < sortedGroups.length; group++) {
      const start = positions[group]
      while (sortedGroups[group][positions[group]] === smallest) positions[group]++
      tiedCounts[group] = positions[group] - start
    }
    const runLength = sum(tiedCounts)
    for (let group = 0; group < sortedGroups.length; group++)
      rankSums[group] += tiedCounts[group] * (rankedCount + (runLength + 1) / 2)
    rankedCount += runLength
    tieSum += runLength ** 3 - runLength
  }
  return { rankSums, tieSum, distinctCount }
}

/** P(U ≤ `statistic`), by Mann and Whitney's recurrence on the group that has the largest value. */
function computeMannWhitneyCdf(statistic: number, firstCount: number, secondCount: number): number {
  // distributions[m] is U's for m and n values, where n is the outer loop's.
  const distributions = Array.from(
    { length: firstCount + 1 },
    () => new Float64Array(statistic + 1),
  )
  for (const distribution of distributions) distribution[0] = 1
  for (let n = 1; n <= secondCount; n++)
    for (let m = 1; m <= firstCount; m++)
      for (let u = 0; u <= statistic; u++) {
        const withFirstLargest = u >= n ? distributions[m - 1][u - n] : 0
        distributions[m][u] = (m * withFirstLargest + n * distributions[m][u]) / (m + n)
      }
  return sum(distributions[firstCount])
}
