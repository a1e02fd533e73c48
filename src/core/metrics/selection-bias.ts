// Bootstrap bias-corrected cross-validation (Tsamardinos, Greasidou and Borboudakis, Machine
// Learning, 2018): select the best on resampled patients, and score it on those left out.
import { createMessage } from '../base/messages'
import { mean } from '../numerics/vectors'
import {
  compareByPrimaryMetric,
  toLoss,
  type ComparisonContext,
  type CandidateScores,
} from './candidate-scores'
import type { Estimate } from './evaluation'
import { createEstimate, computePercentileInterval, createUndefinedEstimate } from './intervals'
import { MetricSample } from './metric'
import { METRICS } from './registry'
import { poolRepeats, type PooledPredictions } from './repeats'
import { averageOverRepeats, type RepeatUnits, type Scorer } from './resamples'
import { computeBalancedSize, createLinearScale } from './proportion-scale'
import { createOverallScorer } from './scorer'

/** `ranked` has the best first. */
export function correctForSelection(
  ranked: CandidateScores[],
  { cohort, metrics, resamples, tested }: ComparisonContext,
): Estimate {
  const createScorer = (repeat: PooledPredictions, units: RepeatUnits): Scorer => {
    const sample = new MetricSample(repeat, units)
    return sample.combine([createOverallScorer(sample, metrics.primary)])
  }
  const drawsByWinner = Map.groupBy(resamples.draws, (_, draw) => {
    const compare = compareByPrimaryMetric(metrics, draw + 1)
    return ranked.reduce((best, next) => (compare(next, best) < 0 ? next : best))
  })
  const scores = [...drawsByWinner].flatMap(([{ candidate }, draws]) => {
    const leftOut = draws.map((weights) => weights.map((weight) => Number(weight === 0)))
    const repeats = poolRepeats(cohort, candidate.folds)
    return [...averageOverRepeats(repeats, resamples.unitOfRow, leftOut, createScorer).means[0]]
  })
  const defined = Float64Array.from(scores).filter(Number.isFinite)
  if (defined.length === 0)
    return createUndefinedEstimate(createMessage('metrics.undefined.oneOutcome'))
  // Selection bias is optimistic, so any excess over the uncorrected value is resampling noise.
  const [value] = [mean(defined), ranked[0].primary.values[0]].sort(
    (a, b) => toLoss(metrics.primary, b) - toLoss(metrics.primary, a),
  )
  const interval = computePercentileInterval(defined)
  const scale =
    METRICS[metrics.primary].toProportionScale &&
    createLinearScale(computeBalancedSize(tested.classPatients))
  const estimate = createEstimate(value, interval, scale)
  return { ...estimate, method: estimate.method && 'selection' }
}
