// Naive Bayes (Hand and Yu 2001): within a class the features are taken as independent, numbers as
// normal and categories by their smoothed frequencies.
import { z } from 'zod'
import { dot, gather, findIndices, allocateColumns } from '../../../numerics/vectors'
import { defineModel } from '../../../contracts/method'
import { takeFeatures, type TrainingData } from '../../../table/frame'
import { fitScaling } from '../../../table/standardise'
import { fitOneAgainstRest } from '../../../predictors/one-against-rest'
import { ClassMoments } from './class-moments'
import { createSettingsGrid, createMemoizedFit } from './fitting'
import { naiveBayesPredictor, type NaiveBayesState } from '../../../predictors/naive-bayes'

const parameters = z.strictObject({
  varianceSmoothing: z.number().min(1e-12).max(100).optional(),
  pseudoCount: z.number().min(1e-6).max(1000).default(1),
})
type Parameters = z.infer<typeof parameters>

const DEFAULT_SMOOTHING = 0.01

function prepareFit(training: TrainingData): (setting: Parameters) => NaiveBayesState {
  const { frame, classCount } = training
  const moments = new ClassMoments(training)
  const { numeric, means, variances, overall } = computeNumericMoments(training, moments)
  const tables = frame.features.flatMap(({ levels }, feature) =>
    levels
      ? [{ feature, counts: buildContingencyTable(training, feature, levels.length, moments) }]
      : [],
  )
  const classes = fitOneAgainstRest(training, (_signs, target) => target)

  return ({ varianceSmoothing = DEFAULT_SMOOTHING, pseudoCount }) => {
    const offsets = moments.sizes.map((_, k) => moments.logSize(k))
    const inverseDeviations = new Float64Array(variances.length)
    for (let j = 0, index = 0; j < numeric.length; j++)
      for (let k = 0; k < classCount; k++, index++) {
        inverseDeviations[index] = 1 / Math.sqrt(variances[index] + varianceSmoothing * overall[j])
        offsets[k] += Math.log(inverseDeviations[index])
      }
    const categorical = tables.map(({ feature, counts }) => ({
      feature,
      logShares: computeLogProportions(counts, moments.sizes, pseudoCount),
    }))
    return {
      classes,
      reference: moments.reference,
      offsets,
      numeric,
      means,
      sharpness: inverseDeviations,
      categorical,
    }
  }
}

interface NumericMoments extends Pick<NaiveBayesState, 'numeric' | 'means'> {
  variances: Float64Array
  /** Each feature's variance over all rows. */
  overall: Float64Array
}

/** Constant features are left out. */
function computeNumericMoments(
  { frame, classCount }: TrainingData,
  moments: ClassMoments,
): NumericMoments {
  const all = findIndices(frame.features.length, (j) => !frame.features[j].levels)
  const { factors } = fitScaling(takeFeatures(frame, all))
  const varying = findIndices(all.length, (index) => factors[index] > 0)
  const numeric = gather(all, varying)
  const overall = gather(factors, varying).map((factor) => 1 / (factor * factor))
  const means = new Float64Array(numeric.length * classCount)
  const variances = new Float64Array(means.length)
  for (let j = 0, index = 0; j < numeric.length; j++)
    for (let k = 0; k < classCount; k++, index++) {
      means[index] = moments.mean(frame.columns[numeric[j]], k)
      variances[index] = moments.variance(frame.columns[numeric[j]], k, means[index])
    }
  return { numeric, means, variances, overall }
}

function buildContingencyTable(
  { frame, outcome, classCount }: TrainingData,
  feature: number,
  levelCount: number,
  { rowWeights }: ClassMoments,
): Float64Array[] {
  const counts = allocateColumns(classCount, levelCount)
  const codes = frame.columns[feature]
  for (let row = 0; row < codes.length; row++)
    counts[codes[row] | 0][outcome[row]] += rowWeights[row]
  return counts
}

/** A level with no training row contributes 0 to every class and is excluded from smoothing. */
function computeLogProportions(
  counts: Float64Array[],
  sizes: Float64Array,
  pseudoCount: number,
): Float64Array {
  const isSeen = counts.map((level) => dot(level, level) > 0)
  const added = pseudoCount * isSeen.filter(Boolean).length
  const logProportions = new Float64Array(counts.length * sizes.length)
  counts.forEach((level, index) => {
    if (isSeen[index])
      logProportions.set(
        level.map((count, k) => Math.log((count + pseudoCount) / (sizes[k] + added))),
        index * sizes.length,
      )
  })
  return logProportions
}

export const naiveBayes = defineModel({
  id: 'naive-bayes',
  source:
    'Hand DJ, Yu K. Idiot’s Bayes: not so stupid after all? ' +
    'International Statistical Review 2001;69:385–398.',
  parameters,
  ...naiveBayesPredictor,
  settings: createSettingsGrid<Parameters>('varianceSmoothing', [1, 0.1, DEFAULT_SMOOTHING, 0.001]),
  ...createMemoizedFit(prepareFit),
})
