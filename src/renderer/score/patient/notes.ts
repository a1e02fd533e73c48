import { formatQuotedList, createMessage, type Message } from '#core/base/messages'
import type { PatientScore } from '#core/scoring/one-patient'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'

const isImputation = ({ code }: Message): boolean => code === 'scoring.notes.imputed'

/** Merges the imputation notes into one message, placed after the other notes. */
export function condenseScoreNotes(notes: readonly Message[]): Message[] {
  const names = notes.filter(isImputation).map(({ values }) => String(values.name))
  const imputed =
    names.length > 0
      ? [createMessage('scoring.one.imputed', { names: formatQuotedList(names, 6) })]
      : []
  return [...notes.filter((note) => !isImputation(note)), ...imputed]
}

/** The names of the inputs whose values are refused or doubted. */
export function listFlaggedNames(notes: readonly Message[]): Set<unknown> {
  return new Set(notes.filter((note) => !isImputation(note)).map(({ values }) => values.name))
}

/** The prompt that replaces the refusal while most inputs are empty; otherwise undefined. */
export function formatUnfinishedPrompt(
  { notes }: PatientScore,
  inputCount: number,
): string | undefined {
  return notes[0]?.code === 'scoring.notes.mostlyMissing'
    ? t('scoring.one.unfinished', { count: Math.ceil(inputCount / 2), total: inputCount })
    : undefined
}

export function formatThresholdSide(threshold: number, { predicted }: PatientScore): string {
  return t(predicted === 1 ? 'scoring.one.above' : 'scoring.one.below', {
    threshold: formatPercent(threshold),
  })
}
