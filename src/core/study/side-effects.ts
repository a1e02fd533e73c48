// The settings that an edit of a draft changes, or may invalidate, besides its own target.
import { formatQuotedList, createMessage, type Message } from '../base/messages'
import type { StudyDraft } from '../spec/draft'
import { listDraftPredictors, getColumnRoles } from './draft-columns'
import { UNANSWERED } from './draft-edits'
import type { TableSchema } from './table-schema'

export function describeSideEffects(
  before: StudyDraft,
  after: StudyDraft,
  schema: TableSchema,
): Message[] {
  const [rolesBefore, rolesAfter] = [getColumnRoles(before, schema), getColumnRoles(after, schema)]
  const predictors = new Set(listDraftPredictors(after, schema).map(({ name }) => name))
  const released = [...rolesBefore.keys()].filter((name) => name && !rolesAfter.has(name))
  const restored = released.filter((name) => predictors.has(name))
  const hasNewOutcome = before.outcome !== undefined && before.outcome !== after.outcome
  const hasNewEvent = hasNewOutcome || (!!before.event && `${before.event}` !== `${after.event}`)
  const { outcome = '' } = after
  const namedEffects = {
    restored,
    stillExcluded: released.filter(
      (name) => rolesBefore.get(name) === 'followUp' && !after.horizon,
    ),
    roleCleared:
      before.outcome !== outcome &&
      (rolesBefore.has(outcome) || before.subgroups?.includes(outcome))
        ? [outcome]
        : [],
    preprocessCleared: listColumnsLosingOverrides(before, after),
  }
  const hasLostBands = !!before.riskBands && !after.riskBands
  const plainEffects = {
    prevalenceCleared: !!before.prevalence && after.prevalence === UNANSWERED,
    followUpCleared:
      before.design?.followUpComplete !== undefined && after.design?.followUpComplete === undefined,
    noEventCleared:
      !hasNewOutcome && !before.horizon !== !after.horizon && [before.noEvent].flat().length > 1,
    horizonKept: hasNewOutcome && !!after.horizon,
    eventSettingsCleared:
      (hasLostBands && (hasNewOutcome || before.outcomeType !== after.outcomeType)) ||
      (!!before.prevalence && after.prevalence === undefined) ||
      (![undefined, 'prevalence'].includes(before.threshold as string) && !after.threshold),
    thresholdKept: hasNewEvent && typeof after.threshold === 'number',
  }
  return [
    ...listKeys(namedEffects)
      .filter((key) => namedEffects[key].length > 0)
      .map((key) =>
        createMessage(`wizard.sideEffects.${key}`, { names: formatQuotedList(namedEffects[key]) }),
      ),
    ...listKeys(plainEffects)
      .filter((key) => plainEffects[key])
      .map((key) => createMessage(`wizard.sideEffects.${key}`)),
    ...(hasNewEvent && after.riskBands ? [createMessage('riskBands.edit.kept')] : []),
  ]
}

function listColumnsLosingOverrides(before: StudyDraft, after: StudyDraft): string[] {
  const listColumns = (draft: StudyDraft): Record<string, object>[] =>
    [draft, ...(draft.candidates ?? [])].map(({ preprocess }) => preprocess?.columns ?? {})
  const remaining = listColumns(after)
  const names = listColumns(before).flatMap((columns, index) =>
    Object.keys(columns).filter(
      (name) => listKeys(columns[name]).length > listKeys(remaining[index]?.[name] ?? {}).length,
    ),
  )
  return [...new Set(names)]
}

const listKeys = <Key extends string>(record: Partial<Record<Key, unknown>>): Key[] =>
  Object.keys(record) as Key[]
