// The notes that say which suspected leaks a study left out, and why.
import type { SuspectedLeak } from '../audit/leaks'
import { formatQuotedList, createMessage, type Message } from '../base/messages'

export function describeWithheldLeaks(leaks: SuspectedLeak[]): Message[] {
  if (leaks.length === 0) return []
  const names = formatQuotedList(
    leaks.map(({ column }) => column),
    Infinity,
  )
  return [createMessage('audit.leaks.withheld', { names }), ...leaks.map(({ reason }) => reason)]
}

export function isLeakNote({ code }: Message): boolean {
  return code.startsWith('audit.leaks.') || code.startsWith('preprocess.audit.')
}
