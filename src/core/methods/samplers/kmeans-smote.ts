// k-means SMOTE (Douzas, Bacao and Last 2018): SMOTE inside the clusters that a small class
// dominates, with more new rows where it is sparse.
import { z } from 'zod'
import { createMessage } from '../../base/messages'
import { hasMultiplePatients } from '../../neighbours/search'
import { mean, groupIndicesByCode, sum } from '../../numerics/vectors'
import { defineSampler } from '../../contracts/method'
import { toRowVectors } from '../../table/standardise'
import { computeCentroid, clusterVectors, computeSquaredDistance, takeVectors } from './clusters'
import { interpolateClasses, smoteParameters, planWholeClass } from './smote'

export const kmeansSmote = defineSampler({
  id: 'kmeans-smote',
  parameters: smoteParameters.extend({ clusters: z.int().min(2).max(100).default(8) }),
  source:
    'Douzas G, Bacao F, Last F. Improving imbalanced learning through a heuristic oversampling ' +
    'method based on k-means and SMOTE. Information Sciences 2018;465:1–20.',
  fit(training, parameters, { random, note }) {
    const { frame, outcome, patients } = training
    const vectors = toRowVectors(frame)
    const { memberships } = clusterVectors(
      vectors,
      { count: parameters.clusters, starts: 1 },
      random,
    )
    const clusters = groupIndicesByCode(memberships, parameters.clusters)

    return interpolateClasses(training, parameters, random, (minority) => {
      const { classIndex, shortfall } = minority
      const eligibleClusters = clusters.flatMap((members) => {
        const rows = members.filter((row) => outcome[row] === classIndex)
        const isEligible = rows.length >= members.length / 2 && rows.length > parameters.neighbours
        return isEligible && hasMultiplePatients(rows, patients) ? [rows] : []
      })
      if (eligibleClusters.length === 0) {
        note(createMessage('methods.kmeans-smote.notes.noCluster', { classIndex }))
        return [planWholeClass(minority)]
      }
      const counts = apportionCounts(
        shortfall,
        eligibleClusters.map((rows) => computeSparsity(takeVectors(vectors, rows))),
      )
      return eligibleClusters.map((rows, index) => ({
        starts: rows,
        referenceRows: rows,
        count: counts[index],
      }))
    })
  },
})

/** Variance / row count. The floor keeps the weight of a cluster of identical rows positive. */
function computeSparsity(vectors: Float64Array[]): number {
  const centre = computeCentroid(vectors)
  const spread = mean(vectors.map((vector) => computeSquaredDistance(vector, centre)))
  return Math.max(spread, Number.EPSILON) / vectors.length
}

/** Integers proportional to `weights`. Rounding the running sum keeps the total exact. */
function apportionCounts(total: number, weights: number[]): number[] {
  const getCumulativeCount = (end: number): number =>
    Math.round((total * sum(weights.slice(0, end))) / sum(weights))
  return weights.map((_, index) => getCumulativeCount(index + 1) - getCumulativeCount(index))
}
