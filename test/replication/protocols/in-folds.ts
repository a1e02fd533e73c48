// The leak-free protocol: every stage is fitted on a split's training rows alone.
import { Random } from '#core/numerics/random'
import { applyPreprocess } from '#core/preprocess/preprocess'
import { withLabelNoise } from '#core/outcomes/classification/label-noise'
import type { RunPlan } from '#core/run/plan'
import { getTrainingData } from '#core/study/cohort'
import { takeRows, takeTrainingRows } from '#core/table/frame'
import { measureDuration } from '../jobs'
import { fitNested, prepareTraining, createCandidateContext, scoreUntuned } from './fit'
import { createEmptyResult, recordPredictions, type TestedCounts } from './tested'

/** Each split of a repeat, with the study's label noise in its training rows. */
export function* createSplits({ study, cohort, splits }: RunPlan, repeat: number) {
  const fullSample = getTrainingData(cohort)
  for (const split of splits.filter((candidateSplit) => candidateSplit.repeat === repeat)) {
    const context = createCandidateContext(study.seed, split)
    const noiseRandom = new Random(...context.key, 'noise')
    const noiseRate = study.validation.trainingLabelNoise
    const outcome = withLabelNoise(fullSample, split.training, noiseRate, noiseRandom)
    const training = takeTrainingRows({ ...fullSample, outcome }, split.training)
    yield {
      scope: context,
      training,
      rows: split.test,
      test: takeRows(fullSample.frame, split.test),
    }
  }
}

export function fitUntunedInFolds(plan: RunPlan, repeat: number): TestedCounts[] {
  const fullSample = plan.cohort.training
  const arms = plan.candidates.map(() => createEmptyResult(fullSample))
  for (const { scope: context, training, rows, test } of createSplits(plan, repeat))
    plan.candidates.forEach((candidate, index) => {
      const [prepared, seconds] = measureDuration(() =>
        prepareTraining(training, candidate, context),
      )
      const features = applyPreprocess(prepared.preprocess, test)
      recordPredictions(
        arms[index],
        fullSample,
        rows,
        scoreUntuned(prepared.training, features, candidate, context),
      )
      arms[index].featureCounts.push(features.features.length)
      arms[index].stageSeconds.push(seconds)
    })
  return arms
}

export function fitNestedInFolds(plan: RunPlan, repeat: number): TestedCounts[] {
  const fullSample = plan.cohort.training
  const arms = plan.candidates.map(() => createEmptyResult(fullSample))
  for (const { scope: context, training, rows, test } of createSplits(plan, repeat))
    plan.candidates.forEach((candidate, index) =>
      recordPredictions(
        arms[index],
        fullSample,
        rows,
        fitNested(training, test, candidate, context).risks,
      ),
    )
  return arms
}
