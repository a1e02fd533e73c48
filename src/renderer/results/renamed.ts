// A run made in Chinese is often reported in English. Generated names follow the locale.
import { getCandidateName } from '#core/study/candidate'
import type { RunResults } from '#core/run/results'
import { localiseCandidateNames } from '../draft/candidate-names'

export function withLocalisedCandidateNames(results: RunResults): RunResults {
  const { study, candidates, failures, comparison } = results
  const specs = localiseCandidateNames(study.candidates)
  const names = new Map(
    study.candidates.map((spec, index) => [getCandidateName(spec), getCandidateName(specs[index])]),
  )
  const localiseName = (name: string): string => names.get(name) ?? name
  const withLocalisedName = <Named extends { name: string }>(named: Named): Named => ({
    ...named,
    name: localiseName(named.name),
  })
  const { ranking, best, recommended, reason, baseline } = comparison
  const chosen = { best: localiseName(best), recommended: localiseName(recommended) }
  return {
    ...results,
    study: {
      ...study,
      candidates: specs,
      baseline: study.baseline && localiseName(study.baseline),
    },
    candidates: candidates.map(withLocalisedName),
    failures: failures.map(withLocalisedName),
    comparison: {
      ...comparison,
      ...chosen,
      ranking: ranking.map(withLocalisedName),
      reason: {
        ...reason,
        values: {
          ...reason.values,
          name: chosen.recommended,
          best: localiseName(String(reason.values.best)),
        },
      },
      baseline: baseline && {
        ...withLocalisedName(baseline),
        differences: baseline.differences.map(withLocalisedName),
      },
    },
  }
}
