// Class weights: the rows of each small class count for more. The weights have a mean of 1.
import { createIndices } from '../../numerics/vectors'
import { defineSampler } from '../../contracts/method'
import { normaliseWeights } from '../../contracts/unit-weights'
import { oversample } from './oversample'
import { listMinorityClasses } from './targets'

export const classWeights = defineSampler({
  id: 'class-weights',
  parameters: oversample.parameters,
  source: oversample.source,
  fit(training, { ratio }) {
    const { rowCount } = training.frame
    const raised = normaliseWeights(training)
    for (const { rows, shortfall } of listMinorityClasses(training, ratio))
      for (const row of rows) raised[row] *= 1 + shortfall / rows.length
    const weights = normaliseWeights({ ...training, weights: raised })
    return { training: { ...training, weights }, origins: createIndices(rowCount) }
  },
})
