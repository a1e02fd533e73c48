// ReliefF (Kononenko 1994): keeps the features whose weight is positive.
import { z } from 'zod'
import { sampleRowIndices } from '../../../neighbours/sample'
import { createIndices } from '../../../numerics/vectors'
import { defineSelector } from '../../../contracts/method'
import { rankFeatures, createSelection } from '../selection'
import { neighboursParameter, computeReliefWeights } from './weights'

const MAX_ANCHORS = 1000

export const relieff = defineSelector({
  id: 'relieff',
  parameters: z.strictObject({ neighbours: neighboursParameter }),
  source:
    'Kononenko I. Estimating attributes: analysis and extensions of RELIEF. European Conference' +
    ' on Machine Learning 1994:171–182.',
  fit(training, { neighbours }, { random }) {
    const anchors = sampleRowIndices(createIndices(training.frame.rowCount), MAX_ANCHORS, random)
    const weights = computeReliefWeights(training, anchors, neighbours)
    return createSelection(weights, rankFeatures(weights))
  },
})
