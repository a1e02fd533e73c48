// A corrected candidate beside the same candidate uncorrected.
import type { ClassEvaluation } from '#core/metrics/evaluation'
import type { CandidateResults, RunResults } from '#core/run/results'
import { findUncorrectedCounterpart } from '#core/study/candidate-list'
import { createBarChart } from '../charts/bar-chart'
import type { Chart } from '../charts/chart'
import { formatPercent } from '../base/format'
import { t } from '../base/i18n'
import { formatClass } from '../base/labels'

/** The uncorrected candidate first, if it ran, then this one or all that correct it. */
export function listPairedCandidates(
  results: RunResults,
  candidate: CandidateResults,
): CandidateResults[] {
  const specs = results.study.candidates
  const findResults = (name?: string): CandidateResults[] =>
    results.candidates.filter((entry) => entry.name === name)
  const candidateSpec = specs.find(({ name }) => name === candidate.name)
  if (candidateSpec?.rebalance)
    return [...findResults(findUncorrectedCounterpart(specs, candidateSpec)?.name), candidate]
  const corrected = specs.filter(
    (spec) => candidateSpec && findUncorrectedCounterpart(specs, spec) === candidateSpec,
  )
  return [candidate, ...corrected.flatMap(({ name }) => findResults(name))]
}

/** The ratio of observed to expected is the prevalence over the mean predicted risk. */
export function computeMeanRisk({ prevalence, metrics }: ClassEvaluation): number | null {
  const ratio = metrics.observedExpected?.value
  return ratio ? prevalence / ratio : null
}

export function createMeanRiskChart(classes: string[], candidates: CandidateResults[]): Chart {
  const evaluations = candidates[0].classes
  return createBarChart({
    labels: evaluations.map(({ classIndex }) => formatClass(classes[classIndex])),
    series: [
      {
        name: t('imbalance.risk.prevalence'),
        values: evaluations.map((entry) => entry.prevalence),
      },
      ...candidates.map((entry) => ({
        name: entry.name,
        values: entry.classes.map(computeMeanRisk),
      })),
    ],
    x: { title: t('imbalance.risk.axis'), format: formatPercent },
  })
}
