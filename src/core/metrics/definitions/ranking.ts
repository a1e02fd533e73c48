// Metrics of the order of the risks.
import { averageDefined } from '../../numerics/vectors'
import { createAucScorer, createAveragePrecisionScorer } from '../discrimination'
import { computeFoldAucs } from '../fold-values'
import type { MetricDefinition, MetricSample, WeightedScorer } from '../metric'
import { createPairwiseAucScorer } from '../pairwise-auc'
import { computeBalancedSize, createLinearScale, createReweightedScale } from '../proportion-scale'
import { listMeasuredClasses } from '../repeats'

/** Scorers for each class, and for their macro average, which share their work. */
function defineMacroAverage(
  createClassScorer: (sample: MetricSample, classIndex: number) => WeightedScorer,
): Pick<MetricDefinition, 'createScorer' | 'createClassScorer'> {
  return {
    createClassScorer: (sample, classIndex) =>
      sample.getSharedScorer(createClassScorer, classIndex),
    createScorer(sample) {
      const scorers = listMeasuredClasses(sample.predictions.risks.length).map((classIndex) =>
        sample.getSharedScorer(createClassScorer, classIndex),
      )
      return (unitWeights) => averageDefined(scorers.map((score) => score(unitWeights)))
    },
  }
}

export const auc: MetricDefinition = {
  direction: 'higher',
  range: [0, 1],
  needsThreshold: false,
  ...defineMacroAverage(({ predictions, units }, k) => createAucScorer(predictions, k, units)),
  createPairScorer: ({ predictions, units }) => createPairwiseAucScorer(predictions, units),
  computeFoldValues: computeFoldAucs,
  supportsDelong: true,
  toProportionScale: ({ isMacroAverage, eventCount, nonEventCount }) =>
    createLinearScale(
      isMacroAverage ? eventCount : computeBalancedSize([eventCount, nonEventCount]),
    ),
  undefinedReason: { code: 'noPairs' },
}

export const averagePrecision: MetricDefinition = {
  direction: 'higher',
  range: [0, 1],
  needsThreshold: false,
  ...defineMacroAverage(({ predictions, units }, k) =>
    createAveragePrecisionScorer(predictions, k, units),
  ),
  toProportionScale: ({ eventCount, eventWeight }) =>
    createReweightedScale(eventCount, Math.min(1, eventWeight)),
}
