// LEAKS. Selects and rebalances on all rows, and only then splits them, synthetic rows included.
import { createIndices } from '#core/numerics/vectors'
import type { RunPlan } from '#core/run/plan'
import { getTrainingData } from '#core/study/cohort'
import { takeRows, takeTrainingRows } from '#core/table/frame'
import { makeSplits } from '#core/resampling/plan'
import { prepareTraining, createCandidateContext, scoreUntuned } from './fit'
import { createEmptyResult, recordPredictions, type TestedCounts } from './tested'

export function fitBeforeSplitting(
  { study, cohort, candidates }: RunPlan,
  repeat: number,
): TestedCounts[] {
  const fullSampleContext = createCandidateContext(study.seed, { repeat, fold: -1 })
  return candidates.map((candidate) => {
    const { training } = prepareTraining(getTrainingData(cohort), candidate, fullSampleContext)
    const fullSample = { ...training, patients: createIndices(training.frame.rowCount) }
    const units = {
      strata: fullSample.outcome,
      patients: fullSample.patients,
      sites: null,
      dates: null,
    }
    const splits = makeSplits(study.validation, units, study.seed)
    const result = createEmptyResult(fullSample)
    for (const split of splits.filter((candidateSplit) => candidateSplit.repeat === repeat)) {
      const rows = takeTrainingRows(fullSample, split.training)
      const test = takeRows(fullSample.frame, split.test)
      recordPredictions(
        result,
        fullSample,
        split.test,
        scoreUntuned(rows, test, candidate, createCandidateContext(study.seed, split)),
      )
    }
    result.featureCounts.push(fullSample.frame.features.length)
    return result
  })
}
