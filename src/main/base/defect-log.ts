import log from 'electron-log/main'
import { serializeError } from '#core/base/messages'
import { extractStackFrames } from './stack-frames'

/** A `UserError` is not a defect, and is not logged. */
export function logIfDefect(description: string, error: unknown): void {
  if (serializeError(error).code === 'common.errors.unexpected')
    log.error(description, extractStackFrames(error))
}
