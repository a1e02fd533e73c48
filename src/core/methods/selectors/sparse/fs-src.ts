// Selection by sparse representation coefficients (SRC): a feature is relevant if basis pursuit
// needs it to represent the classes, and redundant if it and a better feature represent each other.
import { UserError } from '../../../base/messages'
import { svm } from '../../models/kernel/svm'
import { dot, mean, groupIndicesByCode } from '../../../numerics/vectors'
import { defineSelector } from '../../../contracts/method'
import type { FitContext } from '../../../numerics/fit-context'
import { listDesignTerms } from '../../../table/design'
import type { TrainingData } from '../../../table/frame'
import { fitScaling, standardiseColumns } from '../../../table/standardise'
import { rankFeatures, createSelection } from '../selection'
import { NEAR_DUPLICATE_SIMILARITY, createSimilarity, type Similarity } from '../similarity'
import { solveBasisPursuit } from './basis-pursuit'
import { buildDictionary, type Dictionary } from './dictionary'
import { blanketParameters, SPARSE_REPRESENTATION_SOURCE } from './markov-blanket'

/** One feature is represented by at most this many others, which binds on larger tables only. */
const MAX_ATOMS_PER_FEATURE = 220
/** The path to the classes takes time in the cube of the smaller of rows and terms. */
const MAX_SMALLER_SIDE = 1000

/** The absolute coefficient of each feature, summed over its terms. */
type FeatureWeights = Map<number, number>

export const fsSrc = defineSelector({
  id: 'fs-src',
  source: SPARSE_REPRESENTATION_SOURCE,
  parameters: blanketParameters,
  checkSize({ rows, terms }) {
    if (Math.min(rows, terms) > MAX_SMALLER_SIDE)
      throw new UserError('methods.fs-src.errors.tooLarge', {
        rows,
        terms,
        limit: MAX_SMALLER_SIDE,
      })
  },
  fit(training, { k }, context) {
    const { frame } = training
    const featureByAtom = listDesignTerms(frame.features).map(({ feature }) => feature)
    const dictionary = buildDictionary(
      standardiseColumns(frame, fitScaling(frame)).map(toUnitLength),
    )

    const relevance = new Float64Array(frame.features.length)
    for (const target of computeMarginTargets(training, context))
      for (const [atom, coefficient] of solveBasisPursuit(dictionary, target))
        relevance[featureByAtom[atom]] += Math.abs(coefficient)

    const atomsByFeature = groupIndicesByCode(featureByAtom, relevance.length)
    const { kept, redundantWith } = dropRedundant(relevance, k, (feature) =>
      representFeature(dictionary, featureByAtom, [...atomsByFeature[feature]]),
    )
    markDuplicates(kept, redundantWith, createSimilarity(frame))
    return createSelection(relevance, [...kept.keys()], redundantWith)
  },
})

/** The rows' projections on the normal of a linear SVM, for each one-against-rest problem. */
function computeMarginTargets(training: TrainingData, context: FitContext): Float64Array[] {
  const { frame, classCount } = training
  const state = svm.fit(training, { kernel: 'linear', cost: 1 }, context)
  const scores = svm.score(state, frame)
  return state.model.problems.map(({ target }) => {
    const margins = scores.filter((_, index) => index % classCount === target)
    const centre = mean(margins)
    return toUnitLength(margins.map((margin) => margin - centre))
  })
}

/** In place. */
function toUnitLength(values: Float64Array): Float64Array {
  const length = Math.sqrt(dot(values, values))
  if (length > 0) for (let i = 0; i < values.length; i++) values[i] /= length
  return values
}

/** By all other features. For a categorical feature, the mean over the levels that vary. */
function representFeature(
  dictionary: Dictionary,
  featureByAtom: number[],
  featureAtoms: number[],
): FeatureWeights {
  const limits = { excluded: featureAtoms, maxAtoms: MAX_ATOMS_PER_FEATURE }
  const targets = featureAtoms
    .map((atom) => dictionary.atoms[atom])
    .filter((atom) => atom.some(Boolean))
  const weights: FeatureWeights = new Map()
  for (const target of targets)
    for (const [atom, coefficient] of solveBasisPursuit(dictionary, target, limits)) {
      const weight = Math.abs(coefficient) / targets.length
      weights.set(featureByAtom[atom], (weights.get(featureByAtom[atom]) ?? 0) + weight)
    }
  return weights
}

/**
 * The approximate Markov blanket, with the mean of two features' weights in each other as their
 * relatedness. Weights are non-negative, so those of kept features often remove a candidate before
 * it has been represented at all.
 */
function dropRedundant(
  relevance: Float64Array,
  k: number,
  represent: (feature: number) => FeatureWeights,
): { kept: Map<number, FeatureWeights>; redundantWith: Int32Array } {
  const kept = new Map<number, FeatureWeights>()
  const redundantWith = new Int32Array(relevance.length).fill(-1)
  for (const candidate of rankFeatures(relevance).subarray(0, k)) {
    const findCover = (candidateWeights: FeatureWeights): number | undefined =>
      [...kept].find(
        ([feature, weights]) =>
          ((weights.get(candidate) ?? 0) + (candidateWeights.get(feature) ?? 0)) / 2 >=
          relevance[candidate],
      )?.[0]
    let candidateWeights: FeatureWeights = new Map()
    const cover =
      findCover(candidateWeights) ?? findCover((candidateWeights = represent(candidate)))
    if (cover === undefined) kept.set(candidate, candidateWeights)
    else redundantWith[candidate] = cover
  }
  return { kept, redundantWith }
}

/** Basis pursuit gives one of two copies no relevance, but that one is redundant, not weak. */
function markDuplicates(
  kept: Map<number, FeatureWeights>,
  redundantWith: Int32Array,
  similarity: Similarity,
): void {
  for (const [feature, weights] of kept)
    for (const other of weights.keys())
      if (
        !kept.has(other) &&
        redundantWith[other] < 0 &&
        similarity(feature, other) > NEAR_DUPLICATE_SIMILARITY
      )
        redundantWith[other] = feature
}
