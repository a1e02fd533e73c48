// The preprocessing that a candidate gets: the study's or its own, with its overrides on top.
import type { Overrides, Preprocess } from '../preprocess/spec'

interface CandidatePreprocessing {
  preprocess?: Preprocess
  preprocessOverrides?: Overrides
}

/** Returns undefined if the candidate gets exactly `studyPreprocess` by inheritance. */
export function getCandidatePreprocess(
  { preprocess, preprocessOverrides = {} }: CandidatePreprocessing,
  studyPreprocess: Preprocess,
): Preprocess | undefined {
  const base = preprocess ?? studyPreprocess
  const keys = Object.keys(preprocessOverrides) as (keyof Overrides)[]
  const hasConflict = (settings: Overrides): boolean =>
    keys.some((key) => key in settings && settings[key] !== preprocessOverrides[key])
  if (![base, ...Object.values(base.columns)].some(hasConflict)) return preprocess

  const columns = Object.entries(base.columns).flatMap(([name, overrides]) => {
    const remaining = Object.entries(overrides).filter(([key]) => !(key in preprocessOverrides))
    return remaining.length > 0 ? [[name, Object.fromEntries(remaining)]] : []
  })
  return { ...base, ...preprocessOverrides, columns: Object.fromEntries(columns) }
}

/** Merges each `preprocessOverrides` into `preprocess`, the only key that a run reads. */
export function resolvePreprocessOverrides<
  Study extends { preprocess: Preprocess; candidates?: CandidatePreprocessing[] },
>(study: Study): Study {
  if (!study.candidates) return study
  const candidates = study.candidates.map((candidate) => {
    const { preprocessOverrides: _overrides, ...resolved } = candidate
    const preprocess = getCandidatePreprocess(candidate, study.preprocess)
    return preprocess ? { ...resolved, preprocess } : resolved
  })
  return { ...study, candidates }
}
