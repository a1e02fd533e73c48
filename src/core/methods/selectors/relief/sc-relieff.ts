// SC-ReliefF (Zhang, Zhou and Zhang): S-ReliefF's weights, then a sweep that removes redundant
// features. The set score J(F) = Σ W_j / √(Σ_i Σ_j s_ij²) and the near-copy rule are ours.
import { z } from 'zod'
import { createMessage } from '../../../base/messages'
import { argMax, gather, sum } from '../../../numerics/vectors'
import { defineSelector } from '../../../contracts/method'
import { dropRedundant, rankFeatures, createSelection } from '../selection'
import { NEAR_DUPLICATE_SIMILARITY, createSimilarity, type Similarity } from '../similarity'
import { sRelieff, selectSpreadAnchors } from './s-relieff'
import { neighboursParameter, computeReliefWeights } from './weights'

/** From here a kept feature explains half of a dropped one, and is named as the reason. */
const COVERING_SIMILARITY = Math.SQRT1_2

export const scRelieff = defineSelector({
  id: 'sc-relieff',
  parameters: z.strictObject({
    neighbours: neighboursParameter,
    threshold: z.number().min(0).max(1).default(0),
    eta: z.number().min(0).max(10).default(0),
    shortlist: z.int().min(2).max(20_000).default(2000),
  }),
  source: sRelieff.source,
  fit(training, { neighbours, threshold, eta, shortlist }, { note }) {
    const weights = computeReliefWeights(training, selectSpreadAnchors(training), neighbours)
    const relevant = rankFeatures(weights, threshold)
    if (relevant.length > shortlist)
      note(createMessage('methods.sc-relieff.notes.shortlisted', { shortlist }))
    const ranking = relevant.subarray(0, shortlist)
    const similarity = createSimilarity(training.frame)
    const distinct = dropNearDuplicates(ranking, weights.length, similarity)
    const kept = eliminateBackward(distinct, weights, similarity, eta)
    return createSelection(weights, kept, findCovers(ranking, kept, weights.length, similarity))
  },
})

interface Ranked {
  ranking: number[]
  /** For each feature, Σ s² to the higher-ranked ones. It replaces the full similarity matrix. */
  overlaps: Float64Array
}

function dropNearDuplicates(
  ranking: Int32Array,
  featureCount: number,
  similarity: Similarity,
): Ranked {
  const overlaps = new Float64Array(featureCount)
  const { kept } = dropRedundant(ranking, featureCount, (higherRanked, feature) => {
    const pairSimilarity = similarity(higherRanked, feature)
    overlaps[feature] += pairSimilarity ** 2
    return pairSimilarity > NEAR_DUPLICATE_SIMILARITY
  })
  return { ranking: kept, overlaps }
}

/** From the last rank to the second, removes each feature whose removal raises J enough. */
function eliminateBackward(
  { ranking, overlaps }: Ranked,
  weights: Float64Array,
  similarity: Similarity,
  eta: number,
): number[] {
  let weight = sum(gather(weights, ranking))
  let squares = ranking.length + 2 * sum(gather(overlaps, ranking))
  const retained: number[] = []
  for (let rank = ranking.length - 1; rank >= 0; rank--) {
    const feature = ranking[rank]
    let overlap = overlaps[feature]
    for (const lowerRanked of retained) overlap += similarity(feature, lowerRanked) ** 2
    const weightWithout = weight - weights[feature]
    const squaresWithout = squares - 1 - 2 * overlap
    const gain = weightWithout / Math.sqrt(squaresWithout) / (weight / Math.sqrt(squares)) - 1
    if (rank > 0 && gain > eta / (rank + 1 + retained.length)) {
      weight = weightWithout
      squares = squaresWithout
    } else retained.push(feature)
  }
  return retained.reverse()
}

function findCovers(
  ranking: Int32Array,
  kept: number[],
  featureCount: number,
  similarity: Similarity,
): Int32Array {
  const redundantWith = new Int32Array(featureCount).fill(-1)
  for (const feature of ranking) {
    if (kept.includes(feature)) continue
    const similarities = kept.map((cover) => similarity(cover, feature))
    const closest = argMax(similarities)
    if (similarities[closest] >= COVERING_SIMILARITY) redundantWith[feature] = kept[closest]
  }
  return redundantWith
}
