// LEAKS. Fits the elastic net's path in each fold, and selects λ on the test rows.
import { elasticNet } from '#core/methods/models/regression/elastic-net'
import { scoreLinear } from '#core/predictors/linear-model'
import { argMax, sum } from '#core/numerics/vectors'
import { createFitContext } from '#core/pipeline/candidate-context'
import { applyPreprocess } from '#core/preprocess/preprocess'
import type { RunPlan } from '#core/run/plan'
import { getTrainingData } from '#core/study/cohort'
import { listDesignTerms } from '#core/table/design'
import { predictClasses, prepareTraining, createCandidateContext } from './fit'
import { createSplits } from './in-folds'
import { createEmptyResult, recordPredictions } from './tested'

export function fitTestTunedNet(plan: RunPlan, repeat: number) {
  const [candidate] = plan.candidates
  const fullSample = getTrainingData(plan.cohort)
  const preparedSample = prepareTraining(
    fullSample,
    candidate,
    createCandidateContext(plan.study.seed, { repeat, fold: -1 }),
  ).training
  const alpha = Number(candidate.model.settings[0].alpha)
  const path = elasticNet.settings?.(preparedSample, { alpha }) ?? []

  const folds = Array.from(
    createSplits(plan, repeat),
    ({ scope: context, training, rows, test }) => {
      const prepared = prepareTraining(training, candidate, context)
      const features = applyPreprocess(prepared.preprocess, test)
      const fits =
        elasticNet.fitAllSettings?.(prepared.training, path, createFitContext(context, 'fit')) ?? []
      const scores = Array.from(fits, (model) => scoreLinear(model, features))
      const isCorrect = (predicted: number, index: number) =>
        predicted === fullSample.outcome[rows[index]]
      const correctCounts = scores.map(
        (settingScores) =>
          predictClasses(settingScores, fullSample.classCount).filter(isCorrect).length,
      )
      return { rows, scores, hits: correctCounts }
    },
  )

  const bestPooledIndex = argMax(
    path.map((_, index) => sum(folds.map(({ hits: correctCounts }) => correctCounts[index]))),
  )
  const [eachFold, pooledFolds] = [createEmptyResult(fullSample), createEmptyResult(fullSample)]
  for (const { rows, scores, hits: correctCounts } of folds) {
    recordPredictions(eachFold, fullSample, rows, scores[argMax(correctCounts)])
    recordPredictions(pooledFolds, fullSample, rows, scores[bestPooledIndex])
  }
  return { eachFold, pooledFolds, terms: listDesignTerms(preparedSample.frame.features).length }
}
