// Which of a run's candidates are shown, where there are too many to show all.
import type { CandidateResults, RunResults } from '#core/run/results'
import type { CandidateSpec } from '#core/spec/study'

const MAX_CURVES = 5

export function findCandidate({ candidates }: RunResults, name: string): CandidateResults {
  return candidates.find((candidate) => candidate.name === name) ?? candidates[0]
}

export function getCandidateSpec({ study }: RunResults, { name }: CandidateResults): CandidateSpec {
  return study.candidates.find((spec) => spec.name === name) as CandidateSpec
}

/** In order: `first`, the recommended, the best, the baseline, then the rest by rank. */
export function selectCandidatesToDraw(results: RunResults, first: string): CandidateResults[] {
  const { recommended, best, baseline, ranking } = results.comparison
  const ranked = ranking.map(({ name }) => name)
  const names = new Set([first, recommended, best, baseline?.name ?? best, ...ranked])
  return [...names].slice(0, MAX_CURVES).map((name) => findCandidate(results, name))
}
