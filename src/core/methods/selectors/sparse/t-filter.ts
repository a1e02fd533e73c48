// A prefilter for very wide tables, by the moderated t statistic of nearest shrunken centroids:
//   t = max over classes k of |mean_k − mean| / (√(1/n_k − 1/n) · (s + s₀)),
// where s is a term's pooled deviation within classes and s₀ the median of s. Terms are
// standardised first, or s₀ would rank them by their units. It holds one column at a time.
import { z } from 'zod'
import { computeSortedQuantile, countByCode } from '../../../numerics/vectors'
import { defineSelector } from '../../../contracts/method'
import { getTermColumn, listDesignTerms } from '../../../table/design'
import { fitScaling } from '../../../table/standardise'
import { rankFeatures, createSelection } from '../selection'

/** As many as any later selector can take. */
const MAX_KEPT = 1000
/** A plain t statistic below this is less than chance gives on average. */
const MIN_PLAIN_T = 1
/** Keeps t finite where most terms are constant within every class. */
const MIN_MEDIAN_DEVIATION = 1e-6

export const tFilter = defineSelector({
  id: 't-filter',
  source:
    'Tibshirani R, Hastie T, Narasimhan B, Chu G. Diagnosis of multiple cancer types by shrunken ' +
    'centroids of gene expression. PNAS 2002;99:6567–6572.',
  parameters: z.strictObject({}),
  fit({ frame, outcome, classCount }) {
    const counts = countByCode(outcome, classCount)
    const { centres, factors } = fitScaling(frame)
    const contrasts = listDesignTerms(frame.features).flatMap((term, index) => {
      if (factors[index] === 0) return []
      const values = getTermColumn(frame, term)
      const sums = new Array<number>(classCount).fill(0)
      for (let row = 0; row < values.length; row++)
        sums[outcome[row]] += (values[row] - centres[index]) * factors[index]
      return { feature: term.feature, ...computeContrast(sums, counts, frame.rowCount) }
    })

    const deviations = Float64Array.from(contrasts, ({ deviation }) => deviation).sort()
    const median = Math.max(MIN_MEDIAN_DEVIATION, computeSortedQuantile(deviations, 0.5))
    const scores = new Float64Array(frame.features.length)
    const exceedsMinT = new Uint8Array(scores.length)
    for (const { feature, difference, deviation } of contrasts) {
      scores[feature] = Math.max(scores[feature], difference / (deviation + median))
      if (difference > MIN_PLAIN_T * deviation) exceedsMinT[feature] = 1
    }
    const kept = rankFeatures(scores).filter((feature) => exceedsMinT[feature])
    return createSelection(scores, kept.subarray(0, MAX_KEPT))
  },
})

/** From each class's sum of a standardised term, whose mean is 0 and sum of squares `rowCount`. */
function computeContrast(
  sums: number[],
  counts: Int32Array,
  rowCount: number,
): { difference: number; deviation: number } {
  let difference = 0
  let squaresWithin = rowCount
  let degreesOfFreedom = rowCount
  counts.forEach((count, k) => {
    if (count === 0 || count === rowCount) return
    const standardError = Math.sqrt(1 / count - 1 / rowCount)
    difference = Math.max(difference, Math.abs(sums[k]) / count / standardError)
    squaresWithin -= sums[k] ** 2 / count
    degreesOfFreedom--
  })
  return {
    difference,
    deviation: Math.sqrt(Math.max(0, squaresWithin) / Math.max(1, degreesOfFreedom)),
  }
}
