import { evaluateCandidate } from '#core/metrics/evaluate'
import { createIndices } from '#core/numerics/vectors'
import {
  createCandidatePredictions,
  createNoisyFold,
  createGroundTruth,
} from '../../support/predictions'
import { reportTiming, timeWork } from '../harness'

for (const [rowCount, classCount, repeatCount] of [
  [366, 6, 1],
  [366, 6, 100],
  [100_000, 2, 1],
  [100_000, 6, 1],
]) {
  const cohort = createGroundTruth(
    createIndices(rowCount).map((row) => row % classCount),
    { classCount },
  )
  const candidate = createCandidatePredictions(
    Array.from(createIndices(repeatCount), (index) => createNoisyFold(cohort, 1, index)),
  )
  const timing = await timeWork(
    () => evaluateCandidate(cohort, candidate, 1),
    ({ metrics, resamples }) => `AUC ${metrics.auc.value?.toFixed(3)}, ${resamples} resamples`,
  )
  reportTiming(
    `All measures and intervals: ${rowCount} rows, ${classCount} classes, repeats ${repeatCount}`,
    timing,
  )
}
