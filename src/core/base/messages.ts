import type { MessageCode } from '#locales/codes'

export type MessageValues = Record<string, string | number>

/** An error or note as a code and values. The locales hold its text in each language. */
export interface Message {
  code: MessageCode
  values: MessageValues
}

export function createMessage(code: MessageCode, values: MessageValues = {}): Message {
  return { code, values }
}

/** A failure that the user can understand and act on. Any other error is a defect. */
export class UserError extends Error {
  readonly detail: Message

  constructor(code: MessageCode, values: MessageValues = {}) {
    super(code)
    this.detail = { code, values }
  }
}

/** The cause of any failure, in a form that can cross threads and processes. */
export function serializeError(error: unknown): Message {
  if (error instanceof UserError) return error.detail
  if (error instanceof RangeError && /allocation failed/i.test(error.message))
    return createMessage('run.errors.outOfMemory')
  const cause = error instanceof Error ? error.message : String(error)
  return createMessage('common.errors.unexpected', { cause })
}

/** Returns the `UserError` that `work` throws, and rethrows any other error. */
export function catchUserError<Result>(work: () => Result): Result | UserError {
  try {
    return work()
  } catch (error) {
    if (error instanceof UserError) return error
    throw error
  }
}

/** The first few names, for a message that must stay short however many there are. */
export function formatQuotedList(names: readonly string[], limit = 8): string {
  const shown = names.slice(0, limit).map((name) => `“${name}”`)
  return names.length > limit ? `${shown.join(', ')} … (${names.length})` : shown.join(', ')
}
