// Net reclassification improvement and integrated discrimination improvement (Pencina et al.,
// Statistics in Medicine, 2008 and 2011). Row weights carry censoring and case-control sampling.
import type { ComparisonContext } from './candidate-scores'
import { computePairedDifference } from './differences'
import type { CandidatePredictions, Estimate } from './evaluation'
import { MetricSample } from './metric'
import { poolRepeats } from './repeats'
import { averageOverRepeats } from './resamples'

/** Risks that differ by less than this are tied. */
const RISK_TOLERANCE = 1e-12

/** Each index is the mean of its change among events, minus that among non-events. */
const RISK_CHANGES = {
  thresholdNri: (risk, baselineRisk, threshold) =>
    Number(risk >= threshold) - Number(baselineRisk >= threshold),
  continuousNri: (risk, baselineRisk) =>
    Math.abs(risk - baselineRisk) < RISK_TOLERANCE ? 0 : Math.sign(risk - baselineRisk),
  idi: (risk, baselineRisk) => risk - baselineRisk,
} satisfies Record<string, (risk: number, baselineRisk: number, threshold: number) => number>

export interface Reclassification extends Record<'events' | 'nonEvents' | 'total', Estimate> {
  id: keyof typeof RISK_CHANGES
}

const INDEX_IDS = Object.keys(RISK_CHANGES) as Reclassification['id'][]

/** For two classes. `threshold` applies to the risks of both candidates. */
export function computeReclassification(
  candidate: CandidatePredictions,
  baseline: CandidatePredictions,
  threshold: number,
  { cohort, resamples, design }: Pick<ComparisonContext, 'cohort' | 'resamples' | 'design'>,
): Reclassification[] {
  const repeats = poolRepeats(cohort, candidate.folds)
  const baselineRepeats = poolRepeats(cohort, baseline.folds)
  const { unitOfRow, fullSample, draws } = resamples
  const weightings = [fullSample, ...draws]
  const { means } = averageOverRepeats(repeats, unitOfRow, weightings, (repeat, units) => {
    const { outcome, risks } = repeat
    const baselineRisks = baselineRepeats[repeats.indexOf(repeat)].risks[1]
    const sample = new MetricSample(repeat, units)
    const [sumNonEvents, sumEvents] = [0, 1].map((classIndex) =>
      sample.sum((entry) => Number(outcome[entry] === classIndex)),
    )
    const changeScorers = INDEX_IDS.map((id) =>
      [0, 1].map((classIndex) =>
        sample.sum((entry) =>
          outcome[entry] === classIndex
            ? RISK_CHANGES[id](risks[1][entry], baselineRisks[entry], threshold)
            : 0,
        ),
      ),
    )
    return (unitWeights) => {
      const [nonEventWeight, eventWeight] = [sumNonEvents(unitWeights), sumEvents(unitWeights)]
      return changeScorers.flatMap(([sumNonEventChanges, sumEventChanges]) => {
        const events = sumEventChanges(unitWeights) / eventWeight
        const nonEvents = -sumNonEventChanges(unitWeights) / nonEventWeight
        return [events, nonEvents, events + nonEvents]
      })
    }
  })
  const noChange = { values: new Float64Array(weightings.length), design }
  const estimates = means.map((values): Estimate => {
    const { value, low, high, method, reason } = computePairedDifference(
      { values, design },
      noChange,
    )
    return { value, low, high, method, reason }
  })
  return INDEX_IDS.map((id, index) => {
    const [events, nonEvents, total] = estimates.slice(3 * index)
    return { id, events, nonEvents, total }
  })
}
