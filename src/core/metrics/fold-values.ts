// The measures whose variance is taken between folds: the AUC, concordance and the calibration
// slope. Stratified folds all have the same prevalence, so for measures that depend on it they
// understate the variance.
import { averageDefined, groupIndicesByCode, sum } from '../numerics/vectors'
import { computeSlopeScore } from './calibration-fit'
import type { FoldValue, SplitDesign } from './corrected-variance'
import { createAucScorer } from './discrimination'
import type { TestedCounts } from './evaluation'
import type { FoldContext, WeightedScorer } from './metric'
import type { RepeatUnits } from './resamples'
import { listMeasuredClasses, takePredictions, type PooledPredictions } from './repeats'

/** Below these limits, a fold's value is too coarse or the t quantile needlessly large. */
const RANK_LIMITS = { minFolds: 10, minClassPatientsPerFold: 5 }
const SLOPE_LIMITS = { minFolds: 5, minPatientsPerFold: 5 }

/** Each repeat's folds, including the empty ones of a subgroup. */
export function splitIntoFolds(repeats: PooledPredictions[]): PooledPredictions[][] {
  return repeats.map((repeat) =>
    groupIndicesByCode(repeat.folds, repeat.foldCount).map((entries) =>
      takePredictions(repeat, entries),
    ),
  )
}

/** Of a metric of the order of the risks. Null where the folds are too few or too small. */
export function computeFoldRankValues(
  { folds, tested, design }: FoldContext,
  createScorer: (fold: PooledPredictions, units: RepeatUnits) => WeightedScorer,
): FoldValue[][] | null {
  const minClassPatients = RANK_LIMITS.minClassPatientsPerFold * design.effectiveFoldCount
  if (Math.min(...tested.classPatients) < minClassPatients) return null
  const values = mapFolds(folds, (fold) => {
    const asOneUnit = { unitOfEntry: new Int32Array(fold.rows.length), count: 1 }
    return createScorer(fold, asOneUnit)(Float64Array.of(1))
  })
  return hasDefinedFolds(values, RANK_LIMITS.minFolds) ? values : null
}

/** A null `classIndex` averages over the classes. */
export function computeFoldAucs(context: FoldContext): FoldValue[][] | null {
  const { classIndex, tested } = context
  const classes =
    classIndex === null ? listMeasuredClasses(tested.classPatients.length) : [classIndex]
  return computeFoldRankValues(
    context,
    (fold, units) => (unitWeights) =>
      averageDefined(classes.map((k) => createAucScorer(fold, k, units)(unitWeights))),
  )
}

/**
 * A small fold often has no finite slope of its own, so each takes one scoring step from the pooled
 * `slope`, with at least the folds' mean information, which bounds the step of a separated fold.
 * Unlike the bootstrap of test patients, this reflects that the folds' models differ in shrinkage.
 */
export function computeFoldSlopes(
  folds: PooledPredictions[][],
  classIndex: number | null,
  slope: number,
  { classPatients }: TestedCounts,
  { effectiveFoldCount }: SplitDesign,
): FoldValue[][] | null {
  if (sum(classPatients) < SLOPE_LIMITS.minPatientsPerFold * effectiveFoldCount) return null
  const scores = new Map(
    folds.flat().map((fold) => [fold, computeSlopeScore(fold, classIndex, slope)]),
  )
  const meanInformation = averageDefined(
    Array.from(scores.values(), (fit) => fit?.information ?? NaN),
  )
  const values = mapFolds(folds, (fold) => {
    const fit = scores.get(fold)
    return fit ? slope + fit.score / (Math.max(fit.information, meanInformation) * fit.spread) : NaN
  })
  return hasDefinedFolds(values, SLOPE_LIMITS.minFolds) ? values : null
}

function mapFolds(
  folds: PooledPredictions[][],
  measureFold: (fold: PooledPredictions) => number,
): FoldValue[][] {
  return folds.map((repeatFolds) =>
    repeatFolds.map((fold) => ({ value: measureFold(fold), size: sum(fold.weights) })),
  )
}

/** Counts folds per repeat or, for plans with one split a repeat, in all repeats. */
function hasDefinedFolds(values: FoldValue[][], minFolds: number): boolean {
  const definedCount = values.flat().filter(({ value }) => Number.isFinite(value)).length
  return definedCount >= minFolds * (values[0].length > 1 ? values.length : 1)
}
