import type { Preprocess } from '../preprocess/spec'
import type { StudyDraft } from '../spec/draft'
import type { TableSchema } from './table-schema'
import { ALL_PREDICTORS } from './type-overrides'

/** The change that removes every reference to a column that `schema` lacks, and those columns. */
export function withoutAbsentColumns(
  draft: StudyDraft,
  schema: TableSchema,
): { change: StudyDraft; names: string[] } {
  const present = new Set(['', ALL_PREDICTORS, ...schema.columns.map(({ name }) => name)])
  const absent = new Set<string>()
  const isPresent = (name: string): boolean => present.has(name) || !absent.add(name)
  const keepName = <Name>(name: Name): Name | undefined =>
    typeof name !== 'string' || isPresent(name) ? name : undefined
  const keepEntries = <Value>(record: Record<string, Value> = {}): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).filter(([name]) => isPresent(name)))
  const keepSettings = (preprocess?: Preprocess): Preprocess | undefined =>
    preprocess && { ...preprocess, columns: keepEntries(preprocess.columns) }

  const { horizon } = draft
  const outcome = keepName(draft.outcome)
  const candidates = draft.candidates
    ?.map((candidate) => ({
      ...candidate,
      ...(candidate.predictors && { predictors: candidate.predictors.filter(isPresent) }),
      ...(candidate.forced && { forced: candidate.forced.filter(isPresent) }),
      ...(candidate.interactions && {
        interactions: candidate.interactions.filter((pair) => pair.every(isPresent)),
      }),
      ...(candidate.preprocess && { preprocess: keepSettings(candidate.preprocess) }),
    }))
    .filter(({ predictors }) => predictors?.length !== 0)
  const change: StudyDraft = {
    outcome,
    ...(!outcome && {
      event: undefined,
      noEvent: undefined,
      unknown: undefined,
      classes: undefined,
    }),
    horizon: horizon && {
      ...horizon,
      followUp: keepName(horizon.followUp) ?? '',
      start: keepName(horizon.start),
    },
    patientId: keepName(draft.patientId),
    site: keepName(draft.site),
    date: keepName(draft.date),
    predictors: draft.predictors?.filter(isPresent),
    exclude: draft.exclude?.filter(isPresent),
    subgroups: draft.subgroups?.filter(isPresent),
    types: keepEntries(draft.types),
    preprocess: keepSettings(draft.preprocess),
    candidates: candidates?.length ? candidates : undefined,
    baseline: candidates?.find(({ name }) => name === draft.baseline)?.name,
  }
  return { change, names: [...absent] }
}
