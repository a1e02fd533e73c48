// Notes and warnings that accompany a run's metrics.
import { formatQuotedList, createMessage, type Message } from '#core/base/messages'
import type { CandidateResults, RunResults } from '#core/run/results'
import { formatProportion } from '../../base/format'
import { translateMessage } from '../../base/i18n'

/** Settings that change the interpretation of every metric. */
export function listRunConditions({ study: { prevalence, validation } }: RunResults): Message[] {
  const noise = validation.trainingLabelNoise
  return [
    ...(prevalence
      ? [createMessage('results.notes.caseControl', { share: formatProportion(prevalence) })]
      : []),
    ...(noise > 0
      ? [createMessage('results.notes.labelNoise', { share: formatProportion(noise) })]
      : []),
  ]
}

export function listFailures({ failures }: RunResults): Message[] {
  return failures.map(({ name, cause }) =>
    createMessage('run.candidateFailed', { name, cause: translateMessage(cause) }),
  )
}

export function listRunNotes(results: RunResults, candidate: CandidateResults): Message[] {
  const { notes, fitNotes, folds, rowsWithUnseenLevels: count } = candidate
  const total = folds.length + 1
  const confirmed = (results.study.design?.knownInTime ?? []).filter((name) =>
    candidate.predictors.includes(name),
  )
  return [
    ...(confirmed.length > 0
      ? [createMessage('results.notes.knownInTime', { names: formatQuotedList(confirmed) })]
      : []),
    ...notes,
    ...fitNotes.map((note) =>
      createMessage('results.notes.inFits', {
        note: translateMessage(note),
        fits: note.fits,
        total,
      }),
    ),
    ...(count > 0 ? [createMessage('results.notes.unseenLevels', { count })] : []),
    ...results.notes,
  ]
}
