// The candidates whose preprocessing is not the study's, grouped so that equal ones are edited once.
import { preprocessSchema, type Preprocess } from '#core/preprocess/spec'
import { getCandidateName } from '#core/study/candidate'
import { getSettingsKey } from '#core/study/candidate-list'
import { getCandidatePreprocess } from '#core/spec/candidate-preprocess'
import type { StudyDraft } from '#core/spec/draft'

interface CandidateGroup {
  names: string[]
  predictors: string[] | undefined
  preprocess: Preprocess
}

export function getStudyPreprocess({ preprocess }: Pick<StudyDraft, 'preprocess'>): Preprocess {
  return { ...preprocessSchema.parse({}), ...preprocess }
}

export function listCandidateGroups(study: StudyDraft): CandidateGroup[] {
  const groups = new Map<string, CandidateGroup>()
  for (const candidate of study.candidates ?? []) {
    const { predictors, preprocessOverrides } = candidate
    // A draft may leave out the settings that have defaults.
    const complete = candidate.preprocess && getStudyPreprocess(candidate)
    const preprocess = getCandidatePreprocess(
      { preprocess: complete, preprocessOverrides },
      getStudyPreprocess(study),
    )
    if (!preprocess) continue
    const key = getSettingsKey([predictors, preprocess])
    const names = [...(groups.get(key)?.names ?? []), getCandidateName(candidate)]
    groups.set(key, { names, predictors, preprocess })
  }
  return [...groups.values()]
}

/** Gives the group's candidates `preprocess`, or the study's if it is undefined. */
export function withGroupPreprocess(
  study: StudyDraft,
  { names }: CandidateGroup,
  preprocess: Preprocess | undefined,
): StudyDraft {
  const candidates = study.candidates?.map((candidate) => {
    if (!names.includes(getCandidateName(candidate))) return candidate
    const { preprocess: _previous, preprocessOverrides: _overrides, ...rest } = candidate
    return preprocess ? { ...rest, preprocess } : rest
  })
  return { candidates }
}
