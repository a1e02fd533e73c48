// Ranks features by a forest's impurity decrease (Breiman 2001), and keeps those above the mean.
import { FOREST_SOURCE, growForest, prepareForest } from '../../models/trees/forest'
import { mean } from '../../../numerics/vectors'
import { defineSelector } from '../../../contracts/method'
import { OUTCOME_TYPE_IDS } from '../../../table/frame'
import { createSelection } from '../selection'
import { rankAboveThreshold, forestParameters } from './importances'

export const rfGini = defineSelector({
  id: 'rf-gini',
  source: FOREST_SOURCE,
  outcomeTypes: OUTCOME_TYPE_IDS,
  parameters: forestParameters,
  fit(training, settings, { random }) {
    const scores = growForest(prepareForest(training), settings, random, [])
    return createSelection(scores, rankAboveThreshold(scores, mean(scores)))
  },
})
