// MAG (Xiao, Li and Wang): the mean of a forest's two importances, thresholded to minimise a
// refitted forest's error, with near-duplicates then removed.
import studentCdf from '@stdlib/stats-base-dists-t-cdf'
import { z } from 'zod'
import { prepareForest, type ForestTraining } from '../../models/trees/forest'
import { listImportances, type Importance } from '../../models/trees/forest-findings'
import type { Random } from '../../../numerics/random'
import { argSortDescending, mean, standardDeviation, sum } from '../../../numerics/vectors'
import { defineSelector, type FitDiagnostics } from '../../../contracts/method'
import { dropRedundant, createSelection } from '../selection'
import { createSimilarity } from '../similarity'
import {
  rankAboveThreshold,
  findBestTrial,
  forestParameters,
  computeImportances,
  evaluateFeatureSet,
  type Trial,
} from './importances'

/** In standard deviations from the mean of the positive scores. */
const CUTS = [-0.5, 0, 0.5, 1, 2]
const SIGNIFICANCE = 0.05

export interface MagSegment extends Trial {
  /** The score that a feature must exceed: the mean plus `deviations` standard deviations. */
  cut: number
  deviations: number
}

export interface MagDiagnostics extends FitDiagnostics {
  kind: 'mag'
  /** Best first. Each kind is a proportion of its overall total; the score is their mean. */
  importances: Importance[]
  /** From the lowest cut to the highest. */
  segments: MagSegment[]
  /** The index in `segments` of the chosen set, before near-duplicates are removed. */
  chosen: number
}

export const mag = defineSelector({
  id: 'mag',
  source: 'Xiao Z, Li J, Wang Y. [Article in Chinese on MAG and PDSSD-SMOTE for medical data.]',
  parameters: forestParameters.extend({ correlation: z.number().min(0.1).max(1).default(0.9) }),
  fit(inputTraining, { trees, correlation }, { random }) {
    const training = prepareForest(inputTraining)
    const raw = computeImportances(training, trees, random)
    const gini = toProportions(raw.gini)
    const permutation = toProportions(raw.permutation.absolute())
    const scores = gini.map((proportion, feature) => (proportion + permutation[feature]) / 2)

    const segments = evaluateSegments(training, scores, trees, random)
    const chosen = findBestTrial(segments)
    const { kept, redundantWith } = dropRedundant(
      argSortDescending(scores).subarray(0, segments[chosen].size),
      scores.length,
      createNearDuplicateTest(training, correlation),
    )

    const importances = listImportances(training.frame, scores, gini, permutation)
    const diagnostics: MagDiagnostics = { kind: 'mag', importances, segments, chosen }
    return { ...createSelection(scores, kept, redundantWith), findings: diagnostics }
  },
})

function toProportions(values: Float64Array): Float64Array {
  const total = sum(values)
  return total > 0 ? values.map((value) => value / total) : values
}

function evaluateSegments(
  training: ForestTraining,
  scores: Float64Array,
  trees: number,
  random: Random,
): MagSegment[] {
  const positive = scores.filter((score) => score > 0)
  const [centre, spread] = positive.length ? [mean(positive), standardDeviation(positive)] : [0, 0]
  let trial: Trial | undefined
  return CUTS.map((deviations) => {
    const cut = Math.max(0, centre + deviations * spread)
    const features = rankAboveThreshold(scores, cut)
    if (trial?.size !== features.length)
      trial = evaluateFeatureSet(training, features, trees, random)
    return { ...trial, cut, deviations }
  })
}

/** Pearson's t test, on as many observations as there are patients. */
function createNearDuplicateTest(
  { frame, patientCount }: ForestTraining,
  limit: number,
): (kept: number, candidate: number) => boolean {
  const similarity = createSimilarity(frame)
  const degreesOfFreedom = patientCount - 2
  return (kept, candidate) => {
    const r = similarity(kept, candidate)
    return (
      r > limit &&
      2 * studentCdf(-r * Math.sqrt(degreesOfFreedom / (1 - r * r)), degreesOfFreedom) <
        SIGNIFICANCE
    )
  }
}
