// A workbook's password accompanies each request to read it, and is never stored.
import { z } from 'zod'
import type { Message } from '../base/messages'

/** Excel's maximum. */
export const MAX_PASSWORD_LENGTH = 255

export const passwordSchema = z.string().max(MAX_PASSWORD_LENGTH).optional()

export function isPasswordError(error: Message | undefined): error is Message {
  return (
    error?.code === 'files.errors.passwordRequired' || error?.code === 'files.errors.wrongPassword'
  )
}
