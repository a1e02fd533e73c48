// The noise stress test: the same study on the same splits, with more training labels flipped.
import { requireEstimate, type Estimate } from '../../metrics/evaluation'
import type { Failure } from '../../run/plan'
import type { RunResults } from '../../run/results'

export const NOISE_PROPORTIONS = [0, 0.1, 0.2, 0.3]

export interface StressLevel {
  noiseProportion: number
  candidates: { name: string; errorRate?: Estimate; auc: Estimate }[]
  failures: Failure[]
}

export function summariseStressLevel({ study, candidates, failures }: RunResults): StressLevel {
  return {
    noiseProportion: study.validation.trainingLabelNoise,
    // On test rows at every level, so that differences along the curve come from the noise alone.
    candidates: candidates.map(({ name, metrics, optimism }) => {
      const testMetrics = optimism?.outOfBag ?? metrics
      return { name, errorRate: testMetrics.errorRate, auc: requireEstimate(testMetrics, 'auc') }
    }),
    failures,
  }
}
