// How often the 95% intervals of a fixed model cover the truth, and the corrected best of 50 noise
// candidates. Run with `npm run -s tsx -- test/simulation/coverage.ts`.
import { compareCandidates } from '#core/metrics/compare'
import { classification } from '#core/outcomes/classification/classification'
import { evaluateCandidate } from '#core/metrics/evaluate'
import type { Metrics } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import { createIndices, mean } from '#core/numerics/vectors'
import {
  drawCalibratedSample,
  createCandidatePredictions,
  createFold,
  createNoisyFold,
  createGroundTruth,
} from '../support/predictions'

const STUDY_COUNT = 200

function simulateMetrics(rowCount: number, seed: number, spread: number): Metrics {
  const { risks, outcome } = drawCalibratedSample(rowCount, seed, spread)
  const candidate = createCandidatePredictions([createFold(risks, { threshold: 0.3 })])
  return evaluateCandidate(createGroundTruth(outcome), candidate, seed).metrics
}

for (const [rowCount, spread] of [
  [200, 1.5],
  [100, 5],
]) {
  const truth = simulateMetrics(300_000, 0, spread)
  const studies = Array.from(createIndices(STUDY_COUNT), (study) =>
    simulateMetrics(rowCount, study + 1, spread),
  )
  const coverage = (Object.keys(truth) as MetricId[]).map((name) => {
    const value = Number(truth[name]?.value)
    const coverageFlags = studies.flatMap((study) => {
      const { low = null, high = null } = study[name] ?? {}
      return low === null || high === null ? [] : [Number(low <= value && value <= high)]
    })
    return `${name} ${(100 * mean(coverageFlags)).toFixed(1)}%`
  })
  console.log(`${rowCount} rows, AUC ${truth.auc.value?.toFixed(2)}: ${coverage.join(', ')}`)
}

const cohort = createGroundTruth(createIndices(100).map((row) => row % 2))
const comparisons = Array.from(createIndices(40), (seed) => {
  const candidates = Array.from(createIndices(50), (k) =>
    createCandidatePredictions([createNoisyFold(cohort, 0, 50 * seed + k)], `${k}`),
  )
  return compareCandidates(cohort, candidates, {
    metrics: classification.rankingMetrics,
    baseline: null,
    seed,
  })
})
const selectedAuc = mean(comparisons.map(({ ranking }) => Number(ranking[0].auc)))
const corrected = mean(comparisons.map(({ correctedAuc }) => Number(correctedAuc?.value)))
console.log(
  `Best of 50 noise candidates: AUC ${selectedAuc.toFixed(3)}, corrected ${corrected.toFixed(3)}`,
)
