// Ranks features by the rise in out-of-bag error when each is permuted (Breiman 2001). Useless
// features scatter about zero, so the most negative score estimates the noise level, and those
// beyond the same distance above zero are kept.
import { FOREST_SOURCE, prepareForest } from '../../models/trees/forest'
import { defineSelector } from '../../../contracts/method'
import { OUTCOME_TYPE_IDS } from '../../../table/frame'
import { createSelection } from '../selection'
import { rankAboveThreshold, forestParameters, computeImportances } from './importances'

export const rfPermutation = defineSelector({
  id: 'rf-permutation',
  source: FOREST_SOURCE,
  outcomeTypes: OUTCOME_TYPE_IDS,
  parameters: forestParameters,
  fit(training, { trees }, { random }) {
    const scores = computeImportances(prepareForest(training), trees, random).permutation.signed()
    const noiseThreshold = scores.reduce((maximum, score) => Math.max(maximum, -score), 0)
    return createSelection(scores, rankAboveThreshold(scores, noiseThreshold))
  },
})
