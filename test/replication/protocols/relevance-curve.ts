// A model on the top features by a selector's scores, whatever the selector itself would keep.
import { applyPreprocess } from '#core/preprocess/preprocess'
import type { RunPlan } from '#core/run/plan'
import { rankFeatures } from '#core/methods/selectors/selection'
import { takeFeatures } from '#core/table/frame'
import { prepareTraining, scoreUntuned } from './fit'
import { createSplits } from './in-folds'
import { createEmptyResult, recordPredictions, type TestedCounts } from './tested'

export function selectByRelevance(plan: RunPlan, repeat: number, sizes: number[]): TestedCounts[] {
  const [candidate] = plan.candidates
  const fullSample = plan.cohort.training
  const arms = sizes.map(() => createEmptyResult(fullSample))
  for (const { scope: context, training, rows, test } of createSplits(plan, repeat)) {
    const ranking = rankFeatures(
      prepareTraining(training, candidate, context).selectors[0].selection.scores,
    )
    const prepared = prepareTraining(training, { ...candidate, select: [] }, context)
    const testFeatures = applyPreprocess(prepared.preprocess, test)
    sizes.forEach((size, index) => {
      const topFeatures = ranking.subarray(0, size)
      const reducedTraining = {
        ...prepared.training,
        frame: takeFeatures(prepared.training.frame, topFeatures),
      }
      const scores = scoreUntuned(
        reducedTraining,
        takeFeatures(testFeatures, topFeatures),
        candidate,
        context,
      )
      recordPredictions(arms[index], fullSample, rows, scores)
    })
  }
  return arms
}
