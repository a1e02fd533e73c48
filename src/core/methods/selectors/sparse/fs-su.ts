// Relevance and redundancy by symmetrical uncertainty, SU = 2·I(a; b) / (H(a) + H(b)).
import { defineSelector } from '../../../contracts/method'
import {
  toCodedColumn,
  discretiseFeature,
  computeMutualInformation,
  type CodedColumn,
} from '../information'
import { blanketParameters, applyMarkovBlanket } from './markov-blanket'

export const fsSu = defineSelector({
  id: 'fs-su',
  source:
    'Yu L, Liu H. Efficient feature selection via analysis of relevance and redundancy. ' +
    'Journal of Machine Learning Research 2004;5:1205–1224.',
  parameters: blanketParameters,
  fit({ frame, outcome }, { k }) {
    const classes = toCodedColumn(outcome)
    const relevance = Float64Array.from(frame.features, (_, feature) =>
      computeSymmetricUncertainty(discretiseFeature(frame, feature), classes),
    )
    // Only the leading features are compared with each other, so only their codes are kept.
    const leading: CodedColumn[] = []
    const getCodedColumn = (feature: number): CodedColumn =>
      (leading[feature] ??= discretiseFeature(frame, feature))
    return applyMarkovBlanket(relevance, k, (a, b) =>
      computeSymmetricUncertainty(getCodedColumn(a), getCodedColumn(b)),
    )
  },
})

function computeSymmetricUncertainty(a: CodedColumn, b: CodedColumn): number {
  const information = computeMutualInformation(a, b)
  return information > 0 ? (2 * information) / (a.entropy + b.entropy) : 0
}
