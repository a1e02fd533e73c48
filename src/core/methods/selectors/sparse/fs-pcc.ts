// Relevance and redundancy by |Pearson's r|, or its counterpart where a variable is categorical.
import { defineSelector } from '../../../contracts/method'
import { createSimilarity } from '../similarity'
import {
  blanketParameters,
  applyMarkovBlanket,
  SPARSE_REPRESENTATION_SOURCE,
} from './markov-blanket'

export const fsPcc = defineSelector({
  id: 'fs-pcc',
  source: SPARSE_REPRESENTATION_SOURCE,
  parameters: blanketParameters,
  fit({ frame, outcome, classCount }, { k }) {
    const levels = Array.from({ length: classCount }, (_, level) => String(level))
    const similarity = createSimilarity({
      rowCount: frame.rowCount,
      features: [...frame.features, { name: '', source: '', levels }],
      columns: [...frame.columns, new Float64Array(outcome)],
    })
    const outcomeIndex = frame.features.length
    const relevance = Float64Array.from(frame.features, (_, index) =>
      similarity(index, outcomeIndex),
    )
    return applyMarkovBlanket(relevance, k, similarity)
  },
})
